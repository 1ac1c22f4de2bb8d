//! All that the model is told about one window, which makes it the key of the cache too.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::text::{PieceId, Stream, TokenIndex, Vocabulary, Written};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Window {
    pieces: Vec<PieceId>,
    /// For each token, its cue rows and how many pieces it has.
    tokens: Vec<([u8; 6], u8)>,
    /// How many tokens each sentence has.
    sentences: Vec<u8>,
}

impl Window {
    /// With `withhold`, the model is not told which articles were written.
    pub fn new(stream: &Stream, sentences: &Range<usize>, withhold: bool) -> Self {
        let tokens = stream.tokens_of(sentences);
        let described = stream.tokens[tokens.clone()].iter().map(|token| {
            let mut cues = token.cues;
            if withhold {
                cues.written = Written::Unknown;
            }
            (cues.rows(), token.pieces.len() as u8)
        });
        Self {
            pieces: stream.pieces_of(&tokens).to_vec(),
            tokens: described.collect(),
            sentences: stream.sentences[sentences.clone()].iter().map(|tokens| tokens.len() as u8).collect(),
        }
    }

    /// The pieces between a start and an end mark, with the cues of each. A mark takes its neighbour's.
    pub fn encoder_input(&self) -> (Vec<PieceId>, Vec<[u8; 6]>) {
        let mut cues: Vec<_> =
            self.tokens.iter().flat_map(|&(cues, pieces)| std::iter::repeat_n(cues, pieces.into())).collect();
        cues.insert(0, cues[0]);
        cues.push(cues[cues.len() - 1]);
        ([&[Vocabulary::START], &self.pieces[..], &[Vocabulary::END]].concat(), cues)
    }

    /// Where each token's pieces are in the encoder's input.
    pub fn tokens(&self) -> impl Iterator<Item = Range<usize>> {
        end_to_end(1, self.tokens.iter().map(|&(_, pieces)| pieces))
    }

    pub fn sentences(&self) -> impl Iterator<Item = Range<TokenIndex>> {
        end_to_end(0, self.sentences.iter().copied())
    }
}

fn end_to_end(start: usize, lengths: impl Iterator<Item = u8>) -> impl Iterator<Item = Range<usize>> {
    lengths.scan(start, |end, length| {
        *end += usize::from(length);
        Some(*end - usize::from(length)..*end)
    })
}
