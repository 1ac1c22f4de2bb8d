//! How well a candidate would read in the anaphor's place (the thesis's chapter 4).

use crate::class::{Concept, dependencies};
use crate::document::{MentionId, MentionKind, Tag};
use crate::learn::{Feature, KneserNey, Vector, Weights, feature};
use crate::mention::Passage;

/// The thesis divides by this, to keep the value near those of the pair engine's other features.
pub const SCALE: f32 = 15.0;

/// A language model that scores a sentence in which one mention replaces another.
pub trait Substitutability: Sync {
    /// Higher is more natural. Only the scores of one model compare.
    fn score(&self, passage: &Passage, anaphor: MentionId, filler: MentionId) -> f32;

    /// Adds the score to the features of a mention pair.
    fn describe(&self, passage: &Passage, anaphor: MentionId, filler: MentionId, pair: &mut Vector) {
        pair.measure(feature!["substitutability"], self.score(passage, anaphor, filler) / SCALE);
    }
}

/// The anaphors that substitutability is applied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Every anaphor.
    AllPairs,
    /// Only pronouns.
    Pronouns,
}

/// A language model, and where an engine is to consult it.
#[derive(Clone, Copy)]
pub struct Guide<'m> {
    /// The model.
    pub model: &'m dyn Substitutability,
    /// The anaphors that it is asked about.
    pub scope: Scope,
}

impl Guide<'_> {
    pub(super) fn covers(&self, passage: &Passage, anaphor: MentionId) -> bool {
        self.scope == Scope::AllPairs || passage.mention(anaphor).kind == MentionKind::Pronoun
    }
}

/// The feature groups of table 4.4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    /// DLM1
    Dependencies,
    /// DLM2
    Ngrams,
    /// DLM3
    Both,
}

impl Context {
    /// The features of `filler` in the place of `anaphor`.
    ///
    /// A feature of the context alone could not tell fillers apart, so each is joined to the filler's base form,
    /// and to its class and number, which carry over to nouns that training did not show.
    pub fn features(self, passage: &Passage, anaphor: MentionId, filler: MentionId) -> Vector {
        let (place, mention) = (passage.mention(anaphor), passage.mention(filler));
        let noun = feature!["noun", passage.lemma(mention.head)];
        let sort = feature!["sort", Concept::of(mention), passage.tag(mention.head), mention.conjunction.is_some()];
        let first = mention.words.start;
        let opening =
            if passage.document.tree[first].tag == Tag::Dt { passage.lemma(first) } else { passage.tag(first) };
        let mut vector: Vector = [feature!["bias"], sort].into_iter().collect();
        if self != Self::Ngrams {
            let role = passage.relation(place.head);
            vector.add(feature!["opening", opening, role]);
            for context in dependencies(passage, place.head).into_iter().map(|found| found.1).chain([role]) {
                vector.extend([noun.and(context), sort.and(context)]);
            }
        }
        if self != Self::Dependencies {
            for (index, context) in passage.ngrams_around(place.words.clone()).enumerate() {
                vector.add(sort.and(context));
                vector.extend((index < Passage::NEAREST_NGRAMS).then(|| noun.and(context)));
                vector.extend((index == 0).then(|| opening.and(context)));
            }
        }
        vector
    }
}

/// The earlier noun phrases that could be put in a mention's place, the nearest first.
pub fn fillers<'p>(passage: &'p Passage, anaphor: MentionId) -> impl Iterator<Item = MentionId> + 'p {
    (0..anaphor).rev().filter(|&candidate| !passage.is_modifier(candidate))
}

/// Whether the substitution makes a pseudo-negative. It does not where the two may well corefer (section 4.2.1):
/// they share a head, either is a pronoun, or they overlap.
pub fn is_pseudo_negative(passage: &Passage, anaphor: MentionId, filler: MentionId) -> bool {
    let (a, b) = (passage.mention(anaphor), passage.mention(filler));
    passage.lemma(a.head) != passage.lemma(b.head)
        && ![a.kind, b.kind].contains(&MentionKind::Pronoun)
        && !passage.overlap(anaphor, filler)
}

/// The discriminative language model: logistic regression that tells real sentences from pseudo-negatives.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Discriminative(pub Weights);

impl Substitutability for Discriminative {
    /// The log odds that the sentence is a real one.
    fn score(&self, passage: &Passage, anaphor: MentionId, filler: MentionId) -> f32 {
        self.0.dot(&Context::Both.features(passage, anaphor, filler))
    }
}

/// The baseline: a forward and a backward trigram model.
pub struct Ngrams {
    forward: KneserNey,
    backward: KneserNey,
}

impl Ngrams {
    /// Counts the sentences of these passages.
    pub fn train(passages: &[Passage]) -> Self {
        let sentences = || {
            passages.iter().flat_map(|passage| {
                passage.document.text.sentences.iter().map(|words| passage.forms(words.clone()).collect::<Vec<_>>())
            })
        };
        let reversed = sentences().map(|words| words.into_iter().rev().collect());
        Self { forward: KneserNey::train(sentences()), backward: KneserNey::train(reversed) }
    }

    /// The sentence's log probability in each direction, less the factors that are the same for every filler.
    fn log_probabilities(&self, passage: &Passage, anaphor: MentionId, filler: MentionId) -> [f32; 2] {
        let place = &passage.mention(anaphor).words;
        let sentence = passage.document.text.sentence_of(place.start);
        let before = sentence.start.max(place.start.saturating_sub(2))..place.start;
        let (filler, after) = (passage.core(filler), place.end..sentence.end.min(place.end + 2));
        let clitic = passage.is_possessor(anaphor).then_some(Feature::of("'s"));
        let mut words: Vec<_> = passage.forms(before.clone()).chain(passage.forms(filler)).chain(clitic).collect();
        let length = words.len() - before.len();
        words.extend(passage.forms(after.clone()));
        let forward = self.forward.log_probability(&words, before.len()..before.len() + length);
        words.reverse();
        [forward, self.backward.log_probability(&words, after.len()..after.len() + length)]
    }
}

impl Substitutability for Ngrams {
    fn score(&self, passage: &Passage, anaphor: MentionId, filler: MentionId) -> f32 {
        self.log_probabilities(passage, anaphor, filler).iter().sum()
    }

    fn describe(&self, passage: &Passage, anaphor: MentionId, filler: MentionId, pair: &mut Vector) {
        let [forward, backward] = self.log_probabilities(passage, anaphor, filler);
        pair.measure(feature!["forward"], forward / SCALE);
        pair.measure(feature!["backward"], backward / SCALE);
    }
}
