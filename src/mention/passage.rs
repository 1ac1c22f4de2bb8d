//! A parsed text as the feature-based models see it.

use std::ops::Range;

use super::{detect::detect, lemma};
use crate::document::{Document, Mention, MentionId, Relation, Tag};
use crate::learn::{Feature, feature};
use crate::text::WordIndex;

/// A document whose mentions the rules have found, with each word's properties hashed once.
#[derive(Clone, Debug)]
pub struct Passage<'s> {
    /// The document itself.
    pub document: Document<'s>,
    words: Vec<Hashed>,
}

#[derive(Clone, Copy, Debug)]
struct Hashed {
    form: Feature,
    lemma: Feature,
    tag: Feature,
    relation: Feature,
}

impl<'s> Passage<'s> {
    /// How many of [`Self::ngrams_around`] come first because they touch the gap and have at most two words.
    pub const NEAREST_NGRAMS: usize = 5;

    /// Detects the mentions of a parsed document.
    pub fn new(mut document: Document<'s>) -> Self {
        document.mentions = detect(&document);
        let hashed = |word: WordIndex| {
            let (lower, node) = (&document.word(word).lower, document.tree[word]);
            let texts = [lower, lemma(lower, node.tag), node.tag.into(), node.relation.into()];
            let [form, lemma, tag, relation] = texts.map(Feature::of);
            Hashed { form, lemma, tag, relation }
        };
        Self { words: (0..document.text.words.len()).map(hashed).collect(), document }
    }

    /// One mention.
    pub fn mention(&self, mention: MentionId) -> &Mention {
        &self.document.mentions[mention]
    }

    /// The numbers of all mentions.
    pub fn mention_ids(&self) -> Range<MentionId> {
        0..self.document.mentions.len()
    }

    /// A word in lower case.
    pub fn form(&self, word: WordIndex) -> Feature {
        self.words[word].form
    }

    /// Several words in lower case.
    pub fn forms(&self, words: Range<WordIndex>) -> impl Iterator<Item = Feature> {
        self.words[words].iter().map(|word| word.form)
    }

    /// A word's base form.
    pub fn lemma(&self, word: WordIndex) -> Feature {
        self.words[word].lemma
    }

    /// A word's part of speech.
    pub fn tag(&self, word: WordIndex) -> Feature {
        self.words[word].tag
    }

    /// A word's relation to its parent.
    pub fn relation(&self, word: WordIndex) -> Feature {
        self.words[word].relation
    }

    /// A mention up to the end of its noun or name, without what is attached after it.
    pub fn core(&self, mention: MentionId) -> Range<WordIndex> {
        let Mention { words, head, conjunction, .. } = self.mention(mention);
        words.start..if conjunction.is_some() { words.end } else { self.document.head_words(*head).end }
    }

    /// Whether the mention is the first part of a compound, and so no noun phrase: the *bus* of "bus stop".
    pub fn is_modifier(&self, mention: MentionId) -> bool {
        matches!(self.document.tree[self.mention(mention).head].relation, Relation::Compound | Relation::Amod)
    }

    /// Whether the mention is *its* or "the bank's".
    pub fn is_possessor(&self, mention: MentionId) -> bool {
        matches!(self.document.tree[self.mention(mention).words.end - 1].tag, Tag::Pos | Tag::PrpPossessive)
    }

    /// Whether two mentions share a word.
    pub fn overlap(&self, a: MentionId, b: MentionId) -> bool {
        let (a, b) = (&self.mention(a).words, &self.mention(b).words);
        a.start < b.end && b.start < a.end
    }

    /// The base forms of the 1-, 2- and 3-grams within three words of a gap, each with its place.
    pub fn ngrams_around(&self, gap: Range<WordIndex>) -> impl Iterator<Item = Feature> + use<> {
        let sentence = self.document.text.sentence_of(gap.start);
        let before = (sentence.start..gap.start).rev().map(|word| self.lemma(word));
        ngrams(before, (gap.end..sentence.end).map(|word| self.lemma(word))).into_iter()
    }
}

/// The fifteen n-grams of a six-word window. Each side is given from the gap outwards.
pub fn ngrams(mut before: impl Iterator<Item = Feature>, mut after: impl Iterator<Item = Feature>) -> [Feature; 15] {
    let [b1, b2, b3] = [(); 3].map(|()| before.next());
    let [a1, a2, a3] = [(); 3].map(|()| after.next());
    [
        feature!["-1", b1],
        feature!["1", a1],
        feature!["-2 -1", b2, b1],
        feature!["-1 1", b1, a1],
        feature!["1 2", a1, a2],
        feature!["-3", b3],
        feature!["-2", b2],
        feature!["2", a2],
        feature!["3", a3],
        feature!["-3 -2", b3, b2],
        feature!["2 3", a2, a3],
        feature!["-3 -2 -1", b3, b2, b1],
        feature!["-2 -1 1", b2, b1, a1],
        feature!["-1 1 2", b1, a1, a2],
        feature!["1 2 3", a1, a2, a3],
    ]
}
