//! A linear-chain conditional random field over two labels.

use std::ops::Range;

use super::{Examples, lbfgs};

/// The weights of a field, for the features of one [`Examples`].
#[derive(Clone, Debug)]
pub struct Crf {
    /// What each feature adds to the label `true`, and then the scores of the four transitions.
    parameters: Vec<f32>,
}

impl Crf {
    /// A field that has learned nothing.
    pub fn new(examples: &Examples) -> Self {
        Self { parameters: vec![0.0; examples.width() + 4] }
    }

    /// Minimises the log loss of these sequences of rows plus `c2` times the squared length of the weights.
    /// It starts from the present weights, which makes a search over `c2` cheap.
    pub fn fit(&mut self, examples: &Examples, labels: &[bool], sequences: &[Range<usize>], c2: f32) {
        lbfgs::minimise(&mut self.parameters, |parameters, gradient| {
            let mut loss = 0.0;
            for (slope, weight) in gradient.iter_mut().zip(parameters) {
                *slope = 2.0 * c2 * weight;
                loss += f64::from(c2 * weight * weight);
            }
            for rows in sequences {
                loss += log_loss(parameters, examples, rows.clone(), labels, gradient);
            }
            loss
        });
    }

    /// The likeliest labels of a sequence of rows, by the Viterbi algorithm.
    pub fn decode(&self, examples: &Examples, rows: Range<usize>) -> Vec<bool> {
        let mut best = [0.0; 2];
        let mut pointers = Vec::with_capacity(rows.len());
        for row in rows.clone() {
            let scores = scores(&self.parameters, examples, row, row == rows.start);
            let from = [0, 1].map(|to| usize::from(best[1] + scores[1][to] > best[0] + scores[0][to]));
            best = [0, 1].map(|to| best[from[to]] + scores[from[to]][to]);
            pointers.push(from);
        }
        let mut label = usize::from(best[1] > best[0]);
        let mut labels = vec![false; rows.len()];
        for (index, from) in pointers.iter().enumerate().rev() {
            labels[index] = label == 1;
            label = from[label];
        }
        labels
    }
}

/// The score of each `[previous][label]` at a row. Nothing leads into the first row.
fn scores(parameters: &[f32], examples: &Examples, row: usize, is_first: bool) -> [[f64; 2]; 2] {
    let emissions = [0.0, examples.row(row).dot(parameters)];
    let transition = |from: usize, to: usize| if is_first { 0.0 } else { parameters[examples.width() + 2 * from + to] };
    [0, 1].map(|from| [0, 1].map(|to| f64::from(transition(from, to) + emissions[to])))
}

/// The negative log probability of one sequence's labels, by the forward-backward algorithm. Adds its gradient.
fn log_loss(parameters: &[f32], examples: &Examples, rows: Range<usize>, labels: &[bool], gradient: &mut [f32]) -> f64 {
    let gold = |row: usize| (usize::from(row > rows.start && labels[row - 1]), usize::from(labels[row]));
    let mut loss = 0.0;
    let mut forward = [1.0, 0.0];
    let mut steps = Vec::with_capacity(rows.len());
    for row in rows.clone() {
        let scores = scores(parameters, examples, row, row == rows.start);
        let factors = scores.map(|scores| scores.map(f64::exp));
        let next = [0, 1].map(|to| forward[0] * factors[0][to] + forward[1] * factors[1][to]);
        let total = next[0] + next[1];
        loss += total.ln() - scores[gold(row).0][gold(row).1];
        steps.push((forward, factors.map(|factors| factors.map(|factor| factor / total))));
        forward = next.map(|mass| mass / total);
    }
    let mut backward = [1.0, 1.0];
    for (row, (forward, factors)) in rows.clone().zip(steps).rev() {
        let mut excess = [0, 1].map(|from| [0, 1].map(|to| (forward[from] * factors[from][to] * backward[to]) as f32));
        excess[gold(row).0][gold(row).1] -= 1.0;
        examples.row(row).add_to(gradient, excess[0][1] + excess[1][1]);
        if row > rows.start {
            let transitions = gradient[examples.width()..].iter_mut();
            transitions.zip(excess.as_flattened()).for_each(|(slope, excess)| *slope += excess);
        }
        backward = factors.map(|factors| factors[0] * backward[0] + factors[1] * backward[1]);
    }
    loss
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::{Feature, Vector};

    const PARAMETERS: [f32; 7] = [0.9, -1.4, 0.3, 0.5, -0.2, 0.8, -1.1];

    fn examples(features: &[u32]) -> Examples {
        let vectors: Vec<Vector> = features.iter().map(|&feature| [Feature(feature)].into_iter().collect()).collect();
        vectors.iter().collect()
    }

    #[test]
    fn agrees_with_a_sum_over_every_labelling() {
        let features = [0, 1, 2, 1, 0];
        let examples = examples(&features);
        let labellings: Vec<Vec<bool>> = (0..32).map(|bits| (0..5).map(|at| bits >> at & 1 == 1).collect()).collect();
        let mass = |labels: &[bool]| {
            let emitted = features.iter().zip(labels).map(|(&at, &label)| PARAMETERS[at as usize] * f32::from(label));
            let moved = labels.windows(2).map(|pair| PARAMETERS[3 + 2 * usize::from(pair[0]) + usize::from(pair[1])]);
            f64::from(emitted.chain(moved).sum::<f32>()).exp()
        };
        let total: f64 = labellings.iter().map(|labels| mass(labels)).sum();
        for labels in &labellings {
            let loss = log_loss(&PARAMETERS, &examples, 0..5, labels, &mut [0.0; 7]);
            assert!((loss + (mass(labels) / total).ln()).abs() < 1e-5);
        }
        let best = labellings.iter().max_by(|a, b| mass(a).total_cmp(&mass(b))).unwrap();
        assert_eq!(&Crf { parameters: PARAMETERS.to_vec() }.decode(&examples, 0..5), best);
    }

    #[test]
    fn the_gradient_matches_finite_differences() {
        let (examples, labels) = (examples(&[0, 1, 2, 1, 0]), [true, true, false, true, false]);
        let mut gradient = [0.0; 7];
        let loss = log_loss(&PARAMETERS, &examples, 0..5, &labels, &mut gradient);
        for (at, slope) in gradient.into_iter().enumerate() {
            let mut nudged = PARAMETERS;
            nudged[at] += 1e-3;
            let rise = log_loss(&nudged, &examples, 0..5, &labels, &mut [0.0; 7]) - loss;
            assert!((rise / 1e-3 - f64::from(slope)).abs() < 1e-2);
        }
    }

    #[test]
    fn learns_an_alternation_that_the_features_do_not_show() {
        let examples = examples(&[0, 1, 1, 1, 1, 1, 1, 1]);
        let labels: Vec<_> = (0..8).map(|at| at % 2 == 0).collect();
        let mut crf = Crf::new(&examples);
        crf.fit(&examples, &labels, &[0..8, 0..5], 0.1);
        assert_eq!(crf.decode(&examples, 0..8), labels);
    }
}
