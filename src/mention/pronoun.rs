//! The personal and demonstrative pronouns.

use super::Referents;
use crate::document::{Document, Mention, MentionKind};

/// Grammatical person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Person {
    /// *I*, *we*
    First,
    /// *you*
    Second,
    /// *he*, *she*, *it*, *they*, *this*
    Third,
}

/// What a pronoun's form says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pronoun {
    /// Its person.
    pub person: Person,
    /// Whether its form is plural. *You* counts as singular.
    pub plural: bool,
    /// What it can stand for.
    pub referents: Referents,
}

impl Pronoun {
    /// The pronoun that a mention is, if it is one.
    pub fn of_mention(document: &Document, mention: &Mention) -> Option<Self> {
        Self::of(&document.word(mention.head).lower).filter(|_| mention.kind == MentionKind::Pronoun)
    }

    /// Looks up a lower-case word.
    pub fn of(word: &str) -> Option<Self> {
        use Person::{First, Second, Third};
        use Referents as R;
        let (person, plural, referents) = match word {
            "i" | "me" | "my" | "mine" | "myself" => (First, false, R::PERSON),
            "we" | "us" | "our" | "ours" | "ourselves" => (First, true, R::PEOPLE | R::GROUP),
            "you" | "your" | "yours" | "yourself" => (Second, false, R::PERSON | R::PEOPLE | R::GROUP),
            "yourselves" => (Second, true, R::PEOPLE | R::GROUP),
            "he" | "him" | "his" | "himself" => (Third, false, R::MALE),
            "she" | "her" | "hers" | "herself" => (Third, false, R::FEMALE),
            "it" | "its" | "itself" => (Third, false, R::THING | R::GROUP),
            "they" | "them" | "their" | "theirs" | "themselves" | "themself" => {
                (Third, true, R::SEVERAL | R::GROUP | R::SOMEONE)
            }
            "this" | "that" => (Third, false, R::THING | R::GROUP | R::PERSON),
            "these" | "those" => (Third, true, R::SEVERAL | R::GROUP),
            _ => return None,
        };
        Some(Self { person, plural, referents })
    }
}
