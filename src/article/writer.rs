//! How far to trust the writer.
//!
//! A doubtful article is probably wrong among many that surely are, and probably right among many
//! that surely are not. Weighing that keeps false alarms off good text without going easy on a
//! beginner's.

/// Kinds of writer, as multiples of the error rate that the model expects. Each is equally likely at first.
/// None is much higher, because the model already doubts the articles of a text that has other faults.
const LEVELS: [f32; 4] = [0.15, 0.4, 1.0, 1.3];
/// That rate. With the thresholds of the verdict, it is set on JFLEG's and CWEB's dev sets.
const ERROR_RATE: f32 = 0.16;
/// How many slots on each side speak for the writer.
const NEIGHBOURS: usize = 40;

/// For each slot, a factor on the odds that its article is wrong. `right` holds the probability that each is not.
pub fn suspicion(right: &[f32]) -> Vec<f32> {
    let kept = LEVELS.map(|level| (1.0 - level * ERROR_RATE) / (1.0 - ERROR_RATE));
    let factor = |slot: usize| {
        let near = &right[slot.saturating_sub(NEIGHBOURS)..right.len().min(slot + NEIGHBOURS + 1)];
        let (mut expected, mut total) = (0.0, 0.0);
        for (level, kept) in LEVELS.into_iter().zip(kept) {
            let likelihood: f64 = near.iter().map(|right| f64::from(right * kept + (1.0 - right) * level)).product();
            expected += likelihood * f64::from(level / kept);
            total += likelihood;
        }
        (expected / total) as f32
    };
    (0..right.len()).map(factor).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_the_articles_nearby() {
        let careful_then_careless = [vec![0.99; 100], [0.99, 0.1].repeat(50)].concat();
        let factors = suspicion(&careful_then_careless);
        assert!(factors[10] < 0.25 && factors[190] > 1.2, "{factors:?}");
    }
}
