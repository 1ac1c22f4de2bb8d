//! Projects a corpus's labels onto our own tokens, by their offsets.

use std::collections::HashMap;
use std::ops::Range;

use antecede::document::{Class, Relation, Subclass, Tag};
use antecede::text::{Span, Stream, Text, TokenIndex, Written};

use crate::corpus::Annotated;

/// The fourth output of the article head, for the *a* of "if a exceeds zero".
pub const NOT_AN_ARTICLE: usize = 3;

/// A text as the model reads it, with the answers.
pub struct Example {
    /// The words before any noise, as the teacher model reads them.
    pub text: Text,
    pub stream: Stream,
    pub labels: Vec<TokenLabel>,
    pub mentions: Vec<MentionLabel>,
}

#[derive(Clone, Default)]
pub struct TokenLabel {
    /// The right article: a [`Written`] or [`NOT_AN_ARTICLE`].
    pub article: usize,
    /// Whether the word has lost its final *s*.
    pub uninflected: bool,
    pub tag: Option<Tag>,
    /// A root is its own parent.
    pub parent: Option<TokenIndex>,
    pub relation: Option<Relation>,
    /// Its class in the dictionary.
    pub listed_class: Option<Class>,
}

pub struct MentionLabel {
    pub tokens: Range<TokenIndex>,
    /// The token that stands for the mention: its head, or the "and" of a coordination.
    pub pivot: Option<TokenIndex>,
    pub chain: usize,
    pub class: Option<Class>,
    pub subclass: Option<Subclass>,
    pub anchor: Option<usize>,
}

impl Example {
    pub fn new(gold: &Annotated, text: Text, stream: Stream) -> Self {
        let unlabelled = |written: Written| TokenLabel { article: written as usize, ..TokenLabel::default() };
        let labels = stream.tokens.iter().map(|token| unlabelled(token.cues.written)).collect();
        let mut example = Self { text, stream, labels, mentions: Vec::new() };
        example.label_words(gold);
        example.label_mentions(gold);
        example
    }

    fn tokens_in(&self, span: Span) -> Range<TokenIndex> {
        let (tokens, words) = (&self.stream.tokens, &self.text.words);
        tokens.partition_point(|token| words[token.word].span.end <= span.start)
            ..tokens.partition_point(|token| words[token.word].span.start < span.end)
    }

    fn token_of(&self, gold: &Annotated, word: usize) -> Option<TokenIndex> {
        self.tokens_in(gold.words[word].span).next()
    }

    fn label_words(&mut self, gold: &Annotated) {
        for (index, word) in gold.words.iter().enumerate() {
            let Some(token) = self.token_of(gold, index) else { continue };
            let parent = word.parent.map_or(Some(token), |parent| self.token_of(gold, parent));
            // Where one of our tokens covers several of theirs, the topmost speaks for it.
            if word.parent.is_some() && parent == Some(token) {
                continue;
            }
            let sentence = self.stream.sentences.partition_point(|sentence| sentence.end <= token);
            let parent = parent.filter(|parent| self.stream.sentences[sentence].contains(parent));
            let label = &mut self.labels[token];
            (label.tag, label.parent, label.relation) = (Some(word.tag), parent, parent.map(|_| word.relation));
        }
    }

    fn label_mentions(&mut self, gold: &Annotated) {
        let mut sizes: HashMap<usize, usize> = HashMap::new();
        gold.mentions.iter().for_each(|mention| *sizes.entry(mention.chain).or_default() += 1);
        let is_dummy = |word: usize| {
            gold.words[word].relation == Relation::Expl
                && gold.words[word].span.of(&gold.text).eq_ignore_ascii_case("it")
        };
        let mut mentions = Vec::new();
        for mention in gold.mentions.iter().filter(|mention| !mention.head.is_some_and(is_dummy)) {
            let tokens = self.tokens_in(mention.span);
            let pivot = mention.conjunction.or(mention.head).and_then(|word| self.token_of(gold, word));
            let (chain, class, subclass, anchor) = (mention.chain, mention.class, mention.subclass, mention.anchor);
            if !tokens.is_empty() {
                mentions.push(MentionLabel { tokens, pivot, chain, class, subclass, anchor });
            }
        }
        // GUM chains a dummy *it* to the clause that it stands in for. Here it is alone.
        let dummies = (0..gold.words.len()).filter(|&word| is_dummy(word)).filter_map(|word| self.token_of(gold, word));
        for (token, chain) in dummies.zip(sizes.keys().max().map_or(0, |last| last + 1)..) {
            let (tokens, class) = (token..token + 1, Some(Class::Nonreferential));
            mentions.push(MentionLabel { tokens, pivot: Some(token), chain, class, subclass: None, anchor: None });
        }
        // A token stands for one mention: the one that has links, or else the widest.
        let linked = |mention: &MentionLabel| sizes.get(&mention.chain).is_some_and(|&size| size > 1);
        mentions.sort_by_key(|mention| (mention.pivot, std::cmp::Reverse((linked(mention), mention.tokens.len()))));
        mentions.dedup_by(|a, b| a.pivot.is_some() && a.pivot == b.pivot);
        self.mentions = mentions;
    }
}
