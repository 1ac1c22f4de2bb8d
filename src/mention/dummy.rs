//! The *it* that refers to nothing.
//!
//! The treebanks mark only some of these as expletives, and seldom the *it* of weather and time.

use crate::document::{Document, Relation, Tag};
use crate::text::WordIndex;
use crate::text::lexicon::WordList;

/// Said only of the weather or the time.
static AMBIENT: WordList = WordList::new(
    "rain rains rained raining snow snows snowed snowing drizzling hailing sunny rainy cloudy windy foggy snowy \
     stormy humid o'clock noon midnight monday tuesday wednesday thursday friday saturday sunday",
);

/// Said of the weather or the time if a place or time goes with it, and else of a thing.
static CONDITIONS: WordList = WordList::new("hot cold warm cool chilly freezing fine dark");

static SETTINGS: WordList = WordList::new(
    "today yesterday tomorrow tonight outside here there morning evening night summer winter spring autumn fall getting",
);

/// "It seems that …"
static SEEMING: WordList = WordList::new("seem seems seemed appear appears appeared happens happened");

/// Whether the word is a nonreferential *it*.
pub fn is_dummy(document: &Document, word: WordIndex) -> bool {
    let tree = &document.tree;
    let node = tree[word];
    let Some(predicate) = node.parent.filter(|_| document.word(word).lower == "it") else { return false };
    let lower = |word: WordIndex| document.word(word).lower.as_str();
    // "It began to rain", "it is getting dark"
    let inner = tree.child(predicate, Relation::Xcomp).unwrap_or(predicate);
    let is_bare = tree.child(inner, Relation::Case).is_none() && tree.child(inner, Relation::Det).is_none();
    let has_setting = || {
        tree.children(predicate)
            .chain(tree.children(inner))
            .chain([predicate])
            .any(|word| SETTINGS.contains(lower(word)))
    };
    let is_ambient =
        is_bare && (AMBIENT.contains(lower(inner)) || (CONDITIONS.contains(lower(inner)) && has_setting()));
    let follows = |relation| tree.child(predicate, relation).is_some_and(|clause| clause > predicate);
    let is_postponed = follows(Relation::Csubj) || (SEEMING.contains(lower(predicate)) && follows(Relation::Ccomp));
    node.relation == Relation::Expl
        || (node.relation.is_subject() && (is_postponed || is_ambient || is_cleft(document, predicate)))
}

/// "It was Mara who called." An indefinite or modified noun, as in "it is a book that sells", describes instead.
fn is_cleft(document: &Document, focus: WordIndex) -> bool {
    let tree = &document.tree;
    let is_known = tree[focus].tag.is_proper()
        || tree[focus].tag == Tag::Prp
        || (focus > 0 && document.word(focus - 1).lower == "the");
    let clause =
        tree.children(focus).find(|&child| matches!(tree[child].relation, Relation::RelativeClause | Relation::Advcl));
    let relative = clause.and_then(|clause| tree.child(clause, Relation::Nsubj));
    let follows =
        |word: WordIndex| word == document.head_words(focus).end && document.word(word).is_any(&["that", "who"]);
    is_known && tree.child(focus, Relation::Cop).is_some() && relative.is_some_and(follows)
}
