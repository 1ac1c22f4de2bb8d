//! Hides a repeated noun behind a pronoun, so that raw text says which candidate fits a context.

use std::collections::HashMap;

use antecede::text::lexicon::{self, WordList};
use antecede::text::{Text, WordIndex, WordKind, capitalised};
use fastrand::Rng;

/// How many words back the first occurrence may be.
const REACH: usize = 70;

/// Words that show that the noun before them ended its phrase.
static VERBS: WordList = WordList::new("is are was were has have had will would can could may must does did became");
static CLOSERS: WordList = WordList::new(". , ; ! ? to into because when");

/// Respells some nouns after *the* as pronouns. Returns each with the earlier noun that it repeats.
pub fn repeated_nouns(text: &mut Text, rng: &mut Rng) -> Vec<(WordIndex, WordIndex)> {
    let mut last_seen: HashMap<String, WordIndex> = HashMap::new();
    let mut hidden = Vec::new();
    for index in 1..text.words.len().saturating_sub(1) {
        let [before, noun, after] = &text.words[index - 1..=index + 1] else { unreachable!() };
        let is_person = lexicon::gender_of_word(&noun.lower).is_some() || noun.lower.ends_with("er");
        if noun.kind != WordKind::Letters || noun.is_capitalised() || is_person {
            continue;
        }
        let is_subject = VERBS.contains(&after.lower);
        let earlier = last_seen.get(&noun.lower).copied().filter(|&earlier| index - earlier <= REACH);
        match earlier {
            Some(earlier)
                if before.lower == "the" && (is_subject || CLOSERS.contains(&after.lower)) && rng.f32() < 0.6 =>
            {
                let plural = noun.lower.ends_with('s') && lexicon::stem(&noun.lower) != noun.lower;
                let pronoun = if !plural {
                    "it"
                } else if is_subject {
                    "they"
                } else {
                    "them"
                };
                let pronoun = if before.is_capitalised() { capitalised(pronoun) } else { pronoun.to_owned() };
                text.words[index].respell(&pronoun);
                hidden.push((index, earlier));
            }
            _ => drop(last_seen.insert(noun.lower.clone(), index)),
        }
    }
    hidden
}
