//! Self-attention in integers.
//!
//! A head's keys and values play the part of weights, in 7 bits with a range for each feature.
//! Queries and attention weights play the part of activations, in 8 bits with a range for each
//! piece. The keys' offsets add the same amount to all of a query's scores, so they drop out.

use super::activation::exp2_times_255;
use super::codes::{Column, LEAST_RANGE, ONES, ROUNDER, SIGNED_ROUNDER, bounds, multiply, pack, pack_signed, quantise};
use super::kernel::{CODE_BITS, CODES_PER_WORD, Kernel, PANEL};

/// The number of features in a head.
pub const HEAD: usize = 32;

const HEAD_WORDS: usize = HEAD / CODES_PER_WORD;

/// `log2(e) / sqrt(HEAD)`, which turns a score into a power of two.
const TEMPERATURE: f32 = std::f32::consts::LOG2_E * std::f32::consts::FRAC_1_SQRT_2 / 4.0;

/// The range of one feature over all pieces: a value is `low + step * code`.
#[derive(Clone, Copy, Default)]
struct Range {
    low: f32,
    step: f32,
}

impl Range {
    /// The range of `feature` in groups that are `width` wide.
    #[inline(always)]
    fn of<K: Kernel>(groups: &[K], width: usize, feature: usize) -> Self {
        let (mut lows, mut highs) = (groups[feature], groups[feature]);
        for &value in groups[feature..].iter().step_by(width) {
            (lows, highs) = (lows.min(value), highs.max(value));
        }
        let low = lows.lanes().iter().fold(f32::MAX, |a, &b| if b < a { b } else { a });
        let high = highs.lanes().iter().fold(f32::MIN, |a, &b| if b > a { b } else { a });
        Self { low, step: (high - low + LEAST_RANGE) / 127.0 }
    }

    /// Codes in `0..=127`, added to [`ROUNDER`].
    #[inline(always)]
    fn round<K: Kernel>(self, value: K) -> K {
        value.sub(K::splat(self.low)).mul(K::splat(1.0 / self.step)).add(K::splat(ROUNDER))
    }
}

/// Room for one head's work on one window.
pub struct Attention<K> {
    pieces: usize,
    /// `[pieces / PANEL, HEAD_WORDS]`
    keys: Vec<Column>,
    key_ranges: [Range; HEAD],
    /// `[HEAD / PANEL, pieces / CODES_PER_WORD]`
    values: Vec<Column>,
    value_ranges: [Range; HEAD],
    value_sums: [f32; HEAD],
    /// `[pieces]`, for one group of queries.
    scores: Vec<K>,
    /// `[pieces / CODES_PER_WORD]`, for one group of queries.
    weights: Vec<K>,
}

impl<K: Kernel> Attention<K> {
    #[inline(always)]
    pub fn new(pieces: usize) -> Self {
        let padded = pieces.next_multiple_of(PANEL);
        Self {
            pieces,
            keys: vec![[0; PANEL]; padded / PANEL * HEAD_WORDS],
            key_ranges: [Range::default(); HEAD],
            values: vec![[0; PANEL]; HEAD / PANEL * padded / CODES_PER_WORD],
            value_ranges: [Range::default(); HEAD],
            value_sums: [0.0; HEAD],
            scores: vec![K::word(0); padded],
            weights: vec![K::word(0); padded / CODES_PER_WORD],
        }
    }

    /// Reads groups of `width` queries, keys and values, and writes groups of `width` features.
    /// Spare lanes must repeat a real piece, so that they widen no range.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub fn apply(&mut self, qkv: &[K], width: usize, output: &mut [K]) {
        for head in (0..width).step_by(HEAD) {
            self.quantise_keys(qkv, 3 * width, width + head);
            self.quantise_values(qkv, 3 * width, 2 * width + head);
            for (group, output) in qkv.chunks_exact(3 * width).zip(output.chunks_exact_mut(width)) {
                let (best, step) = self.score(&group[head..][..HEAD]);
                let total = self.weigh(best, step);
                self.average(total, &mut output[head..][..HEAD]);
            }
        }
    }

    #[inline(always)]
    fn quantise_keys(&mut self, groups: &[K], width: usize, first: usize) {
        for (feature, range) in self.key_ranges.iter_mut().enumerate() {
            *range = Range::of(groups, width, first + feature);
        }
        let panels = self.keys.chunks_mut(K::LANES / PANEL * HEAD_WORDS);
        for (group, panels) in groups.chunks_exact(width).zip(panels) {
            let keys = group[first..][..HEAD].as_chunks::<CODES_PER_WORD>().0;
            let ranges = self.key_ranges.as_chunks::<CODES_PER_WORD>().0;
            for (word, (&(mut keys), ranges)) in keys.iter().zip(ranges).enumerate() {
                for (key, range) in keys.iter_mut().zip(ranges) {
                    *key = range.round(*key);
                }
                let words = pack(keys);
                let columns = words.lanes().as_chunks::<PANEL>().0;
                for (panel, column) in panels.chunks_exact_mut(HEAD_WORDS).zip(columns) {
                    panel[word] = column.map(f32::to_bits);
                }
            }
        }
    }

    #[inline(always)]
    fn quantise_values(&mut self, groups: &[K], width: usize, first: usize) {
        let depth = self.weights.len();
        for feature in 0..HEAD {
            let range = Range::of(groups, width, first + feature);
            let panel = &mut self.values[feature / PANEL * depth..][..depth];
            let values = groups[first + feature..].iter().step_by(width);
            let mut sum = 0;
            for (&value, columns) in values.zip(panel.chunks_mut(K::LANES / CODES_PER_WORD)) {
                let rounded = range.round(value);
                for (column, codes) in columns.iter_mut().zip(rounded.lanes().as_chunks::<CODES_PER_WORD>().0) {
                    let mut word = 0;
                    for (index, code) in codes.iter().enumerate() {
                        let code = code.to_bits() & 0x7f;
                        word |= code << (index * CODE_BITS);
                        sum += code;
                    }
                    column[feature % PANEL] = word;
                }
            }
            self.value_ranges[feature] = range;
            self.value_sums[feature] = sum as f32;
        }
    }

    /// Scores every key for one group of queries. Returns the best score, and the size of a unit
    /// of score in powers of two.
    #[inline(always)]
    fn score(&mut self, queries: &[K]) -> (K, K) {
        let mut scaled = [K::word(0); HEAD];
        for ((scaled, query), range) in scaled.iter_mut().zip(queries).zip(&self.key_ranges) {
            *scaled = query.mul(K::splat(range.step));
        }
        let (low, high) = bounds(&scaled);
        let size = high.max(K::splat(LEAST_RANGE).sub(low)).max(K::splat(LEAST_RANGE));
        let mut codes = [K::word(0); HEAD_WORDS];
        quantise(&scaled, K::splat(127.0).div(size), K::splat(SIGNED_ROUNDER), &mut codes);

        // Were the length known, the loop would be unrolled into more values than there are registers.
        let codes = std::hint::black_box(&codes[..]);
        let mut best = K::splat(f32::MIN);
        let panels = self.keys.chunks_exact(codes.len());
        for (panel, scores) in panels.zip(self.scores.as_chunks_mut::<PANEL>().0) {
            let sums = multiply(panel, codes, K::word(0));
            for (score, sum) in scores.iter_mut().zip(&sums) {
                *score = sum.to_floats();
                best = best.max(*score);
            }
        }
        self.scores[self.pieces..].fill(K::splat(-1e30));
        (best, size.mul(K::splat(TEMPERATURE / 127.0)))
    }

    /// Turns the scores into weights in `0..=255`, stored less 128. Returns their sum.
    #[inline(always)]
    fn weigh(&mut self, best: K, step: K) -> K {
        let mut total = K::word(128 * self.scores.len() as u32);
        for (word, &(mut scores)) in self.weights.iter_mut().zip(self.scores.as_chunks().0) {
            for score in &mut scores {
                let weight = exp2_times_255(K::sub(*score, best).mul(step));
                *score = weight.add(K::splat(SIGNED_ROUNDER - 128.0));
            }
            *word = pack_signed(scores);
            total = total.dot(*word, K::word(ONES));
        }
        total.to_floats()
    }

    /// Writes the weighted mean of the values.
    #[inline(always)]
    fn average(&self, total: K, output: &mut [K]) {
        let share = K::splat(1.0).div(total);
        for (index, panel) in self.values.chunks_exact(self.weights.len()).enumerate() {
            let sums = multiply(panel, &self.weights, K::word(0));
            for (row, sum) in sums.iter().enumerate() {
                let feature = index * PANEL + row;
                let Range { low, step } = self.value_ranges[feature];
                let code = sum.to_floats().add(K::splat(128.0 * self.value_sums[feature])).mul(share);
                output[feature] = code.mul(K::splat(step)).add(K::splat(low));
            }
        }
    }
}
