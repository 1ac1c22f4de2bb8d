//! From "what is right, given what was written" to "what a native writer might put here".
//!
//! The model learnt from text whose articles were corrupted at known rates, so dividing by those
//! rates takes the written article back out of its answer.

use crate::document::{Article, Probabilities};

/// `training/corruption.py`'s rates: how often a right *a*, *the* or none became the written article.
fn rates(written: Article) -> [f32; 3] {
    match written {
        Article::A | Article::An => [0.79, 0.02, 0.02],
        Article::The => [0.05, 0.85, 0.06],
        Article::None => [0.16, 0.13, 0.92],
    }
}

/// The other way, for a model that knows only native text.
pub fn with_written(probabilities: Probabilities, written: Article) -> Probabilities {
    probabilities.weighted(rates(written))
}

pub fn without_written(probabilities: Probabilities, written: Article) -> Probabilities {
    probabilities.weighted(rates(written).map(f32::recip))
}
