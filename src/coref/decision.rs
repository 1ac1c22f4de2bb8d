//! What the sieve and pair engines conclude about each mention.

use super::chains;
use crate::document::{Document, MentionId, Sieve};
use crate::learn::{Vector, feature};
use crate::mention::Passage;

/// One mention's link, and the grounds for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decision {
    /// The mention that it refers to.
    pub antecedent: Option<MentionId>,
    /// The sieve that made the link.
    pub sieve: Option<Sieve>,
    /// The pair engine's best candidates with their scores, the best first.
    pub scored: Vec<(MentionId, f32)>,
}

impl Decision {
    /// What tells how often such a decision is right.
    pub fn grounds(&self, passage: &Passage, mention: MentionId) -> Vector {
        let case =
            feature!["case", passage.mention(mention).kind as usize, self.antecedent.is_some(), self.scored.is_empty()];
        let mut grounds: Vector = [case, case.and(self.sieve.map(|sieve| sieve as usize))].into_iter().collect();
        for (rank, &(_, score)) in self.scored.iter().take(2).enumerate() {
            grounds.measure(case.and("score").and(rank), score.clamp(-3.0, 3.0));
        }
        grounds
    }
}

/// The passage's document with these links as chains.
pub fn linked<'s>(passage: &Passage<'s>, decisions: &[Decision]) -> Document<'s> {
    let mut document = passage.document.clone();
    chains::assign(&mut document, &decisions.iter().map(|decision| decision.antecedent).collect::<Vec<_>>());
    document
}
