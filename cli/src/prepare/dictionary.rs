//! Lends WordNet's classes to the nouns that the gold data hardly shows.

use std::collections::HashMap;
use std::sync::Arc;

use antecede::Classical;
use antecede::document::Class;
use antecede::text::{Word, lexicon};

use crate::corpus::Annotated;

/// A noun that heads this many gold mentions is learnt from those, as its commonest sense may mislead.
const WELL_KNOWN: usize = 4;

pub struct Dictionary {
    classical: Arc<Classical>,
    gold_counts: HashMap<String, usize>,
}

impl Dictionary {
    pub fn new(classical: Arc<Classical>, gold: &[Annotated]) -> Self {
        let mut gold_counts = HashMap::new();
        for document in gold {
            for head in document.mentions.iter().filter_map(|mention| mention.head) {
                let word = document.words[head].span.of(&document.text).to_lowercase();
                *gold_counts.entry(lexicon::stem(&word).to_owned()).or_default() += 1;
            }
        }
        Self { classical, gold_counts }
    }

    /// The class that the word would have as a common noun. Training decides whether it is one.
    pub fn class_of(&self, word: &Word) -> Option<Class> {
        let is_rare = self.gold_counts.get(lexicon::stem(&word.lower)).is_none_or(|&count| count < WELL_KNOWN);
        self.classical.nouns.get(&word.lower, false).filter(|_| is_rare).map(|concept| concept.class)
    }
}
