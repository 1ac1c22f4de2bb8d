//! The neural resolver: takes the model's scores from left to right, under the rules of agreement.

use super::Override;
use super::chains::{self, Groups};
use super::constraints::Constraints;
use crate::class::vote::Belief;
use crate::document::{Candidate, Class, Document, MentionId, MentionKind, Relation};
use crate::mention::{self, Person, Pronoun, Referents};
use crate::model::{MentionScores, Scored, sigmoid};
use crate::neural::softmax;

/// A class with less probability than this is ruled out for agreement.
const POSSIBLE_CLASS: f32 = 0.05;
/// The score of leaving a pronoun unlinked. Training's is 0, but its passages often start after the antecedent.
const UNLINKED_PRONOUN: f32 = -0.8;
/// What a candidate gains where the parse puts the mention in apposition to it.
const APPOSITION: f32 = 2.0;
/// What a noun gains as a pronoun's candidate. A link to another pronoun would inherit that one's mistake.
const NOUN_FOR_PRONOUN: f32 = 0.7;
/// An anchor with less probability than this is dropped.
const LIKELY_ANCHOR: f32 = 0.1;
/// Probabilities of the model, each with the share of such links that are right in the dev sets.
const CALIBRATION: [(f32, f32); 7] =
    [(0.0, 0.0), (0.6, 0.47), (0.78, 0.59), (0.9, 0.7), (0.975, 0.81), (0.994, 0.89), (1.0, 0.98)];
/// How many candidates an explanation shows.
const SHOWN: usize = 6;

/// What the model says about one mention of the document.
pub struct Evidence {
    pub belief: Belief,
    /// Whether it looks singular only because its *s* is missing.
    pub lacks_plural: bool,
    /// Whether it is likely to need *a*, and so to bring in something new.
    pub is_indefinite: bool,
    pub scores: MentionScores,
}

/// Links the document's mentions. With `explain`, each pronoun keeps its candidates.
pub fn resolve(document: &mut Document, evidence: &[Option<Evidence>], overrides: &[Override], explain: bool) {
    let mut groups =
        Groups::new((0..evidence.len()).map(|id| referents(document, id, evidence[id].as_ref())).collect());
    let mut decided: Vec<Option<Option<MentionId>>> = vec![None; evidence.len()];
    for &Override { mention, antecedent } in overrides {
        decided[mention] = Some(antecedent);
        antecedent.into_iter().for_each(|antecedent| groups.join(mention, antecedent));
    }
    for (mention, voice) in quoted_pronouns(document) {
        if decided[mention].is_none() && groups.agree(mention, voice) {
            decided[mention] = Some(Some(voice));
            groups.join(mention, voice);
            document.mentions[mention].confidence = 0.95;
        }
    }
    for (mention, evidence) in evidence.iter().enumerate() {
        let Some(Evidence { scores, is_indefinite, .. }) = evidence else { continue };
        let constraints = Constraints::new(document, &groups, mention, *is_indefinite);
        let candidates: Vec<Scored> =
            scores.candidates.iter().filter(|candidate| constraints.allow(candidate.mention)).copied().collect();
        let is_pronoun = document.mentions[mention].kind == MentionKind::Pronoun;
        let scored = candidates.iter().map(|candidate| candidate.score + bonus(document, mention, candidate.mention));
        let mut odds: Vec<f32> = scored.chain([if is_pronoun { UNLINKED_PRONOUN } else { 0.0 }]).collect();
        softmax(&mut odds);
        if explain && is_pronoun {
            document.mentions[mention].candidates = shown(&scores.candidates, &candidates, &odds);
        }
        if decided[mention].is_none() {
            let (antecedent, confidence) = choose(&groups, mention, &candidates, &odds);
            antecedent.into_iter().for_each(|antecedent| groups.join(mention, antecedent));
            decided[mention] = Some(antecedent);
            document.mentions[mention].confidence = calibrated(confidence);
        }
        let is_first = decided[mention] == Some(None);
        let anchor =
            scores.anchor.filter(|&(anchor, logit)| is_first && anchor < mention && sigmoid(logit) > LIKELY_ANCHOR);
        document.mentions[mention].anchor = anchor.map(|(anchor, _)| anchor);
    }
    chains::assign(document, &decided.into_iter().map(Option::flatten).collect::<Vec<_>>());
}

fn bonus(document: &Document, mention: MentionId, candidate: MentionId) -> f32 {
    let [own, other] = [mention, candidate].map(|id| &document.mentions[id]);
    let node = document.tree[own.head];
    if node.relation == Relation::Appos && node.parent == Some(other.head) {
        APPOSITION
    } else if own.kind == MentionKind::Pronoun && other.kind != MentionKind::Pronoun {
        NOUN_FOR_PRONOUN
    } else {
        0.0
    }
}

fn referents(document: &Document, id: MentionId, evidence: Option<&Evidence>) -> Referents {
    let Some(evidence) = evidence else { return Referents::ANY };
    let may_be = |class: Class| evidence.belief.class[class as usize] >= POSSIBLE_CLASS;
    let written = Referents::of(document, &document.mentions[id], may_be);
    let is_noun = document.mentions[id].kind == MentionKind::Nominal;
    if evidence.lacks_plural && is_noun { written | Referents::SEVERAL } else { written }
}

/// The share of links that are right, given the model's probability, which runs high.
fn calibrated(probability: f32) -> f32 {
    let segment = CALIBRATION.partition_point(|&(raw, _)| raw < probability).clamp(1, CALIBRATION.len() - 1);
    let [(from, low), (to, high)] = [CALIBRATION[segment - 1], CALIBRATION[segment]];
    low + (high - low) * (probability - from) / (to - from)
}

/// Each quoted *I* with its speaker, and each quoted *you* with its addressee.
fn quoted_pronouns(document: &Document) -> Vec<(MentionId, MentionId)> {
    let voices = mention::voices(document);
    let voice = |mention: MentionId| {
        let voices = voices.get(&document.word(document.mentions[mention].head).quotation?)?;
        match Pronoun::of_mention(document, &document.mentions[mention])? {
            Pronoun { person: Person::First, plural: false, .. } => voices.speaker,
            Pronoun { person: Person::Second, .. } => voices.addressee,
            _ => None,
        }
    };
    (0..document.mentions.len()).filter_map(|mention| Some((mention, voice(mention)?))).collect()
}

/// The best member of the likeliest chain, with that chain's probability. `odds` ends with that of no link.
fn choose(groups: &Groups, mention: MentionId, candidates: &[Scored], odds: &[f32]) -> (Option<MentionId>, f32) {
    let roots: Vec<MentionId> = candidates.iter().map(|candidate| groups.find(candidate.mention)).collect();
    let chain_odds = |index: usize| {
        roots.iter().zip(odds).filter(|(root, _)| **root == roots[index]).map(|(_, odds)| odds).sum::<f32>()
    };
    let ranked = (0..candidates.len()).map(|index| (chain_odds(index), odds[index], candidates[index].mention));
    let unlinked = odds[candidates.len()];
    match ranked.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1))) {
        // A quoted pronoun may have pointed forward at this mention already.
        Some((odds, _, antecedent)) if odds > unlinked => {
            ((groups.find(antecedent) != groups.find(mention)).then_some(antecedent), odds)
        }
        _ => (None, unlinked),
    }
}

/// The best candidates. One that agreement rules out is shown with a score of 0.
fn shown(all: &[Scored], allowed: &[Scored], odds: &[f32]) -> Vec<Candidate> {
    let mut best = all.to_vec();
    best.sort_by(|a, b| b.score.total_cmp(&a.score));
    best.truncate(SHOWN);
    let mut fits: Vec<f32> = best.iter().map(|candidate| candidate.substitutability).collect();
    softmax(&mut fits);
    let described = best.iter().zip(fits).map(|(scored, fit)| Candidate {
        mention: scored.mention,
        substitutability: Some(fit),
        class_agreement: scored.class_agreement,
        score: allowed.iter().position(|other| other.mention == scored.mention).map_or(0.0, |index| odds[index]),
    });
    let mut candidates: Vec<Candidate> = described.collect();
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
    candidates
}
