//! Why a common noun goes without an article.

use super::{Finding, generic};
use crate::article::lexical;
use crate::document::{Document, Reason, Relation, Slot, Tag};
use crate::text::lexicon::WordList;

/// Nouns that are uncountable in their commonest sense.
static UNCOUNTABLE: WordList = WordList::new(include_str!("../lists/uncountable.txt"));

const ABSTRACT_ENDINGS: [&str; 13] =
    ["ness", "ity", "ism", "ing", "ics", "logy", "ment", "tion", "sion", "nce", "ncy", "ship", "hood"];

/// Whether a lower-case noun is uncountable in its commonest sense, or is formed as abstract nouns are.
pub fn is_mass(noun: &str) -> bool {
    UNCOUNTABLE.contains(noun)
        || ABSTRACT_ENDINGS.iter().any(|ending| noun.len() > ending.len() + 2 && noun.ends_with(ending))
}

pub fn explain(document: &Document, slot: &Slot) -> Finding {
    let tree = &document.tree;
    let noun = &document.word(slot.head).lower;
    let is_general =
        generic::is_general_subject(document, slot.head) || generic::is_general_object(document, slot.head);

    let pattern = tree
        .child(slot.head, Relation::Case)
        .filter(|&case| case < slot.head && document.word(case).is_any(&["by", "per", "as", "at"]));
    let first = slot.phrase.start;
    if lexical::is_labelled(document, slot.head) {
        // "Figure 2" and "plan A" work as names do.
        Finding::plain(Reason::Name)
    } else if document.word(first).is_any(&["last", "next"]) {
        Finding::cued(Reason::Fixed, slot.phrase.clone())
    } else if tree[slot.head].tag == Tag::Nns && !UNCOUNTABLE.contains(noun) {
        Finding::plain(if is_general { Reason::Generic } else { Reason::Plural })
    } else if is_mass(noun) {
        Finding::plain(Reason::Uncountable)
    } else if is_heading(document, slot) || ["part", "half"].contains(&noun.as_str()) {
        Finding::plain(Reason::Fixed)
    } else if let Some(start) = pattern
        .or((first > 1 && document.word(first - 2).is_any(&["kind", "kinds", "type", "types", "sort", "sorts"]))
            .then(|| first - 2))
    {
        Finding::cued(Reason::Fixed, start..slot.phrase.end)
    } else {
        Finding::plain(Reason::Uncountable)
    }
}

/// Headings and captions drop their articles by convention.
fn is_heading(document: &Document, slot: &Slot) -> bool {
    document.text.sentence_of(slot.head).all(|word| !document.tree[word].tag.is_verb())
}
