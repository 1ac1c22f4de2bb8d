//! The thesis's section 5.2: classifying pronouns.

use std::collections::{HashMap, HashSet};

use antecede::class::{Classifier, Concept, Groups, Template};
use antecede::document::Class;
use antecede::learn::{Examples, Vector};
use rayon::prelude::*;

use super::bootstrap::Difference;
use super::confusion::Confusion;
use super::markdown::{Table, count, figure};
use super::study::{Corpus, Labelled};
use crate::evaluate::metrics::Counts;
use crate::progress;

const FOLDS: usize = 10;
/// The folds that give the pair engine's training documents classes as unsure as a new text's.
const HELD_OUT_FOLDS: usize = 4;

/// Each classifier's features besides the base form (bag of words, n-grams, dependencies), and its accuracy and
/// macro F in the thesis.
const CLASSIFIERS: [([bool; 3], f64, f64); 7] = [
    ([false, false, false], 75.8, 22.2),
    ([false, false, true], 80.1, 41.4),
    ([true, false, false], 80.8, 42.2),
    ([false, true, false], 72.3, 30.0),
    ([true, false, true], 80.2, 41.5),
    ([true, true, false], 80.2, 45.1),
    ([true, true, true], 80.4, 45.6),
];

/// The features of pc1 to pc7.
pub fn pc(number: usize, templates: &[Template]) -> Groups<'_> {
    let [bag_of_words, ngrams, dependencies] = CLASSIFIERS[number - 1].0;
    Groups { templates: if dependencies { templates } else { &[] }, bag_of_words, ngrams }
}

/// Annotated mentions with their features.
pub struct Task<'c> {
    corpus: &'c Corpus,
    mentions: &'c [Labelled],
    vectors: Vec<Vector>,
    examples: Examples,
}

impl<'c> Task<'c> {
    pub fn new(corpus: &'c Corpus, mentions: &'c [Labelled], groups: Groups) -> Self {
        let features = |m: &Labelled| groups.features(&corpus.passages[m.document], m.words.clone(), m.head);
        let vectors: Vec<_> = mentions.iter().map(features).collect();
        Self { corpus, mentions, examples: vectors.iter().collect(), vectors }
    }

    /// Learns from the documents that pass the test.
    pub fn train(&self, is_used: impl Fn(usize) -> bool) -> Classifier {
        let used = self.mentions.iter().enumerate().filter(|(_, mention)| is_used(mention.document));
        Classifier::train(&self.examples, &used.map(|(row, mention)| (row, mention.concept)).collect::<Vec<_>>())
    }

    /// For each fold, the classifier that has not seen it. A document's fold is its number modulo `folds`.
    fn folds(&self, folds: usize) -> Vec<Classifier> {
        (0..folds).into_par_iter().map(|fold| self.train(|document| document % folds != fold)).collect()
    }

    /// The results in each document.
    fn cross_validate(&self) -> Vec<Confusion> {
        let (classifiers, mut results) = (self.folds(FOLDS), vec![Confusion::default(); self.corpus.gold.len()]);
        for (mention, vector) in self.mentions.iter().zip(&self.vectors) {
            let predicted = classifiers[mention.document % FOLDS].predict(vector);
            results[mention.document].add(mention.concept.index(), predicted.index());
        }
        results
    }

    /// The class of each detected mention of the corpus, by a classifier that has not seen its document.
    pub fn held_out_classes(&self) -> Vec<Vec<Class>> {
        let classifiers = self.folds(HELD_OUT_FOLDS);
        let passages = self.corpus.passages.iter().zip(classifiers.iter().cycle());
        passages.map(|(passage, classifier)| classifier.classify_pronouns(passage)).collect()
    }
}

pub fn pronouns(corpus: &Corpus) -> Vec<Labelled> {
    corpus.labelled().into_iter().filter(|mention| mention.is_pronoun).collect()
}

/// The pronouns whose form does not settle their class.
fn ambiguous(corpus: &Corpus) -> Vec<Labelled> {
    let form = |mention: &Labelled| corpus.passages[mention.document].form(mention.head);
    let mut pronouns = pronouns(corpus);
    let mut concepts: HashMap<_, HashSet<Concept>> = HashMap::new();
    for pronoun in &pronouns {
        concepts.entry(form(pronoun)).or_default().insert(pronoun.concept);
    }
    pronouns.retain(|pronoun| concepts[&form(pronoun)].len() > 1);
    pronouns
}

/// Backward selection (section 5.2.2): drops one template at a time, for as long as that raises pc2's accuracy.
pub fn select_templates(corpus: &Corpus) -> Vec<Template> {
    let pronouns = ambiguous(corpus);
    let accuracy = |templates: &[Template]| {
        Task::new(corpus, &pronouns, pc(2, templates)).cross_validate().into_iter().sum::<Confusion>().accuracy()
    };
    let mut kept = (accuracy(Groups::ALL.templates), Groups::ALL.templates.to_vec());
    loop {
        let bar = progress::bar("Selecting templates", kept.1.len());
        let without = |dropped: &Template| {
            let rest: Vec<_> = kept.1.iter().copied().filter(|template| template != dropped).collect();
            (accuracy(&rest), rest)
        };
        match bar.wrap_iter(kept.1.iter()).map(without).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some(best) if best.0 > kept.0 => kept = best,
            _ => return kept.1,
        }
    }
}

/// Table 5.6.
pub fn table(name: &'static str, corpus: &Corpus, templates: &[Template]) -> Table {
    let pronouns = ambiguous(corpus);
    let bar = progress::bar("Classifying pronouns", CLASSIFIERS.len());
    let validate = |number| Task::new(corpus, &pronouns, pc(number, templates)).cross_validate();
    let results: Vec<_> = bar.wrap_iter(1..=CLASSIFIERS.len()).map(validate).collect();
    let headings = "Classifier | Accuracy | Over pc1 | Macro F | Over pc1 | Thesis: accuracy | Thesis: macro F";
    let mut table = Table::new(name, headings);
    for (index, (result, (groups, accuracy, macro_f))) in results.iter().zip(CLASSIFIERS).enumerate() {
        let names = ["bag of words", "n-grams", "dependencies"].into_iter().zip(groups).filter(|group| group.1);
        let names: Vec<_> = ["base form"].into_iter().chain(names.map(|group| group.0)).collect();
        let total: Confusion = result.iter().cloned().sum();
        let figures: [fn(&Confusion) -> f64; 2] = [Confusion::accuracy, |all| all.mean(Counts::f1)];
        let ours = figures.into_iter().flat_map(|of| {
            [
                figure(of(&total)),
                if index == 0 { String::new() } else { Difference::new(result, &results[0], of).to_string() },
            ]
        });
        table.row(&format!("pc{}: {}", index + 1, names.join(", ")), ours.chain([accuracy, macro_f].map(figure)));
    }
    let dropped = Groups::ALL.templates.iter().filter(|template| !templates.contains(template));
    let dropped: Vec<_> = dropped.map(|&template| format!("`{}`", <&str>::from(template))).collect();
    let dropped = if dropped.is_empty() { "none".to_owned() } else { dropped.join(", ") };
    table.note(&format!("{} pronouns. Templates left out: {dropped}.", count(pronouns.len())))
}
