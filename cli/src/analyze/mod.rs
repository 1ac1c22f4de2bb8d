//! `antecede analyze`

mod conllu;
mod text;

use std::io::Write;
use std::path::PathBuf;

use antecede::Options;
use antecede::report::Report;
use antecede::teach::{Reading, SpelledOut};
use antecede::text::Unit;
use serde::Serialize;

use crate::arguments::{EncodingArg, EngineArg, LanguageArg};
use crate::batch::{Batch, Job};
use crate::{model, source};

#[derive(clap::Args)]
pub struct Args {
    /// Text or .docx files; - is standard input
    #[arg(value_name = "FILE", default_value = source::STANDARD_INPUT)]
    files: Vec<PathBuf>,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Give the likeliest article everywhere, for text that has none
    #[arg(long)]
    fill: bool,
    #[command(flatten)]
    engine: EngineArg,
    /// In JSON output, add each pronoun's candidates, and the sieve that made each link
    #[arg(long)]
    explain: bool,
    /// In text output, explain the articles that are right too
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    encoding: EncodingArg,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Each finding under its line
    Text,
    /// One report a line
    Json,
    /// The text with each pronoun replaced by what it refers to
    SpelledOut,
    /// Words, tags, tree and chains, as CoNLL-U with CorefUD's Entity brackets
    Conllu,
}

/// A report, with its file if there are several.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(flatten)]
    report: &'a Report,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let options = Options {
        fill: args.fill,
        engine: args.engine.engine,
        explain: args.explain,
        offsets: Unit::CodePoints,
        ..Options::default()
    };
    let colour = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    let style = text::Style { language: args.language.language, all: args.all, colour };
    let render = |Job { name, text, mut analyzer }| {
        let document = analyzer.annotate(&text, &options)?;
        let report = Report::new(&document, options.offsets);
        Ok(match args.format {
            Format::Text => text::render(&name, &Reading::new(&text, &report), style),
            Format::Json => {
                serde_json::to_string(&Line { file: (args.files.len() > 1).then_some(&name), report: &report })? + "\n"
            }
            Format::Conllu => conllu::render(&name, &document),
            Format::SpelledOut => {
                let spelled = SpelledOut::new(&Reading::new(&text, &report)).text;
                if spelled.ends_with('\n') { spelled } else { spelled + "\n" }
            }
        })
    };
    let print = |output: String| Ok(std::io::stdout().write_all(output.as_bytes())?);
    let batch = Batch { model: model::load()?, options: &options, encoding: args.encoding };
    batch.each(&args.files, render, print)?.into_result()
}
