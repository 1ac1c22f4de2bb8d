//! From "what is right, given what was written" to "what a native writer might put here".
//!
//! The model learnt from text whose articles were corrupted at known rates, so dividing by those
//! rates takes the written article back out of its answer.

use crate::document::{Article, Probabilities};

/// How often a right *a*, *the* or none became the written article. These are `training/corruption.py`'s
/// rates, raised where that brings the result closer to what the model says under `fill` on GUM's dev set.
fn rates(written: Article) -> [f32; 3] {
    match written {
        Article::A | Article::An => [0.79, 0.05, 0.04],
        Article::The => [0.06, 0.85, 0.08],
        Article::None => [0.3, 0.2, 0.92],
    }
}

/// The other way, for a model that knows only native text.
pub fn with_written(probabilities: Probabilities, written: Article) -> Probabilities {
    probabilities.weighted(rates(written))
}

pub fn without_written(probabilities: Probabilities, written: Article) -> Probabilities {
    probabilities.weighted(rates(written).map(f32::recip))
}
