//! The heads of `training/link_heads.py`: a cheap pass over a bounded set of earlier mentions,
//! then a careful one over the best few.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::pair_features::{self, Profile, REPETITIONS};
use super::pointer::BUCKETS;
use super::{Reading, linear, take};
use crate::neural::{Linear, LoadError, Matrix, Weights, dot};

const HIDDEN: usize = 256;
const PAIR: usize = 128;
const FACTOR: usize = 96;
const SMALL: usize = 32;
/// What a reading keeps of each mention: its hidden layer, then its bare word as a substitute.
pub const VECTOR: usize = HIDDEN + SMALL;
/// They are most of a long text's memory, so they are kept as 16-bit multiples of this.
const STEP: f32 = 1.0 / 512.0;

/// The cheap pass sees this many mentions back, and beyond them the last few that share a word.
const RECENT: usize = 96;
const REPEATS: usize = 4;
/// The careful pass sees this many.
const CANDIDATES: usize = 16;
/// An anchor is looked for this many mentions back.
const ANCHORS: usize = 24;
/// This many mentions are scored together. The output layer's rows are wide, so only theirs are held.
const BLOCK: usize = 1024;

/// A possible antecedent. Having none scores 0.
#[derive(Clone, Copy, Debug)]
pub struct Scored {
    pub mention: usize,
    pub score: f32,
    /// How well the candidate's word fits the anaphor's context, as a logit.
    pub substitutability: f32,
    /// The probability that the two are of one class.
    pub class_agreement: f32,
}

#[derive(Clone, Debug, Default)]
pub struct MentionScores {
    pub candidates: Vec<Scored>,
    /// The likeliest bridging anchor, with its logit.
    pub anchor: Option<(usize, f32)>,
}

impl MentionScores {
    /// The same for other numbers of the mentions. Those that have none drop out.
    pub fn renumbered(mut self, ids: &[Option<usize>]) -> Self {
        self.candidates.retain_mut(|scored| ids[scored.mention].map(|id| scored.mention = id).is_some());
        Self { anchor: self.anchor.and_then(|(anchor, logit)| Some((ids[anchor]?, logit))), ..self }
    }
}

/// One mention's row of the output layer.
struct Outputs<'a> {
    rough_query: &'a [f32; 64],
    rough_key: &'a [f32; 64],
    distance_bias: &'a [f32; BUCKETS],
    repetition_bias: &'a [f32; REPETITIONS],
    anaphor: &'a [f32; PAIR],
    candidate: &'a [f32; PAIR],
    anaphor_factor: &'a [f32; FACTOR],
    candidate_factor: &'a [f32; FACTOR],
    context: &'a [f32; SMALL],
    bridge_query: &'a [f32; SMALL],
    bridge_key: &'a [f32; SMALL],
    bridge_bias: &'a [f32; BUCKETS],
}

impl<'a> Outputs<'a> {
    const WIDTH: usize = 2 * (64 + PAIR + FACTOR + BUCKETS) + REPETITIONS + 3 * SMALL;

    fn new(mut row: &'a [f32]) -> Self {
        let row = &mut row;
        Self {
            rough_query: take(row),
            rough_key: take(row),
            distance_bias: take(row),
            repetition_bias: take(row),
            anaphor: take(row),
            candidate: take(row),
            anaphor_factor: take(row),
            candidate_factor: take(row),
            context: take(row),
            bridge_query: take(row),
            bridge_key: take(row),
            bridge_bias: take(row),
        }
    }
}

fn product(query: &[f32], key: &[f32]) -> f32 {
    dot(query, key) / (query.len() as f32).sqrt()
}

pub struct LinkHeads {
    hidden: Linear,
    output: Linear,
    substitute: Linear,
    product: Linear,
    features: Matrix,
    /// What substitutability and class agreement each add to a pair.
    evidence: Matrix,
    score: Vec<f32>,
}

impl LinkHeads {
    pub fn load(weights: &Weights, width: usize) -> Result<Self, LoadError> {
        let table = weights.table("links.features")?;
        let mut features = Matrix::zeros(pair_features::ROWS, PAIR);
        if (table.rows(), table.cols()) != (features.rows(), features.cols()) {
            return Err(LoadError::Shape { name: "links.features".to_owned() });
        }
        (0..table.rows()).for_each(|row| table.add_row(row, features.row_mut(row)));
        Ok(Self {
            hidden: linear(weights, "links.hidden", width, HIDDEN)?,
            output: linear(weights, "links.output", HIDDEN, Outputs::WIDTH)?,
            substitute: linear(weights, "links.substitute", width, SMALL)?,
            product: linear(weights, "links.product", FACTOR, PAIR)?,
            features,
            evidence: Matrix::from_vec(PAIR, weights.vector("links.evidence", 2 * PAIR)?),
            score: weights.vector("links.score", PAIR)?,
        })
    }

    /// [`VECTOR`] numbers for each mention, given its pivot in context and alone.
    pub fn vectors(&self, in_context: &Matrix, mut alone: Matrix) -> Vec<Arc<[i16]>> {
        let mut hidden = self.hidden.forward(in_context);
        hidden.gelu();
        for mention in 0..alone.rows() {
            let row = alone.row_mut(mention);
            let size = (dot(row, row) / row.len() as f32 + 1e-12).sqrt();
            row.iter_mut().for_each(|value| *value /= size);
        }
        let substitutes = self.substitute.forward(&alone);
        let vector = |mention: usize| {
            hidden
                .row(mention)
                .iter()
                .chain(substitutes.row(mention))
                .map(|value| (value / STEP).round() as i16)
                .collect()
        };
        (0..hidden.rows()).map(vector).collect()
    }

    pub fn score(&self, reading: &Reading, profiles: &[Profile]) -> Vec<MentionScores> {
        let mut scores = Vec::with_capacity(profiles.len());
        for repeats in repeats(profiles).chunks(BLOCK) {
            let block = scores.len()..scores.len() + repeats.len();
            let near = recent(block.start).start..block.end;
            let mut far: Vec<usize> =
                repeats.iter().flatten().copied().filter(|&mention| mention < near.start).collect();
            far.sort_unstable();
            far.dedup();
            let hidden =
                near.clone().chain(far.iter().copied()).flat_map(|mention| &reading.vectors[mention][..HIDDEN]);
            let output = self.output.forward(&Matrix::from_vec(HIDDEN, hidden.map(widened).collect()));
            let outputs = (0..output.rows()).map(|row| Outputs::new(output.row(row))).collect();
            let scorer = Scorer { heads: self, reading, profiles, near, far, outputs };
            scores.extend(block.zip(repeats).map(|(anaphor, repeats)| {
                let best = scorer.rough(anaphor, repeats.iter().copied().chain(recent(anaphor)));
                MentionScores { candidates: scorer.careful(anaphor, best), anchor: scorer.anchor(anaphor) }
            }));
        }
        scores
    }
}

fn widened(steps: &i16) -> f32 {
    f32::from(*steps) * STEP
}

fn recent(anaphor: usize) -> Range<usize> {
    anaphor.saturating_sub(RECENT)..anaphor
}

/// For each mention, the last few before the recent ones that share a word with it.
fn repeats(profiles: &[Profile]) -> Vec<Vec<usize>> {
    // Mentions are filed under their own stem and the next, which in a name is the surname.
    let mut by_stem: FxHashMap<(u32, bool), Vec<usize>> = FxHashMap::default();
    let of = |(anaphor, profile): (usize, &Profile)| {
        let [_, own, next, _] = profile.stems;
        let files = [own.zip(Some(true)), own.zip(Some(false))].map(|key| by_stem.get(&key?));
        let repeats = files.into_iter().flatten().flat_map(|file| {
            file[..file.partition_point(|&mention| mention < recent(anaphor).start)].iter().rev().take(REPEATS)
        });
        let repeats = repeats.copied().collect();
        for key in [own.zip(Some(true)), next.filter(|_| next != own).zip(Some(false))].into_iter().flatten() {
            by_stem.entry(key).or_default().push(anaphor);
        }
        repeats
    };
    profiles.iter().enumerate().map(of).collect()
}

/// Scores the mentions of one block.
struct Scorer<'a> {
    heads: &'a LinkHeads,
    reading: &'a Reading,
    profiles: &'a [Profile],
    /// The block, with the recent mentions before it.
    near: Range<usize>,
    /// The earlier mentions that it repeats, in order.
    far: Vec<usize>,
    /// Those of `near`, then those of `far`.
    outputs: Vec<Outputs<'a>>,
}

impl Scorer<'_> {
    fn outputs(&self, mention: usize) -> &Outputs<'_> {
        let far = || self.near.len() + self.far.partition_point(|&other| other < mention);
        &self.outputs[mention.checked_sub(self.near.start).unwrap_or_else(far)]
    }

    /// The best few candidates, with their rough scores.
    fn rough(&self, anaphor: usize, candidates: impl Iterator<Item = usize>) -> Vec<(usize, f32)> {
        let (own, profile) = (self.outputs(anaphor), &self.profiles[anaphor]);
        let score = |candidate: usize| {
            let other = &self.profiles[candidate];
            let bias = own.distance_bias[profile.distance(other)] + own.repetition_bias[profile.repetition(other)];
            (candidate, product(own.rough_query, self.outputs(candidate).rough_key) + bias)
        };
        let mut scored: Vec<_> = candidates.map(score).collect();
        if scored.len() > CANDIDATES {
            scored.select_nth_unstable_by(CANDIDATES, |a, b| b.1.total_cmp(&a.1).then(b.0.cmp(&a.0)));
            scored.truncate(CANDIDATES);
        }
        scored.sort_unstable_by_key(|&(candidate, _)| candidate);
        scored
    }

    fn careful(&self, anaphor: usize, best: Vec<(usize, f32)>) -> Vec<Scored> {
        let Self { heads, reading, profiles, .. } = self;
        let own = self.outputs(anaphor);
        let mut factors = Matrix::zeros(best.len(), FACTOR);
        for (row, &(candidate, _)) in best.iter().enumerate() {
            let both = own.anaphor_factor.iter().zip(self.outputs(candidate).candidate_factor);
            factors.row_mut(row).iter_mut().zip(both).for_each(|(factor, (a, b))| *factor = a * b);
        }
        let mut pairs = heads.product.forward(&factors);
        let scored = best.into_iter().enumerate().map(|(row, (mention, rough))| {
            let substitutability = product(
                own.context,
                &std::array::from_fn::<_, SMALL, _>(|at| widened(&reading.vectors[mention][HIDDEN + at])),
            );
            let class_agreement = dot(&reading.mentions[anaphor].class, &reading.mentions[mention].class);
            // Slices of a known length let this run as one vectorised pass.
            let pair = &mut pairs.row_mut(row)[..PAIR];
            let [a, b, c, d, e] = profiles[anaphor].rows(&profiles[mention]).map(|row| heads.features.row(row));
            let (a, b, c, d, e) = (&a[..PAIR], &b[..PAIR], &c[..PAIR], &d[..PAIR], &e[..PAIR]);
            let (fits, agrees) = (&heads.evidence.row(0)[..PAIR], &heads.evidence.row(1)[..PAIR]);
            let other = self.outputs(mention).candidate;
            for i in 0..PAIR {
                let known = pair[i] + a[i] + b[i] + c[i] + d[i] + e[i] + own.anaphor[i] + other[i];
                let unit = known + substitutability * fits[i] + class_agreement * agrees[i];
                pair[i] = if unit > 0.0 { unit } else { 0.0 };
            }
            Scored { mention, score: rough + dot(pair, &heads.score), substitutability, class_agreement }
        });
        scored.collect()
    }

    fn anchor(&self, mention: usize) -> Option<(usize, f32)> {
        let own = self.outputs(mention);
        let scored = (mention.saturating_sub(ANCHORS)..mention).map(|anchor| {
            let bias = own.bridge_bias[self.profiles[mention].distance(&self.profiles[anchor])];
            (anchor, product(own.bridge_query, self.outputs(anchor).bridge_key) + bias)
        });
        scored.max_by(|a, b| a.1.total_cmp(&b.1))
    }
}
