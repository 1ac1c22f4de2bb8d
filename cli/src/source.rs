//! A file or standard input, read as text.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use antecede::input::{self, InputError, MAX_BYTES};
use anyhow::anyhow;

use crate::arguments::EncodingArg;

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

pub fn name(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) { "<stdin>".to_owned() } else { path.display().to_string() }
}

pub fn read(path: &Path, EncodingArg { encoding }: EncodingArg) -> anyhow::Result<String> {
    let reader: Box<dyn Read> = if path == Path::new(STANDARD_INPUT) {
        if io::stdin().is_terminal() {
            eprintln!("Type or paste the text, then press Ctrl+D (on Windows, Ctrl+Z and Enter).");
        }
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    input::read(&bytes, encoding).map_err(|error| match error {
        InputError::Encoding(_) => anyhow!("{error} (For example: --encoding shift_jis)"),
        _ => error.into(),
    })
}
