//! Learns the weights of the pair features.

use super::{Additions, Pairs};
use crate::learn::{Examples, Perceptron, Weights};

const EPOCHS: usize = 8;
/// How far on the right side a pair must be. An update moves its score by its number of features, about 70.
const MARGIN: f32 = 150.0;

/// One annotated passage.
#[derive(Clone, Copy)]
pub struct Lesson<'a> {
    /// Its pairs.
    pub pairs: &'a Pairs<'a>,
    /// The features to add to them.
    pub additions: Additions<'a>,
    /// The true chain of each mention, where the annotators marked it.
    pub chains: &'a [Option<usize>],
}

/// Trains the perceptron, and scales its weights so that the margin is 1.
///
/// Single-link clustering needs one right pair above the threshold and every wrong pair below it. So for each
/// anaphor the perceptron sees only its best right pair and its best wrong one.
pub fn train<'a>(lessons: impl IntoIterator<Item = Lesson<'a>>) -> Weights {
    let mut examples = Examples::default();
    let mut anaphors = Vec::new();
    for Lesson { pairs, additions, chains } in lessons {
        for anaphor in pairs.discourse.anaphors() {
            let mut wrong_and_right = [Vec::new(), Vec::new()];
            pairs.describe(anaphor, additions, |candidate, features| {
                let corefer = chains[anaphor].is_some() && chains[anaphor] == chains[candidate];
                wrong_and_right[usize::from(corefer)].push(examples.push(features));
            });
            anaphors.push(wrong_and_right);
        }
    }
    let mut perceptron = Perceptron::new(examples.width());
    let mut random = fastrand::Rng::with_seed(0);
    for _ in 0..EPOCHS {
        random.shuffle(&mut anaphors);
        for (rows, label) in anaphors.iter().flat_map(|sides| sides.iter().zip([false, true])) {
            let scored = rows.iter().map(|&row| (row, perceptron.score(examples.row(row))));
            if let Some((best, _)) = scored.max_by(|a, b| a.1.total_cmp(&b.1)) {
                perceptron.learn(examples.row(best), label, MARGIN);
            }
        }
    }
    examples.weights(&perceptron.averaged().iter().map(|weight| weight / MARGIN).collect::<Vec<_>>())
}
