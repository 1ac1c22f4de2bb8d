//! What a small model misses and a word list knows: countability, set expressions, and the names that take *the*.

use super::expressions;
use super::slots::Place;
use crate::document::{Article, Document, Relation};
use crate::text::lexicon::WordList;
use crate::text::{Word, WordIndex, WordKind};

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

/// Verbs after which "by the bus" can only be a means of travel.
static TRAVEL: WordList = WordList::new(
    "go goes went gone going come comes came coming travel travels traveled travelled traveling travelling commute \
     commutes commuted commuting return returned",
);

/// Verbs after which it can only be a place.
static STAYING: WordList = WordList::new(
    "wait waits waited waiting stand stands stood standing sit sits sat sitting stop stops stopped stay stays stayed \
     meet meets met lie lies lay lying sleep sleeps slept live lives lived living parked",
);

/// Factors on the odds of *a*, *the* and none.
pub fn factors(document: &Document, place: &Place, written: Article) -> [f32; 3] {
    // A letter makes a label for certain. A number may not: "the year 2020".
    if written == Article::None && is_labelled(document, place.head) {
        [1.0, 1.0, if document.word(place.head + 1).kind == WordKind::Number { WEIGHT } else { WEIGHT * WEIGHT }]
    } else if let Some(demanded) = demanded(document, place) {
        [Article::A, Article::The, Article::None].map(|article| if article == demanded { WEIGHT } else { 1.0 })
    } else if written != Article::None && is_beside(document, place.head) {
        [1.0, 1.0, WEIGHT.recip()]
    } else if NEVER_COUNTED.contains(&document.word(place.head).lower) && !document.tree[place.head].tag.is_proper() {
        // Whoever wrote *a* did not mean a known one.
        [(WEIGHT * WEIGHT).recip(), if written.is_indefinite() { WEIGHT.recip() } else { 1.0 }, 1.0]
    } else {
        [1.0; 3]
    }
}

/// "We waited by the bus."
fn is_beside(document: &Document, noun: WordIndex) -> bool {
    document.tree.child(noun, Relation::Case).is_some_and(|case| document.word(case).lower == "by")
        && document.tree[noun].parent.is_some_and(|verb| STAYING.contains(&document.word(verb).lower))
}

fn demanded(document: &Document, place: &Place) -> Option<Article> {
    let (tree, head) = (&document.tree, document.word(place.head));
    let node = tree[place.head];
    let preposition = tree.child(place.head, Relation::Case).map(|case| document.word(case));
    // "the breakfast that she made" is literal.
    let is_described =
        [Relation::RelativeClause, Relation::Acl].iter().any(|&clause| tree.child(place.head, clause).is_some());
    let is_means = preposition.is_some_and(|case| case.lower == "by")
        && node.parent.is_some_and(|verb| TRAVEL.contains(&document.word(verb).lower));
    let mut expressions =
        expressions::around(document, place.article, place.phrase.clone()).map(|(expression, _)| expression);
    let set = expressions.find(|expression| {
        !is_described && (expression.is_strict || (is_means && expression.article == Article::None))
    });

    // A heading, a list or an address goes without articles.
    let in_clause = node.relation.is_subject() || node.relation == Relation::Obj || preposition.is_some();
    let ends_name = ENDINGS.contains(&head.lower)
        && place.phrase.start < place.head
        && document.word(place.head - 1).is_capitalised();
    let takes_the =
        head.is_capitalised() && node.tag.is_proper() && in_clause && (ends_name || WITH_THE.contains(&head.lower));

    set.map(|expression| expression.article).or(takes_the.then_some(Article::The))
}

/// Whether a number or letter follows that makes a name of the noun: "page 12", "plan A", "part (b)".
pub fn is_labelled(document: &Document, noun: WordIndex) -> bool {
    let is_letter = |word: &Word| word.kind == WordKind::Letters && word.form.trim_end_matches('.').len() == 1;
    match &document.text.words[noun + 1..document.text.sentence_of(noun).end] {
        [open, label, close, ..] if open.lower == "(" && close.lower == ")" => is_letter(label),
        [label, ..] if document.tree[noun + 1].parent == Some(noun) => {
            label.kind == WordKind::Number || (is_letter(label) && label.is_capitalised())
        }
        _ => false,
    }
}
