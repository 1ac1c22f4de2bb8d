//! Mentions: what they are, what they can agree with, and who speaks them.

mod agreement;
mod detect;
mod dummy;
mod frames;
mod lemma;
pub(crate) mod neural;
mod passage;
mod pronoun;
mod speakers;

use std::ops::Range;

pub use agreement::Referents;
pub(crate) use detect::{heads_phrase, phrase};
pub use dummy::is_dummy;
pub(crate) use frames::whole_of;
pub use lemma::lemma;
pub use passage::Passage;
pub(crate) use passage::ngrams;
pub use pronoun::{Person, Pronoun};
pub use speakers::{Voices, voices};

use crate::document::{Class, Document, Mention, MentionId, MentionKind, Relation, Tag};
use crate::text::{WordIndex, WordKind};

/// Whether the mention was written with *a* or *an*.
pub(crate) fn has_indefinite(document: &Document, mention: MentionId) -> bool {
    document.word(document.mentions[mention].words.start).is_any(&["a", "an"])
}

/// A mention of these words that has no links yet. Its kind comes from its head.
pub fn unlinked(document: &Document, words: Range<WordIndex>, head: WordIndex, class: Class) -> Mention {
    let tree = &document.tree;
    let conjuncts =
        tree.children(head).filter(|child| words.contains(child) && tree[*child].relation == Relation::Conj);
    let conjunction = conjuncts.filter_map(|conjunct| tree.child(conjunct, Relation::Cc)).last();
    let word = document.word(head);
    let is_pronoun = Pronoun::of(&word.lower).is_some() && !tree[head].tag.is_noun() && conjunction.is_none();
    let kind = match tree[head].tag {
        _ if is_pronoun => MentionKind::Pronoun,
        tag if tag.is_proper() || word.kind == WordKind::Foreign => MentionKind::Name,
        _ => MentionKind::Nominal,
    };
    let plural = match Pronoun::of(&word.lower).filter(|_| is_pronoun) {
        Some(pronoun) => pronoun.plural,
        None => {
            matches!(tree[head].tag, Tag::Nns | Tag::Nnps)
                || conjunction.is_some_and(|cc| document.word(cc).lower != "or")
        }
    };
    Mention {
        words,
        head,
        conjunction,
        kind,
        plural,
        class,
        subclass: None,
        chain: None,
        attachment: None,
        confidence: 1.0,
        anchor: None,
        candidates: Vec::new(),
        sieve: None,
    }
}
