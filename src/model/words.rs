//! The heads of `training/word_heads.py`: each token's tag, parent, article and mention.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::pointer::Pointer;
use super::{Window, argmax, eisner, linear, probabilities, sigmoid, take};
use crate::document::{Relation, Tag};
use crate::neural::{Linear, LoadError, Matrix, Weights};
use crate::text::TokenIndex;

/// The referring classes, in the order of [`crate::document::Class`].
pub const CLASSES: usize = 10;
const TAGS: usize = Tag::VARIANTS.len();
const HIDDEN: usize = 384;
const ROLE: usize = 64;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TokenReading {
    pub tag: Tag,
    /// A root is its own parent.
    pub parent: TokenIndex,
    pub relation: Relation,
    /// The probabilities that none, *a* or *the* belongs before it, or that its *a* is no article.
    pub article: [f32; 4],
    /// The probability that it has lost a final *s*.
    pub uninflected: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct MentionReading {
    /// The token that stands for the mention: its head, or the "and" of a coordination.
    pub pivot: TokenIndex,
    pub first: TokenIndex,
    pub last: TokenIndex,
    pub class: [f32; CLASSES],
    /// If it is a place: facility, geopolitical or location.
    pub place: [f32; 3],
}

/// One token's row of the output layer.
struct Outputs<'a> {
    tag: &'a [f32; TAGS],
    article: &'a [f32; 4],
    uninflected: &'a [f32; 1],
    mention: &'a [f32; 1],
    class: &'a [f32; CLASSES],
    place: &'a [f32; 3],
    parent: Pointer<'a, 80>,
    first: Pointer<'a, 32>,
    last: Pointer<'a, 48>,
    dependent: &'a [f32; ROLE],
    governor: &'a [f32; ROLE],
}

impl<'a> Outputs<'a> {
    const WIDTH: usize =
        TAGS + 6 + CLASSES + 3 + Pointer::<80>::WIDTH + Pointer::<32>::WIDTH + Pointer::<48>::WIDTH + 2 * ROLE;

    fn tag(&self) -> Tag {
        Tag::VARIANTS[argmax(self.tag)]
    }

    /// A reader expects an answer for every personal pronoun.
    fn is_mention(&self) -> bool {
        self.mention[0] > 0.0 || matches!(self.tag(), Tag::Prp | Tag::PrpPossessive)
    }

    fn new(mut row: &'a [f32]) -> Self {
        let row = &mut row;
        Self {
            tag: take(row),
            article: take(row),
            uninflected: take(row),
            mention: take(row),
            class: take(row),
            place: take(row),
            parent: Pointer::take(row),
            first: Pointer::take(row),
            last: Pointer::take(row),
            dependent: take(row),
            governor: take(row),
        }
    }
}

pub struct WordHeads {
    hidden: Linear,
    output: Linear,
    relation: Linear,
}

impl WordHeads {
    pub fn load(weights: &Weights, width: usize) -> Result<Self, LoadError> {
        Ok(Self {
            hidden: linear(weights, "words.hidden", width, HIDDEN)?,
            output: linear(weights, "words.output", HIDDEN, Outputs::WIDTH)?,
            relation: linear(weights, "words.relation", ROLE, Relation::VARIANTS.len())?,
        })
    }

    /// `encoded` has a row for each token of the window.
    pub fn read(&self, encoded: &Matrix, window: &Window) -> (Vec<TokenReading>, Vec<MentionReading>) {
        let mut hidden = self.hidden.forward(encoded);
        hidden.gelu();
        let output = self.output.forward(&hidden);
        let outputs: Vec<Outputs> = (0..output.rows()).map(|token| Outputs::new(output.row(token))).collect();

        let (mut parents, mut mentions) = (Vec::new(), Vec::new());
        for sentence in window.sentences() {
            let own = &outputs[sentence.clone()];
            let pairs = (0..own.len()).flat_map(|from| (0..own.len()).map(move |to| (from, to)));
            let arcs: Vec<f32> = pairs.map(|(from, to)| own[from].parent.score(from, &own[to].parent, to)).collect();
            parents.extend(eisner::parents(&arcs, own.len()).into_iter().map(|parent| sentence.start + parent));
            for pivot in sentence.clone().filter(|&token| outputs[token].is_mention()) {
                let Outputs { first, last, class, place, .. } = &outputs[pivot];
                let firsts: Vec<f32> =
                    (sentence.start..=pivot).map(|to| first.score(pivot, &outputs[to].first, to)).collect();
                let lasts: Vec<f32> =
                    (pivot..sentence.end).map(|to| last.score(pivot, &outputs[to].last, to)).collect();
                let (first, last) = (sentence.start + argmax(&firsts), pivot + argmax(&lasts));
                mentions.push(MentionReading {
                    pivot,
                    first,
                    last,
                    class: probabilities(class),
                    place: probabilities(place),
                });
            }
        }

        let tokens = outputs.iter().zip(&parents).zip(self.relations(&outputs, &parents));
        let tokens = tokens.map(|((own, &parent), relation)| TokenReading {
            tag: own.tag(),
            parent,
            relation,
            article: probabilities(own.article),
            uninflected: sigmoid(own.uninflected[0]),
        });
        (tokens.collect(), mentions)
    }

    fn relations(&self, outputs: &[Outputs], parents: &[TokenIndex]) -> Vec<Relation> {
        let arcs =
            outputs.iter().zip(parents).flat_map(|(own, &parent)| own.dependent.iter().zip(outputs[parent].governor));
        let mut arcs = Matrix::from_vec(ROLE, arcs.map(|(dependent, governor)| dependent + governor).collect());
        arcs.gelu();
        let mut scores = self.relation.forward(&arcs);
        let relation = |(token, &parent): (TokenIndex, &TokenIndex)| {
            let scores = scores.row_mut(token);
            scores[Relation::Root as usize] = if parent == token { f32::INFINITY } else { f32::NEG_INFINITY };
            Relation::VARIANTS[argmax(scores)]
        };
        parents.iter().enumerate().map(relation).collect()
    }
}
