//! The mentions of a passage, and the bounded sets of candidates that each may refer to.

use std::cmp::Reverse;
use std::ops::Index;

use rustc_hash::FxHashMap;

use super::binding;
use super::chains::Groups;
use super::profile::{Form, Profile};
use crate::document::{Class, MentionId, Relation};
use crate::learn::Feature;
use crate::mention::{Passage, Voices, voices};
use crate::text::WordIndex;

/// How many earlier mentions are kept for each word. They reach a chain however far back it lies.
const NAMESAKES: usize = 8;
/// The most mentions that a pronoun looks back over.
const NEARBY: usize = 40;
/// A pronoun's antecedent lies at most this many sentences back.
const SENTENCES: usize = 3;

/// A construction that makes two mentions corefer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Construct {
    Apposition,
    Predicate,
}

/// A passage, ready for the sieve and pair engines.
pub struct Discourse<'p> {
    /// The passage, whose nouns and names have their classes.
    pub passage: &'p Passage<'p>,
    profiles: Vec<Profile>,
    namesakes: Vec<Vec<MentionId>>,
    voices: FxHashMap<WordIndex, Voices>,
}

impl<'p> Discourse<'p> {
    /// Profiles and indexes the mentions.
    pub fn new(passage: &'p Passage<'p>) -> Self {
        let profiles: Vec<_> = passage.mention_ids().map(|id| Profile::new(passage, id)).collect();
        let mut index: FxHashMap<Feature, Vec<MentionId>> = FxHashMap::default();
        let mut namesakes = vec![Vec::new(); profiles.len()];
        for (id, profile) in profiles.iter().enumerate().filter(|&(id, _)| refers(passage, id)) {
            let head = if profile.is_pronoun() {
                Feature::from(profile.form).and(profile.quotation.is_some())
            } else {
                profile.head
            };
            let mut keys = [&[head, profile.core], &profile.names[..], profile.initials.as_slice()].concat();
            keys.sort_unstable();
            keys.dedup();
            for key in keys {
                let earlier = index.entry(key).or_default();
                namesakes[id].extend(earlier.iter().rev().take(NAMESAKES));
                earlier.push(id);
            }
            namesakes[id].sort_unstable_by_key(|&other| Reverse(other));
            namesakes[id].dedup();
        }
        Self { passage, profiles, namesakes, voices: voices(&passage.document) }
    }

    /// Whether two mentions agree in number, gender and animacy.
    pub fn agree(&self, a: MentionId, b: MentionId) -> bool {
        self[a].referents.agrees_with(self[b].referents)
    }

    /// Each mention alone, with what it can refer to.
    pub(super) fn groups(&self) -> Groups {
        Groups::new(self.profiles.iter().map(|profile| profile.referents).collect())
    }

    /// The mentions that refer to something.
    pub(super) fn anaphors(&self) -> impl Iterator<Item = MentionId> {
        self.passage.mention_ids().filter(|&id| refers(self.passage, id))
    }

    /// The latest earlier mentions with the same head, name, initials or kind of pronoun, the nearest first.
    pub(super) fn namesakes(&self, anaphor: MentionId) -> &[MentionId] {
        &self.namesakes[anaphor]
    }

    /// The mentions just before this one, the nearest first.
    pub(super) fn recent(&self, anaphor: MentionId) -> impl Iterator<Item = MentionId> {
        (0..anaphor).rev().take(NEARBY).filter(|&id| refers(self.passage, id))
    }

    /// The candidates of a pronoun, the nearest in the tree first: by sentence, and within one by prominence.
    pub(crate) fn by_tree_distance(&self, anaphor: MentionId) -> Vec<MentionId> {
        let back = |id: MentionId| self[anaphor].sentence - self[id].sentence;
        let mut candidates: Vec<_> = self.recent(anaphor).filter(|&id| back(id) <= SENTENCES).collect();
        let is_bound = |id: MentionId| self[id].relation.is_subject() && self.commands(id, anaphor);
        candidates.sort_by_key(|&id| (!is_bound(id), 4 * back(id) + if is_bound(id) { 0 } else { self[id].obscurity }));
        candidates
    }

    /// Whether the candidate's governor stands above the anaphor.
    pub(super) fn commands(&self, candidate: MentionId, anaphor: MentionId) -> bool {
        let mut above = self.passage.document.tree.ancestors(self.passage.mention(anaphor).head);
        self[candidate].sentence == self[anaphor].sentence && above.any(|word| Some(word) == self[candidate].governor)
    }

    /// Whether grammar keeps the two apart: one lies within the other, or they are arguments of one verb.
    pub(super) fn is_barred(&self, anaphor: MentionId, candidate: MentionId) -> bool {
        let is_argument = |id: MentionId| {
            self[id].relation.is_subject()
                || matches!(self[id].relation, Relation::Obj | Relation::Iobj | Relation::Conj)
        };
        let share_verb =
            self[anaphor].governor == self[candidate].governor && is_argument(anaphor) && is_argument(candidate);
        // A pronoun in a clause on its own antecedent is common: "a man who lost his hat".
        let is_free =
            self[anaphor].is_pronoun() && !self[candidate].is_pronoun() && self.is_in_clause_on(anaphor, candidate);
        let is_disjoint = binding::disjoint(&self.passage.document, anaphor).any(|other| other == candidate);
        is_disjoint
            || (share_verb && !self[anaphor].is_reflexive)
            || (self.passage.overlap(anaphor, candidate) && !is_free)
    }

    fn is_in_clause_on(&self, inner: MentionId, outer: MentionId) -> bool {
        let (tree, outer) = (&self.passage.document.tree, self.passage.mention(outer));
        let is_conjunct = outer.conjunction.is_some();
        let is_clause = |word| matches!(tree[word].relation, Relation::Acl | Relation::RelativeClause);
        !is_conjunct && tree.ancestors(self.passage.mention(inner).head).take_while(|&w| w != outer.head).any(is_clause)
    }

    /// The earlier mention that this one renames or is predicated of.
    pub(super) fn construct(&self, anaphor: MentionId) -> Option<(MentionId, Construct)> {
        let (document, head) = (&self.passage.document, self.passage.mention(anaphor).head);
        let tree = &document.tree;
        let widest = |head| {
            self.recent(anaphor).find(|&id| self.passage.mention(id).head == head && !self.passage.overlap(id, anaphor))
        };
        if document.mentions.get(anaphor + 1).is_some_and(|coordination| coordination.head == head) {
            return None;
        }
        if tree[head].relation == Relation::Appos {
            return Some((widest(tree[head].parent?)?, Construct::Apposition));
        }
        let is_denied = tree.children(head).any(|child| document.word(child).is_any(&["not", "n't", "never"]));
        let has_preposition = tree.children(head).any(|child| child < head && tree[child].relation == Relation::Case);
        tree.child(head, Relation::Cop).filter(|_| !is_denied && !has_preposition)?;
        Some((widest(tree.child(head, Relation::Nsubj)?)?, Construct::Predicate))
    }

    fn voices(&self, mention: MentionId) -> Voices {
        self[mention].quotation.and_then(|mark| self.voices.get(&mark).copied()).unwrap_or_default()
    }

    /// The mention that a quoted *I* or *you* stands for. It may come later.
    pub(super) fn participant(&self, anaphor: MentionId) -> Option<MentionId> {
        match self[anaphor].form {
            Form::I => self.voices(anaphor).speaker,
            Form::You => self.voices(anaphor).addressee,
            _ => None,
        }
    }

    /// Whether the same person utters both mentions, as far as the text shows.
    pub(super) fn share_speaker(&self, a: MentionId, b: MentionId) -> bool {
        let speaker = |mention| self.voices(mention).speaker.map(|speaker| self[speaker].head);
        self[a].quotation == self[b].quotation || (speaker(a).is_some() && speaker(a) == speaker(b))
    }
}

fn refers(passage: &Passage, mention: MentionId) -> bool {
    passage.mention(mention).class != Class::Nonreferential
}

impl Index<MentionId> for Discourse<'_> {
    type Output = Profile;

    fn index(&self, mention: MentionId) -> &Profile {
        &self.profiles[mention]
    }
}
