//! Writes examples as columns of numbers, which `training/shard.py` reads.

use std::collections::BTreeMap;
use std::path::Path;

use antecede::document::{Class, Relation, Subclass, Tag};
use antecede::text::{Gap, Stream};
use anyhow::Result;
use safetensors::Dtype;
use safetensors::tensor::TensorView;
use strum::VariantArray;

use super::example::Example;

/// What an unlabelled word or an unlisted link means in a corpus.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Coverage {
    /// Every mention is listed.
    Mentions,
    /// Some kinds of mention are not, but each listed chain is whole.
    Chains,
    /// Only the listed mentions are known to be the same or different.
    Pairs,
    /// The listed pronouns stand where a repeated noun stood, and teach substitutability alone.
    Hidden,
}

/// The examples of one corpus, end to end. A missing label is -1.
#[derive(Default)]
pub struct Shard {
    columns: BTreeMap<&'static str, Vec<u8>>,
    /// One line a token: its words as a cased model would read them.
    spellings: String,
}

impl Shard {
    fn push(&mut self, column: &'static str, value: impl Into<Option<usize>>) {
        let value = value.into().map_or(-1, |value| i16::try_from(value).expect("examples are short"));
        self.columns.entry(column).or_default().extend(value.to_le_bytes());
    }

    pub fn add(&mut self, example: &Example) {
        let Example { text, stream, labels, mentions } = example;
        let Stream { tokens, pieces, sentences, windows } = stream;
        self.push("document.tokens", tokens.len());
        self.push("document.pieces", pieces.len());
        self.push("document.mentions", mentions.len());
        pieces.iter().for_each(|&piece| self.push("piece.id", usize::from(piece)));
        for (window, range) in windows.iter().enumerate() {
            for sentence in range.clone() {
                for index in sentences[sentence].clone() {
                    let (token, label) = (&tokens[index], &labels[index]);
                    self.push("token.window", window);
                    self.push("token.sentence", sentence);
                    self.push("token.pieces", token.pieces.len());
                    self.push("token.stem", token.stem as usize);
                    self.push("token.quotation", text.words[token.word].quotation);
                    token.cues.rows().into_iter().for_each(|row| self.push("token.cues", usize::from(row)));
                    self.push("token.article", label.article);
                    self.push("token.uninflected", usize::from(label.uninflected));
                    self.push("token.tag", label.tag.map(|tag| tag as usize));
                    self.push("token.parent", label.parent);
                    self.push("token.relation", label.relation.map(|relation| relation as usize));
                    self.push("token.listed_class", label.listed_class.map(|class| class as usize));

                    for word in token.article.into_iter().chain([token.word]).map(|word| &text.words[word]) {
                        self.spellings.push_str(if word.gap == Gap::None { "" } else { " " });
                        self.spellings.extend(word.form.chars().take(40).filter(|&c| c != '\n'));
                    }
                    self.spellings.push('\n');
                }
            }
        }
        for mention in mentions {
            self.push("mention.first", mention.tokens.start);
            self.push("mention.last", mention.tokens.end - 1);
            self.push("mention.pivot", mention.pivot);
            self.push("mention.chain", mention.chain);
            self.push("mention.class", mention.class.map(|class| class as usize));
            self.push("mention.subclass", mention.subclass.map(|subclass| subclass as usize));
            self.push("mention.anchor", mention.anchor);
        }
    }

    pub fn write(&self, path: &Path, coverage: Coverage) -> Result<()> {
        let mut tensors =
            vec![("spellings", TensorView::new(Dtype::U8, vec![self.spellings.len()], self.spellings.as_bytes())?)];
        for (&name, bytes) in &self.columns {
            tensors.push((name, TensorView::new(Dtype::I16, vec![bytes.len() / 2], bytes)?));
        }
        let metadata = [
            ("coverage", <&str>::from(coverage).to_owned()),
            ("tags", names::<Tag>()),
            ("relations", names::<Relation>()),
            ("classes", names::<Class>()),
            ("subclasses", names::<Subclass>()),
        ];
        let metadata = metadata.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        Ok(safetensors::serialize_to_file(tensors, Some(metadata), path)?)
    }
}

fn names<Label: VariantArray + Copy + Into<&'static str>>() -> String {
    Label::VARIANTS.iter().map(|&label| label.into()).collect::<Vec<_>>().join(" ")
}
