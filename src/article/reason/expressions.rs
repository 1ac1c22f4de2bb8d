//! Set expressions, whose article is learnt with them.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::is_mass;
use crate::document::{Article, Document, Slot};
use crate::text::WordIndex;

/// One line of `lists/expressions.txt`. Each place holds alternatives, separated by slashes.
struct Expression {
    before: Vec<&'static str>,
    article: Article,
    after: Vec<&'static str>,
}

/// The expressions, under each word that can follow their article.
static EXPRESSIONS: LazyLock<FxHashMap<&str, Vec<Expression>>> = LazyLock::new(|| {
    let mut index: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for line in include_str!("lists/expressions.txt").lines().filter(|line| !line.starts_with('#')) {
        let Some((before, (article, after))) =
            line.split_once('[').and_then(|(before, rest)| Some((before, rest.split_once(']')?)))
        else {
            continue;
        };
        for key in after.split_whitespace().take(1).flat_map(|place| place.split('/')) {
            let [before, after] = [before, after].map(|part| part.split_whitespace().collect());
            index.entry(key).or_default().push(Expression { before, article: Article::of(article), after });
        }
    }
    index
});

/// The words of the expression that the slot is part of, with its suggested article.
pub fn around(document: &Document, slot: &Slot) -> Option<Range<WordIndex>> {
    let first = slot.article.unwrap_or(slot.phrase.start);
    let article = if slot.suggested.is_indefinite() { Article::A } else { slot.suggested };
    let matches = |start: WordIndex, places: &[&str]| {
        let words = document.text.words.get(start..start + places.len());
        words.is_some_and(|words| {
            words.iter().zip(places).all(|(word, place)| place.split('/').any(|form| form == word.lower))
        })
    };
    let found = EXPRESSIONS.get(document.word(slot.phrase.start).lower.as_str())?.iter().filter_map(|expression| {
        let start = first.checked_sub(expression.before.len())?;
        let end = slot.phrase.start + expression.after.len();
        let stands_here = expression.article == article
            && matches(start, &expression.before)
            && matches(slot.phrase.start, &expression.after);
        // "at school" is one, and "at school festivals" is not.
        (stands_here && (end >= slot.phrase.end || is_quantity(document, slot, expression))).then_some(start..end)
    });
    found.max_by_key(ExactSizeIterator::len)
}

/// "a few days" and "a little milk" go on to their noun, but "a little dog" is no expression.
fn is_quantity(document: &Document, slot: &Slot, expression: &Expression) -> bool {
    let is_small = document.word(slot.phrase.start).lower == "little" && !is_mass(&document.word(slot.head).lower);
    expression.before.is_empty() && expression.article == Article::A && !is_small
}
