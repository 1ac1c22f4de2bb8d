//! Running text: one JSON document a line, packed with xz.

use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::Annotated;

#[derive(Deserialize)]
struct Line {
    id: String,
    text: String,
}

pub fn read(path: &Path) -> Result<Vec<Annotated>> {
    let mut lines = Vec::new();
    lzma_rs::xz_decompress(&mut BufReader::new(super::open(path)?), &mut lines)
        .with_context(|| format!("cannot unpack {}", path.display()))?;
    let document = |line: serde_json::Result<Line>| {
        let Line { id, text } = line.with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Annotated { id, text, ..Annotated::default() })
    };
    serde_json::Deserializer::from_slice(&lines).into_iter().map(document).collect()
}
