//! Rule-based mention detection: the seven steps of the thesis's section 2.2.2.1, on a dependency tree.

use std::ops::Range;

use super::{is_dummy, unlinked};
use crate::document::{Class, Document, Mention, Relation, Tag};
use crate::text::WordIndex;
use crate::text::lexicon::WordList;

static QUANTITIES: WordList = WordList::new(
    "lot lots number couple plenty total majority half percent % dozens hundreds thousands millions billions none \
     bit bunch",
);
static NATIONALITIES: WordList = WordList::new(
    "american british english french german italian spanish russian chinese japanese korean indian canadian \
     australian mexican brazilian european african asian greek roman dutch irish scottish swiss turkish arab \
     israeli egyptian",
);
static STOP_WORDS: WordList = WordList::new("there etc etc. ltd. inc. 's hmm um uh nothing nobody anything");
/// Nouns that refer to nothing when they stand bare after a preposition: "for example".
static IDIOMS: WordList = WordList::new("example instance fact course addition order particular general turn front");

/// Finds the mentions of a parsed text, in the order of their heads. A dummy *it* is classed as nonreferential.
pub fn detect(document: &Document) -> Vec<Mention> {
    let mut mentions = Vec::new();
    // Steps 1 and 2. Taking only the largest phrase of each head leaves none that is nested in a twin.
    for head in (0..document.text.words.len()).filter(|&word| heads_phrase(document, word)) {
        let removed = [is_number, is_quantified, is_nationality, is_stop_word]; // Steps 3, 4, 6 and 7.
        if removed.iter().any(|rule| rule(document, head)) {
            continue;
        }
        let words = phrase(document, head);
        // Step 5. Other classes are found later: until then, any mention may be a speaker.
        let class = if is_dummy(document, head) { Class::Nonreferential } else { Class::Person };
        let coordination =
            coordination_end(document, head).map(|end| unlinked(document, words.start..end, head, class));
        let coordination = coordination.filter(|whole| whole.conjunction.is_some() && whole.words.end > words.end);
        mentions.push(Mention { words, ..unlinked(document, head..head + 1, head, class) });
        mentions.extend(coordination);
    }
    mentions
}

/// Whether the word heads a noun phrase, a possessive pronoun, or a name or noun inside a compound.
pub fn heads_phrase(document: &Document, word: WordIndex) -> bool {
    let node = document.tree[word];
    let is_in_name = || node.tag.is_proper() && node.parent.is_some_and(|parent| document.tree[parent].tag.is_proper());
    match (node.tag, node.relation) {
        (_, Relation::Flat | Relation::Fixed | Relation::Title | Relation::Nummod | Relation::Punct) => false,
        // "sort of", "kind of"
        (_, Relation::Advmod | Relation::Discourse) => false,
        (_, Relation::Det | Relation::Predeterminer) => node.tag == Tag::PrpPossessive,
        (Tag::Prp | Tag::PrpPossessive | Tag::Cd, _) => true,
        (Tag::Dt, _) => document.word(word).is_any(&["this", "that", "these", "those"]),
        (tag, Relation::Compound | Relation::Amod) => tag.is_noun() && !is_in_name(),
        (tag, _) => tag.is_noun(),
    }
}

/// The head with its modifiers, but without its preposition, conjuncts, appositives or the clause it is predicate of.
pub fn phrase(document: &Document, head: WordIndex) -> Range<WordIndex> {
    use Relation::*;
    let tree = &document.tree;
    let belongs = |&child: &WordIndex| match tree[child].relation {
        Det | Predeterminer | Amod | Compound | Nummod | Possessor | Title | Flat | Fixed => true,
        Nmod | Acl | RelativeClause => child > head,
        Case => tree[child].tag == Tag::Pos,
        _ => false,
    };
    let parts = tree.children(head).filter(belongs).map(|child| without_marks(document, child));
    parts.fold(head..head + 1, |all, part| all.start.min(part.start)..all.end.max(part.end))
}

/// A word's subtree, less the commas and stops at its edges.
fn without_marks(document: &Document, word: WordIndex) -> Range<WordIndex> {
    let is_kept = |&at: &WordIndex| at == word || !document.word(at).is_any(&[",", ".", ";", ":", "-", "!", "?"]);
    let subtree = document.tree.subtree(word);
    subtree.clone().find(is_kept).unwrap_or(word)..subtree.rev().find(is_kept).unwrap_or(word) + 1
}

/// The end of the coordination that this word opens.
fn coordination_end(document: &Document, head: WordIndex) -> Option<WordIndex> {
    let tree = &document.tree;
    let is_conjunct = |&child: &WordIndex| {
        tree[child].relation == Relation::Conj
            && heads_phrase(document, child)
            && tree.child(child, Relation::Cop).is_none()
    };
    tree.children(head).filter(is_conjunct).last().map(|last| phrase(document, last).end)
}

/// Years name a time, and stay.
fn is_number(document: &Document, head: WordIndex) -> bool {
    let is_year = document.word(head).form.parse().is_ok_and(|number: u32| (1000..2200).contains(&number));
    let is_day = || document.tree.children(head).any(|child| document.tree[child].tag.is_proper());
    document.tree[head].tag == Tag::Cd && !is_year && !is_day()
}

/// "a lot of people", "no money"
fn is_quantified(document: &Document, head: WordIndex) -> bool {
    let tree = &document.tree;
    let is_partitive = QUANTITIES.contains(&document.word(head).lower) && tree.child(head, Relation::Nmod).is_some();
    is_partitive || tree.child(head, Relation::Det).is_some_and(|det| document.word(det).is_any(&["no", "any"]))
}

fn is_nationality(document: &Document, head: WordIndex) -> bool {
    matches!(document.tree[head].relation, Relation::Amod | Relation::Compound)
        && NATIONALITIES.contains(&document.word(head).lower)
}

fn is_stop_word(document: &Document, head: WordIndex) -> bool {
    let word = &document.word(head).lower;
    let follows_preposition = head > 0 && document.tree[head - 1].tag == Tag::In;
    STOP_WORDS.contains(word) || (IDIOMS.contains(word) && follows_preposition)
}
