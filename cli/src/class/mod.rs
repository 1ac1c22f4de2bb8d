//! `antecede class`

mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use antecede::Options;
use antecede::teach::library::STORIES;
use antecede::teach::{Essay, Marking, Summary, export};
use anyhow::{Context, ensure};
use rayon::prelude::*;

use crate::arguments::{EncodingArg, LanguageArg};
use crate::batch::{Batch, Job};
use crate::{exercise, model};

#[derive(clap::Args)]
pub struct Args {
    /// One text or .docx file for each student, or folders of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Reject a finding, by the student's name and the number that the text format shows
    #[arg(long, value_name = "STUDENT:NUMBER", value_parser = rejection)]
    reject: Vec<(String, usize)>,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    encoding: EncodingArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The table, the commonest errors and each essay's findings
    Text,
    /// The same as data
    Json,
    /// The table, for a spreadsheet
    Csv,
    /// Every finding, for a spreadsheet
    Findings,
    /// HTML for printing: each essay with its errors marked and hinted at
    Hints,
    /// HTML for printing: each essay corrected
    Answers,
    /// HTML for printing: a worksheet for each student, then the keys
    Practice,
}

fn rejection(argument: &str) -> Result<(String, usize), &'static str> {
    let parts =
        argument.rsplit_once(':').and_then(|(student, number)| Some((student.to_owned(), number.parse().ok()?)));
    parts.ok_or("write a student and a number, such as Mika:3")
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let files = args.files.iter().map(|path| essays_in(path)).collect::<anyhow::Result<Vec<_>>>()?.concat();
    let batch = Batch { model: model::load()?, options: &Options::default(), encoding: args.encoding };
    let analyse = |Job { name, text, mut analyzer }| {
        let report = analyzer.analyze(&text, Options::default())?;
        Ok(Essay { file: name, text, report, rejected: Vec::new() })
    };
    let mut essays = Vec::new();
    let keep = |essay| {
        essays.push(essay);
        Ok(())
    };
    let outcome = batch.each(&files, analyse, keep)?;
    for (student, number) in &args.reject {
        reject(&mut essays, student, *number).with_context(|| format!("--reject {student}:{number}"))?;
    }

    let language = args.language.language;
    let summary = || Summary::new(&essays, language);
    let marked = |marking| essays.iter().map(|essay| essay.marked(marking, language)).collect::<Vec<_>>();
    let output = match args.format {
        Format::Text => text::render(&summary(), language),
        Format::Json => serde_json::to_string(&summary())? + "\n",
        Format::Csv => export::table_csv(&summary(), language),
        Format::Findings => export::findings_csv(&summary(), language),
        Format::Hints => export::html(&marked(Marking::Hints), language),
        Format::Answers => export::html(&marked(Marking::Answers), language),
        Format::Practice => {
            let library = STORIES.par_iter().map(|story| exercise::built_in(story, &batch.model));
            let library = library.collect::<anyhow::Result<Vec<_>>>()?;
            let exercises: Vec<_> = essays.iter().filter_map(|essay| essay.practice(&library, language)).collect();
            let worksheets = exercises.iter().map(|exercise| exercise.worksheet(language));
            let sheets: Vec<_> = worksheets.chain(exercises.iter().map(|exercise| exercise.key(language))).collect();
            export::html(&sheets, language)
        }
    };
    io::stdout().write_all(output.as_bytes())?;
    outcome.into_result()
}

/// A file itself, or the files of a folder by name. Hidden files and Word's lock files are not essays.
fn essays_in(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = path.read_dir().and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries.with_context(|| path.display().to_string())?;
    let is_shown = |name: &str| !name.starts_with('.') && !name.starts_with("~$");
    let shown = entries.iter().filter(|entry| is_shown(&entry.file_name().to_string_lossy()));
    let mut files: Vec<_> = shown.map(|entry| entry.path()).collect();
    ensure!(!files.is_empty(), "{}: the folder is empty", path.display());
    files.sort();
    Ok(files)
}

fn reject(essays: &mut [Essay], student: &str, number: usize) -> anyhow::Result<()> {
    let mut matches = essays.iter_mut().filter(|essay| essay.name() == student || essay.file == student);
    let essay = matches.next().context("there is no such student")?;
    ensure!(matches.next().is_none(), "two students have that name: give the file's path instead");
    ensure!((1..=essay.errors().count()).contains(&number), "the essay has no finding with that number");
    essay.rejected.push(number);
    Ok(())
}
