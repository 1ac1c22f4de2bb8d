//! Concept classes by one-vs-rest logistic regression (the thesis's section 5.2).

use std::ops::Range;

use strum::VariantArray;

use super::templates::{Template, dependencies};
use super::{Concept, NounClasses};
use crate::document::{Class, Mention, MentionKind, Relation};
use crate::learn::{Examples, Vector, Weights, feature, logistic};
use crate::mention::{Passage, Pronoun};
use crate::text::{WordIndex, lexicon};

/// LIBLINEAR's default cost of 1, which the thesis does not change.
const C2: f32 = 0.5;

/// Which of the feature groups of table 5.4 join the base form.
#[derive(Clone, Copy, Debug, Default)]
pub struct Groups<'t> {
    /// The dependency templates in use.
    pub templates: &'t [Template],
    /// Every word of the sentence.
    pub bag_of_words: bool,
    /// The n-grams within three words.
    pub ngrams: bool,
}

impl Groups<'_> {
    /// Everything. A classifier that was trained on less ignores the rest.
    pub const ALL: Self = Self { templates: Template::VARIANTS, bag_of_words: true, ngrams: true };

    /// The features of the mention that has these words and this head.
    pub fn features(self, passage: &Passage, words: Range<WordIndex>, head: WordIndex) -> Vector {
        let mut vector: Vector = [feature!["bias"], feature!["base", passage.lemma(head)]].into_iter().collect();
        if !self.templates.is_empty() {
            let chosen = dependencies(passage, head).into_iter().filter(|found| self.templates.contains(&found.0));
            vector.extend(chosen.map(|(_, feature)| feature));
        }
        if self.bag_of_words {
            let mut bag: Vec<_> = passage.document.text.sentence_of(head).map(|word| passage.lemma(word)).collect();
            bag.sort_unstable();
            bag.dedup();
            // The bag has unit length, or a long sentence would drown the base form.
            let value = (bag.len() as f32).sqrt().recip();
            bag.into_iter().for_each(|word| vector.measure(feature!["bag", word], value));
        }
        if self.ngrams {
            vector.extend(passage.ngrams_around(words));
        }
        vector
    }
}

/// The features of a name, or of a noun that the dictionary lacks.
pub fn name_features(passage: &Passage, head: WordIndex, nouns: &NounClasses) -> Vector {
    let (document, tag) = (&passage.document, passage.tag(head));
    let mut vector = Groups { templates: Template::VARIANTS, ..Groups::default() }.features(passage, 0..0, head);
    let word = document.word(head);
    let ending = &word.lower[word.lower.floor_char_boundary(word.lower.len().saturating_sub(3))..];
    let determiner = document.tree.child(head, Relation::Det).map(|det| passage.lemma(det));
    vector.add(feature!["ending", tag, ending]);
    vector.add(feature!["shape", tag, determiner, word.form.chars().all(char::is_uppercase)]);
    let is_part = |&part: &WordIndex| {
        matches!(document.tree[part].relation, Relation::Flat | Relation::Compound | Relation::Title | Relation::Amod)
    };
    for part in document.tree.children(head).filter(is_part).chain([head]) {
        let (lower, place) = (&document.word(part).lower, (part != head).then(|| passage.relation(part)));
        vector.add(feature!["part", passage.lemma(part)]);
        vector.add(feature!["as name", tag, place, nouns.get(lower, true)]);
        vector.add(feature!["as noun", tag, place, nouns.get(lower, false)]);
        vector.add(feature!["personal", place, lexicon::gender_of_name(lower).is_some() || lexicon::is_title(lower)]);
    }
    vector
}

/// One model for each concept, by its index. A concept that training never showed has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Classifier(pub(crate) Vec<Weights>);

impl Classifier {
    /// Learns from these rows of `examples`.
    pub fn train(examples: &Examples, labelled: &[(usize, Concept)]) -> Self {
        let against_rest = |concept: usize| {
            let binary: Vec<_> = labelled.iter().map(|&(row, label)| (row, label.index() == concept)).collect();
            let is_seen = binary.iter().any(|&(_, label)| label);
            if is_seen { examples.weights(&logistic::fit(examples, &binary, C2)) } else { Weights::default() }
        };
        Self((0..Concept::COUNT).map(against_rest).collect())
    }

    /// The concept whose model scores highest.
    pub fn predict(&self, features: &Vector) -> Concept {
        let known = self.0.iter().enumerate().filter(|(_, weights)| !weights.is_empty());
        let best = known.map(|(index, weights)| (index, weights.dot(features))).max_by(|a, b| a.1.total_cmp(&b.1));
        best.and_then(|(index, _)| Concept::from_index(index)).unwrap_or(Class::Abstract.into())
    }

    /// Only this many of the largest weights for each concept.
    pub fn pruned(&self, most: usize) -> Self {
        Self(self.0.iter().map(|weights| weights.pruned(most)).collect())
    }

    /// The class of each mention: a pronoun's from this classifier, any other as it stands.
    pub fn classify_pronouns(&self, passage: &Passage) -> Vec<Class> {
        let class = |mention: &Mention| match (mention.kind, mention.class) {
            (MentionKind::Pronoun, class) if class != Class::Nonreferential => {
                self.predict(&Groups::ALL.features(passage, mention.words.clone(), mention.head)).class
            }
            (_, class) => class,
        };
        passage.document.mentions.iter().map(class).collect()
    }
}

/// Classes each common noun by the dictionary, and each name by the classifier of names (section 5.3).
pub fn classify_nouns(passage: &mut Passage, nouns: &NounClasses, names: &Classifier) {
    for id in passage.mention_ids() {
        let head = passage.mention(id).head;
        let concept = match (passage.mention(id).kind, Pronoun::of(&passage.document.word(head).lower)) {
            (MentionKind::Pronoun, _) => continue,
            // "You and I"
            (_, Some(_)) if !passage.document.tree[head].tag.is_noun() => Class::Person.into(),
            _ => classify_noun(passage, head, nouns, names),
        };
        let mention = &mut passage.document.mentions[id];
        (mention.class, mention.subclass) = (concept.class, concept.subclass);
    }
}

fn classify_noun(passage: &Passage, head: WordIndex, nouns: &NounClasses, names: &Classifier) -> Concept {
    let (word, is_name) = (&passage.document.word(head).lower, passage.document.tree[head].tag.is_proper());
    if let Some(concept) = nouns.get(word, false).filter(|_| !is_name) {
        return concept;
    }
    let predicted = names.predict(&name_features(passage, head, nouns));
    let mut listed = [true, false].into_iter().filter_map(|is_name| nouns.get(word, is_name));
    listed.find(|concept| concept.class == predicted.class).unwrap_or(predicted)
}
