//! Turns what the model read in the token stream into a tree and mentions over all the words.

use strum::VariantArray;

use super::unlinked;
use crate::article::phrase_head;
use crate::document::{Class, Document, Mention, MentionKind, Node, Relation, Tag, Tree};
use crate::model::{MentionReading, MentionScores, Reading, argmax};
use crate::text::{Stream, Text};

/// A link with a lower score than this is hardly ever made.
const POSSIBLE_LINK: f32 = -2.0;

/// Each article rejoins the parse as the determiner of the phrase that it opens.
pub fn tree(text: &Text, stream: &Stream, reading: &Reading) -> Tree {
    let mut nodes = vec![Node { tag: Tag::Dt, parent: None, relation: Relation::Det }; text.words.len()];
    for (index, (token, read)) in stream.tokens.iter().zip(&reading.tokens).enumerate() {
        let parent = (read.parent != index).then(|| stream.tokens[read.parent].word);
        nodes[token.word] = Node { tag: read.tag, parent, relation: read.relation };
    }
    for (token, read) in stream.tokens.iter().zip(&reading.tokens) {
        if let Some(article) = token.article {
            let parent = Some(phrase_head(&nodes, token.word));
            let is_letter = text.words[article].lower == "a" && read.article[3] > 0.5;
            let (tag, relation) = if is_letter { (Tag::Sym, Relation::Dep) } else { (Tag::Dt, Relation::Det) };
            nodes[article] = Node { tag, parent, relation };
        }
    }
    Tree::new(nodes)
}

/// The mentions in the order of their heads, each with the index of its reading.
///
/// A dummy *it* is a mention whether or not the model read it as one. A clause is one only if it may be linked.
pub fn mentions(
    document: &Document,
    stream: &Stream,
    reading: &Reading,
    scores: &[MentionScores],
) -> Vec<(Mention, Option<usize>)> {
    let is_dummy = |word: usize| super::is_dummy(document, word);
    let linkable = linkable(scores);
    let read = reading.mentions.iter().enumerate().filter(|&(index, read)| {
        let word = stream.tokens[read.pivot].word;
        !is_dummy(word) && (linkable[index] || !document.tree[word].tag.is_verb())
    });
    let mut mentions: Vec<_> = read.map(|(index, read)| (mention(document, stream, read), Some(index))).collect();
    let dummies = (0..document.text.words.len()).filter(|&word| is_dummy(word));
    mentions.extend(dummies.map(|word| (unlinked(document, word..word + 1, word, Class::Nonreferential), None)));
    // Two tokens of one name may both stand for it. Its syntactic head wins.
    mentions.sort_by_key(|(mention, _)| {
        (mention.words.start, mention.words.end, mention.head != top(document, mention.words.clone()))
    });
    mentions.dedup_by_key(|(mention, _)| mention.words.clone());
    mentions.sort_by_key(|(mention, _)| (mention.head, mention.words.len()));
    mentions
}

/// For each mention that was read, whether it is at either end of some mention's best link.
fn linkable(scores: &[MentionScores]) -> Vec<bool> {
    let mut linkable = vec![false; scores.len()];
    for (anaphor, own) in scores.iter().enumerate() {
        let best = own.candidates.iter().max_by(|a, b| a.score.total_cmp(&b.score));
        if let Some(best) = best.filter(|best| best.score > POSSIBLE_LINK) {
            (linkable[anaphor], linkable[best.mention]) = (true, true);
        }
    }
    linkable
}

fn mention(document: &Document, stream: &Stream, read: &MentionReading) -> Mention {
    let tree = &document.tree;
    let [first, pivot, last] = [read.first, read.pivot, read.last].map(|token| &stream.tokens[token]);
    let mut words = first.word..last.word + 1;
    let coordinates = tree[pivot.word].tag == Tag::Cc;
    let first_conjunct = tree.ancestors(pivot.word).nth(1).filter(|head| (words.start..pivot.word).contains(head));
    let head = if coordinates {
        first_conjunct.unwrap_or_else(|| top(document, words.start..pivot.word + 1))
    } else {
        pivot.word
    };
    // The article of "the city council" is not that of "city".
    let owns = |article: &usize| {
        tree[*article].relation == Relation::Det && tree[*article].parent.is_some_and(|of| words.contains(&of))
    };
    words.start = first.article.filter(owns).unwrap_or(words.start);
    let class = Class::VARIANTS[argmax(&read.class)];
    let alone = unlinked(document, head..head + 1, head, class);
    if coordinates {
        let kind = if alone.kind == MentionKind::Pronoun { MentionKind::Nominal } else { alone.kind };
        Mention {
            words,
            kind,
            conjunction: Some(pivot.word),
            plural: alone.plural || document.word(pivot.word).lower != "or",
            ..alone
        }
    } else if alone.kind == MentionKind::Pronoun && tree[head].tag != Tag::Dt {
        alone
    } else {
        Mention { words, ..alone }
    }
}

/// The first of these words that depends on none of the others.
fn top(document: &Document, words: std::ops::Range<usize>) -> usize {
    let is_top = |word: &usize| document.tree[*word].parent.is_none_or(|parent| !words.contains(&parent));
    words.clone().find(is_top).unwrap_or(words.start)
}
