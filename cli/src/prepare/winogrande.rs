//! Turns WinoGrande's blanks into pronouns.

use std::path::Path;

use antecede::document::Class;
use antecede::text::lexicon::{self, Gender};
use antecede::text::{Span, capitalised};
use anyhow::Result;
use fastrand::Rng;
use serde::Deserialize;

use super::recast;
use crate::corpus::{self, Annotated, GoldMention};

/// People who may be of either gender.
pub const ROLES: &str = include_str!("lists/roles.txt");

#[derive(Deserialize)]
struct Problem {
    sentence: String,
    option1: String,
    option2: String,
    answer: String,
}

pub fn read(path: &Path, rng: &mut Rng) -> Result<Vec<Annotated>> {
    let problems: Vec<Problem> = corpus::read(path)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    Ok(problems.into_iter().filter_map(|problem| passage(problem, rng)).collect())
}

fn passage(problem: Problem, rng: &mut Rng) -> Option<Annotated> {
    let mut options = [problem.option1, problem.option2];
    let mut sentence = problem.sentence;
    let answer = usize::from(problem.answer == "2");
    let people = options.iter().all(|option| option.starts_with(char::is_uppercase)) && !sentence.contains("he _");
    let forms = if people {
        let stated =
            sentence.split(|c: char| !c.is_alphabetic()).find_map(|word| lexicon::gender_of_word(&word.to_lowercase()));
        let gender = stated.unwrap_or(if rng.bool() { Gender::Masculine } else { Gender::Feminine });
        let roles = rng.bool();
        for option in &mut options {
            let role = rng.choice(ROLES.split_whitespace().collect::<Vec<_>>())?;
            let other = if roles { format!("the {role}") } else { recast::name(gender, rng) };
            sentence = capitalised(&sentence.replace(option.as_str(), &other).replace(". the ", ". The "));
            *option = other.trim_start_matches("the ").to_owned();
        }
        if gender == Gender::Masculine { ["he", "him", "his"] } else { ["she", "her", "her"] }
    } else if options[answer].ends_with('s') && !options[answer].ends_with("ss") {
        ["they", "them", "their"]
    } else {
        ["it", "it", "its"]
    };
    let (before, after) = sentence.split_once('_')?;
    let before = if people { before } else { before.strip_suffix("the ").or(before.strip_suffix("The "))? };
    let governed = [" to ", " for ", " with ", " of ", " from ", " on ", " at ", " by ", " than "]
        .iter()
        .any(|word| before.ends_with(word));
    let (pronoun, after) = match after.trim_start().strip_prefix("'s") {
        Some(after) => (forms[2], after),
        None => (forms[usize::from(governed || after.trim_start().starts_with(['.', ',']))], after),
    };
    let pronoun = if before.trim_end().ends_with(['.', '!', '?']) { capitalised(pronoun) } else { pronoun.to_owned() };
    let mention = |start: usize, words: &str, chain: usize| GoldMention {
        class: people.then_some(Class::Person),
        ..GoldMention::new(Span::new(start, start + words.len()), chain)
    };
    let mut mentions = vec![mention(before.len(), &pronoun, answer)];
    for (chain, option) in options.iter().enumerate() {
        if options[1 - chain].contains(option.as_str()) || !before.contains(option.as_str()) {
            return None;
        }
        mentions.extend(before.match_indices(option.as_str()).map(|(start, _)| mention(start, option, chain)));
    }
    Some(Annotated { text: format!("{before}{pronoun}{after}"), mentions, ..Annotated::default() })
}
