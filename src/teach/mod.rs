//! Explanations, exercises, exports and class summaries, all made from a text and its report.

mod capitals;
mod class;
mod correction;
mod exercise;
mod explain;
pub mod export;
mod gaps;
mod grounds;
mod guide;
pub mod library;
mod marked_essay;
#[cfg(test)]
mod marked_up;
mod practice;
mod questions;
mod reading;
mod referents;
pub mod share;
mod sheet;
mod spell_out;
mod topic;
mod worksheet;

pub use class::{Essay, Finding, Student, Summary, TopicCount};
pub use exercise::{Exercise, Part, Tally};
pub use explain::{Contrast, Explanation};
pub use gaps::Gap;
pub use grounds::{Distance, Grounds};
pub use guide::{Entry, Guide};
pub use marked_essay::Marking;
pub use practice::{Item, Practice, Response, Score};
pub use questions::Question;
pub use reading::{Reading, surroundings};
pub use sheet::{Block, BlockKind, Sheet};
pub use spell_out::SpelledOut;
pub use topic::Topic;
