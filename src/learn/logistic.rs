//! L2-regularised logistic regression, which for two classes is also the maximum entropy model.

use super::{Examples, sigmoid};

const MOST_PASSES: usize = 40;
/// The mean error, in log odds, at which a fit is done.
const TOLERANCE: f32 = 0.03;

/// Minimises the log loss on the `labelled` rows plus `c2` times the squared length of the weights.
///
/// The method is coordinate descent on the dual, as in LIBLINEAR. On sparse text it needs about ten passes.
pub fn fit(examples: &Examples, labelled: &[(usize, bool)], c2: f32) -> Vec<f32> {
    let cost = 0.5 / c2;
    let mut weights = vec![0.0; examples.width()];
    let start = |&(row, label): &(usize, bool)| {
        let row = examples.row(row);
        (row, if label { 1.0 } else { -1.0 }, row.squared_length(&mut weights), Dual::default())
    };
    let mut instances: Vec<_> = labelled.iter().map(start).collect();
    let mut random = fastrand::Rng::with_seed(0);
    for pass in 0..MOST_PASSES {
        random.shuffle(&mut instances);
        let mut error = 0.0;
        for (row, sign, squared_length, dual) in &mut instances {
            let margin = *sign * row.dot(&weights);
            error += f64::from((dual.log_odds + margin).abs());
            let before = dual.share;
            dual.solve(margin, *squared_length * cost);
            row.add_to(&mut weights, *sign * cost * (dual.share - before));
        }
        if pass > 0 && error as f32 <= TOLERANCE * instances.len() as f32 {
            break;
        }
    }
    weights
}

/// An instance's part in the weights. At the optimum it is the probability of the wrong label.
#[derive(Default)]
struct Dual {
    share: f32,
    log_odds: f32,
}

impl Dual {
    /// Newton's method for the share that agrees with the margin that it leads to.
    fn solve(&mut self, margin: f32, curvature: f32) {
        let before = self.share;
        for _ in 0..20 {
            self.share = sigmoid(self.log_odds);
            let residual = self.log_odds + margin + curvature * (self.share - before);
            if residual.abs() < TOLERANCE / 4.0 {
                break;
            }
            let next = self.log_odds - residual / (1.0 + curvature * self.share * (1.0 - self.share));
            // Steps across the sigmoid's inflection can cycle. From the inflection itself they converge.
            self.log_odds = if next * self.log_odds < 0.0 { 0.0 } else { next };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::{Feature, Vector};

    #[test]
    fn reaches_the_point_where_the_gradient_vanishes() {
        let mut random = fastrand::Rng::with_seed(1);
        let vectors: Vec<Vector> = (0..300).map(|_| (0..4).map(|_| Feature(random.u32(..12))).collect()).collect();
        let labelled: Vec<_> = (0..300).map(|row| (row, vectors[row].0[0].0.0 + random.u32(..6) < 8)).collect();
        let examples: Examples = vectors.iter().collect();
        let gradient_at = |weights: &[f32], c2: f32| {
            let mut gradient: Vec<f32> = weights.iter().map(|weight| 2.0 * c2 * weight).collect();
            for &(row, label) in &labelled {
                examples.row(row).add_to(&mut gradient, sigmoid(examples.row(row).dot(weights)) - f32::from(label));
            }
            gradient.iter().map(|slope| slope * slope).sum::<f32>().sqrt()
        };
        for c2 in [0.5, 5.0] {
            assert!(gradient_at(&fit(&examples, &labelled, c2), c2) < 0.1 * gradient_at(&[0.0; 12], c2));
        }
    }

    #[test]
    fn a_lone_feature_learns_its_frequency() {
        let vector: Vector = [Feature(0)].into_iter().collect();
        let labelled: Vec<_> = (0..2000).map(|index| (0, index % 4 == 0)).collect();
        let weights = fit(&[&vector].into_iter().collect(), &labelled, 2.0);
        assert!((sigmoid(weights[0]) - 0.25).abs() < 0.01, "{weights:?}");
    }
}
