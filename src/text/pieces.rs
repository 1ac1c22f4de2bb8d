//! WordPiece, as uncased BERT does it.

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A row of the encoder's embedding table.
pub type PieceId = u16;

/// A word of more pieces than this is noise, and becomes one unknown piece.
const MOST_PIECES: usize = 12;
const LONGEST_WORD: usize = 64;

/// The word pieces that the encoder knows.
#[derive(Debug)]
pub struct Vocabulary {
    starts: FxHashMap<Box<str>, PieceId>,
    continuations: FxHashMap<Box<str>, PieceId>,
}

impl Vocabulary {
    /// Stands for any word that has no pieces.
    pub const UNKNOWN: PieceId = 0;
    /// Opens a window.
    pub const START: PieceId = 1;
    /// Closes a window.
    pub const END: PieceId = 2;

    /// Reads one piece a line: `[UNK]`, `[CLS]`, `[SEP]`, then the rest, with `##` before a continuation.
    pub fn new(lines: &str) -> Self {
        let (mut starts, mut continuations) = (FxHashMap::default(), FxHashMap::default());
        for (piece, id) in lines.lines().zip(0..PieceId::MAX) {
            match piece.strip_prefix("##") {
                Some(piece) => continuations.insert(piece.into(), id),
                None => starts.insert(piece.into(), id),
            };
        }
        Self { starts, continuations }
    }

    /// Whether this lower-case word is a single piece, as the 20,000 commonest words are.
    pub fn contains(&self, word: &str) -> bool {
        self.starts.contains_key(word)
    }

    /// Appends the pieces of a lower-case word: at least one.
    pub fn encode(&self, word: &str, pieces: &mut Vec<PieceId>) {
        if let Some(&id) = self.starts.get(word) {
            return pieces.push(id);
        }
        let start = pieces.len();
        let known = word.len() <= LONGEST_WORD && {
            let plain: String = word.nfd().filter(|&c| !is_combining_mark(c)).collect();
            split_at_marks(&plain).all(|part| self.encode_part(part, pieces).is_some())
        };
        if !known || !(1..=MOST_PIECES).contains(&(pieces.len() - start)) {
            pieces.truncate(start);
            pieces.push(Self::UNKNOWN);
        }
    }

    /// Takes the longest known piece, again and again.
    fn encode_part(&self, mut part: &str, pieces: &mut Vec<PieceId>) -> Option<()> {
        let mut table = &self.starts;
        while !part.is_empty() {
            let (end, id) = (1..=part.len()).rev().find_map(|end| Some((end, *table.get(part.get(..end)?)?)))?;
            pieces.push(id);
            (part, table) = (&part[end..], &self.continuations);
        }
        Some(())
    }
}

/// "u.s." becomes "u", ".", "s" and ".".
fn split_at_marks(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = word.chars().next()?;
        let letters = word.find(|c: char| !c.is_alphanumeric()).unwrap_or(word.len());
        let part;
        (part, word) = word.split_at(letters.max(first.len_utf8()));
        Some(part)
    })
}
