//! A trained linear model.

use rustc_hash::FxHashMap;

use super::{Feature, Vector};

/// The weight of each feature. One that is not listed weighs nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Weights(FxHashMap<Feature, f32>);

impl Weights {
    /// The weight of one feature.
    #[inline]
    pub fn of(&self, feature: Feature) -> f32 {
        self.0.get(&feature).copied().unwrap_or(0.0)
    }

    /// Whether it has learned nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The score of an instance.
    pub fn dot(&self, vector: &Vector) -> f32 {
        vector.0.iter().map(|&(feature, value)| self.of(feature) * value).sum()
    }

    /// The features with their weights, in the order of the hashes.
    pub fn sorted(&self) -> Vec<(Feature, f32)> {
        let mut entries: Vec<_> = self.0.iter().map(|(&feature, &weight)| (feature, weight)).collect();
        entries.sort_unstable_by_key(|&(feature, _)| feature);
        entries
    }

    /// Only this many of the largest weights.
    pub fn pruned(&self, most: usize) -> Self {
        let mut entries: Vec<_> = self.0.iter().collect();
        if most < entries.len() {
            entries.select_nth_unstable_by(most, |a, b| b.1.abs().total_cmp(&a.1.abs()).then(a.0.cmp(b.0)));
        }
        entries.into_iter().take(most).map(|(&feature, &weight)| (feature, weight)).collect()
    }
}

impl FromIterator<(Feature, f32)> for Weights {
    fn from_iter<I: IntoIterator<Item = (Feature, f32)>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}
