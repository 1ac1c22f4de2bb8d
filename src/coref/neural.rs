//! The neural resolver: takes the model's scores from left to right, under the rules of agreement.

use std::mem;

use super::chains::{self, Groups};
use super::{Override, binding};
use crate::article::{self, Odds};
use crate::class::vote::Belief;
use crate::document::{Candidate, Class, Document, Link, MentionId, MentionKind, Relation};
use crate::mention::{self, Person, Pronoun, Referents};
use crate::model::{MentionScores, Reading, Scored, sigmoid};
use crate::neural::softmax;

/// A class with less probability than this is ruled out for agreement.
const POSSIBLE_CLASS: f32 = 0.05;
/// The score of leaving a pronoun unlinked. Training's is 0, but its passages often start after the antecedent.
const UNLINKED_PRONOUN: f32 = -0.8;
/// What a candidate gains where the parse puts the mention in apposition to it.
const APPOSITION: f32 = 2.0;
/// An anchor with less probability than this is dropped.
const LIKELY_ANCHOR: f32 = 0.1;
/// How many candidates an explanation shows.
const SHOWN: usize = 6;

/// What the model says about one mention of the document.
pub struct Evidence {
    pub belief: Belief,
    /// Whether it looks singular only because its *s* is missing.
    uninflected: bool,
    scores: MentionScores,
}

/// Renumbers the model's scores for the document's mentions, of which `read` gives the readings.
pub fn evidence(reading: &Reading, mut scores: Vec<MentionScores>, read: &[Option<usize>]) -> Vec<Option<Evidence>> {
    let mut ids = vec![None; scores.len()];
    for (id, &index) in read.iter().enumerate() {
        index.into_iter().for_each(|index| ids[index] = Some(id));
    }
    let mut of = |index: usize| {
        let (own, MentionScores { mut candidates, anchor }) = (&reading.mentions[index], mem::take(&mut scores[index]));
        candidates.retain_mut(|scored| ids[scored.mention].map(|id| scored.mention = id).is_some());
        let anchor = anchor.and_then(|(anchor, logit)| Some((ids[anchor]?, logit)));
        let scores = MentionScores { candidates, anchor };
        Evidence {
            belief: Belief { class: own.class, place: own.place },
            uninflected: reading.tokens[own.pivot].uninflected > 0.3,
            scores,
        }
    };
    read.iter().map(|index| index.map(&mut of)).collect()
}

/// Links the document's mentions. With `explain`, each pronoun keeps its candidates.
pub fn resolve(
    document: &mut Document,
    evidence: &[Option<Evidence>],
    odds: &[Odds],
    overrides: &[Override],
    explain: bool,
) {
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
        let Some(Evidence { scores, .. }) = evidence else { continue };
        let barred = binding::disjoint_subject(document, mention).map(|subject| groups.find(subject));
        let is_new = article::is_indefinite(document, &document.mentions[mention], odds);
        // After "a bus", "the driver" is that bus's, and not somebody who was called something else before it.
        let head = document.mentions[mention].head;
        let whole =
            article::whole_of(document, head).filter(|_| document.mentions[mention].kind == MentionKind::Nominal);
        let is_cut_off = |other: MentionId| {
            whole.is_some_and(|whole| other < whole)
                && document.word(document.mentions[other].head).lower != document.word(head).lower
        };
        let allowed = |candidate: &&Scored| {
            groups.agree(mention, candidate.mention)
                && Some(groups.find(candidate.mention)) != barred
                && !excludes(document, mention, candidate.mention)
                && !is_cut_off(candidate.mention)
                && !(is_new && chains::link(document, mention, candidate.mention) == Link::Anaphoric)
        };
        let candidates: Vec<Scored> = scores.candidates.iter().filter(allowed).copied().collect();
        let unlinked = if document.mentions[mention].kind == MentionKind::Pronoun { UNLINKED_PRONOUN } else { 0.0 };
        let mut odds: Vec<f32> = candidates
            .iter()
            .map(|candidate| candidate.score + apposition(document, mention, candidate.mention))
            .chain([unlinked])
            .collect();
        softmax(&mut odds);
        if explain && document.mentions[mention].kind == MentionKind::Pronoun {
            document.mentions[mention].candidates = shown(&scores.candidates, &candidates, &odds);
        }
        if decided[mention].is_none() {
            let (antecedent, confidence) = choose(&groups, mention, &candidates, &odds);
            antecedent.into_iter().for_each(|antecedent| groups.join(mention, antecedent));
            decided[mention] = Some(antecedent);
            document.mentions[mention].confidence = confidence;
        }
        let is_first = decided[mention] == Some(None);
        let anchor =
            scores.anchor.filter(|&(anchor, logit)| is_first && anchor < mention && sigmoid(logit) > LIKELY_ANCHOR);
        document.mentions[mention].anchor = anchor.map(|(anchor, _)| anchor);
    }
    chains::assign(document, &decided.into_iter().map(Option::flatten).collect::<Vec<_>>());
}

fn apposition(document: &Document, mention: MentionId, candidate: MentionId) -> f32 {
    let node = document.tree[document.mentions[mention].head];
    let renames = node.relation == Relation::Appos && node.parent == Some(document.mentions[candidate].head);
    if renames { APPOSITION } else { 0.0 }
}

fn referents(document: &Document, id: MentionId, evidence: Option<&Evidence>) -> Referents {
    let Some(evidence) = evidence else { return Referents::ANY };
    let may_be = |class: Class| evidence.belief.class[class as usize] >= POSSIBLE_CLASS;
    let written = Referents::of(document, &document.mentions[id], may_be);
    let is_noun = document.mentions[id].kind == MentionKind::Nominal;
    if evidence.uninflected && is_noun { written | Referents::SEVERAL } else { written }
}

fn pronoun(document: &Document, mention: MentionId) -> Option<Pronoun> {
    let mention = &document.mentions[mention];
    Pronoun::of(&document.word(mention.head).lower).filter(|_| mention.kind == MentionKind::Pronoun)
}

/// Each quoted *I* with its speaker, and each quoted *you* with its addressee.
fn quoted_pronouns(document: &Document) -> Vec<(MentionId, MentionId)> {
    let voices = mention::voices(document);
    let voice = |mention: MentionId| {
        let voices = voices.get(&document.word(document.mentions[mention].head).quotation?)?;
        match pronoun(document, mention)? {
            Pronoun { person: Person::First, plural: false, .. } => voices.speaker,
            Pronoun { person: Person::Second, .. } => voices.addressee,
            _ => None,
        }
    };
    (0..document.mentions.len()).filter_map(|mention| Some((mention, voice(mention)?))).collect()
}

/// One voice cannot call the same person both *I* and *you*, or either of them *she*.
fn excludes(document: &Document, mention: MentionId, candidate: MentionId) -> bool {
    let quotation = |id: MentionId| document.word(document.mentions[id].head).quotation;
    let differ =
        pronoun(document, mention).zip(pronoun(document, candidate)).is_some_and(|(a, b)| a.person != b.person);
    let sentence = |id: MentionId| document.word(document.mentions[id].head).sentence;
    differ
        && quotation(mention) == quotation(candidate)
        && (quotation(mention).is_some() || sentence(mention) == sentence(candidate))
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
