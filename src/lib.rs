//! Finds what English pronouns refer to, and which article each noun phrase needs.

pub mod document;
pub mod input;
pub mod neural;
pub mod report;
pub mod teach;
pub mod text;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
pub mod wording;
