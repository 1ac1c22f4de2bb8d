//! Decides which articles are natural in a slot, and whether the written one must change.

use super::channel;
use super::slots::Place;
use super::sound::{self, Onset};
use crate::document::{Article, Document, Probabilities, Reason, Slot, Verdict};

/// The written article must change when it is less likely than this to be right, or when one other is
/// likelier than the next. Both are set on JFLEG's and CWEB's dev sets.
const WRITTEN_BELOW: f32 = 0.12;
const RIVAL_ABOVE: f32 = 0.72;
/// A written *the* is doubted less, as the writer often knows of a context that the text does not show.
const THE_DISCOUNT: f32 = 0.5;
/// Where a/an is misspelt, that alone is mended if an indefinite article is at least this likely.
const RESPELL_ABOVE: f32 = 0.02;
/// Another article is natural too if natives would choose it this often, relative to the best.
const NATURAL_RATIO: f32 = 0.35;

/// The slot without its fixes and reason, or nothing where no advice can be given.
///
/// `suspicion` is the writer's factor on the odds of an error. A text that is being filled has none.
pub fn judge(document: &Document, place: Place, probabilities: Probabilities, suspicion: Option<f32>) -> Option<Slot> {
    let (written, fill) = (place.written(document), suspicion.is_none());
    let Place { article, phrase, head } = place;
    let onset = sound::before(document, phrase.start);
    let indefinite = onset.article(written);

    let native = if fill { probabilities } else { channel::without_written(probabilities, written) };
    let probabilities = suspicion.map_or(probabilities, |suspicion| suspected(probabilities, written, suspicion));
    // The model cannot read a formula, a URL or Japanese, so there only the sound is checked.
    let unreadable = document.word(head).is_opaque() || document.word(phrase.start).is_opaque();
    if unreadable && article.is_none() {
        return None;
    }

    let kept = if written.is_indefinite() { indefinite } else { written };
    let mut ranked = [indefinite, Article::The, Article::None];
    ranked.sort_by(|&a, &b| native.of(b).total_cmp(&native.of(a)));
    let stands = unreadable
        || if fill {
            is_natural(native, kept, ranked[0])
        } else {
            !is_doubted(probabilities, written) || (kept != written && probabilities.a > RESPELL_ABOVE)
        };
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

fn suspected(probabilities: Probabilities, written: Article, suspicion: f32) -> Probabilities {
    let suspicion = if written == Article::The { suspicion * THE_DISCOUNT } else { suspicion };
    let factors = [written.is_indefinite(), written == Article::The, written == Article::None];
    probabilities.weighted(factors.map(|is_written| if is_written { 1.0 } else { suspicion }))
}

fn is_doubted(probabilities: Probabilities, written: Article) -> bool {
    let own = probabilities.of(written);
    let rival = [probabilities.a, probabilities.the, probabilities.none]
        .into_iter()
        .filter(|&other| other != own)
        .fold(0.0, f32::max);
    own < WRITTEN_BELOW || rival > RIVAL_ABOVE
}

/// Drops the other articles where the reason leaves no choice, and none before a countable singular.
pub fn narrow(document: &Document, slot: &mut Slot) {
    use Reason::{Fixed, Mentioned, Name, Ranked};
    let is_settled = matches!(slot.reason, Some(Name | Fixed | Ranked | Mentioned));
    let is_counted = super::is_counted(document, slot.head);
    let (written, suggested) = (slot.written, slot.suggested);
    let may_stand = slot.verdict != Verdict::Change;
    slot.acceptable.retain(|&article| {
        let is_chosen = article == suggested || (article == written && may_stand);
        is_chosen || !(is_settled || (is_counted && article == Article::None))
    });
    if may_stand && slot.acceptable.len() == 1 {
        slot.verdict = Verdict::Ok;
    }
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
