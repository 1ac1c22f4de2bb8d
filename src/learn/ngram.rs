//! A trigram language model with interpolated Kneser-Ney smoothing.

use rustc_hash::FxHashMap;

use super::Feature;

const ORDER: usize = 3;
/// Pads the start and the end of a sentence.
const EDGE: Feature = Feature::of("<s>");

/// An n-gram, with zeros in place of the words that its order leaves out.
type Gram = [Feature; ORDER];

/// The counts of one order.
#[derive(Default)]
struct Level {
    /// At the top, how often each n-gram occurs. Below, how many different words it follows.
    counts: FxHashMap<Gram, u32>,
    /// For each history, the sum of its counts and how many they are.
    histories: FxHashMap<Gram, (u32, u32)>,
    discount: f32,
}

/// Gives the probability of a word after two others. Words are known by their hashes.
pub struct KneserNey {
    /// Unigrams first.
    levels: [Level; ORDER],
}

impl KneserNey {
    /// Counts the sentences.
    pub fn train(sentences: impl IntoIterator<Item = Vec<Feature>>) -> Self {
        let mut levels: [Level; ORDER] = Default::default();
        for gram in sentences.into_iter().flat_map(|sentence| grams(&sentence)) {
            for (level, Level { counts, histories, .. }) in levels.iter_mut().enumerate().rev() {
                let gram = shortened(gram, level);
                let (count, history) = (counts.entry(gram).or_default(), histories.entry(history(gram)).or_default());
                *count += 1;
                history.0 += 1;
                if *count > 1 {
                    break;
                }
                history.1 += 1;
            }
        }
        for level in &mut levels {
            let seen = |times| level.counts.values().filter(|&&count| count == times).count().max(1) as f32;
            level.discount = seen(1) / (seen(1) + 2.0 * seen(2));
        }
        Self { levels }
    }

    /// The natural logarithm of the probability of a sentence, less the factors that the words in `changed` do
    /// not enter. For the range of all words, that is the whole probability.
    pub fn log_probability(&self, sentence: &[Feature], changed: std::ops::Range<usize>) -> f32 {
        let affected = grams(sentence).into_iter().take(changed.end + ORDER - 1).skip(changed.start);
        affected.map(|gram| self.probability(gram).ln()).sum()
    }

    fn probability(&self, gram: Gram) -> f32 {
        // One more than the vocabulary, for all unknown words.
        let mut probability = 1.0 / (self.levels[0].counts.len() + 1) as f32;
        for (level, Level { counts, histories, discount }) in self.levels.iter().enumerate() {
            let gram = shortened(gram, level);
            let Some(&(total, kinds)) = histories.get(&history(gram)) else { break };
            let kept = counts.get(&gram).map_or(0.0, |&count| count as f32 - discount);
            probability = (kept + discount * kinds as f32 * probability) / total as f32;
        }
        probability
    }
}

/// The n-gram that ends in each word, and the one that ends the sentence.
fn grams(sentence: &[Feature]) -> Vec<Gram> {
    let shift = |gram: &mut Gram, &word: &Feature| {
        *gram = [gram[1], gram[2], word];
        Some(*gram)
    };
    sentence.iter().chain([&EDGE]).scan([EDGE; ORDER], shift).collect()
}

fn shortened(mut gram: Gram, level: usize) -> Gram {
    gram[..ORDER - 1 - level].fill(Feature(0));
    gram
}

fn history(mut gram: Gram) -> Gram {
    gram[ORDER - 1] = Feature(0);
    gram
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(sentence: &str) -> Vec<Feature> {
        sentence.split(' ').map(Feature::of).collect()
    }

    fn model() -> KneserNey {
        let sentences = ["hong kong", "hong kong", "hong kong", "hong kong", "a cat", "my cat", "one cat"];
        KneserNey::train(sentences.map(words))
    }

    #[test]
    fn probabilities_sum_to_one_after_any_history() {
        let (model, vocabulary) = (model(), words("hong kong a my one cat <s> unknown"));
        for history in ["<s> <s>", "<s> hong", "a hong", "never seen"].map(words) {
            let total: f32 = vocabulary.iter().map(|&word| model.probability([history[0], history[1], word])).sum();
            assert!((total - 1.0).abs() < 1e-5, "{total}");
        }
    }

    #[test]
    fn backs_off_to_the_word_with_more_contexts_not_the_more_frequent() {
        let model = model();
        assert!(model.log_probability(&words("that cat"), 0..2) > model.log_probability(&words("that kong"), 0..2));
    }

    #[test]
    fn matches_a_calculation_by_hand() {
        // Of 10 kinds of bigram, 3 end in "cat". Of 7 words, 5 follow one other word and 1 follows two.
        let discount = 5.0 / 7.0;
        let expected = (3.0 - discount + discount * 7.0 / 8.0) / 10.0;
        assert!((model().probability([Feature(1), Feature(2), Feature::of("cat")]) - expected).abs() < 1e-6);
    }
}
