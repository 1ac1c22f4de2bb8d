//! Set expressions, whose article is learnt with them.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::reason::is_mass;
use crate::document::{Article, Document};
use crate::text::WordIndex;

/// One line of `lists/expressions.txt`. Each place holds alternatives, separated by slashes.
pub struct Expression {
    before: Vec<&'static str>,
    /// `A` stands for *an* too.
    pub article: Article,
    after: Vec<&'static str>,
    /// Whether these words seldom meet with another article.
    pub is_strict: bool,
}

/// The expressions, under each word that can follow their article.
static EXPRESSIONS: LazyLock<FxHashMap<&str, Vec<Expression>>> = LazyLock::new(|| {
    let mut index: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for line in include_str!("lists/expressions.txt").lines().filter(|line| !line.starts_with('#')) {
        let parts: Vec<&str> = line.trim_start_matches('!').split(['[', ']']).collect();
        let [before, article, after] = parts[..] else { continue };
        for key in after.split_whitespace().take(1).flat_map(|place| place.split('/')) {
            let [before, after] = [before, after].map(|part| part.split_whitespace().collect());
            let is_strict = line.starts_with('!');
            index.entry(key).or_default().push(Expression { before, article: Article::of(article), after, is_strict });
        }
    }
    index
});

/// The expressions that a phrase is part of whatever its article, each with its words.
pub fn around(
    document: &Document,
    article: Option<WordIndex>,
    phrase: Range<WordIndex>,
) -> impl Iterator<Item = (&'static Expression, Range<WordIndex>)> {
    let matches = |start: WordIndex, places: &[&str]| {
        let words = document.text.words.get(start..start + places.len());
        words.is_some_and(|words| {
            words.iter().zip(places).all(|(word, place)| place.split('/').any(|form| form == word.lower))
        })
    };
    let listed = EXPRESSIONS.get(document.word(phrase.start).lower.as_str());
    listed.into_iter().flatten().filter_map(move |expression| {
        let start = article.unwrap_or(phrase.start).checked_sub(expression.before.len())?;
        let end = phrase.start + expression.after.len();
        // "at school" is one, and "at school festivals" is not.
        let is_whole = end >= phrase.end || is_quantity(document, &phrase, expression);
        (is_whole && matches(start, &expression.before) && matches(phrase.start, &expression.after))
            .then_some((expression, start..end))
    })
}

/// "a few days" and "a little milk" go on to their noun, but "a little dog" is no expression.
fn is_quantity(document: &Document, phrase: &Range<WordIndex>, expression: &Expression) -> bool {
    let is_small = document.word(phrase.start).lower == "little" && !is_mass(&document.word(phrase.end - 1).lower);
    expression.before.is_empty() && expression.article == Article::A && !is_small
}
