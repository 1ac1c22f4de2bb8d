//! Heads with which a token points at another of its sentence.

use super::take;
use crate::neural::dot;

/// How many values [`bucket`] has.
pub const BUCKETS: usize = 10;
const OFFSETS: usize = 2 * BUCKETS - 1;

/// 0 to 4 as they are, then 5-7, 8-15, 16-31, 32-63 and the rest.
pub fn bucket(distance: usize) -> usize {
    if distance <= 4 { distance } else { (distance.ilog2() as usize + 3).min(BUCKETS - 1) }
}

/// One token's part in such a head.
pub struct Pointer<'a, const N: usize> {
    query: &'a [f32; N],
    key: &'a [f32; N],
    /// Its liking for each signed distance.
    offsets: &'a [f32; OFFSETS],
}

impl<'a, const N: usize> Pointer<'a, N> {
    pub const WIDTH: usize = 2 * N + OFFSETS;

    pub fn take(row: &mut &'a [f32]) -> Self {
        Self { query: take(row), key: take(row), offsets: take(row) }
    }

    /// How well this token, at `from`, likes the `target` at `to`.
    pub fn score(&self, from: usize, target: &Self, to: usize) -> f32 {
        let steps = bucket(from.abs_diff(to));
        let offset = if to < from { BUCKETS - 1 - steps } else { BUCKETS - 1 + steps };
        dot(self.query, target.key) / (N as f32).sqrt() + self.offsets[offset]
    }
}
