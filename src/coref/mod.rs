//! Antecedents and chains.

mod binding;
pub mod chains;
mod constraints;
mod correction;
mod decision;
mod discourse;
mod entities;
pub(crate) mod neural;
pub mod pair;
mod profile;
pub mod sieve;
pub mod substitutability;
#[cfg(test)]
mod tests;

pub use correction::Override;
pub use decision::{Decision, linked};
pub use discourse::Discourse;
