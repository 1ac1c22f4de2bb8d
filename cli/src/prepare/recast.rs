//! Swaps names and genders, so that links depend on neither.

use std::collections::HashMap;

use antecede::text::lexicon::{self, FEMININE_NAMES, Gender, MASCULINE_NAMES, WordList};
use antecede::text::{Text, capitalised};
use fastrand::Rng;

#[rustfmt::skip]
const COUNTERPARTS: [(&str, &str); 30] = [
    ("he", "she"), ("himself", "herself"), ("mr", "ms"), ("mr.", "ms."), ("mr", "mrs"), ("mr.", "mrs."), ("mr", "miss"),
    ("sir", "madam"), ("lord", "lady"), ("gentleman", "lady"), ("man", "woman"), ("men", "women"), ("boy", "girl"),
    ("boys", "girls"), ("father", "mother"), ("dad", "mom"), ("papa", "mama"), ("son", "daughter"),
    ("brother", "sister"), ("husband", "wife"), ("uncle", "aunt"), ("nephew", "niece"),
    ("grandfather", "grandmother"), ("grandpa", "grandma"), ("grandson", "granddaughter"),
    ("boyfriend", "girlfriend"), ("king", "queen"), ("prince", "princess"), ("actor", "actress"), ("his", "hers"),
];

/// Words that cannot start a possessed noun phrase, so that *her* before one is an object.
static AFTER_OBJECT: WordList = WordList::new(
    "a an the to in on at for from with by as and or but that if when because about into up out off down so again \
     how what why where not this some all too now then here there of was is had",
);

/// Given names that are as often other words.
static ALSO_WORDS: WordList = WordList::new("mark bill rose grace frank jack max sue victoria lily daisy bob");

/// A random given name, with its capital.
pub fn name(gender: Gender, rng: &mut Rng) -> String {
    let names: Vec<&str> =
        if gender == Gender::Masculine { MASCULINE_NAMES.iter() } else { FEMININE_NAMES.iter() }.collect();
    capitalised(names[rng.usize(..names.len())])
}

/// Gives everybody whose name we know another one, and with `flip` the other gender too.
pub fn recast(text: &mut Text, flip: bool, rng: &mut Rng) {
    let mut names: HashMap<String, String> = HashMap::new();
    for index in 0..text.words.len() {
        let word = &text.words[index];
        let gender =
            lexicon::gender_of_name(&word.lower).filter(|_| word.is_capitalised() && !ALSO_WORDS.contains(&word.lower));
        let form = if let Some(gender) = gender {
            let gender = if (gender == Gender::Masculine) == flip { Gender::Feminine } else { Gender::Masculine };
            names.entry(word.lower.clone()).or_insert_with(|| name(gender, rng)).clone()
        } else if let Some(other) = counterpart(text, index).filter(|_| flip) {
            if word.is_capitalised() { capitalised(other) } else { other.to_owned() }
        } else {
            continue;
        };
        text.words[index].respell(&form);
    }
}

fn counterpart(text: &Text, index: usize) -> Option<&'static str> {
    let next = text.words.get(index + 1);
    let possesses =
        next.is_some_and(|next| next.form.starts_with(char::is_alphanumeric) && !AFTER_OBJECT.contains(&next.lower));
    match text.words[index].lower.as_str() {
        "her" => Some(if possesses { "his" } else { "him" }),
        "his" if possesses => Some("her"),
        "him" => Some("her"),
        "miss" if !text.words[index].is_capitalised() => None,
        word => COUNTERPARTS
            .iter()
            .find_map(|&(male, female)| (word == male).then_some(female).or((word == female).then_some(male))),
    }
}
