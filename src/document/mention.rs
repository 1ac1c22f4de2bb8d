//! Mentions, their classes and their links.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::text::WordIndex;

/// An index into the mentions of a document or report.
pub type MentionId = usize;
/// The number of a chain. Chains are numbered from 0, in the order of their first mentions.
pub type ChainId = usize;

/// The form of a mention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MentionKind {
    /// *she*, *its*, *those*
    Pronoun,
    /// *Osaka*
    Name,
    /// *the old bridge*
    Nominal,
}

/// What kind of thing a mention refers to: GUM's ten entity types, or nothing at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum Class {
    Person,
    Organization,
    Place,
    Object,
    Animal,
    Plant,
    Substance,
    Event,
    Time,
    Abstract,
    /// The *it* of "it rains".
    Nonreferential,
}

impl Class {
    /// The classes that are neither alive enough for *he* or *she*, nor a body of people.
    pub const THINGS: [Self; 7] =
        [Self::Place, Self::Object, Self::Plant, Self::Substance, Self::Event, Self::Time, Self::Abstract];
}

/// The ACE types that are finer than a [`Class`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Subclass {
    /// A building or other made place.
    Facility,
    /// A place with a government.
    Geopolitical,
    /// Any other place.
    Location,
    /// An object that carries people or goods.
    Vehicle,
    /// An object made to harm.
    Weapon,
}

impl Subclass {
    /// The class that it refines.
    pub fn class(self) -> Class {
        match self {
            Self::Facility | Self::Geopolitical | Self::Location => Class::Place,
            Self::Vehicle | Self::Weapon => Class::Object,
        }
    }
}

/// How a mention is tied to its antecedent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Link {
    /// It points back: "Mara sold the boat because *it* leaked."
    Anaphoric,
    /// It points forward: "Before *she* left, Mara locked up."
    Cataphoric,
    /// It renames its neighbour: "Mara, *a dentist*".
    Appositive,
    /// It is said of the subject: "Mara is *a dentist*."
    Predicative,
}

/// Whether the reader is taken to know the referent already (Ototake and Nagata, table 1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Information {
    /// A name or pronoun, or a phrase with a demonstrative, a possessor or *the*.
    Given,
    /// Anything else.
    New,
}

/// A rule of the sieve engine. They are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Sieve {
    /// *I*, *we* and *you* follow whoever speaks.
    Speaker,
    /// The same words.
    ExactMatch,
    /// The same words up to the head.
    RelaxedMatch,
    /// An appositive, a predicate or an acronym.
    Construct,
    /// The same head, with no new modifier.
    StrictHead,
    /// One name is part of the other.
    ProperHead,
    /// The same head nearby, even with new modifiers.
    RelaxedHead,
    /// A pronoun takes a mention that agrees with it.
    Pronoun,
}

/// The tie from a mention to another of its chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attachment {
    /// The other mention. It comes later only where the link is cataphoric.
    pub antecedent: MentionId,
    /// The kind of tie.
    pub link: Link,
}

/// A mention that an engine weighed as an antecedent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// The mention.
    pub mention: MentionId,
    /// How well it fits in the anaphor's place, from 0 to 1.
    pub substitutability: Option<f32>,
    /// The probability that the two are of one class.
    pub class_agreement: f32,
    /// The engine's final score. The neural engine's is a probability.
    pub score: f32,
}

/// A phrase that refers to something, or a pronoun that only seems to.
#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    /// All its words.
    pub words: Range<WordIndex>,
    /// Its syntactic head. For "Nina and Oscar" that is "Nina".
    pub head: WordIndex,
    /// The "and" of a coordination.
    pub conjunction: Option<WordIndex>,
    /// Its form.
    pub kind: MentionKind,
    /// Whether it is plural in form, or joined by *and*.
    pub plural: bool,
    /// What it refers to. All mentions of a chain agree on it.
    pub class: Class,
    /// A finer class, for some places and objects.
    pub subclass: Option<Subclass>,
    /// Its chain, which may hold it alone. A nonreferential pronoun has none.
    pub chain: Option<ChainId>,
    /// Its antecedent.
    pub attachment: Option<Attachment>,
    /// The probability that its link, or its having none, is right.
    pub confidence: f32,
    /// The earlier mention that it belongs with, as "the driver" does with "a bus".
    pub anchor: Option<MentionId>,
    /// The candidates for its antecedent, the best first, if an explanation was asked for.
    pub candidates: Vec<Candidate>,
    /// The sieve that linked it, if the sieve engine was asked to explain.
    pub sieve: Option<Sieve>,
}
