//! The one document that every stage annotates.

mod mention;
mod slot;
mod syntax;

use std::ops::Range;

pub use mention::{
    Attachment, Candidate, ChainId, Class, Information, Link, Mention, MentionId, MentionKind, Sieve, Subclass,
};
pub use slot::{Article, Edit, Probabilities, Reason, Slot, Verdict};
pub use syntax::{Node, Relation, Tag, Tree};

use crate::text::{Text, Word, WordIndex};

/// A text with all that is known about it so far.
#[derive(Clone, Debug)]
pub struct Document<'s> {
    /// The caller's text, which all spans index.
    pub source: &'s str,
    /// Its words and sentences.
    pub text: Text,
    /// The tag and parent of each word.
    pub tree: Tree,
    /// The mentions, in the order of their heads.
    pub mentions: Vec<Mention>,
    /// The article slots, in the order of the text.
    pub slots: Vec<Slot>,
}

impl<'s> Document<'s> {
    /// A parsed text with no mentions or slots yet.
    pub fn new(source: &'s str, text: Text, tree: Tree) -> Self {
        Self { source, text, tree, mentions: Vec::new(), slots: Vec::new() }
    }

    /// The word at this index.
    pub fn word(&self, word: WordIndex) -> &Word {
        &self.text.words[word]
    }

    /// These words as the caller wrote them.
    pub fn quote(&self, words: Range<WordIndex>) -> &'s str {
        self.text.span(words).of(self.source)
    }

    /// A head word, with the rest of the name that it starts: no part of "Laura Finch" governs the other.
    pub fn head_words(&self, head: WordIndex) -> Range<WordIndex> {
        head..self
            .tree
            .children(head)
            .filter(|&child| self.tree[child].relation == Relation::Flat)
            .fold(head, usize::max)
            + 1
    }

    /// The narrowest mention that this word heads: "Nina" rather than "Nina and Oscar".
    pub fn mention_at(&self, head: WordIndex) -> Option<MentionId> {
        let first = self.mentions.partition_point(|mention| mention.head < head);
        let headed = (first..self.mentions.len()).take_while(|&id| self.mentions[id].head == head);
        headed.min_by_key(|&id| self.mentions[id].words.len())
    }
}
