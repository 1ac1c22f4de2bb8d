//! Scores for classification.

use std::iter::Sum;

use crate::evaluate::metrics::{Counts, percent};

/// How many labels a [`Confusion`] has room for.
const LABELS: usize = antecede::class::Concept::COUNT;

/// For each label, how often it was right, wanted and given.
#[derive(Clone, Debug, Default)]
pub struct Confusion([Counts; LABELS]);

impl Confusion {
    pub fn add(&mut self, wanted: usize, given: usize) {
        self.0[wanted].in_key += 1.0;
        self.0[given].in_response += 1.0;
        if wanted == given {
            self.0[wanted].recalled += 1.0;
            self.0[wanted].correct += 1.0;
        }
    }

    pub fn of(&self, label: impl Into<usize>) -> Counts {
        self.0[label.into()]
    }

    pub fn instances(&self) -> usize {
        self.0.iter().map(|counts| counts.in_key as usize).sum()
    }

    pub fn accuracy(&self) -> f64 {
        percent(self.0.iter().map(|counts| counts.correct).sum(), self.instances() as f64)
    }

    /// The mean of a figure over the labels that the key has.
    pub fn mean(&self, figure: fn(Counts) -> f64) -> f64 {
        let present = || self.0.iter().copied().filter(|counts| counts.in_key > 0.0);
        present().map(figure).sum::<f64>() / present().count().max(1) as f64
    }
}

/// Takes pairs of the wanted label and the given one.
impl<L: Into<usize>> FromIterator<(L, L)> for Confusion {
    fn from_iter<I: IntoIterator<Item = (L, L)>>(pairs: I) -> Self {
        let mut confusion = Self::default();
        pairs.into_iter().for_each(|(wanted, given)| confusion.add(wanted.into(), given.into()));
        confusion
    }
}

impl Sum for Confusion {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |a, b| Self(std::array::from_fn(|label| [a.0[label], b.0[label]].into_iter().sum())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_label_weighs_as_much_in_the_macro_average() {
        let confusion: Confusion = [(0_usize, 0), (0, 0), (0, 0), (1, 0)].into_iter().collect();
        assert_eq!(confusion.accuracy(), 75.0);
        assert!((confusion.mean(Counts::f1) - 600.0 / 7.0 / 2.0).abs() < 1e-9);
    }
}
