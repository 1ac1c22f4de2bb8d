//! `antecede exercise`

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use antecede::teach::library::{STORIES, Story};
use antecede::teach::share::{self, Qr};
use antecede::teach::{Exercise, Reading, Topic, export};
use antecede::{Analyzer, Model, Options};
use anyhow::{Context, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::arguments::{EncodingArg, LanguageArg};
use crate::batch::{Batch, Job};
use crate::{model, source};

#[derive(clap::Args)]
pub struct Args {
    /// A text or .docx file; - is standard input
    #[arg(default_value = source::STANDARD_INPUT, conflicts_with_all = ["story", "link"])]
    file: PathBuf,
    /// Use a built-in text
    #[arg(long, value_parser = stories(), conflicts_with_all = ["link", "edited"])]
    story: Option<Story>,
    /// Use the exercise in a share link
    #[arg(long, value_name = "URL", conflicts_with = "edited")]
    link: Option<String>,
    /// FILE is an exercise that --format json wrote, perhaps with its answers edited since
    #[arg(long)]
    edited: bool,
    /// The title, in place of the text's own
    #[arg(long)]
    title: Option<String>,
    /// Ask only about these reasons; "reference" is the questions on pronouns
    #[arg(long, value_name = "REASON", value_delimiter = ',', value_parser = topics())]
    only: Vec<Topic>,
    /// Leave out the items with these numbers
    #[arg(long, value_name = "NUMBER", value_delimiter = ',')]
    skip: Vec<usize>,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// The address of the antecede page that a link or QR code opens
    #[arg(long, value_name = "URL", required_if_eq_any = [("format", "link"), ("format", "qr")])]
    page: Option<String>,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    encoding: EncodingArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The worksheet, then the key
    Text,
    /// The same for printing, with the key on its own page
    Html,
    /// Every item, to edit and read back with --edited
    Json,
    /// A share link
    Link,
    /// That link as a QR code, in SVG
    Qr,
    /// Moodle XML with one Cloze question
    Moodle,
    /// Tab-separated notes for Anki
    Anki,
}

fn stories() -> impl TypedValueParser<Value = Story> {
    let value =
        |story: Story| PossibleValue::new(story.id).help(format!("{} ({})", story.title(), <&str>::from(story.level)));
    PossibleValuesParser::new(STORIES.map(value))
        .try_map(|id| STORIES.into_iter().find(|story| story.id == id).ok_or("there is no such text"))
}

fn topics() -> impl TypedValueParser<Value = Topic> {
    let askable = Topic::all().filter(|topic| !matches!(topic, Topic::Sound | Topic::Other));
    PossibleValuesParser::new(askable.map(Topic::key)).try_map(|key| key.parse::<Topic>())
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut exercise = load(&args)?;
    if let Some(title) = args.title {
        exercise.title = title;
    }
    for topic in Topic::all().filter(|topic| !args.only.is_empty() && !args.only.contains(topic)) {
        exercise.switch_topic(topic, false);
    }
    let items = exercise.items().count();
    if let Some(number) = args.skip.iter().find(|number| !(1..=items).contains(number)) {
        bail!("there is no item {number} to skip: the exercise has {items}");
    }
    for (number, part) in (1..).zip(exercise.parts_mut().filter(|part| part.is_asked())) {
        part.switch(!args.skip.contains(&number));
    }
    ensure!(exercise.items().next().is_some(), "there is nothing to ask: use a longer text, or more reasons");

    let language = args.language.language;
    let link = || share::link(&exercise, args.page.as_deref().unwrap_or_default());
    let output = match args.format {
        Format::Text => format!("{}\n{}", exercise.worksheet(language), exercise.key(language)),
        Format::Html => export::html(&[exercise.worksheet(language), exercise.key(language)], language),
        Format::Json => serde_json::to_string_pretty(&Stored { version: VERSION, exercise })? + "\n",
        Format::Link => link()? + "\n",
        Format::Qr => Qr::new(&link()?)?.svg(),
        Format::Moodle => export::moodle(&exercise, language),
        Format::Anki => export::anki(&exercise, language),
    };
    Ok(io::stdout().write_all(output.as_bytes())?)
}

const VERSION: u32 = 1;

/// An exercise in a file.
#[derive(serde::Serialize, serde::Deserialize)]
struct Stored {
    version: u32,
    exercise: Exercise,
}

fn load(args: &Args) -> anyhow::Result<Exercise> {
    if let Some(link) = &args.link {
        return Ok(share::open(link)?);
    }
    if let Some(story) = &args.story {
        return built_in(story, &model::load()?);
    }
    if args.edited {
        let read = || {
            let Stored { version, exercise } = serde_json::from_str(&source::read(&args.file, args.encoding)?)?;
            ensure!(version <= VERSION, "a newer version of antecede wrote this exercise");
            Ok(exercise)
        };
        return read().with_context(|| source::name(&args.file));
    }
    let batch = Batch { model: model::load()?, options: &Options::default(), encoding: args.encoding };
    batch.one(&args.file, |Job { text, analyzer, .. }| make(&text, analyzer))
}

pub fn built_in(story: &Story, model: &Arc<Model>) -> anyhow::Result<Exercise> {
    make(story.text, Analyzer::new(model.clone()))
}

fn make(text: &str, mut analyzer: Analyzer) -> anyhow::Result<Exercise> {
    Ok(Exercise::new(&Reading::new(text, &analyzer.analyze(text, Options::default())?)))
}
