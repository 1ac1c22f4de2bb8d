//! The classes of nouns and names, as a dictionary gives them.

use super::Concept;
use crate::document::Tag;
use crate::learn::Feature;
use crate::mention::lemma;

/// The class of each word's commonest sense. The shipped one comes from WordNet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NounClasses {
    /// In the order of the keys.
    pub(crate) entries: Vec<(Feature, Concept)>,
}

impl NounClasses {
    /// Takes lower-case words, each with whether it is a name.
    pub fn new<'w>(words: impl IntoIterator<Item = (&'w str, bool, Concept)>) -> Self {
        let mut words: Vec<_> = words.into_iter().collect();
        // Where "glass" and "glasses" share a key, the singular keeps it.
        words.sort_by_key(|&(word, is_name, _)| (key(word, is_name), word.len()));
        let mut entries: Vec<_> = words.into_iter().map(|(word, is_name, class)| (key(word, is_name), class)).collect();
        entries.dedup_by_key(|entry| entry.0);
        Self { entries }
    }

    /// The class of a lower-case word, as a name or as a common noun in either number.
    pub fn get(&self, word: &str, is_name: bool) -> Option<Concept> {
        let found = self.entries.binary_search_by_key(&key(word, is_name), |entry| entry.0);
        found.ok().map(|index| self.entries[index].1)
    }
}

fn key(word: &str, is_name: bool) -> Feature {
    Feature::of(lemma(word, if is_name { Tag::Nnp } else { Tag::Nn })).and(is_name)
}
