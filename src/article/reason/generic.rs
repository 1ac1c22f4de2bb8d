//! Whether a phrase stands for a whole kind.

use crate::document::{Class, Document, Relation, Slot, Tag};
use crate::text::WordIndex;
use crate::text::lexicon::WordList;

/// Verbs whose object is a whole kind.
static ATTITUDES: WordList = WordList::new(
    "like likes liked love loves loved hate hates hated dislike dislikes prefer prefers enjoy enjoys fear fears adore",
);

/// Words that can be said of a kind, and not of one of its members.
static KIND_PREDICATES: WordList =
    WordList::new("invented invent invention domesticated extinct endangered evolved species mammal native widespread");

/// Present-tense verbs that stage something new rather than state a rule.
static STAGING: WordList = WordList::new(
    "comes walks enters arrives appears stands sits lies says shows suggests supports finds reports claims indicates reveals",
);

/// The first of a coordination, which bears its role in the clause.
fn first_conjunct(document: &Document, head: WordIndex) -> WordIndex {
    let node = document.tree[head];
    node.parent.filter(|_| node.relation == Relation::Conj).unwrap_or(head)
}

/// The subject of a simple present or of a modal, as in "cats hunt" and "a dog needs exercise".
pub fn is_general_subject(document: &Document, head: WordIndex) -> bool {
    let tree = &document.tree;
    let head = first_conjunct(document, head);
    let Some(verb) = tree[head].parent.filter(|&verb| tree[head].relation.is_subject() && head < verb) else {
        return false;
    };
    let helper = tree.children(verb).find(|&child| matches!(tree[child].relation, Relation::Aux | Relation::Cop));
    let finite = helper.unwrap_or(verb);
    let is_event = tree[verb].tag == Tag::Vbg || (helper.is_some() && document.word(finite).is_any(&["has", "have"]));
    let timeless = matches!(tree[finite].tag, Tag::Vbp | Tag::Vbz)
        || document.word(finite).is_any(&["can", "should", "must", "may"]);
    timeless && !is_event && !STAGING.contains(&document.word(verb).lower) && tree.child(verb, Relation::Expl).is_none()
}

/// The object of "like" or "hate".
pub fn is_general_object(document: &Document, head: WordIndex) -> bool {
    let node = document.tree[first_conjunct(document, head)];
    node.relation == Relation::Obj && node.parent.is_some_and(|verb| ATTITUDES.contains(&document.word(verb).lower))
}

/// "the telephone was invented", "the tiger hunts at night", "the elderly"
pub fn is_kind(document: &Document, head: WordIndex) -> bool {
    let tree = &document.tree;
    let mention = document.mention_at(head).map(|id| &document.mentions[id]);
    let is_of_kind = tree[head].parent.is_some_and(|parent| KIND_PREDICATES.contains(&document.word(parent).lower));
    let is_species = mention.is_some_and(|mention| {
        let described = mention.words.end > head + 1;
        matches!(mention.class, Class::Animal | Class::Plant)
            && mention.attachment.is_none()
            && !mention.plural
            && !described
    });
    let is_group = tree[head].tag == Tag::Jj && mention.is_none_or(|mention| mention.class == Class::Person);
    let is_organ = document.word(head).is_any(&["brain", "heart", "body", "liver", "computer", "smartphone"])
        && mention.is_some_and(|m| m.attachment.is_none());
    (is_of_kind && !tree[head].tag.is_plural())
        || is_group
        || ((is_species || is_organ) && is_general_subject(document, head))
}

/// "twice a week", "80 km an hour"
pub fn is_rate(document: &Document, slot: &Slot) -> bool {
    let first = slot.article.unwrap_or(slot.phrase.start);
    let is_unit = document
        .word(slot.head)
        .is_any(&["second", "minute", "hour", "day", "night", "week", "month", "year", "kilo", "pound", "person"]);
    let counted = (first.saturating_sub(2)..first)
        .any(|word| document.tree[word].tag == Tag::Cd || document.word(word).is_any(&["once", "twice", "times"]));
    is_unit && counted && document.tree.child(slot.head, Relation::Case).is_none()
}
