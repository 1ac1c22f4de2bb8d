//! What a small model misses and a word list knows: countability, set expressions, and the names that take *the*.

use super::expressions;
use super::slots::Place;
use crate::document::{Article, Document, Relation};
use crate::text::lexicon::WordList;

/// How far a list moves the odds. The model can still overrule it.
const WEIGHT: f32 = 30.0;

/// Nouns that take *a* in no everyday sense, though learners often give them one.
static NEVER_COUNTED: WordList = WordList::new(
    "advice information furniture equipment feedback homework housework luggage baggage evidence news research \
     software hardware progress fun luck money weather traffic scenery machinery clothing jewelry jewellery garbage \
     rubbish trash stuff music poetry slang pollution electricity mail cash bread rice wildlife \
     transportation damage harm advertising shopping sightseeing courage health",
);

/// Names that take *the*.
static WITH_THE: WordList = WordList::new(
    "us u.s. usa u.s.a. uk u.k. eu un uae ussr netherlands philippines bahamas maldives alps himalayas andes rockies \
     pyrenees sahara nile thames seine danube rhine ganges yangtze mekong pacific atlantic mediterranean caribbean \
     arctic antarctic olympics bbc fbi cia bible quran koran louvre vatican kremlin pentagon renaissance",
);

/// The last words of longer names that take *the*.
static ENDINGS: WordList = WordList::new(
    "states kingdom nations union republic emirates empire ocean sea river desert canal gulf peninsula islands \
     mountains revolution ages games",
);

/// Factors on the odds of *a*, *the* and none.
pub fn factors(document: &Document, place: &Place) -> [f32; 3] {
    let head = document.word(place.head);
    let node = document.tree[place.head];
    // A heading, a list or an address goes without articles.
    let in_clause = node.relation.is_subject()
        || node.relation == Relation::Obj
        || document.tree.child(place.head, Relation::Case).is_some();
    let ends_name = ENDINGS.contains(&head.lower)
        && place.phrase.start < place.head
        && document.word(place.head - 1).is_capitalised();
    // "the breakfast that she made" is literal.
    let is_described = [Relation::RelativeClause, Relation::Acl]
        .iter()
        .any(|&clause| document.tree.child(place.head, clause).is_some());
    let mut set = expressions::around(document, place.article, place.phrase.clone())
        .filter(|(expression, _)| expression.is_strict);
    if let Some((expression, _)) = set.next().filter(|_| !is_described) {
        [Article::A, Article::The, Article::None]
            .map(|article| if article == expression.article { WEIGHT } else { 1.0 })
    } else if NEVER_COUNTED.contains(&head.lower) && !node.tag.is_proper() {
        [WEIGHT.recip(), 1.0, 1.0]
    } else if head.is_capitalised()
        && node.tag.is_proper()
        && in_clause
        && (ends_name || WITH_THE.contains(&head.lower))
    {
        [1.0, 1.0, WEIGHT.recip()]
    } else {
        [1.0; 3]
    }
}
