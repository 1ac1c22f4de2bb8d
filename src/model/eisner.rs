//! The best projective dependency tree (Eisner 1996).

use super::argmax;

/// The parent of each of `count` words, where `scores[dependent * count + parent]` rates an arc.
///
/// A root is its own parent, in the scores as in the result. A sentence may have several, as a
/// heading that runs into its text does.
pub fn parents(scores: &[f32], count: usize) -> Vec<usize> {
    let greedy: Vec<usize> = scores.chunks(count).map(argmax).collect();
    if is_projective_forest(&greedy) {
        return greedy;
    }
    // Position 0 is an artificial root, which nothing may govern.
    let chart = Chart::fill(count + 1, |parent, dependent| match (parent, dependent) {
        (_, 0) => f32::NEG_INFINITY,
        (0, _) => scores[(dependent - 1) * (count + 1)],
        _ => scores[(dependent - 1) * count + parent - 1],
    });
    let mut parents: Vec<usize> = (0..count).collect();
    let mut spans = vec![(0, count)];
    while let Some((head, end)) = spans.pop() {
        if head != end {
            let child = chart.complete[head * chart.size + end].1;
            let split = chart.open[head * chart.size + child].1;
            if head > 0 && child > 0 {
                parents[child - 1] = head - 1;
            }
            spans.extend([(child, end), (head.min(child), split), (head.max(child), split + 1)]);
        }
    }
    parents
}

/// Whether every word reaches a root, and no arc crosses another or passes over a root.
fn is_projective_forest(parents: &[usize]) -> bool {
    let lineage =
        |word: usize| std::iter::successors(Some(word), |&word| Some(parents[word]).filter(|&parent| parent != word));
    (0..parents.len()).all(|word| lineage(word).nth(parents.len()).is_none())
        && parents.iter().enumerate().all(|(word, &parent)| {
            (word.min(parent) + 1..word.max(parent)).all(|between| lineage(between).any(|ancestor| ancestor == parent))
        })
}

/// The best score and split point of each span, indexed by its head and then its other end.
struct Chart {
    size: usize,
    /// Spans whose other end takes no more dependents.
    complete: Vec<(f32, usize)>,
    /// Spans under an arc from the head to the other end.
    open: Vec<(f32, usize)>,
}

impl Chart {
    fn fill(size: usize, arc: impl Fn(usize, usize) -> f32) -> Self {
        fn best(splits: std::ops::Range<usize>, score: impl Fn(usize) -> f32) -> (f32, usize) {
            let first = (f32::NEG_INFINITY, splits.start);
            splits
                .map(|split| (score(split), split))
                .fold(first, |best, next| if next.0 > best.0 { next } else { best })
        }
        let (mut complete, mut open) = (vec![(0.0, 0); size * size], vec![(0.0, 0); size * size]);
        let at = |head: usize, end: usize| head * size + end;
        for length in 1..size {
            for (left, right) in (0..).zip(length..size) {
                let (inside, split) =
                    best(left..right, |split| complete[at(left, split)].0 + complete[at(right, split + 1)].0);
                for (head, end, children) in [(left, right, left + 1..right + 1), (right, left, left..right)] {
                    open[at(head, end)] = (inside + arc(head, end), split);
                    complete[at(head, end)] =
                        best(children, |child| open[at(head, child)].0 + complete[at(child, end)].0);
                }
            }
        }
        Self { size, complete, open }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1996), ..ProptestConfig::default() })]
        #[test]
        fn finds_what_trying_every_tree_finds(scores in prop::collection::vec(-5.0f32..5.0, 16)) {
            let total = |parents: &[usize]| parents.iter().enumerate().map(|(word, parent)| scores[4 * word + parent]).sum::<f32>();
            let trees = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3)).filter(|tree| is_projective_forest(tree));
            let best = trees.map(|tree| total(&tree)).fold(f32::MIN, f32::max);
            let found = parents(&scores, 4);
            prop_assert!(is_projective_forest(&found));
            prop_assert!((total(&found) - best).abs() < 1e-4);
        }
    }
}
