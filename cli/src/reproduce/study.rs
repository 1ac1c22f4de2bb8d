//! The corpora that stand in for the papers', parsed and ready for the experiments.

use std::path::PathBuf;

use antecede::class::{self, Classifier, Concept, NounClasses};
use antecede::learn::Examples;
use antecede::mention::{Passage, Pronoun};
use antecede::text::WordIndex;
use anyhow::Result;
use rayon::prelude::*;

use super::parser::Parser;
use crate::corpus::{Annotated, conllu, litbank, running, wordnet};
use crate::evaluate::key::{self, Marked, Matching};

/// The running text. All of it is fit for training a model that anyone may redistribute.
const RUNNING: [&str; 8] = [
    "wikinews",
    "childrens-stories",
    "simple-wikipedia",
    "blog-18f",
    "fiction-20c",
    "speeches-us",
    "openstax",
    "oanc-travel-nonfiction",
];
/// A longer document of running text is cut at the end of the paragraph that has this byte.
const LONGEST: usize = 6000;
/// How many weights the classifier of names keeps for each class.
const NAME_WEIGHTS: usize = 6000;

#[derive(clap::Args)]
pub struct Sources {
    /// The folder that holds annotated/ and text/
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// The folder of WordNet 3.0's index.noun and data.noun
    #[arg(long, value_name = "DIR")]
    wordnet: PathBuf,
    /// How many words of running text to use
    #[arg(long, value_name = "N", default_value_t = 800_000, value_parser = clap::value_parser!(u32).range(20_000..))]
    words: u32,
    /// Keep parses in this folder, for later runs with the same encoder
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,
}

/// Documents with their parses. They are needed until the command ends, so they are never freed.
pub struct Corpus {
    pub gold: &'static [Annotated],
    pub passages: Vec<Passage<'static>>,
    pub keys: Vec<Vec<Marked>>,
}

/// An annotated mention, among the words of its passage.
pub struct Labelled {
    pub document: usize,
    pub words: std::ops::Range<WordIndex>,
    pub head: WordIndex,
    pub is_pronoun: bool,
    pub concept: Concept,
}

impl Corpus {
    fn new(parser: &Parser, name: &str, gold: Vec<Annotated>) -> Result<Self> {
        let gold: &[Annotated] = gold.leak();
        let passages: Vec<_> = parser.parse(name, gold)?.into_par_iter().map(Passage::new).collect();
        let keys = gold.iter().zip(&passages).map(|(gold, passage)| key::key(gold, Some(&passage.document))).collect();
        Ok(Self { gold, passages, keys })
    }

    pub fn words(&self) -> usize {
        self.gold.iter().map(words).sum()
    }

    /// The true chain of each mention that the rules detect, in each document.
    pub fn chains(&self) -> Vec<Vec<Option<usize>>> {
        let chains = |(passage, key): (&Passage, &Vec<Marked>)| {
            let twins = Matching::default().twins(key, &key::response(&passage.document));
            twins.into_iter().map(|twin| key[twin?].chain).collect()
        };
        self.passages.iter().zip(&self.keys).map(chains).collect()
    }

    /// The mentions that refer to something and have a class.
    pub fn labelled(&self) -> Vec<Labelled> {
        let mut all = Vec::new();
        for (index, (gold, passage)) in self.gold.iter().zip(&self.passages).enumerate() {
            let document = &passage.document;
            all.extend(self.keys[index].iter().filter(|marked| marked.chain.is_some()).filter_map(|marked| {
                let (words, head) = (key::words_in(document, marked.span), key::head_in(document, marked.head)?);
                let is_pronoun = words.len() == 1 && Pronoun::of(&document.word(head).lower).is_some();
                let subclass = gold.mentions.iter().find(|mention| mention.span == marked.span)?.subclass;
                Some(Labelled {
                    document: index,
                    words,
                    head,
                    is_pronoun,
                    concept: Concept { class: marked.class?, subclass },
                })
            }));
        }
        all
    }
}

/// What every experiment starts from.
pub struct Study {
    sources: Sources,
    pub parser: Parser,
    pub nouns: NounClasses,
    pub names: Classifier,
    /// GUM's openly licensed training documents.
    pub train: Corpus,
}

impl Study {
    pub fn new(sources: Sources) -> Result<Self> {
        let (nouns, parser) = (wordnet::read(&sources.wordnet)?, Parser::new(sources.cache.clone())?);
        let mut train = Corpus::new(&parser, "GUM", read_gum(&sources, "train-open")?)?;
        let mut examples = Examples::default();
        let mut example = |mention: Labelled| {
            let features = class::name_features(&train.passages[mention.document], mention.head, &nouns);
            (examples.push(&features), mention.concept)
        };
        let labelled: Vec<_> = train.labelled().into_iter().filter(|m| !m.is_pronoun).map(&mut example).collect();
        let names = Classifier::train(&examples, &labelled).pruned(NAME_WEIGHTS);
        train.passages.iter_mut().for_each(|passage| class::classify_nouns(passage, &nouns, &names));
        Ok(Self { sources, parser, nouns, names, train })
    }

    /// Parses documents, and classes their nouns and names.
    pub fn corpus(&self, name: &str, gold: Vec<Annotated>) -> Result<Corpus> {
        let mut corpus = Corpus::new(&self.parser, name, gold)?;
        corpus.passages.par_iter_mut().for_each(|passage| class::classify_nouns(passage, &self.nouns, &self.names));
        Ok(corpus)
    }

    pub fn gum(&self, split: &str) -> Result<Corpus> {
        self.corpus("GUM", read_gum(&self.sources, split)?)
    }

    pub fn litbank(&self) -> Result<Corpus> {
        self.corpus("LitBank", litbank::read(&self.sources.data.join("annotated/litbank"), "train")?)
    }

    /// A sample of the running text, with as many words from each file as they can give, in random order.
    pub fn running(&self) -> Result<Corpus> {
        let read = |name: &&str| running::read(&self.sources.data.join(format!("text/{name}.jsonl.xz")));
        let mut ranked = Vec::new();
        let mut random = fastrand::Rng::with_seed(0);
        for mut documents in RUNNING.par_iter().map(read).collect::<Result<Vec<_>>>()? {
            random.shuffle(&mut documents);
            let mut before = 0;
            for mut document in documents {
                let cut = document.text.match_indices("\n\n").map(|(at, _)| at).find(|&at| at >= LONGEST);
                document.text.truncate(cut.unwrap_or(document.text.len()));
                before += words(&document);
                ranked.push((before, document));
            }
        }
        ranked.sort_by_key(|&(before, _)| before);
        let mut sample = first_words(ranked.into_iter().map(|(_, document)| document), self.sources.words as usize);
        random.shuffle(&mut sample);
        self.corpus("running text", sample)
    }

    /// Half as many words of Reuters as of the running text.
    pub fn reuters(&self, folder: &std::path::Path) -> Result<Corpus> {
        let stories = crate::corpus::reuters::read(folder)?.into_iter().filter(|story| !story.text.is_empty());
        self.corpus("Reuters", first_words(stories, self.sources.words as usize / 2))
    }
}

fn read_gum(sources: &Sources, split: &str) -> Result<Vec<Annotated>> {
    conllu::read(&sources.data.join(format!("annotated/gum/{split}.conllu.gz")))
}

fn words(document: &Annotated) -> usize {
    document.text.split_whitespace().count()
}

fn first_words(documents: impl Iterator<Item = Annotated>, most: usize) -> Vec<Annotated> {
    let mut taken = 0;
    let fits = |document: &Annotated| {
        taken += words(document);
        taken <= most
    };
    documents.take_while(fits).collect()
}
