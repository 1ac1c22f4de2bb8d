//! Shows why a pronoun got its antecedent.

use crate::coref::pair::THRESHOLD;
use crate::coref::substitutability::Substitutability;
use crate::coref::{Decision, Discourse};
use crate::document::{Candidate, Class, Mention, MentionId, MentionKind};
use crate::learn::sigmoid;

/// How many candidates an explanation shows.
const SHOWN: usize = 6;

/// Gives each mention the sieve that linked it, and each pronoun its candidates.
///
/// The pair engine's score is its perceptron's, squashed so that the threshold lies at a half. The sieve
/// engine's is 1 for the candidate that it took and 0 for the others.
pub fn add(mentions: &mut [Mention], discourse: &Discourse, decisions: &[Decision], language: &dyn Substitutability) {
    // The noun that each pronoun leads back to, which is what the language model can judge.
    let mut nouns: Vec<Option<MentionId>> = Vec::with_capacity(mentions.len());
    for (id, decision) in decisions.iter().enumerate() {
        mentions[id].sieve = decision.sieve;
        let is_pronoun = mentions[id].kind == MentionKind::Pronoun;
        let noun_of = |other: MentionId| match mentions[other].kind {
            MentionKind::Pronoun => nouns.get(other).copied().flatten(),
            _ => Some(other),
        };
        let candidate = |(other, score): (MentionId, f32)| Candidate {
            mention: other,
            substitutability: noun_of(other).map(|noun| sigmoid(language.score(discourse.passage, id, noun))),
            class_agreement: f32::from(mentions[id].class == mentions[other].class),
            score,
        };
        let noun = if is_pronoun { decision.antecedent.and_then(noun_of) } else { Some(id) };
        if is_pronoun && mentions[id].class != Class::Nonreferential {
            mentions[id].candidates = weighed(discourse, id, decision).into_iter().take(SHOWN).map(candidate).collect();
        }
        nouns.push(noun);
    }
}

fn weighed(discourse: &Discourse, anaphor: MentionId, decision: &Decision) -> Vec<(MentionId, f32)> {
    if !decision.scored.is_empty() {
        return decision.scored.iter().map(|&(id, score)| (id, sigmoid(2.0 * (score - THRESHOLD)))).collect();
    }
    let is_rival = |&id: &MentionId| Some(id) != decision.antecedent && discourse.agree(anaphor, id);
    let rivals = discourse.by_tree_distance(anaphor).into_iter().filter(is_rival).map(|id| (id, 0.0));
    decision.antecedent.map(|id| (id, 1.0)).into_iter().chain(rivals).collect()
}
