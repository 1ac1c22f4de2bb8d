//! `antecede prepare`: writes the shards that `training/` learns from.

mod dictionary;
mod everyday;
mod example;
mod hide;
mod noise;
mod recast;
mod sample;
mod shard;
mod winogrande;

use std::path::{Path, PathBuf};

use antecede::text::{Stream, Text, Vocabulary, WordIndex, Written};
use anyhow::Result;
use fastrand::Rng;

use crate::corpus::{Annotated, conllu, gap, litbank, passages, running};
use dictionary::Dictionary;
use example::{Example, MentionLabel, NOT_AN_ARTICLE};
use shard::{Coverage, Shard};

/// About one passage in this many is kept for development.
const HELD_OUT: usize = 41;

#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds `annotated/` and `text/`.
    data: PathBuf,
    /// Where the shards go.
    out: PathBuf,
    /// Add the labelled passages in this folder's `learners/` and `natives/`.
    #[arg(long, value_name = "FOLDER")]
    passages: Option<PathBuf>,
    /// Leave out the running text, which takes most of the time.
    #[arg(long)]
    gold_only: bool,
}

/// How one copy of a text is changed.
#[derive(Clone, Copy, PartialEq)]
enum Variant {
    Clean,
    /// Learners' slips.
    Slips,
    /// Other names, sometimes other genders, and learners' slips.
    Recast,
    /// Learners' slips, and some repeated nouns turned into pronouns.
    Hidden,
}

struct Writer {
    vocabulary: Vocabulary,
    dictionary: Dictionary,
    out: PathBuf,
    rng: Rng,
}

pub fn run(Args { data, out, passages, gold_only }: Args) -> Result<()> {
    use Variant::{Clean, Hidden, Recast, Slips};
    std::fs::create_dir_all(&out)?;
    let vocabulary = Vocabulary::new(include_str!("../../../models/vocabulary.txt"));
    let gold = data.join("annotated");
    let gum = conllu::read(&gold.join("gum/train-open.conllu.gz"))?;
    let dictionary = Dictionary::new(crate::model::classical()?, &gum);
    let mut writer = Writer { vocabulary, dictionary, out, rng: Rng::with_seed(2014) };
    let varied = [Clean, Recast, Recast, Recast];
    writer.write("gum", &gum, Coverage::Mentions, &varied)?;
    writer.write("gum-dev", &conllu::read(&gold.join("gum/dev.conllu.gz"))?, Coverage::Mentions, &[Clean])?;
    writer.write("ewt", &conllu::read(&gold.join("ewt/train.conllu.gz"))?, Coverage::Chains, &[Clean, Recast])?;
    writer.write("litbank", &litbank::read(&gold.join("litbank"), "train")?, Coverage::Chains, &[Clean, Recast])?;
    writer.write("gap", &gap::read(&gold.join("gap/gap-development.tsv.gz"))?, Coverage::Pairs, &[Clean, Recast])?;
    writer.write("gap-dev", &gap::read(&gold.join("gap/gap-validation.tsv.gz"))?, Coverage::Pairs, &[Clean])?;
    let problems = winogrande::read(&gold.join("winogrande/train_l.jsonl.gz"), &mut writer.rng)?;
    writer.write("winogrande", &problems, Coverage::Pairs, &[Clean])?;
    let generated = everyday::passages(25_000, &mut writer.rng);
    writer.write("everyday", &generated, Coverage::Chains, &[Slips])?;
    if let Some(folder) = passages {
        writer.write_passages(&folder)?;
    }
    let sample =
        Annotated { text: include_str!("../../../tests/fixtures/sample.txt").to_owned(), ..Annotated::default() };
    writer.write("sample", &[sample], Coverage::Pairs, &[Clean])?;
    if gold_only {
        return Ok(());
    }
    let (mut for_articles, mut for_links) = (Vec::new(), Vec::new());
    for (file, articles, links) in sample::SOURCES {
        let documents = running::read(&data.join(format!("text/{file}.jsonl.xz")))?;
        for_articles.extend(sample::for_articles(&documents, articles, &mut writer.rng));
        for_links.extend(sample::for_links(&documents, links, &mut writer.rng));
    }
    writer.rng.shuffle(&mut for_links);
    writer.write("text", &for_articles, Coverage::Hidden, &[Hidden])?;
    writer.write("unlabelled", &for_links, Coverage::Pairs, &[Recast])
}

impl Writer {
    fn write(&mut self, name: &str, documents: &[Annotated], coverage: Coverage, variants: &[Variant]) -> Result<()> {
        let mut shard = Shard::default();
        let mut pieces = 0;
        for &variant in variants {
            for document in documents {
                let example = self.example(document, variant);
                if !example.stream.tokens.is_empty() {
                    pieces += example.stream.pieces.len();
                    shard.add(&example);
                }
            }
        }
        eprintln!("{name}: {pieces} pieces");
        shard.write(&self.out.join(format!("{name}.safetensors")), coverage)
    }

    fn write_passages(&mut self, folder: &Path) -> Result<()> {
        use Variant::{Clean, Recast, Slips};
        let mut held_out = Vec::new();
        for name in ["learners", "natives"] {
            let mut passages = passages::read(&folder.join(name))?;
            held_out.extend(passages.extract_if(.., |passage| passage.text.len() % HELD_OUT == 0));
            self.write(name, &passages, Coverage::Chains, &[Slips, Recast, Recast])?;
        }
        self.write("passages-dev", &held_out, Coverage::Chains, &[Clean])
    }

    fn example(&mut self, gold: &Annotated, variant: Variant) -> Example {
        let Self { vocabulary, dictionary, rng, .. } = self;
        let mut text = Text::new(&gold.text, vocabulary);
        if variant == Variant::Recast && rng.f32() < 0.7 {
            recast::recast(&mut text, rng.f32() < 0.4, rng);
        }
        let hidden = if variant == Variant::Hidden { hide::repeated_nouns(&mut text, rng) } else { Vec::new() };
        let mut noisy = text.clone();
        let damage =
            if variant == Variant::Clean { noise::Damage::default() } else { noise::add(&mut noisy, vocabulary, rng) };
        let mut example = Example::new(gold, text, Stream::new(&noisy, vocabulary));
        let Example { text, stream, labels, mentions } = &mut example;
        for (token, label) in stream.tokens.iter().zip(&mut *labels) {
            label.listed_class = dictionary.class_of(&text.words[token.word]);
        }
        let words: Vec<WordIndex> = stream.tokens.iter().map(|token| token.word).collect();
        let token = |word: WordIndex| words.binary_search(&word).ok();
        for token in damage.uninflected.into_iter().filter_map(token) {
            labels[token].uninflected = true;
        }
        for token in
            damage.variables.into_iter().filter(|&word| token(word).is_none()).filter_map(|word| token(word + 1))
        {
            labels[token].article = NOT_AN_ARTICLE;
        }
        for (pronoun, noun) in hidden.into_iter().filter_map(|(pronoun, noun)| token(pronoun).zip(token(noun))) {
            labels[pronoun].article = Written::None as usize;
            let chain = stream.tokens[noun].stem as usize;
            for token in [noun, pronoun] {
                let (tokens, pivot) = (token..token + 1, Some(token));
                mentions.push(MentionLabel { tokens, pivot, chain, class: None, subclass: None, anchor: None });
            }
        }
        example
    }
}
