//! A training set as a sparse matrix.

use rustc_hash::FxHashMap;

use super::{Feature, Vector, Weights};

/// Instances whose features are numbered densely, so that a learner keeps its weights in one array.
#[derive(Clone, Debug, Default)]
pub struct Examples {
    columns: FxHashMap<Feature, u32>,
    entries: Vec<(u32, f32)>,
    ends: Vec<usize>,
}

/// One instance of [`Examples`].
#[derive(Clone, Copy, Debug)]
pub struct Row<'e>(&'e [(u32, f32)]);

impl Examples {
    /// Adds an instance, and returns its index.
    pub fn push(&mut self, vector: &Vector) -> usize {
        for &(feature, value) in &vector.0 {
            let next = self.columns.len() as u32;
            self.entries.push((*self.columns.entry(feature).or_insert(next), value));
        }
        self.ends.push(self.entries.len());
        self.ends.len() - 1
    }

    /// The instance at this index.
    pub fn row(&self, index: usize) -> Row<'_> {
        Row(&self.entries[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]])
    }

    /// How many distinct features there are.
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    /// Names each of a learner's weights by its feature.
    pub fn weights(&self, dense: &[f32]) -> Weights {
        let named = self.columns.iter().map(|(&feature, &column)| (feature, dense[column as usize]));
        named.filter(|&(_, weight)| weight != 0.0).collect()
    }
}

impl<'v> FromIterator<&'v Vector> for Examples {
    fn from_iter<I: IntoIterator<Item = &'v Vector>>(vectors: I) -> Self {
        let mut examples = Self::default();
        for vector in vectors {
            examples.push(vector);
        }
        examples
    }
}

impl Row<'_> {
    /// The dot product with a learner's weights.
    #[inline]
    pub fn dot(self, dense: &[f32]) -> f32 {
        self.0.iter().map(|&(column, value)| dense[column as usize] * value).sum()
    }

    /// Adds a multiple of the instance to a learner's weights.
    #[inline]
    pub(super) fn add_to(self, dense: &mut [f32], times: f32) {
        for &(column, value) in self.0 {
            dense[column as usize] += times * value;
        }
    }

    /// The squared length, in which a feature that is listed twice counts with the sum of its values.
    pub(super) fn squared_length(self, zeros: &mut [f32]) -> f32 {
        self.add_to(zeros, 1.0);
        let squared = self.dot(zeros);
        self.0.iter().for_each(|&(column, _)| zeros[column as usize] = 0.0);
        squared
    }
}
