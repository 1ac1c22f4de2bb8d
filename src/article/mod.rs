//! Article slots, and the advice on each.

mod channel;
mod fix;
mod information;
pub mod maxent;
mod reason;
mod slots;
mod sound;
#[cfg(test)]
mod tests;
mod verdict;

pub use information::information;
pub(crate) use slots::phrase_head;
pub use sound::{Onset, onset};

use crate::coref::Override;
use crate::document::{Document, Probabilities, Slot};

/// How far a reader's link moves the odds of *the*, up if it links the phrase and down if it unlinks it.
const READER_FACTOR: f32 = 200.0;

/// What an engine believes about the place before one word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// Which article is right there, in view of what was written unless the text is being filled.
    pub probabilities: Probabilities,
    /// The probability that the word has lost a final *s*.
    pub uninflected: f32,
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
    let advised = slots::find(document, odds).into_iter().filter_map(|place| {
        let mut own = Odds { uninflected: odds[place.head].uninflected, ..odds[place.phrase.start] };
        if let Some(set) = overrides.iter().find(|set| document.mentions[set.mention].head == place.head) {
            let the = if set.antecedent.is_some() { READER_FACTOR } else { READER_FACTOR.recip() };
            let applies = !document.tree[place.head].tag.is_proper();
            own.probabilities = own.probabilities.weighted([1.0, if applies { the } else { 1.0 }, 1.0]);
        }
        let mut slot: Slot = verdict::judge(document, place, own, fill)?;
        slot.fixes = fix::fixes(document, &slot, own.uninflected);
        reasons.explain(&mut slot);
        Some(slot)
    });
    document.slots = advised.collect();
}
