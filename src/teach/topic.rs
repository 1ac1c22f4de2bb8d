//! What a slot or a question teaches.

use std::str::FromStr;

use serde::{Serialize, Serializer};
use strum::VariantArray;

use crate::document::{Reason, Verdict};
use crate::report::Slot;
use crate::wording::Language;

/// A heading under which errors and scores are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// A reason for an article.
    Reason(Reason),
    /// The choice between *a* and *an*.
    Sound,
    /// An article with no known reason.
    Other,
    /// What a pronoun refers to.
    Reference,
}

impl Topic {
    /// The topic of a slot. A writer who has only confused *a* and *an* has understood the reason.
    pub fn of(slot: &Slot) -> Self {
        let by_sound =
            slot.verdict == Verdict::Change && slot.written.is_indefinite() && slot.suggested.is_indefinite();
        if by_sound && slot.written != slot.suggested { Self::Sound } else { slot.reason.into() }
    }

    /// Every topic that a slot can have.
    pub fn of_slots() -> impl Iterator<Item = Self> {
        Reason::VARIANTS.iter().copied().map(Self::Reason).chain([Self::Sound, Self::Other])
    }

    /// Every topic.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::of_slots().chain([Self::Reference])
    }

    /// Its name in JSON and in tags.
    pub fn key(self) -> &'static str {
        match self {
            Self::Reason(reason) => reason.into(),
            Self::Sound => "sound",
            Self::Other => "other",
            Self::Reference => "reference",
        }
    }

    /// Its name for people.
    pub fn label(self, language: Language) -> &'static str {
        language.word(&format!("label.{}", self.key()))
    }
}

impl From<Option<Reason>> for Topic {
    fn from(reason: Option<Reason>) -> Self {
        reason.map_or(Self::Other, Self::Reason)
    }
}

impl FromStr for Topic {
    type Err = strum::ParseError;

    fn from_str(key: &str) -> Result<Self, Self::Err> {
        Self::all().find(|topic| topic.key() == key).ok_or(strum::ParseError::VariantNotFound)
    }
}

impl Serialize for Topic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}
