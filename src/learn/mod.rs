//! The learners behind the sieve and pair engines. They know nothing of language.
//!
//! All work on hashed sparse features, and all are deterministic.

pub mod crf;
mod examples;
mod features;
mod lbfgs;
pub mod logistic;
mod ngram;
mod perceptron;
mod weights;

pub use examples::{Examples, Row};
pub(crate) use features::feature;
pub use features::{Feature, Vector};
pub use ngram::KneserNey;
pub use perceptron::Perceptron;
pub use weights::Weights;

/// Turns log odds into a probability.
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
