//! Makes clean text look as learners type it. Articles are corrupted later, afresh in each epoch.

use antecede::text::lexicon::{self, WordList};
use antecede::text::{Gap, Text, Vocabulary, Word, WordIndex, WordKind};
use fastrand::Rng;

const PREPOSITIONS: [&str; 7] = ["in", "on", "at", "to", "for", "of", "with"];

/// Words whose final *s* is no ending.
static UNINFLECTED: WordList = WordList::new(
    "this thus does news always perhaps towards afterwards besides sometimes yours ours hers theirs means series \
     species politics economics physics mathematics ethics",
);

/// The changes that the model is asked to notice.
#[derive(Default)]
pub struct Damage {
    /// Words that have lost their final *s*.
    pub uninflected: Vec<WordIndex>,
    /// Variables that are now called *a*.
    pub variables: Vec<WordIndex>,
}

/// Changes the forms of words, never their number.
pub fn add(text: &mut Text, vocabulary: &Vocabulary, rng: &mut Rng) -> Damage {
    let level = [0.0, 0.0, 0.5, 1.0, 2.0][rng.usize(..5)];
    let (caseless, foreign_names) = (rng.f32() < 0.04, rng.f32() < 0.03);
    let mut damage = Damage::default();
    for index in 0..text.words.len() {
        let before_word =
            text.words.get(index + 1).is_some_and(|next| next.kind == WordKind::Letters && next.gap == Gap::Space);
        let word = &mut text.words[index];
        if word.kind != WordKind::Letters {
            continue;
        }
        let draw = rng.f32() / level;
        if matches!(word.form.as_str(), "x" | "y" | "b" | "n" | "k" | "p") && before_word && word.gap == Gap::Space {
            word.respell("a");
            damage.variables.push(index);
        } else if foreign_names && word.is_capitalised() && lexicon::gender_of_name(&word.lower).is_some() {
            word.kind = WordKind::Foreign;
        } else if let Some(bare) = (draw < 0.09).then(|| without_ending(word, vocabulary)).flatten() {
            word.respell(&bare);
            damage.uninflected.push(index);
        } else if draw < 0.03 && word.is_any(&PREPOSITIONS) {
            word.respell(PREPOSITIONS[rng.usize(..PREPOSITIONS.len())]);
        } else if draw < 0.008 && word.form == "the" {
            word.respell(["teh", "hte", "th", "de", "thhe", "tha"][rng.usize(..6)]);
        } else if draw < 0.035 && word.form.len() > 4 {
            word.respell(&misspelt(&word.form, rng));
        }
        if caseless {
            word.form.clone_from(&word.lower);
        }
    }
    damage
}

fn without_ending(word: &Word, vocabulary: &Vocabulary) -> Option<String> {
    if word.is_capitalised() || word.lower.ends_with("us") || UNINFLECTED.contains(&word.lower) {
        return None;
    }
    let stem = lexicon::stem(&word.lower);
    let bare = if word.lower.ends_with("ies") { format!("{stem}y") } else { stem.to_owned() };
    (word.lower.ends_with('s') && stem != word.lower && vocabulary.contains(&bare)).then_some(bare)
}

/// Drops, doubles, swaps or replaces a letter inside the word.
fn misspelt(form: &str, rng: &mut Rng) -> String {
    let mut letters: Vec<char> = form.chars().collect();
    let at = rng.usize(1..letters.len() - 1);
    match (rng.u8(..4), letters[at]) {
        (0, letter) => letters.insert(at, letter),
        (1, _) => letters.swap(at, at + 1),
        (2, 'l') => letters[at] = 'r',
        (2, 'r') => letters[at] = 'l',
        (2, 'a' | 'e' | 'i' | 'o' | 'u') => letters[at] = ['a', 'e', 'i', 'o', 'u'][rng.usize(..5)],
        _ => drop(letters.remove(at)),
    }
    String::from_iter(letters)
}
