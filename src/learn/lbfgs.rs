//! Limited-memory BFGS with a backtracking line search, for smooth convex losses.

use std::collections::VecDeque;

const MEMORY: usize = 6;
const MOST_STEPS: usize = 120;
/// The relative gain, over a whole memory of steps, at which the search ends.
const TOLERANCE: f64 = 1e-3;

/// One remembered step: how the point moved, and how the gradient changed with it.
struct Step {
    moved: Vec<f32>,
    change: Vec<f32>,
    curvature: f32,
    loss: f64,
}

/// Moves `point` to the minimum. `objective` returns the loss, and adds its gradient to a zeroed slice.
pub(super) fn minimise(point: &mut Vec<f32>, objective: impl Fn(&[f32], &mut [f32]) -> f64) {
    let evaluate = |point: &[f32]| {
        let mut gradient = vec![0.0; point.len()];
        (objective(point, &mut gradient), gradient)
    };
    let (mut loss, mut gradient) = evaluate(point);
    let mut history: VecDeque<Step> = VecDeque::new();
    for _ in 0..MOST_STEPS {
        let uphill = newton_step(&gradient, &history);
        let slope = f64::from(dot(&uphill, &gradient));
        let accepted = (0..20).map(|halvings| 0.5_f32.powi(halvings)).find_map(|length| {
            let next = plus(point, -length, &uphill);
            let (next_loss, next_gradient) = evaluate(&next);
            (next_loss < loss - 1e-4 * f64::from(length) * slope).then_some((next, next_loss, next_gradient))
        });
        let Some((next, next_loss, next_gradient)) = accepted else { return };
        let (moved, change) = (plus(&next, -1.0, point), plus(&next_gradient, -1.0, &gradient));
        history.push_back(Step { curvature: dot(&moved, &change), moved, change, loss });
        (*point, loss, gradient) = (next, next_loss, next_gradient);
        if history.len() > MEMORY && history.pop_front().is_some_and(|oldest| oldest.loss - loss < TOLERANCE * loss) {
            return;
        }
    }
}

/// The gradient times the inverse Hessian that the history implies, by the two-loop recursion.
fn newton_step(gradient: &[f32], history: &VecDeque<Step>) -> Vec<f32> {
    let mut step = gradient.to_vec();
    let mut shares = Vec::new();
    for past in history.iter().rev() {
        let share = dot(&past.moved, &step) / past.curvature;
        step = plus(&step, -share, &past.change);
        shares.push(share);
    }
    let unit = || 1.0 / dot(gradient, gradient).sqrt();
    let scale = history.back().map_or_else(unit, |last| last.curvature / dot(&last.change, &last.change));
    step.iter_mut().for_each(|value| *value *= scale);
    for (past, share) in history.iter().zip(shares.into_iter().rev()) {
        step = plus(&step, share - dot(&past.change, &step) / past.curvature, &past.moved);
    }
    step
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| f64::from(a * b)).sum::<f64>() as f32
}

fn plus(a: &[f32], times: f32, b: &[f32]) -> Vec<f32> {
    a.iter().zip(b).map(|(a, b)| a + times * b).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn finds_the_bottom_of_a_narrow_bowl() {
        let mut point = vec![0.0; 3];
        super::minimise(&mut point, |point, gradient| {
            let mut loss = 0.0;
            for (axis, steepness) in [1.0, 30.0, 900.0].into_iter().enumerate() {
                gradient[axis] = 2.0 * steepness * (point[axis] - 2.0);
                loss += steepness * (point[axis] - 2.0).powi(2);
            }
            loss.into()
        });
        assert!(point.iter().all(|value| (value - 2.0).abs() < 1e-3), "{point:?}");
    }
}
