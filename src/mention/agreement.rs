//! Agreement in number, gender and animacy.
//!
//! Each mention allows a set of kinds of referent. A chain allows what all its mentions allow, and
//! may never allow nothing. So "the doctor … she … he" is refused, though each pair with "the
//! doctor" would pass.

use std::ops::{BitAnd, BitOr};

use super::Pronoun;
use crate::document::{Class, Document, Mention, MentionKind, Relation, Tag};
use crate::text::lexicon::{self, Gender, WordList};

/// Singular nouns that take *they* as well as *it*.
static COLLECTIVES: WordList = WordList::new(
    "family couple pair team crew staff group class crowd audience public police government committee council army \
     band club company community jury party population generation cast gang tribe clan herd flock youth people \
     personnel faculty media data cattle sheep fish deer species series aircraft offspring duo trio",
);

/// Heads that take their number and kind from what they count.
static QUANTIFIERS: WordList = WordList::new(
    "lot lots number majority minority rest half third quarter percent % part kind type sort variety range bunch \
     dozen handful plenty set total portion none",
);

static INDEFINITES: WordList = WordList::new("someone somebody anyone anybody everyone everybody nobody whoever");

/// A set of kinds of referent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Referents(u8);

impl Referents {
    /// One man, boy or male animal.
    pub const MALE: Self = Self(1);
    /// One woman, girl or female animal.
    pub const FEMALE: Self = Self(2);
    /// One person who is called *they*.
    pub const SOMEONE: Self = Self(4);
    /// One thing, or an animal that is called *it*.
    pub const THING: Self = Self(8);
    /// One organisation, which may be *it*, *they* or *we*.
    pub const GROUP: Self = Self(16);
    /// Several people.
    pub const PEOPLE: Self = Self(32);
    /// Several things.
    pub const THINGS: Self = Self(64);
    /// Any one person.
    pub const PERSON: Self = Self(Self::MALE.0 | Self::FEMALE.0 | Self::SOMEONE.0);
    /// Several of anything.
    pub const SEVERAL: Self = Self(Self::PEOPLE.0 | Self::THINGS.0);
    /// Anything at all.
    pub const ANY: Self = Self(127);
    const NOTHING: Self = Self(0);

    /// What a mention allows, where `may_be` tells which classes it could have.
    pub fn of(document: &Document, mention: &Mention, may_be: impl Fn(Class) -> bool) -> Self {
        let head = document.word(mention.head);
        let tag = document.tree[mention.head].tag;
        if let Some(pronoun) = Pronoun::of_mention(document, mention) {
            return pronoun.referents;
        }
        if INDEFINITES.contains(&head.lower) {
            return Self::PERSON | Self::PEOPLE;
        }
        let gender = gender(document, mention);
        let [person, animal] = [Class::Person, Class::Animal].map(&may_be);
        let group = may_be(Class::Organization) || (mention.kind == MentionKind::Name && may_be(Class::Place));
        let thing = Class::THINGS.into_iter().any(&may_be);
        let one = Self::PERSON.when(person || animal) | Self::THING.when(thing || animal) | Self::GROUP.when(group);
        let several = Self::PEOPLE.when(person || animal || group) | Self::THINGS.when(thing || animal || group);
        match gender {
            _ if mention.conjunction.is_some() => several | one.when(may_be_one(document, mention)),
            Some(Gender::Masculine) => Self::MALE,
            Some(Gender::Feminine) => Self::FEMALE,
            None if COLLECTIVES.contains(&head.lower) => Self::GROUP | Self::THING | several,
            None if QUANTIFIERS.contains(&head.lower) => Self::ANY,
            // "The United States" and "the Times" are each one thing.
            None if tag == Tag::Nnps => several | Self::GROUP | Self::THING.when(thing),
            None if mention.plural => several,
            None if tag.is_noun() => one,
            None => one | several,
        }
    }

    fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::NOTHING }
    }

    /// Whether one referent could be of both sets.
    pub fn agrees_with(self, other: Self) -> bool {
        self & other != Self::NOTHING
    }
}

impl BitOr for Referents {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Referents {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// "Her friend and teacher" and "Johnson & Johnson" can be one; "Nina and Oscar" cannot.
fn may_be_one(document: &Document, mention: &Mention) -> bool {
    let tree = &document.tree;
    let named_people = mention.kind == MentionKind::Name && mention.class == Class::Person;
    let head_is_one = !tree[mention.head].tag.is_plural() && tree[mention.head].tag != Tag::Prp;
    !mention.plural || (head_is_one && !named_people) || mention.class == Class::Organization
}

/// What the head noun, a title or a given name says.
fn gender(document: &Document, mention: &Mention) -> Option<Gender> {
    let head = document.word(mention.head);
    if mention.class != Class::Person || mention.plural {
        return None;
    }
    if mention.kind != MentionKind::Name {
        return lexicon::gender_of_word(&head.lower);
    }
    let before = (mention.words.start..=mention.head).rev().take(2);
    let stated = before.filter(|&word| word == mention.head || document.tree[word].relation != Relation::Possessor);
    let titled = stated.filter(|&word| document.word(word).is_capitalised() && document.tree[word].tag.is_noun());
    let has_title = mention.head > 0 && lexicon::is_title(&document.word(mention.head - 1).lower);
    titled
        .filter(|&word| !SURNAMES.contains(&document.word(word).lower))
        .find_map(|word| lexicon::gender_of_word(&document.word(word).lower))
        .or_else(|| lexicon::gender_of_name(&head.lower).filter(|_| !has_title && !SURNAMES.contains(&head.lower)))
}

/// Gendered words and given names that anyone may bear as a surname.
static SURNAMES: WordList = WordList::new(
    "king prince lord duke monk james thomas george henry martin alexander charles david howard simon frank paul \
     patrick benjamin anthony arthur bruce ryan neil oliver lucas francis grace rose raymond roy gabriel isaac joseph \
     ali ahmed ahmad hassan hussein ibrahim malik mohamed mohammed omar abdullah leo vincent miki maki mai",
);
