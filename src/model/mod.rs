//! The trained network: the encoder with the heads that `training/` defines.
//!
//! It reads one window at a time and only scores. The later stages make the decisions.

mod eisner;
mod links;
mod pair_features;
mod pointer;
#[cfg(test)]
pub(crate) mod tests;
mod window;
mod words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use links::{MentionScores, Scored};
pub(crate) use window::Window;
pub(crate) use words::{CLASSES, MentionReading, TokenReading};

use crate::neural::{Encoder, Linear, LoadError, Matrix, Weights};
use crate::text::{Stream, Vocabulary};

/// The neural model. It is immutable, so analyzers on many threads can share one.
pub struct Model {
    vocabulary: Vocabulary,
    encoder: Encoder,
    words: words::WordHeads,
    links: links::LinkHeads,
}

/// What the model makes of one window, or of a whole text. Token indices count from its start.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Reading {
    pub tokens: Vec<TokenReading>,
    pub mentions: Vec<MentionReading>,
    /// For each mention, what the link heads need to know of it. A text's reading shares these with its windows'.
    vectors: Vec<Arc<[i16]>>,
}

impl Model {
    /// Loads `models/antecede.bin`, once its gzip layer is unpacked.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let weights = Weights::parse(bytes)?;
        let encoder = Encoder::load(&weights)?;
        Ok(Self {
            vocabulary: Vocabulary::new(weights.text("vocabulary")?),
            words: words::WordHeads::load(&weights, encoder.width())?,
            links: links::LinkHeads::load(&weights, encoder.width())?,
            encoder,
        })
    }

    /// The word pieces that it knows.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// All the work that depends on this window alone.
    pub(crate) fn read(&self, window: &Window) -> Reading {
        let (pieces, cues) = window.encoder_input();
        let encoded = self.encoder.encode(&pieces, &cues);
        let width = encoded.cols();
        let mut in_context = Matrix::zeros(window.tokens().count(), width);
        for (token, places) in window.tokens().enumerate() {
            let (mean, share) = (in_context.row_mut(token), 1.0 / places.len() as f32);
            places.for_each(|place| add_scaled(mean, encoded.row(place), share));
        }
        let (tokens, mentions) = self.words.read(&in_context, window);
        let places: Vec<_> = window.tokens().collect();
        let mut alone = Matrix::zeros(mentions.len(), width);
        for (row, mention) in mentions.iter().enumerate() {
            for &piece in &pieces[places[mention.pivot].clone()] {
                self.encoder.piece_table().add_row(piece.into(), alone.row_mut(row));
            }
        }
        let pivots = mentions.iter().flat_map(|mention| in_context.row(mention.pivot)).copied().collect();
        let vectors = self.links.vectors(&Matrix::from_vec(width, pivots), alone);
        Reading { tokens, mentions, vectors }
    }

    /// The candidates of each mention in the reading of a whole stream.
    pub(crate) fn link(&self, reading: &Reading, stream: &Stream, quotations: &[Option<usize>]) -> Vec<MentionScores> {
        self.links.score(reading, &pair_features::profiles(reading, stream, quotations))
    }
}

impl Reading {
    /// Adds the reading of the next window.
    pub fn append(&mut self, next: &Self) {
        let base = self.tokens.len();
        self.tokens.extend(next.tokens.iter().map(|token| TokenReading { parent: base + token.parent, ..*token }));
        self.mentions.extend(next.mentions.iter().map(|mention| MentionReading {
            pivot: base + mention.pivot,
            first: base + mention.first,
            last: base + mention.last,
            ..*mention
        }));
        self.vectors.extend_from_slice(&next.vectors);
    }

    /// Whether a reading that came from elsewhere can be one of this window.
    pub fn fits(&self, window: &Window) -> bool {
        let count = window.tokens().count();
        self.tokens.len() == count
            && self.vectors.len() == self.mentions.len()
            && self.vectors.iter().all(|vector| vector.len() == links::VECTOR)
            && self.tokens.iter().all(|token| token.parent < count)
            && self.mentions.iter().all(|m| m.first <= m.pivot && m.pivot <= m.last && m.last < count)
    }
}

fn linear(weights: &Weights, name: &str, inputs: usize, outputs: usize) -> Result<Linear, LoadError> {
    let linear = weights.linear(name)?;
    let fits = (linear.inputs(), linear.outputs()) == (inputs, outputs);
    fits.then_some(linear).ok_or_else(|| LoadError::Shape { name: name.to_owned() })
}

/// Takes the next `N` outputs off the front of a row.
fn take<'a, const N: usize>(row: &mut &'a [f32]) -> &'a [f32; N] {
    let (front, rest) = row.split_first_chunk().expect("the row's width was checked at loading");
    *row = rest;
    front
}

fn add_scaled(sum: &mut [f32], row: &[f32], factor: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}

/// The index of the greatest score, the first if several tie.
pub(crate) fn argmax(scores: &[f32]) -> usize {
    (1..scores.len()).fold(0, |best, index| if scores[index] > scores[best] { index } else { best })
}

fn probabilities<const N: usize>(logits: &[f32; N]) -> [f32; N] {
    let mut probabilities = *logits;
    crate::neural::softmax(&mut probabilities);
    probabilities
}

/// The probability that a logit stands for. Unlike `f32::exp`, this gives the same bits on every platform.
pub(crate) fn sigmoid(logit: f32) -> f32 {
    probabilities(&[logit, 0.0])[0]
}
