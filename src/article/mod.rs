//! Article slots, and the advice on each.

mod channel;
mod expressions;
mod fix;
mod information;
mod lexical;
pub mod maxent;
pub(crate) mod neural;
mod reason;
mod slots;
mod sound;
#[cfg(test)]
mod tests;
mod verdict;
mod writer;

pub use information::information;

pub(crate) use slots::{is_indefinite, phrase_head};
pub use sound::{Onset, onset};

use crate::coref::Override;
use crate::document::{Article, Document, Link, Probabilities, Reason, Tag};
use crate::text::WordIndex;

/// How far a reader's link moves the odds of *the*, up if it links the phrase and down if it unlinks it.
const READER_FACTOR: f32 = 20_000.0;

/// How far the engine's own links move them.
const LINK_FACTOR: f32 = 3.0;

/// How far a singular that should be plural lowers the odds of no article.
const SINGULAR_FACTOR: f32 = 0.025;

/// What an engine believes about the place before one word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// Which article is right there, in view of what was written unless the text is being filled.
    pub probabilities: Probabilities,
    /// The probability that the word has lost a final *s*.
    pub uninflected: f32,
}

impl Odds {
    /// Whether the word looks singular only because its *s* is missing.
    pub fn lacks_plural(self) -> bool {
        self.uninflected >= 0.3
    }
}

impl Default for Odds {
    fn default() -> Self {
        Self { probabilities: Probabilities { a: 0.0, the: 0.0, none: 1.0 }, uninflected: 0.0 }
    }
}

/// Finds the document's slots and judges them. `odds` has an entry for each word.
///
/// Needs the tree and the linked mentions. With `fill`, what is written carries no weight.
pub fn advise(document: &mut Document, odds: &[Odds], overrides: &[Override], fill: bool) {
    let reasons = reason::Reasons::new(document);
    let places = slots::find(document, odds);
    let weighed = |place: &slots::Place| {
        let written = if fill { Article::None } else { place.written(document) };
        let listed = odds[place.phrase.start].probabilities.weighted(lexical::factors(document, place, written));
        let linked = listed.weighted([1.0, link_factor(document, place, written), 1.0]);
        if fill { linked } else { linked.weighted(number_factors(document, place, odds[place.head], linked)) }
    };
    let probabilities: Vec<_> = places.iter().map(weighed).collect();
    let right: Vec<f32> =
        places.iter().zip(&probabilities).map(|(place, odds)| odds.of(place.written(document))).collect();
    let advised = places.into_iter().zip(probabilities).zip(writer::suspicion(&right));
    let advised = advised.filter_map(|((place, probabilities), suspicion)| {
        let suspicion = (!fill).then_some(suspicion);
        let judged = |the: f32| {
            let mut slot = verdict::judge(document, place.clone(), probabilities.weighted([1.0, the, 1.0]), suspicion)?;
            reasons.explain(&mut slot);
            Some(slot)
        };
        let slot = judged(1.0)?;
        let set = overrides.iter().find(|set| document.mentions[set.mention].head == place.head);
        let mut slot = match (set.map(|set| set.antecedent), slot.reason) {
            (_, Some(Reason::Name | Reason::Fixed | Reason::Classifying)) => slot,
            (Some(Some(_)), _) => judged(READER_FACTOR)?,
            // With its link gone, nothing in the text accounts for this *the*.
            (Some(None), Some(Reason::Shared)) => judged(READER_FACTOR.recip())?,
            // Only the writer knows whether the reader shares a thing, so that is no ground to overrule an *a*.
            (None, Some(Reason::Shared | Reason::Associated))
                if !fill && slot.written.is_indefinite() && !reason::is_unique(document, slot.head) =>
            {
                judged(0.0)?
            }
            _ => slot,
        };
        verdict::narrow(document, &mut slot);
        slot.fixes = fix::fixes(document, &slot, odds[place.head].lacks_plural());
        Some(slot)
    });
    document.slots = advised.collect();
}

/// "I like dog" is not right as it stands, though "I like dogs" would need no article. Nor does it mean one known dog.
fn number_factors(document: &Document, place: &slots::Place, noun: Odds, odds: Probabilities) -> [f32; 3] {
    let is_general =
        place.article.is_none() && is_counted(document, place.head) && reason::is_general_object(document, place.head);
    if is_general {
        [1.0, 3.0 * SINGULAR_FACTOR, SINGULAR_FACTOR]
    } else if noun.lacks_plural() && odds.a > odds.none / 2.0 {
        [1.0, 1.0, SINGULAR_FACTOR]
    } else {
        [1.0; 3]
    }
}

/// Whether the noun is a countable singular.
fn is_counted(document: &Document, noun: WordIndex) -> bool {
    document.tree[noun].tag == Tag::Nn && !reason::is_mass(&document.word(noun).lower)
}

/// A common noun that points back wants *the*. One that the writer marked as new, and that does not, is best left so.
fn link_factor(document: &Document, place: &slots::Place, written: Article) -> f32 {
    let attachment = document.mention_at(place.head).and_then(|id| document.mentions[id].attachment);

    match attachment.map(|attachment| attachment.link) {
        Some(Link::Anaphoric) if is_counted(document, place.head) => LINK_FACTOR,
        None if written.is_indefinite() => LINK_FACTOR.recip(),
        _ => 1.0,
    }
}
