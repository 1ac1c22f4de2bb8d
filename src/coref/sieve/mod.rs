//! The rule-based engine: sieves from the most precise to the least, each building on the entities before it.

mod rules;

use strum::VariantArray;

use super::entities::Entities;
use super::substitutability::Guide;
use super::{Decision, Discourse};
use crate::document::{MentionId, Sieve};

/// How one antecedent is taken from the candidates that pass a sieve (the thesis's section 4.3.2).
#[derive(Clone, Copy)]
pub enum Choice<'m> {
    /// The nearest in the tree.
    Nearest,
    /// The most substitutable.
    Best(Guide<'m>),
    /// The nearest whose substitutability reaches a threshold, or the nearest of all if none does.
    Threshold(Guide<'m>, f32),
}

impl Choice<'_> {
    fn take(
        self,
        discourse: &Discourse,
        entities: &Entities,
        anaphor: MentionId,
        from: &[MentionId],
    ) -> Option<MentionId> {
        let passage = discourse.passage;
        let applies = |guide: Guide| from.len() > 1 && guide.covers(passage, anaphor);
        let scored = |guide: Guide<'_>| {
            let score = |&id: &MentionId| (id, guide.model.score(passage, anaphor, entities.representative(id)));
            from.iter().map(score).collect::<Vec<_>>().into_iter()
        };
        let chosen = match self {
            Self::Best(guide) if applies(guide) => scored(guide).rev().max_by(|a, b| a.1.total_cmp(&b.1)),
            Self::Threshold(guide, least) if applies(guide) => scored(guide).find(|&(_, score)| score >= least),
            _ => None,
        };
        chosen.map(|(id, _)| id).or(from.first().copied())
    }
}

/// Decides each mention's antecedent.
pub fn resolve(discourse: &Discourse, choice: Choice) -> Vec<Decision> {
    run(discourse, choice).0
}

pub(super) fn run(discourse: &Discourse, choice: Choice) -> (Vec<Decision>, Entities) {
    let mut decisions = vec![Decision::default(); discourse.passage.mention_ids().len()];
    let mut entities = Entities::new(discourse);
    for &sieve in Sieve::VARIANTS {
        for anaphor in discourse.anaphors() {
            if decisions[anaphor].antecedent.is_some() {
                continue;
            }
            let candidates = rules::passing(sieve, discourse, &entities, anaphor);
            if let Some(antecedent) = choice.take(discourse, &entities, anaphor, &candidates) {
                entities.join(anaphor, antecedent);
                decisions[anaphor] = Decision { antecedent: Some(antecedent), sieve: Some(sieve), scored: Vec::new() };
            }
        }
    }
    (decisions, entities)
}
