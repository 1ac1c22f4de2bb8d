//! The class of each noun, from the hypernyms of its commonest sense in WordNet 3.0.

use std::collections::HashMap;
use std::path::Path;

use antecede::class::{Concept, NounClasses};
use antecede::document::{Class, Subclass};
use anyhow::{Context, Result};

/// Synsets that decide a class for all below them, as a word and the number of its sense. The nearest one wins.
const ROOTS: [(&str, usize, Class, Option<Subclass>); 24] = [
    ("person", 1, Class::Person, None),
    ("people", 1, Class::Person, None),
    ("spiritual_being", 1, Class::Person, None),
    ("family", 1, Class::Person, None),
    ("gathering", 1, Class::Person, None),
    ("social_group", 1, Class::Organization, None),
    ("animal", 1, Class::Animal, None),
    ("food", 1, Class::Substance, None),
    ("country", 1, Class::Place, Some(Subclass::Geopolitical)),
    ("administrative_district", 1, Class::Place, Some(Subclass::Geopolitical)),
    ("building", 1, Class::Place, Some(Subclass::Facility)),
    ("building_complex", 1, Class::Place, Some(Subclass::Facility)),
    ("housing", 1, Class::Place, Some(Subclass::Facility)),
    ("establishment", 4, Class::Place, Some(Subclass::Facility)),
    ("area", 5, Class::Place, Some(Subclass::Facility)),
    ("facility", 1, Class::Place, Some(Subclass::Facility)),
    ("way", 6, Class::Place, Some(Subclass::Facility)),
    ("location", 1, Class::Place, Some(Subclass::Location)),
    ("body_of_water", 1, Class::Place, Some(Subclass::Location)),
    ("geological_formation", 1, Class::Place, Some(Subclass::Location)),
    ("land", 4, Class::Place, Some(Subclass::Location)),
    ("conveyance", 3, Class::Object, Some(Subclass::Vehicle)),
    ("weapon", 1, Class::Object, Some(Subclass::Weapon)),
    ("weaponry", 1, Class::Object, Some(Subclass::Weapon)),
];

struct Synset<'d> {
    /// The number of its lexicographer file, a broad field of meaning.
    field: u8,
    words: Vec<&'d str>,
    hypernym: Option<&'d str>,
}

/// Reads `index.noun` and `data.noun` in this folder.
pub fn read(folder: &Path) -> Result<NounClasses> {
    let (index, data) = (super::read(&folder.join("index.noun"))?, super::read(&folder.join("data.noun"))?);
    let synsets = entries(&data).map(synset).collect::<Option<HashMap<_, _>>>().context("data.noun is damaged")?;
    let senses = entries(&index).map(senses).collect::<Option<Vec<_>>>().context("index.noun is damaged")?;
    let root = |&(word, sense, class, subclass): &(&str, usize, _, _)| {
        let offset = *senses.iter().find(|entry| entry.0 == word)?.1.get(sense - 1)?;
        Some((offset, Concept { class, subclass }))
    };
    let roots: HashMap<&str, Concept> = ROOTS.iter().map(root).collect::<Option<_>>().context("not WordNet 3.0")?;
    let concept = |offset: &str| {
        let mut lineage = std::iter::successors(Some(offset), |&offset| synsets.get(offset)?.hypernym);
        lineage.find_map(|offset| roots.get(offset).copied()).unwrap_or_else(|| field(synsets[offset].field).into())
    };
    let mut nouns = Vec::new();
    for (word, offsets) in senses.iter().filter(|(word, _)| !word.contains('_')) {
        for is_name in [false, true] {
            let spelled = |form: &&str| form.eq_ignore_ascii_case(word) && (form != word) == is_name;
            let has_it = |offset: &&&str| synsets.get(**offset).is_some_and(|synset| synset.words.iter().any(spelled));
            nouns.extend(offsets.iter().find(has_it).map(|offset| (*word, is_name, concept(offset))));
        }
    }
    Ok(NounClasses::new(nouns))
}

/// The fields of each line after the licence, without the gloss.
fn entries(file: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = file.lines().filter(|line| !line.starts_with(' '));
    lines.map(|line| line.split_whitespace().take_while(|&field| field != "|").collect())
}

fn synset(fields: Vec<&str>) -> Option<(&str, Synset<'_>)> {
    let count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
    let words = fields.get(4..4 + 2 * count)?.iter().step_by(2).copied().collect();
    let hypernym = fields.windows(2).find(|pointer| pointer[0].starts_with('@')).map(|pointer| pointer[1]);
    Some((fields[0], Synset { field: fields[1].parse().ok()?, words, hypernym }))
}

/// A word and its synsets, the commonest first.
fn senses(fields: Vec<&str>) -> Option<(&str, Vec<&str>)> {
    let first = fields.len().checked_sub(fields.get(2)?.parse().ok()?)?;
    Some((fields[0], fields[first..].to_vec()))
}

/// The class of a lexicographer file, by the numbers in WordNet's `lexnames`.
fn field(number: u8) -> Class {
    match number {
        4 | 11 | 22 => Class::Event,
        5 => Class::Animal,
        6 | 8 | 17 => Class::Object,
        13 | 27 => Class::Substance,
        15 => Class::Place,
        18 => Class::Person,
        20 => Class::Plant,
        28 => Class::Time,
        _ => Class::Abstract,
    }
}
