//! The averaged perceptron.

use super::Row;

/// A binary perceptron that remembers the mean of all the weights that it has had.
pub struct Perceptron {
    weights: Vec<f32>,
    /// Each update times the step at which it was made, from which the mean follows without a pass at every step.
    dated: Vec<f32>,
    steps: usize,
}

impl Perceptron {
    /// Starts from zero, for this many features.
    pub fn new(width: usize) -> Self {
        Self { weights: vec![0.0; width], dated: vec![0.0; width], steps: 0 }
    }

    /// The score under the latest weights.
    pub fn score(&self, row: Row) -> f32 {
        row.dot(&self.weights)
    }

    /// Sees one instance, and learns from it unless it is on the right side by more than `margin`.
    pub fn learn(&mut self, row: Row, label: bool, margin: f32) {
        let sign = if label { 1.0 } else { -1.0 };
        if sign * self.score(row) <= margin {
            row.add_to(&mut self.weights, sign);
            row.add_to(&mut self.dated, sign * self.steps as f32);
        }
        self.steps += 1;
    }

    /// The mean of the weights after each step.
    pub fn averaged(&self) -> Vec<f32> {
        let steps = self.steps.max(1) as f32;
        self.weights.iter().zip(&self.dated).map(|(weight, dated)| weight - dated / steps).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::{Examples, Feature, Vector};

    #[test]
    fn the_average_is_the_mean_of_the_weights_after_each_step() {
        let vectors: Vec<Vector> =
            (0..40).map(|n| [Feature(n % 3), Feature(3 + n % 5)].into_iter().collect()).collect();
        let examples: Examples = vectors.iter().collect();
        let mut perceptron = Perceptron::new(8);
        let mut mean = [0.0; 8];
        for row in 0..40 {
            perceptron.learn(examples.row(row), row % 3 == 0, 0.0);
            mean.iter_mut().zip(&perceptron.weights).for_each(|(mean, weight)| *mean += weight / 40.0);
        }
        let averaged = perceptron.averaged();
        assert!(averaged.iter().zip(mean).all(|(lazy, plain)| (lazy - plain).abs() < 1e-5));
        assert!((0..40).all(|row| (examples.row(row).dot(&averaged) > 0.0) == (row % 3 == 0)));
    }
}
