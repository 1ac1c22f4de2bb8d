//! Groups sentences into windows.
//!
//! Content chooses the boundaries, never a fixed stride, so an edit changes only the windows near
//! it and the rest can come from a cache.

use std::ops::Range;

use super::{Gap, Stream, Text};

/// The most pieces in a window, without its start and end marks.
pub const MOST_PIECES: usize = 254;
/// A shorter window is taken only where there is no other choice.
const FEWEST_PIECES: usize = 112;

const THIRD_PERSON: [&str; 12] =
    ["he", "him", "his", "she", "her", "it", "its", "they", "them", "their", "this", "these"];

pub fn split(text: &Text, stream: &Stream) -> Vec<Range<usize>> {
    let count = stream.sentences.len();
    let mut windows = Vec::new();
    let mut start = 0;
    while start < count {
        let size = |end: usize| stream.pieces_of(&stream.tokens_of(&(start..end))).len();
        let fitting = (start + 1..=count).take_while(|&end| size(end) <= MOST_PIECES).last().unwrap_or(start + 1);
        let end = if fitting == count {
            count
        } else {
            let long_enough = (start + 1..=fitting).filter(|&end| size(end) >= FEWEST_PIECES);
            long_enough.max_by_key(|&end| merit(text, stream, end)).unwrap_or(fitting)
        };
        windows.push(start..end);
        start = end;
    }
    windows
}

/// How good a start this sentence makes: best if it opens a paragraph and leans on no earlier one.
fn merit(text: &Text, stream: &Stream, sentence: usize) -> (u8, u32) {
    let range = &stream.sentences[sentence];
    let tokens = &stream.tokens[range.clone()];
    let opens = text.words[tokens[0].article.unwrap_or(tokens[0].word)].gap == Gap::Paragraph;
    let leans = tokens.iter().any(|token| text.words[token.word].is_any(&THIRD_PERSON));
    // The hash must not depend on the width of `usize`, or native and wasm would cut differently.
    let hash =
        stream.pieces_of(range).iter().fold(0u32, |hash, &piece| (hash ^ u32::from(piece)).wrapping_mul(0x9e37_79b1));
    (u8::from(opens) + u8::from(!leans), hash)
}
