//! Arguments that several commands take.

use antecede::Engine;
use antecede::input::Encoding;
use antecede::wording::Language;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Deserialize;

#[derive(clap::Args, Clone, Copy)]
pub struct LanguageArg {
    /// The language of explanations
    #[arg(long, default_value = "en", value_parser = PossibleValuesParser::new(["en", "ja"]).try_map(|code| code.parse::<Language>()))]
    pub language: Language,
}

#[derive(clap::Args, Clone, Copy)]
pub struct EncodingArg {
    /// The encoding of text files that are not Unicode, such as shift_jis or windows-1252
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, String> {
    let known = || format!("use a WHATWG label, such as {}", antecede::input::ENCODINGS.join(", "));
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(known)
}

#[derive(clap::Args, Clone, Copy)]
pub struct EngineArg {
    /// The method that finds the links and chooses the articles
    #[arg(long, default_value = "neural", value_parser = PossibleValuesParser::new(["neural", "sieve", "pair"]).try_map(engine))]
    pub engine: Engine,
}

fn engine(name: String) -> serde_json::Result<Engine> {
    Engine::deserialize(serde_json::Value::String(name))
}
