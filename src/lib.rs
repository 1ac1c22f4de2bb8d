//! Finds what English pronouns refer to, and which article each noun phrase needs.

mod analyzer;
pub mod article;
mod cache;
pub mod class;
mod classical;
pub mod coref;
pub mod document;
pub mod input;
pub mod learn;
#[cfg(test)]
mod marked;
pub mod mention;
mod model;
pub mod neural;
pub mod report;
pub mod teach;
pub mod text;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
pub mod wording;

pub use analyzer::{AnalyzeError, Analyzer, Correction, Engine, LIMIT, Options, Plan};
pub use classical::Classical;
pub use model::Model;
pub use neural::LoadError;
pub use report::Report;
pub use text::Unit;
