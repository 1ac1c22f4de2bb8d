//! Finds what English pronouns refer to, and which article each noun phrase needs.

pub mod document;
pub mod neural;
pub mod report;
pub mod text;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
