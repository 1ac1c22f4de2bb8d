//! Article slots and the advice on them.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::MentionId;
use crate::text::{Span, WordIndex};

/// An article, or the lack of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum Article {
    A,
    An,
    The,
    None,
}

impl Article {
    /// The article that this lower-case word is, or `None` for any other word.
    pub fn of(word: &str) -> Self {
        match word {
            "a" => Self::A,
            "an" => Self::An,
            "the" => Self::The,
            _ => Self::None,
        }
    }

    /// Whether it is *a* or *an*.
    pub fn is_indefinite(self) -> bool {
        matches!(self, Self::A | Self::An)
    }
}

/// What a teacher would say about the written article.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// It is the one natural choice.
    Ok,
    /// It is natural, and so is another.
    Either,
    /// It is not natural.
    Change,
}

/// Why a phrase takes the suggested article.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// a hotel … **the** hotel
    Mentioned,
    /// a bus … **the** driver
    Associated,
    /// **the** sun; close **the** window
    Shared,
    /// **the** cause of the fire
    Described,
    /// **the** best, first, only, same
    Ranked,
    /// **the** Nile; Egypt
    Name,
    /// we stayed at **a** hotel
    Introduced,
    /// she is **a** dentist
    Classifying,
    /// flowers
    Plural,
    /// honey
    Uncountable,
    /// **the** telephone was invented; cats hunt
    Generic,
    /// by bus; **a** lot of
    Fixed,
}

/// How likely each choice is to be the right one. They sum to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probabilities {
    /// *a* or *an*
    pub a: f32,
    /// *the*
    pub the: f32,
    /// No article.
    pub none: f32,
}

impl Probabilities {
    const EVEN: Self = Self { a: 1.0 / 3.0, the: 1.0 / 3.0, none: 1.0 / 3.0 };

    /// Multiplies those of *a*, *the* and none by these factors, and makes them sum to 1 again.
    ///
    /// Where nothing is left, or a damaged model gave no number, all three are equally likely.
    pub fn weighted(self, factors: [f32; 3]) -> Self {
        let [a, the, none] = [self.a * factors[0], self.the * factors[1], self.none * factors[2]];
        let sum = a + the + none;
        if sum.is_normal() { Self { a: a / sum, the: the / sum, none: none / sum } } else { Self::EVEN }
    }

    /// The probability of one article.
    pub fn of(self, article: Article) -> f32 {
        match article {
            Article::A | Article::An => self.a,
            Article::The => self.the,
            Article::None => self.none,
        }
    }
}

/// A replacement in the caller's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// What to take out. It is empty for an insertion.
    pub span: Span,
    /// What to put there.
    pub text: String,
}

/// The place before a noun phrase that has an article or could take one.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    /// The written article.
    pub article: Option<WordIndex>,
    /// The phrase, from the word after the article's place to the end of its noun or name.
    pub phrase: Range<WordIndex>,
    /// The head of the phrase.
    pub head: WordIndex,
    /// What stands there.
    pub written: Article,
    /// The best article where the verdict is `Change` or the text is being filled, else the written one.
    pub suggested: Article,
    /// The judgement on `written`.
    pub verdict: Verdict,
    /// The articles that are natural here, the best first.
    pub acceptable: Vec<Article>,
    /// The odds behind the verdict.
    pub probabilities: Probabilities,
    /// Ways to mend the phrase, the best first. The edits of each are in order and do not overlap.
    pub fixes: Vec<Vec<Edit>>,
    /// Why `suggested` is right.
    pub reason: Option<Reason>,
    /// The words that the reason rests on.
    pub cue: Option<Range<WordIndex>>,
    /// The mention that the reason points at.
    pub antecedent: Option<MentionId>,
}
