//! `antecede evaluate`

#[cfg(test)]
mod conformance;
pub mod errors;
pub mod key;
pub mod metrics;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use antecede::{Analyzer, Engine, Options};
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use self::errors::{Cause, Error};
use self::key::Matching;
use self::metrics::{Metric, Scores};
use crate::arguments::EngineArg;
use crate::corpus::{self, Annotated, conll2012, conllu};
use crate::{model, progress};

#[derive(clap::Args)]
pub struct Args {
    /// Annotated files in CoNLL-U or CoNLL-2012 format, plain or gzipped
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    engine: EngineArg,
    #[command(flatten)]
    matching: Matching,
    /// List the wrong and missed links, grouped by cause
    #[arg(long)]
    errors: bool,
    /// Score the chains in this file instead of running an engine
    #[arg(long, value_name = "FILE", requires = "exact", conflicts_with_all = ["engine", "errors"])]
    response: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let documents = args.files.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?.concat();
    ensure!(documents.iter().any(|document| !document.mentions.is_empty()), "the files mark no mentions");
    let mut out = io::stdout().lock();
    let scores = match &args.response {
        Some(path) => compare(&documents, &read(path)?, args.matching)?,
        None => {
            let (scores, errors): (Vec<_>, Vec<_>) =
                judge(&documents, args.engine.engine, args.matching)?.into_iter().unzip();
            if args.errors {
                list(&mut out, &documents, &errors)?;
            }
            scores.into_iter().sum()
        }
    };
    writeln!(out, "{:<10}{:>10}{:>8}{:>8}", "", "precision", "recall", "F1")?;
    for (name, counts) in Metric::ALL.map(|metric| (metric.name(), scores.of(metric))) {
        writeln!(out, "{name:<10}{:>10.2}{:>8.2}{:>8.2}", counts.precision(), counts.recall(), counts.f1())?;
    }
    Ok(writeln!(out, "{:<28}{:>8.2}", "CoNLL", scores.conll())?)
}

fn read(path: &Path) -> Result<Vec<Annotated>> {
    let source = corpus::read(path)?;
    let source = source.trim_start_matches('\u{feff}');
    let parse = if source.trim_start().starts_with("#begin document") { conll2012::parse } else { conllu::parse };
    parse(source).with_context(|| format!("cannot read {}", path.display()))
}

/// Runs an engine on the raw text of each document.
pub fn judge(documents: &[Annotated], engine: Engine, matching: Matching) -> Result<Vec<(Scores, Vec<Error>)>> {
    let (model, bar) = (model::load()?, progress::bar("Analysing", documents.len()));
    let judge = |gold: &Annotated| {
        let mut analyzer = Analyzer::new(model.clone());
        model::equip(&mut analyzer, engine)?;
        let document = analyzer.annotate(&gold.text, &Options { engine, ..Options::default() });
        let document = document.with_context(|| format!("cannot analyse {}", gold.id))?;
        let key = key::key(gold, Some(&document));
        bar.inc(1);
        Ok((matching.score(&key, &key::response(&document)), errors::find(&key, &document)))
    };
    documents.par_iter().map(judge).collect()
}

fn compare(keys: &[Annotated], responses: &[Annotated], matching: Matching) -> Result<Scores> {
    ensure!(keys.len() == responses.len(), "the key has {} documents and the response {}", keys.len(), responses.len());
    let score = |(gold, response): (&Annotated, &Annotated)| {
        ensure!(gold.text == response.text, "the key and the response have different words in {}", gold.id);
        Ok(matching.score(&key::key(gold, None), &key::key(response, None)))
    };
    keys.iter().zip(responses).map(score).sum()
}

fn list(out: &mut impl Write, documents: &[Annotated], errors: &[Vec<Error>]) -> io::Result<()> {
    for cause in Cause::ALL {
        let all = documents.iter().zip(errors).flat_map(|(document, errors)| errors.iter().map(move |e| (document, e)));
        let group: Vec<_> = all.filter(|(_, error)| error.cause == cause).collect();
        let wrong = group.iter().filter(|(_, error)| error.is_wrong).count();
        writeln!(out, "# {}: {wrong} wrong, {} missed\n", cause.name(), group.len() - wrong)?;
        for (document, Error { is_wrong, lines: [antecedent, anaphor], .. }) in group {
            let kind = if *is_wrong { "wrong" } else { "missed" };
            writeln!(out, "{kind} in {}\n    {antecedent}\n    {anaphor}\n", document.id)?;
        }
    }
    Ok(())
}
