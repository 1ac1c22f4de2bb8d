//! What kind of thing each mention refers to.

mod classifier;
mod concept;
mod nouns;
mod templates;
pub(crate) mod vote;

pub use classifier::{Classifier, Groups, classify_nouns, name_features};
pub use concept::Concept;
pub use nouns::NounClasses;
pub use templates::{Template, dependencies};
