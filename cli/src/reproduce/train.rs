//! `antecede train`: makes the models of the sieve and pair engines, from openly licensed data alone.

use std::io::Write;
use std::path::PathBuf;

use antecede::article::maxent::{self, Chooser};
use antecede::class::Groups;
use antecede::document::Article;
use antecede::learn::{Examples, Feature, Weights, logistic};
use antecede::mention::Passage;
use antecede::{Classical, Engine};
use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::classes::{self, Task};
use super::language::{self, Negatives};
use super::links::{Classes, Paired};
use super::study::{Sources, Study};

/// How many weights each model keeps.
const PRONOUN_WEIGHTS: usize = 8000;
const PAIR_WEIGHTS: usize = 100_000;
const ARTICLE_WEIGHTS: usize = 150_000;
const ARTICLE_C2: f32 = 1.5;
/// One document in this many is held out to learn how often decisions are right.
const HELD_OUT: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sources: Sources,
    /// The file to write
    #[arg(long, value_name = "FILE", default_value = "models/classical.bin")]
    out: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let study = Study::new(args.sources)?;
    let running = study.running()?;
    let pronouns = classes::pronouns(&study.train);
    let task = Task::new(&study.train, &pronouns, Groups::ALL);
    let mut models = Classical {
        nouns: study.nouns.clone(),
        names: study.names.clone(),
        pronouns: task.train(|_| true).pruned(PRONOUN_WEIGHTS),
        language: language::train(&running.passages, Negatives::Nearest),
        articles: chooser(&running.passages, &study.train.passages),
        ..Classical::default()
    };
    let (paired, classes) = (Paired::new(&study.train), task.held_out_classes());
    let documents = 0..classes.len();
    models.pairs =
        paired.train(documents.clone().filter(|index| index % HELD_OUT != 0), Some(models.guide()), Some(&classes));
    models.confidence = confidence(&models, &paired, &classes);
    models.pairs = paired.train(documents, Some(models.guide()), Some(&classes)).pruned(PAIR_WEIGHTS);

    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&models.to_bytes())?;
    std::fs::write(&args.out, packed.finish()?).with_context(|| format!("cannot write {}", args.out.display()))
}

/// A link is right if its ends corefer, and the lack of one if no earlier mention corefers.
fn confidence(models: &Classical, paired: &Paired, classes: &Classes) -> Weights {
    let (mut examples, mut labelled) = (Examples::default(), Vec::new());
    for index in (0..classes.len()).step_by(HELD_OUT) {
        let (discourse, chains) = (&paired.discourses[index], &paired.chains[index]);
        for engine in [Engine::Sieve, Engine::Pair] {
            for (id, decision) in models.decide(discourse, &classes[index], engine).iter().enumerate() {
                let corefers = |other: usize| chains[id].is_some() && chains[id] == chains[other];
                let is_right = decision.antecedent.map_or_else(|| !(0..id).any(corefers), corefers);
                labelled.push((examples.push(&decision.grounds(discourse.passage, id)), is_right));
            }
        }
    }
    examples.weights(&logistic::fit(&examples, &labelled, 1.0))
}

/// Daumé's adaptation, with the running text in the place of Reuters.
fn chooser(source: &[Passage], target: &[Passage]) -> Chooser {
    let (mut examples, mut written) = (Examples::default(), Vec::new());
    for (passages, domain) in [(source, Feature::of("source")), (target, Chooser::DOMAIN)] {
        for place in passages.iter().flat_map(maxent::places) {
            written.push((examples.push(&place.features.in_domain(domain)), place.written));
        }
    }
    let fit = |label: fn(Article) -> Option<bool>| {
        let labelled = written.iter().filter_map(|&(row, article)| Some((row, label(article)?)));
        examples.weights(&logistic::fit(&examples, &labelled.collect::<Vec<_>>(), ARTICLE_C2)).pruned(ARTICLE_WEIGHTS)
    };
    Chooser {
        definite: fit(|written| Some(written == Article::The)),
        indefinite: fit(|written| (written != Article::The).then(|| written.is_indefinite())),
    }
}
