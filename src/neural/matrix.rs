//! Rows of floats, and the few operations that the heads need on them.

use std::ops::Range;

use super::activation::gelu;
use super::kernel::{self, Job, Kernel};

/// A row-major matrix.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matrix {
    rows: usize,
    cols: usize,
    values: Vec<f32>,
}

impl Matrix {
    /// A matrix of zeros.
    pub fn zeros(rows: usize, cols: usize) -> Self {
        Self { rows, cols, values: vec![0.0; rows * cols] }
    }

    /// Cuts `values` into rows.
    ///
    /// # Panics
    ///
    /// If the last row would be incomplete.
    pub fn from_vec(cols: usize, values: Vec<f32>) -> Self {
        assert!(values.len().is_multiple_of(cols), "an incomplete row");
        Self { rows: values.len() / cols.max(1), cols, values }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The length of a row.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// One row.
    #[inline]
    pub fn row(&self, index: usize) -> &[f32] {
        &self.values[index * self.cols..][..self.cols]
    }

    /// One row, to be changed.
    #[inline]
    pub fn row_mut(&mut self, index: usize) -> &mut [f32] {
        &mut self.values[index * self.cols..][..self.cols]
    }

    /// All the rows, one after another.
    pub fn as_slice(&self) -> &[f32] {
        &self.values
    }

    /// Applies GELU to every value, within 0.001.
    pub fn gelu(&mut self) {
        kernel::run(Gelu(&mut self.values));
    }

    /// Puts each of `rows` in a lane. Spare lanes repeat the last row.
    // Inlined into an AVX-512 job, this and the next would become gathers and scatters, which are slower.
    #[inline(never)]
    pub(super) fn copy_to_groups<K: Kernel>(&self, rows: Range<usize>, groups: &mut [K]) {
        for (group, first) in groups.chunks_exact_mut(self.cols).zip(rows.clone().step_by(K::LANES)) {
            for quarter in 0..K::LANES / 4 {
                let row = |lane: usize| self.row((first + 4 * quarter + lane).min(rows.end - 1));
                let columns = row(0).iter().zip(row(1)).zip(row(2).iter().zip(row(3)));
                for (vector, ((&a, &b), (&c, &d))) in group.iter_mut().zip(columns) {
                    vector.lanes_mut().as_chunks_mut().0[quarter] = [a, b, c, d];
                }
            }
        }
    }

    /// Fills each of `rows` from a lane.
    #[inline(never)]
    pub(super) fn copy_from_groups<K: Kernel>(&mut self, rows: Range<usize>, groups: &[K]) {
        for (index, row) in rows.enumerate() {
            let group = &groups[index / K::LANES * self.cols..];
            for (value, vector) in self.row_mut(row).iter_mut().zip(group) {
                *value = vector.lanes()[index % K::LANES];
            }
        }
    }
}

struct Gelu<'a>(&'a mut [f32]);

impl Job for Gelu<'_> {
    type Output = ();

    #[inline(always)]
    fn run<K: Kernel>(self) {
        let mut vector = K::word(0);
        let mut chunks = self.0.chunks_exact_mut(K::LANES);
        for values in &mut chunks {
            vector.lanes_mut().copy_from_slice(values);
            values.copy_from_slice(gelu(vector).lanes());
        }
        let rest = chunks.into_remainder();
        vector.lanes_mut()[..rest.len()].copy_from_slice(rest);
        rest.copy_from_slice(&gelu(vector).lanes()[..rest.len()]);
    }
}

/// The dot product of two rows of the same length.
#[inline]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    debug_assert_eq!(a.len(), b.len());
    // Eight running sums vectorise on every target, and add up in the same order on all.
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (a, b) in a.iter().zip(b) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    a_rest.iter().zip(b_rest).fold(sums.iter().sum(), |total, (a, b)| total + a * b)
}

/// Turns scores into probabilities. A score of minus infinity gets none.
pub fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for score in scores.iter_mut() {
        *score = (*score - best).exp();
        total += *score;
    }
    for score in scores {
        *score /= total.max(f32::MIN_POSITIVE);
    }
}
