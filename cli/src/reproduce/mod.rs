//! `antecede reproduce`: reruns the experiments of both papers.

mod articles;
mod bootstrap;
mod classes;
mod confusion;
mod engines;
mod language;
mod links;
mod markdown;
mod parser;
mod plot;
mod study;
pub mod train;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use self::markdown::{Table, count};
use self::study::{Sources, Study};

const FIGURE: &str = "figure-4.3.svg";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sources: Sources,
    /// The folder of Reuters-21578, as NLTK has it; the article experiments need it
    #[arg(long, value_name = "DIR", required_unless_present = "only", required_if_eq("only", "articles"))]
    reuters: Option<PathBuf>,
    /// Run only these experiments
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    only: Vec<Part>,
    /// Score on GUM's development set, to leave the test set unseen while changing a method
    #[arg(long)]
    dev: bool,
    /// Refresh the marked tables of this Markdown file, and put the figure beside it, instead of printing them
    #[arg(long, value_name = "FILE")]
    into: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// Table 4.3 and figure 4.3
    LanguageModel,
    /// Table 5.6
    Classes,
    /// Tables 4.8 to 4.10, 5.7 and 5.8, and the thesis's future work
    Links,
    /// The shipped engines and their errors
    Engines,
    /// The article paper's tables 2 and 5
    Articles,
    /// Print pseudo-negatives to audit, as for table 4.1; not run by default
    Sample,
}

pub fn run(args: Args) -> Result<()> {
    let into = args.into.as_deref();
    if let Some(path) = into {
        crate::corpus::read(path)?;
    }
    let runs = |part| args.only.contains(&part) || (args.only.is_empty() && part != Part::Sample);
    let show = |tables: &[Table]| tables.iter().try_for_each(|table| publish(table, into));
    let study = Study::new(args.sources)?;
    let (dev, test) = (study.gum("dev")?, study.gum(if args.dev { "dev" } else { "test" })?);
    let is_needed = |parts: &[Part]| parts.iter().any(|&part| runs(part));
    let running = is_needed(&[Part::LanguageModel, Part::Links, Part::Sample]).then(|| study.running()).transpose()?;
    let templates = is_needed(&[Part::Classes, Part::Links]).then(|| classes::select_templates(&study.train));

    if let Some(running) = running.as_ref().filter(|_| runs(Part::Sample)) {
        io::stdout().write_all(language::sample(&running.passages).as_bytes())?;
    }
    if let Some(running) = running.as_ref().filter(|_| runs(Part::LanguageModel)) {
        let (table, figure) = language::table_and_figure(&running.passages);
        show(&[table.note(&format!("The sample has {} words.", count(running.words())))])?;
        write(&into.map_or(PathBuf::from(FIGURE), |path| path.with_file_name(FIGURE)), &figure)?;
    }
    if let Some(templates) = templates.as_ref().filter(|_| runs(Part::Classes)) {
        show(&[classes::table("5.6 GUM", &study.train, templates)])?;
        show(&[classes::table("5.6 LitBank", &study.litbank()?, templates)])?;
    }
    if let Some((running, templates)) = running.as_ref().zip(templates).filter(|_| runs(Part::Links)) {
        show(&links::tables([&study.train, &dev, &test], &running.passages, &templates))?;
    }
    if runs(Part::Engines) {
        show(&engines::tables(test.gold)?)?;
    }
    if let Some(folder) = args.reuters.filter(|_| runs(Part::Articles)) {
        show(&articles::tables(&study, [&study.gum("train-nc")?, &dev, &test, &study.reuters(&folder)?])?)?;
    }
    Ok(())
}

fn publish(table: &Table, into: Option<&Path>) -> Result<()> {
    let Some(path) = into else { return Ok(writeln!(io::stdout(), "## Table {}\n\n{}", table.name, table.text)?) };
    let mut document = crate::corpus::read(path)?;
    table
        .insert(&mut document)
        .with_context(|| format!("cannot put this table in {}:\n\n{}\n", path.display(), table.text))?;
    write(path, &document)
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
