//! Parses corpora with the encoder, and can keep the trees on disk.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use antecede::document::{Document, Node, Relation, Tag, Tree};
use antecede::text::Text;
use antecede::{Analyzer, Model, Options};
use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::corpus::Annotated;
use crate::{model, progress};

/// Each word of each document.
type Trees = Vec<Vec<(Tag, Option<usize>, Relation)>>;

pub struct Parser {
    pub model: Arc<Model>,
    cache: Option<PathBuf>,
}

impl Parser {
    pub fn new(cache: Option<PathBuf>) -> Result<Self> {
        if let Some(folder) = &cache {
            fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
        }
        Ok(Self { model: model::load()?, cache })
    }

    pub fn parse<'c>(&self, name: &str, corpus: &'c [Annotated]) -> Result<Vec<Document<'c>>> {
        let texts: Vec<Text> = corpus.par_iter().map(|gold| Text::new(&gold.text, self.model.vocabulary())).collect();
        let path = self.cache.as_ref().map(|folder| folder.join(format!("{:016x}.json", fingerprint(&texts))));
        let trees = match path.as_deref().and_then(cached) {
            Some(trees) => trees,
            None => {
                let trees = self.trees(name, corpus)?;
                if let Some(path) = path {
                    fs::write(&path, serde_json::to_vec(&trees)?)
                        .with_context(|| format!("cannot write {}", path.display()))?;
                }
                trees
            }
        };
        let document = |((gold, text), words): ((&'c Annotated, Text), Vec<_>)| {
            let nodes = words.into_iter().map(|(tag, parent, relation)| Node { tag, parent, relation });
            Document::new(&gold.text, text, Tree::new(nodes.collect()))
        };
        Ok(corpus.iter().zip(texts).zip(trees).map(document).collect())
    }

    fn trees(&self, name: &str, corpus: &[Annotated]) -> Result<Trees> {
        let bar = progress::bar(&format!("Parsing {name}"), corpus.len());
        let tree = |gold: &Annotated| {
            let document = Analyzer::new(self.model.clone()).parse(&gold.text, Options::default())?;
            bar.inc(1);
            let nodes = (0..document.text.words.len()).map(|word| document.tree[word]);
            Ok(nodes.map(|Node { tag, parent, relation }| (tag, parent, relation)).collect())
        };
        corpus.par_iter().map(tree).collect()
    }
}

/// A file that an interrupted run left unfinished counts as absent.
fn cached(path: &Path) -> Option<Trees> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

/// Changes with the model, the words, or the way in which they are cut into sentences.
fn fingerprint(texts: &[Text]) -> u64 {
    let mut hasher = DefaultHasher::new();
    model::WEIGHTS.hash(&mut hasher);
    for word in texts.iter().flat_map(|text| &text.words) {
        (&word.form, word.span, word.sentence).hash(&mut hasher);
    }
    hasher.finish()
}
