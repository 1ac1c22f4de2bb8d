//! How the reader can tell which one *the* means.

use std::ops::Range;

use super::{Finding, generic};
use crate::document::{Document, MentionId, Reason, Relation, Slot, Tag};
use crate::mention;
use crate::text::WordIndex;
use crate::text::lexicon::WordList;

/// Things of which everybody knows just one.
static UNIQUE: WordList = WordList::new(
    "sun moon earth world universe sky horizon equator internet web environment atmosphere weather climate economy \
     sea ocean ground wind rain snow air planet globe past future present north south east west countryside police \
     government public media news press army navy military",
);

static RANKS: WordList = WordList::new(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth twentieth last next only same \
     main sole final previous following former latter other right wrong correct whole entire opposite principal \
     best worst primary top ultimate usual",
);

pub fn is_unique(document: &Document, noun: WordIndex) -> bool {
    UNIQUE.contains(&document.word(noun).lower)
}

pub fn explain(document: &Document, slot: &Slot, introduction: Option<MentionId>) -> Finding {
    let head = document.word(slot.head);
    let ranking = ranking(document, slot);
    let description = description(document, slot);
    let is_unique = is_unique(document, slot.head) && description.is_none();
    let repeats = |&earlier: &MentionId| document.word(document.mentions[earlier].head).lower == head.lower;
    if let Some(cue) = ranking {
        Finding::cued(Reason::Ranked, cue)
    } else if is_unique {
        Finding::plain(Reason::Shared)
    } else if generic::is_kind(document, slot.head) {
        Finding::plain(Reason::Generic)
    } else if let Some(earlier) = introduction.filter(|earlier| description.is_none() || repeats(earlier)) {
        Finding::linked(Reason::Mentioned, earlier)
    } else if let Some(cue) = description {
        Finding::cued(Reason::Described, cue)
    } else if let Some(anchor) = anchor(document, slot.head) {
        Finding::linked(Reason::Associated, anchor)
    } else if let Some(cue) = naming_modifier(document, slot) {
        Finding::cued(Reason::Described, cue)
    } else {
        Finding::plain(Reason::Shared)
    }
}

/// The listed whole, or else the model's anchor, which is trusted only where it was introduced with *a*.
fn anchor(document: &Document, head: WordIndex) -> Option<MentionId> {
    let learnt =
        || document.mentions[document.mention_at(head)?].anchor.filter(|&id| mention::has_indefinite(document, id));
    mention::whole_of(document, head).or_else(learnt)
}

/// A superlative, an ordinal or a word such as "only".
pub fn ranking(document: &Document, slot: &Slot) -> Option<Range<WordIndex>> {
    let tree = &document.tree;
    let ranks = |&word: &WordIndex| {
        let lower = &document.word(word).lower;
        let is_ordinal = lower.starts_with(|c: char| c.is_ascii_digit())
            && ["st", "nd", "rd", "th"].iter().any(|end| lower.ends_with(end));
        let modifies = !tree[word].tag.is_noun() || word != slot.head;
        matches!(tree[word].tag, Tag::Jjs | Tag::Rbs) || (modifies && (is_ordinal || RANKS.contains(lower)))
    };
    let word = slot.phrase.clone().find(ranks)?;
    Some(word..if tree[word].tag == Tag::Rbs { (word + 2).min(slot.phrase.end) } else { word + 1 })
}

/// The words after the noun that pick it out.
fn description(document: &Document, slot: &Slot) -> Option<Range<WordIndex>> {
    let tree = &document.tree;
    let describes = |&child: &WordIndex| {
        matches!(
            tree[child].relation,
            Relation::Nmod | Relation::RelativeClause | Relation::Acl | Relation::Appos | Relation::Amod
        )
    };
    let words = tree.subtree(tree.children(slot.head).filter(|&child| child > slot.head).find(describes)?);
    // What a comma sets off only adds to what is already known.
    let is_aside = [words.start - 1, words.start].iter().any(|&word| document.word(word).is_any(&[",", "(", ":", "—"]));
    (!is_aside).then_some(words)
}

/// "the Tokyo office", "the 2020 election", "the red one"
fn naming_modifier(document: &Document, slot: &Slot) -> Option<Range<WordIndex>> {
    let modifiers = slot.phrase.start..slot.head;
    let names =
        modifiers.clone().any(|word| document.word(word).is_capitalised() || document.tree[word].tag == Tag::Cd);
    let is_one = document.word(slot.head).is_any(&["one", "ones"]);
    let is_long =
        modifiers.clone().any(|word| document.tree[word].tag.is_adjective() || document.tree[word].tag.is_verb());
    (!modifiers.is_empty() && (names || is_one || is_long)).then_some(modifiers)
}
