//! The supervised engine, after Reconcile: mention pairs, an averaged perceptron and single-link clustering.

mod cluster;
mod features;
mod training;

pub use cluster::THRESHOLD;
pub use training::{Lesson, train};

use super::entities::Entities;
use super::sieve::{self, Choice};
use super::substitutability::Guide;
use super::{Decision, Discourse};
use crate::document::{Class, MentionId};
use crate::learn::Weights;

/// How many of the mentions just before it a noun phrase is paired with, besides its namesakes.
const NOUN_NEIGHBOURS: usize = 6;
/// The same for a pronoun, in the order of tree distance.
const PRONOUN_NEIGHBOURS: usize = 20;

/// The features that the thesis adds to a pair.
#[derive(Clone, Copy, Default)]
pub struct Additions<'a> {
    /// Substitutability by a language model (section 4.3.3).
    pub guide: Option<Guide<'a>>,
    /// The class of each mention, pronouns too, for the class-match feature (section 5.3).
    pub classes: Option<&'a [Class]>,
}

/// The mention pairs of a passage.
pub struct Pairs<'d> {
    discourse: &'d Discourse<'d>,
    /// Reconcile's features include the verdict of a rule-based resolver. Here that is the sieve engine.
    ruled: Vec<Decision>,
    entities: Entities,
}

impl<'d> Pairs<'d> {
    /// Runs the sieves, which the features draw on.
    pub fn new(discourse: &'d Discourse<'d>) -> Self {
        let (ruled, entities) = sieve::run(discourse, Choice::Nearest);
        Self { discourse, ruled, entities }
    }

    /// Scores every pair, and joins those that reach the threshold.
    pub fn resolve(&self, weights: &Weights, additions: Additions) -> Vec<Decision> {
        let mut decisions = vec![Decision::default(); self.ruled.len()];
        for anaphor in self.discourse.anaphors() {
            let scored = &mut decisions[anaphor].scored;
            self.describe(anaphor, additions, |candidate, features| scored.push((candidate, weights.dot(features))));
            scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        }
        cluster::single_link(self.discourse.groups(), |id| self.discourse[id].is_pronoun(), &mut decisions);
        decisions
    }

    /// A bounded set of mentions that agree with this one, the likeliest by position first.
    fn candidates(&self, anaphor: MentionId) -> Vec<MentionId> {
        let (discourse, profile) = (self.discourse, &self.discourse[anaphor]);
        let agrees = |&id: &MentionId| id != anaphor && discourse.agree(anaphor, id);
        let namesakes = discourse.namesakes(anaphor).iter().copied();
        let mut all: Vec<_> = if profile.is_pronoun() && !profile.form.is_deictic() {
            let near = discourse.by_tree_distance(anaphor).into_iter().filter(agrees);
            near.take(PRONOUN_NEIGHBOURS).chain(namesakes.take(2)).collect()
        } else {
            let is_alike = |&id: &MentionId| discourse[id].class == profile.class && !discourse[id].is_pronoun();
            let alike = discourse.recent(anaphor).filter(is_alike).filter(agrees).take(NOUN_NEIGHBOURS);
            namesakes.chain(discourse.recent(anaphor).filter(agrees).take(NOUN_NEIGHBOURS)).chain(alike).collect()
        };
        all.extend(self.ruled[anaphor].antecedent);
        all.extend(discourse.construct(anaphor).map(|(first, _)| first));
        let is_first = |&(index, id): &(usize, &MentionId)| !all[..index].contains(id);
        all.iter().enumerate().filter(is_first).map(|(_, &id)| id).filter(agrees).collect()
    }
}
