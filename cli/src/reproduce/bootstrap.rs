//! Confidence intervals for the difference between two systems.

use std::fmt;
use std::iter::Sum;

const SAMPLES: usize = 1000;

/// A difference with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    value: f64,
    low: f64,
    high: f64,
}

impl Difference {
    /// The paired bootstrap: draws documents with replacement, the same ones for both systems.
    /// Each system gives counts for each document, and `figure` scores their sum.
    pub fn new<T: Clone + Sum>(system: &[T], baseline: &[T], figure: impl Fn(&T) -> f64) -> Self {
        assert_eq!(system.len(), baseline.len(), "both systems must be scored on the same documents");
        let on = |documents: &[usize]| {
            let total = |side: &[T]| figure(&documents.iter().map(|&document| side[document].clone()).sum());
            total(system) - total(baseline)
        };
        let mut random = fastrand::Rng::with_seed(0);
        let sample = |_| on(&system.iter().map(|_| random.usize(..system.len())).collect::<Vec<_>>());
        let mut samples: Vec<f64> = (0..SAMPLES).map(sample).collect();
        samples.sort_by(f64::total_cmp);
        let all: Vec<usize> = (0..system.len()).collect();
        Self { value: on(&all), low: samples[SAMPLES / 40], high: samples[SAMPLES - 1 - SAMPLES / 40] }
    }
}

/// Bold where the interval leaves out zero.
impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { value, low, high } = *self;
        let bold = if low > 0.0 || high < 0.0 { "**" } else { "" };
        write!(f, "{bold}{}{bold} ({}, {})", signed(value), signed(low), signed(high))
    }
}

/// One decimal, with a sign unless it rounds to zero.
pub fn signed(value: f64) -> String {
    if value.abs() < 0.05 { "0.0".to_owned() } else { format!("{value:+.1}").replace('-', "−") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_has_the_width_of_the_normal_approximation() {
        let (system, baseline): (Vec<f64>, _) = ((0..100).map(|n| f64::from(n % 2)).collect(), [0.0; 100]);
        let Difference { value, low, high } = Difference::new(&system, &baseline, |&sum| sum);
        assert_eq!(value, 50.0);
        assert!((low - 40.2).abs() <= 1.5 && (high - 59.8).abs() <= 1.5, "{low} {high}");
    }

    #[test]
    fn what_both_systems_share_cancels_out() {
        let difference = Difference::new(&[1.0, 90.0, 8.0], &[2.0, 91.0, 9.0], |&sum: &f64| sum);
        assert_eq!(difference.to_string(), "**−3.0** (−3.0, −3.0)");
    }
}
