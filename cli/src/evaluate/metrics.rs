//! The coreference metrics of the thesis's section 2.1.2.

use std::collections::{BTreeMap, HashMap};
use std::iter::Sum;

use pathfinding::prelude::{Matrix, kuhn_munkres};

/// The mentions of each chain. A mention has the same number in the key and in the response.
pub type Chains = [Vec<usize>];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    Pairwise,
    Muc,
    /// As in the CoNLL reference scorer: a mention that the other side lacks earns nothing.
    BCubed,
    /// As in the thesis and Reconcile: such a mention counts as a chain of its own on the other side.
    BCubedAll,
    CeafMentions,
    CeafEntities,
}

impl Metric {
    pub const ALL: [Self; 6] =
        [Self::Pairwise, Self::Muc, Self::BCubed, Self::BCubedAll, Self::CeafMentions, Self::CeafEntities];

    pub fn name(self) -> &'static str {
        ["pairwise", "MUC", "B³", "B³-all", "CEAF-m", "CEAF-e"][self as usize]
    }
}

/// The numerators and denominators of one metric, which add up over documents.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub recalled: f64,
    pub in_key: f64,
    pub correct: f64,
    pub in_response: f64,
}

impl Counts {
    pub fn recall(self) -> f64 {
        percent(self.recalled, self.in_key)
    }

    pub fn precision(self) -> f64 {
        percent(self.correct, self.in_response)
    }

    pub fn f1(self) -> f64 {
        harmonic_mean(self.precision(), self.recall())
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), |a, b| Self {
            recalled: a.recalled + b.recalled,
            in_key: a.in_key + b.in_key,
            correct: a.correct + b.correct,
            in_response: a.in_response + b.in_response,
        })
    }
}

pub fn percent(part: f64, whole: f64) -> f64 {
    if whole == 0.0 { 0.0 } else { 100.0 * part / whole }
}

pub fn harmonic_mean(a: f64, b: f64) -> f64 {
    if a + b == 0.0 { 0.0 } else { 2.0 * a * b / (a + b) }
}

/// All metrics, for one document or for a sum of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scores([Counts; Metric::ALL.len()]);

impl Scores {
    pub fn new(key: &Chains, response: &Chains) -> Self {
        let (forward, backward) = (Overlaps::new(key, response), Overlaps::new(response, key));
        Self(Metric::ALL.map(|metric| {
            let ((recalled, in_key), (correct, in_response)) = (forward.recall(metric), backward.recall(metric));
            Counts { recalled, in_key, correct, in_response }
        }))
    }

    pub fn of(&self, metric: Metric) -> Counts {
        self.0[metric as usize]
    }

    /// The mean F1 of MUC, B³ and CEAF-e.
    pub fn conll(&self) -> f64 {
        [Metric::Muc, Metric::BCubed, Metric::CeafEntities].map(|metric| self.of(metric).f1()).iter().sum::<f64>() / 3.0
    }
}

impl Sum for Scores {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |a, b| Self(Metric::ALL.map(|m| [a.of(m), b.of(m)].into_iter().sum())))
    }
}

/// How the chains of one side fall apart on the other. Precision is recall with the sides swapped.
struct Overlaps<'c> {
    ours: &'c Chains,
    theirs: &'c Chains,
    /// The number of mentions that two chains share, where they share any.
    shared: BTreeMap<(usize, usize), f64>,
}

impl<'c> Overlaps<'c> {
    fn new(ours: &'c Chains, theirs: &'c Chains) -> Self {
        let members = |chains: &'c Chains| {
            chains
                .iter()
                .enumerate()
                .flat_map(|(chain, mentions)| mentions.iter().map(move |&mention| (mention, chain)))
        };
        let their_chains: HashMap<usize, usize> = members(theirs).collect();
        let mut shared = BTreeMap::new();
        for (mention, our_chain) in members(ours) {
            if let Some(&their_chain) = their_chains.get(&mention) {
                *shared.entry((our_chain, their_chain)).or_default() += 1.0;
            }
        }
        Self { ours, theirs, shared }
    }

    fn recall(&self, metric: Metric) -> (f64, f64) {
        let size = |chain: usize| self.ours[chain].len() as f64;
        let over_chains = |term: fn(f64) -> f64| (0..self.ours.len()).map(|chain| term(size(chain))).sum::<f64>();
        let over_parts = |term: fn(f64, f64) -> f64| -> f64 {
            self.shared.iter().map(|(&(chain, _), &shared)| term(shared, size(chain))).sum()
        };
        let (chains, mentions) = (self.ours.len() as f64, over_chains(|size| size));
        match metric {
            Metric::Pairwise => (over_parts(|shared, _| pairs(shared)), over_chains(pairs)),
            Metric::Muc => (over_parts(|shared, _| shared - 1.0), mentions - chains),
            Metric::BCubed => (over_parts(|shared, size| shared * shared / size), mentions),
            // Each mention earns 1/size for itself, twinless or not, and as much for each that it keeps with it.
            Metric::BCubedAll => (chains + over_parts(|shared, size| shared * (shared - 1.0) / size), mentions),
            Metric::CeafMentions => (self.best_alignment(|shared, _| shared), mentions),
            Metric::CeafEntities => (self.best_alignment(|shared, sizes| 2.0 * shared / sizes), chains),
        }
    }

    /// The greatest total similarity of a one-to-one pairing of the chains.
    fn best_alignment(&self, similarity: fn(f64, f64) -> f64) -> f64 {
        /// The assignment needs ordered weights, so they are counted in these parts of one.
        const PARTS: f64 = 1e9;
        let mut weights = Matrix::new(self.ours.len(), self.theirs.len().max(self.ours.len()), 0_i64);
        for (&(ours, theirs), &shared) in &self.shared {
            let sizes = (self.ours[ours].len() + self.theirs[theirs].len()) as f64;
            weights[(ours, theirs)] = (similarity(shared, sizes) * PARTS).round() as i64;
        }
        if self.shared.is_empty() { 0.0 } else { kuhn_munkres(&weights).0 as f64 / PARTS }
    }
}

fn pairs(members: f64) -> f64 {
    members * (members - 1.0) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_fractions_worked_by_hand() {
        let scores = Scores::new(&[vec![0, 1, 2], vec![3, 4, 5, 6]], &[vec![0, 1], vec![2, 3], vec![5, 6, 7, 8]]);
        let expected = [
            (2.0 / 9.0, 2.0 / 8.0),
            (2.0 / 5.0, 2.0 / 5.0),
            ((5.0 / 3.0 + 5.0 / 4.0) / 7.0, 4.0 / 8.0),
            ((5.0 / 3.0 + 6.0 / 4.0) / 7.0, 4.5 / 8.0),
            (4.0 / 7.0, 4.0 / 8.0),
            (1.3 / 2.0, 1.3 / 3.0),
        ];
        for (metric, (recall, precision)) in Metric::ALL.into_iter().zip(expected) {
            let counts = scores.of(metric);
            let error = (counts.recall() - 100.0 * recall).abs() + (counts.precision() - 100.0 * precision).abs();
            assert!(error < 1e-6, "{metric:?}: {counts:?}");
        }
    }

    #[test]
    fn an_empty_side_scores_nothing() {
        assert_eq!(Scores::new(&[vec![0, 1]], &[]).conll(), 0.0);
        assert_eq!(Scores::new(&[], &[]).conll(), 0.0);
    }
}
