//! Mentions joined so far, with the words that each group has used.

use rustc_hash::FxHashSet;

use super::chains::Groups;
use super::discourse::Discourse;
use crate::document::MentionId;
use crate::learn::Feature;

/// The entities of the sieve engine, which later sieves judge as wholes.
pub struct Entities {
    /// Which mentions are joined, and whether two groups agree.
    pub groups: Groups,
    /// At the index that stands for each group.
    known: Vec<Known>,
}

#[derive(Default)]
struct Known {
    size: usize,
    words: FxHashSet<Feature>,
    /// The first mention that is no pronoun.
    noun: Option<MentionId>,
}

impl Entities {
    /// Each mention alone.
    pub fn new(discourse: &Discourse) -> Self {
        let known = |id: MentionId| {
            let words = discourse[id].modifiers.iter().copied().chain([discourse[id].head]).collect();
            Known { size: 1, words, noun: (!discourse[id].is_pronoun()).then_some(id) }
        };
        Self { groups: discourse.groups(), known: discourse.passage.mention_ids().map(known).collect() }
    }

    fn known(&self, mention: MentionId) -> &Known {
        &self.known[self.groups.find(mention)]
    }

    /// How many mentions its entity has.
    pub fn size(&self, mention: MentionId) -> usize {
        self.known(mention).size
    }

    /// The first noun or name of its entity, or else the mention itself.
    pub fn representative(&self, mention: MentionId) -> MentionId {
        self.known(mention).noun.unwrap_or(mention)
    }

    /// Whether any mention of its entity has this noun, adjective or number.
    pub fn has_word(&self, mention: MentionId, word: &Feature) -> bool {
        self.known(mention).words.contains(word)
    }

    /// Whether they are of one entity.
    pub fn are_joined(&self, a: MentionId, b: MentionId) -> bool {
        self.groups.find(a) == self.groups.find(b)
    }

    /// Joins two different entities.
    pub fn join(&mut self, a: MentionId, b: MentionId) {
        let mut both = [a, b].map(|mention| std::mem::take(&mut self.known[self.groups.find(mention)]));
        both.sort_by_key(|known| known.words.len());
        let [small, mut large] = both;
        large.size += small.size;
        large.words.extend(small.words);
        large.noun = large.noun.into_iter().chain(small.noun).min();
        self.groups.join(a, b);
        self.known[self.groups.find(a)] = large;
    }
}
