//! Antecedents and chains.

pub mod chains;
mod correction;
pub(crate) mod neural;

pub use correction::Override;
