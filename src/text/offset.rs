//! Positions in the caller's text, and their conversion to the units that callers count in.

use serde::{Deserialize, Serialize};

/// A position in the caller's text, in UTF-8 bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ByteOffset(pub usize);

/// A stretch of the caller's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// Its first byte.
    pub start: ByteOffset,
    /// The byte after its last.
    pub end: ByteOffset,
}

impl Span {
    /// The span of these bytes.
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: ByteOffset(start), end: ByteOffset(end) }
    }

    /// The characters that it covers in the text that it came from.
    pub fn of(self, source: &str) -> &str {
        &source[self.start.0..self.end.0]
    }
}

/// What the offsets of a report count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    /// UTF-8 bytes, as Rust does.
    #[default]
    Bytes,
    /// Unicode code points, as Python does.
    CodePoints,
    /// UTF-16 code units, as JavaScript does.
    Utf16,
}

/// Converts byte offsets of one text to another unit.
pub struct OffsetMap {
    /// After each character that is shorter in the unit: its end, and the bytes saved so far.
    savings: Vec<(usize, usize)>,
}

impl OffsetMap {
    /// Indexes `source`.
    pub fn new(source: &str, unit: Unit) -> Self {
        let mut savings = Vec::new();
        let mut saved = 0;
        for (at, character) in source.char_indices().filter(|(_, character)| !character.is_ascii()) {
            let bytes = character.len_utf8();
            saved += match unit {
                Unit::Bytes => break,
                Unit::CodePoints => bytes - 1,
                Unit::Utf16 => bytes - character.len_utf16(),
            };
            savings.push((at + bytes, saved));
        }
        Self { savings }
    }

    /// The same position, counted in the unit.
    pub fn convert(&self, ByteOffset(offset): ByteOffset) -> usize {
        let passed = self.savings.partition_point(|&(end, _)| end <= offset);
        offset - self.savings[..passed].last().map_or(0, |&(_, saved)| saved)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_astral_characters_as_each_language_does() {
        let source = "𠮷é a";
        let at = ByteOffset(source.find('a').unwrap());
        let counted = [Unit::Bytes, Unit::CodePoints, Unit::Utf16].map(|unit| OffsetMap::new(source, unit).convert(at));
        assert_eq!(counted, [7, 3, 4]);
    }
}
