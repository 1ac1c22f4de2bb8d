//! Decides which articles are natural in a slot, and whether the written one must change.

use super::slots::Place;
use super::sound::{self, Onset};
use super::{Odds, channel};
use crate::document::{Article, Document, Probabilities, Slot, Verdict};

/// The written article must change when it is less likely than this to be right.
/// A wrong correction costs a learner more than a miss, so it is well under a half.
const CHANGE_BELOW: f32 = 0.25;
/// Another article is natural too if natives would choose it this often, relative to the best.
const NATURAL_RATIO: f32 = 0.35;

/// The slot without its fixes and reason, or nothing where no advice can be given.
pub fn judge(document: &Document, place: Place, odds: Odds, fill: bool) -> Option<Slot> {
    let Place { article, phrase, head } = place;
    let written = article.map_or(Article::None, |article| Article::of(&document.word(article).lower));
    let onset = sound::before(document, phrase.start);
    let indefinite = onset.article(written);
    let probabilities = odds.probabilities;
    let native = if fill { probabilities } else { channel::without_written(probabilities, written) };
    // The model cannot read a formula, a URL or Japanese, so there only the sound is checked.
    let unreadable = document.word(head).is_opaque() || document.word(phrase.start).is_opaque();
    if unreadable && article.is_none() {
        return None;
    }

    let kept = if written.is_indefinite() { indefinite } else { written };
    let mut ranked = [indefinite, Article::The, Article::None];
    ranked.sort_by(|&a, &b| native.of(b).total_cmp(&native.of(a)));
    let stands = unreadable
        || if fill { is_natural(native, kept, ranked[0]) } else { probabilities.of(written) >= CHANGE_BELOW };
    let best = if stands { ranked[0] } else { *ranked.iter().find(|&&article| article != kept)? };
    let natural =
        |&article: &Article| if article == kept { stands } else { !unreadable && is_natural(native, article, best) };
    let mut acceptable: Vec<Article> = ranked.into_iter().filter(natural).collect();

    let verdict = match acceptable[..] {
        _ if !acceptable.contains(&written) => Verdict::Change,
        [_] => Verdict::Ok,
        _ => Verdict::Either,
    };
    if stands && !fill && verdict == Verdict::Change {
        // Only the sound is wrong, so its mend comes first.
        acceptable.sort_by_key(|&article| article != kept);
    }
    let suggested = if fill || verdict == Verdict::Change { acceptable[0] } else { written };
    Some(Slot {
        article,
        phrase,
        head,
        written,
        suggested,
        verdict,
        acceptable,
        probabilities,
        fixes: Vec::new(),
        reason: None,
        cue: None,
        antecedent: None,
    })
}

fn is_natural(native: Probabilities, article: Article, best: Article) -> bool {
    native.of(article) >= NATURAL_RATIO * native.of(best)
}

impl Onset {
    /// *a* or *an*. Where speakers differ, the written one stands.
    fn article(self, written: Article) -> Article {
        match self {
            Self::Varies { .. } if written.is_indefinite() => written,
            Self::Vowel | Self::Varies { mostly_vowel: true } => Article::An,
            Self::Consonant | Self::Varies { mostly_vowel: false } => Article::A,
        }
    }
}
