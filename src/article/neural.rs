//! The model's article probabilities, from its tokens to the document's words.

use super::Odds;
use crate::document::{Article, Document, Probabilities, Relation};
use crate::model::Reading;
use crate::text::Stream;

/// An entry for each word.
pub fn odds(document: &Document, stream: &Stream, reading: &Reading) -> Vec<Odds> {
    let mut odds = vec![Odds::default(); document.text.words.len()];
    let mut before = Article::None;
    for (token, read) in stream.tokens.iter().zip(&reading.tokens) {
        // An article that stayed in the stream, as in "of The Times", is not for the model to judge.
        let [none, a, the, _] = match before {
            Article::A | Article::An if token.article.is_none() => [0.0, 1.0, 0.0, 0.0],
            Article::The if token.article.is_none() => [0.0, 0.0, 1.0, 0.0],
            _ => read.article,
        };
        let probabilities = Probabilities { a, the, none }.weighted([1.0; 3]);
        odds[token.word] = Odds { probabilities, uninflected: read.uninflected };
        let word = document.word(token.word);
        let is_determiner = document.tree[token.word].relation == Relation::Det;
        before = if is_determiner { Article::of(&word.lower) } else { Article::None };
    }
    odds
}
