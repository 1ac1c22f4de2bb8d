//! The article paper: its statistics of given and new, and its eight methods.

use std::ops::Range;

use antecede::article::maxent::{self, Instance};
use antecede::document::{Article, Information};
use antecede::learn::crf::Crf;
use antecede::learn::{Examples, Feature, Vector, Weights, logistic, sigmoid};
use antecede::mention::Passage;
use antecede::{Analyzer, Options};
use anyhow::Result;
use rayon::prelude::*;

use super::bootstrap::{Difference, signed};
use super::confusion::Confusion;
use super::markdown::{Table, count, figure};
use super::study::{Corpus, Study};
use crate::progress;

/// The genres of GUM that stand in for essays: one writer or speaker at length, with no news.
const GENRES: [&str; 7] = ["essay", "letter", "speech", "textbook", "academic", "whow", "fiction"];
/// The widest reach of the second pass, in noun phrases on each side.
const WIDEST: usize = 10;

/// The noun phrases of each document.
type Documents = Vec<Vec<Instance>>;

#[derive(Clone, Copy)]
enum Learner {
    MaxEnt,
    Crf,
}

/// The best setting on the development set, and how it does on the test set.
struct Outcome {
    c2: f32,
    reach: Option<usize>,
    dev_accuracy: f64,
    test: Vec<Confusion>,
}

fn essays(corpus: &Corpus) -> impl Iterator<Item = &Passage<'static>> {
    let is_essay = |id: &str| id.split('_').nth(1).is_some_and(|genre| GENRES.contains(&genre));
    corpus.gold.iter().zip(&corpus.passages).filter(move |(gold, _)| is_essay(&gold.id)).map(|(_, passage)| passage)
}

fn is_given(instance: &Instance) -> bool {
    instance.information == Information::Given
}

/// The results on the phrases whose label is not known in advance.
fn confusion(instances: &[Instance], predicted: impl IntoIterator<Item = bool>) -> Confusion {
    let pairs = instances.iter().zip(predicted).filter(|(instance, _)| !instance.is_known);
    pairs.map(|(instance, predicted)| (is_given(instance), predicted)).collect()
}

/// Tries every `c2` from 1.5 down to 0.1.
fn search(learner: Learner, [train, dev, test]: [&[Vec<Instance>]; 3]) -> Outcome {
    let instances: Vec<&Instance> = [train, dev, test].into_iter().flatten().flatten().collect();
    let examples: Examples = instances.iter().map(|instance| &instance.features).collect();
    let labels: Vec<bool> = instances.iter().map(|instance| is_given(instance)).collect();
    let mut end = 0;
    let [train_rows, dev_rows, test_rows] = [train, dev, test].map(|documents| {
        let rows = documents.iter().map(|document| {
            end += document.len();
            end - document.len()..end
        });
        rows.collect::<Vec<Range<usize>>>()
    });
    let unknown = train_rows.iter().cloned().flatten().filter(|&row| !instances[row].is_known);
    let labelled: Vec<_> = unknown.map(|row| (row, labels[row])).collect();
    let mut crf = Crf::new(&examples);
    let outcomes = (1..=15_u8).rev().map(|tenths| {
        let c2 = f32::from(tenths) / 10.0;
        let predict: Box<dyn Fn(Range<usize>) -> Vec<bool>> = match learner {
            Learner::MaxEnt => {
                let (weights, examples) = (logistic::fit(&examples, &labelled, c2), &examples);
                Box::new(move |rows| rows.map(|row| examples.row(row).dot(&weights) > 0.0).collect())
            }
            Learner::Crf => {
                crf.fit(&examples, &labels, &train_rows, c2);
                Box::new(|rows| crf.decode(&examples, rows))
            }
        };
        let judge = |documents: &[Vec<Instance>], rows: &[Range<usize>]| -> Vec<Confusion> {
            documents.iter().zip(rows).map(|(document, rows)| confusion(document, predict(rows.clone()))).collect()
        };
        let dev_accuracy = judge(dev, &dev_rows).into_iter().sum::<Confusion>().accuracy();
        Outcome { c2, reach: None, dev_accuracy, test: judge(test, &test_rows) }
    });
    best(outcomes)
}

/// Of equals, the first: the stronger penalty, or the narrower reach.
fn best(outcomes: impl IntoIterator<Item = Outcome>) -> Outcome {
    outcomes.into_iter().min_by(|a, b| b.dev_accuracy.total_cmp(&a.dev_accuracy)).expect("some setting was tried")
}

fn with_features(documents: &[Vec<Instance>], features: impl Fn(&[Instance], usize) -> Vector) -> Documents {
    let document = |all: &Vec<Instance>| {
        (0..all.len()).map(|index| Instance { features: features(all, index), ..all[index] }).collect()
    };
    documents.iter().map(document).collect()
}

/// Table 4: adds the first pass's label of the phrase, weighted by its probability, and those around it.
fn second_pass(documents: &[Vec<Instance>], first: &Weights, reach: usize) -> Documents {
    let given = |instance: &Instance| if instance.is_known { 1.0 } else { sigmoid(first.dot(&instance.features)) };
    with_features(documents, |all, index| {
        let (mut features, own) = (all[index].features.clone(), given(&all[index]));
        if !all[index].is_known {
            features.measure(Feature::of("own").and(own > 0.5), own.max(1.0 - own));
            let around = (0..=2 * reach).filter(|&at| at != reach).map(|at| all.get((index + at).checked_sub(reach)?));
            let labels = around.map(|instance| instance.map(|instance| given(instance) > 0.5));
            features.extend((reach > 0).then(|| labels.fold(Feature::of("around"), Feature::and)));
        }
        features
    })
}

fn two_pass(learner: Learner, first: &Weights, essays: [&[Vec<Instance>]; 3]) -> Outcome {
    let at = |reach: usize| {
        let splits = essays.map(|documents| second_pass(documents, first, reach));
        Outcome { reach: Some(reach), ..search(learner, splits.each_ref().map(Vec::as_slice)) }
    };
    best((0..=WIDEST).into_par_iter().map(at).collect::<Vec<_>>())
}

fn first_pass(documents: &[Vec<Instance>], c2: f32) -> Weights {
    let unknown = || documents.iter().flatten().filter(|instance| !instance.is_known);
    let examples: Examples = unknown().map(|instance| &instance.features).collect();
    examples.weights(&logistic::fit(&examples, &unknown().map(is_given).enumerate().collect::<Vec<_>>(), c2))
}

/// Tables 2 and 5. `closed` is the part of GUM's training set that is not openly licensed.
pub fn tables(study: &Study, [closed, dev, test, reuters]: [&Corpus; 4]) -> Result<[Table; 2]> {
    let news: Documents = reuters.passages.iter().map(maxent::instances).collect();
    let train: Documents = essays(&study.train).chain(essays(closed)).map(maxent::instances).collect();
    let [dev, tested]: [Documents; 2] = [dev, test].map(|corpus| essays(corpus).map(maxent::instances).collect());
    let bar = progress::bar("Choosing articles", 8);
    let plain = |learner, train: &Documents| search(learner, [train, &dev, &tested]);
    let in_domain = |documents, name| with_features(documents, |all, at| all[at].features.in_domain(Feature::of(name)));
    let adapted = || {
        let both = [in_domain(&news, "news"), in_domain(&train, "essays")].concat();
        search(Learner::MaxEnt, [&both, &in_domain(&dev, "essays"), &in_domain(&tested, "essays")])
    };
    let first = first_pass(&news, plain(Learner::MaxEnt, &news).c2);
    let methods: [(&str, &(dyn Fn() -> Outcome + Sync), f64); 8] = [
        ("ME, essays", &|| plain(Learner::MaxEnt, &train), 76.27),
        ("ME, Reuters", &|| plain(Learner::MaxEnt, &news), 76.91),
        ("ME, both joined", &|| plain(Learner::MaxEnt, &[&news[..], &train].concat()), 78.16),
        ("ME on Reuters, then ME on essays", &|| two_pass(Learner::MaxEnt, &first, [&train, &dev, &tested]), 78.48),
        ("ME, both, Daumé's adaptation", &adapted, 78.58),
        ("CRF, essays", &|| plain(Learner::Crf, &train), 76.09),
        ("CRF, Reuters", &|| plain(Learner::Crf, &news), 76.71),
        ("ME on Reuters, then CRF on essays", &|| two_pass(Learner::Crf, &first, [&train, &dev, &tested]), 78.19),
    ];
    let outcomes: Vec<_> = methods.par_iter().map(|method| method.1()).inspect(|_| bar.inc(1)).collect();

    let headings = "Method | c2 | n | Dev accuracy | Accuracy | Precision | Recall | Difference | Paper: accuracy \
                    | Paper: difference";
    let mut table = Table::new("5", headings);
    // A CRF is set against the ME that had the same data, and any other method against the first.
    let baselines = [0, 0, 0, 0, 0, 0, 1, 3];
    for (index, ((name, _, paper), outcome)) in methods.iter().zip(&outcomes).enumerate() {
        let (reach, base) = (outcome.reach.map(|reach| reach.to_string()).unwrap_or_default(), baselines[index]);
        let setting = [format!("{:.1}", outcome.c2), reach, figure(outcome.dev_accuracy)];
        let ours = results(&outcome.test, (index > 0).then_some(&outcomes[base].test));
        let theirs = [figure(*paper), if index == 0 { String::new() } else { signed(paper - methods[base].2) }];
        table.row(name, setting.into_iter().chain(ours).chain(theirs));
    }
    let blanks = |number| std::iter::repeat_n(String::new(), number);
    let neural = essays(test).zip(&tested).map(|(passage, instances)| neural(study, passage, instances));
    let neural = results(&neural.collect::<Result<Vec<_>>>()?, Some(&outcomes[0].test));
    table.row("the neural engine", blanks(3).chain(neural).chain(blanks(2)));
    let sizes =
        [&news, &train, &dev, &tested].map(|side| count(side.iter().flatten().filter(|np| !np.is_known).count()));
    let [news_size, train_size, dev_size, test_size] = sizes;
    let note = format!(
        "Phrases to decide: {news_size} in Reuters, and in the essays {train_size} for training, {dev_size} for \
         development and {test_size} for testing."
    );
    Ok([statistics(&[train, dev, tested].concat()), table.note(&note)])
}

/// The paper's precision and recall are those of "not *the*".
fn results(documents: &[Confusion], baseline: Option<&Vec<Confusion>>) -> [String; 4] {
    let total: Confusion = documents.iter().cloned().sum();
    let difference = baseline.map(|baseline| Difference::new(documents, baseline, Confusion::accuracy).to_string());
    let [accuracy, precision, recall] =
        [total.accuracy(), total.of(false).precision(), total.of(false).recall()].map(figure);
    [accuracy, precision, recall, difference.unwrap_or_default()]
}

fn neural(study: &Study, passage: &Passage, instances: &[Instance]) -> Result<Confusion> {
    let mut analyzer = Analyzer::new(study.parser.model.clone());
    let slots = analyzer.annotate(passage.document.source, &Options { fill: true, ..Options::default() })?.slots;
    let takes_the = |np: &Instance| slots.iter().any(|slot| slot.head == np.head && slot.suggested == Article::The);
    Ok(confusion(instances, instances.iter().map(takes_the)))
}

/// Where a run of labels may start.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    Anywhere,
    Document,
    Sentence,
}

/// Table 2. The paper's start symbol is called both the start of a document and that of a sentence.
fn statistics(documents: &[Vec<Instance>]) -> Table {
    // For each document, how often the label that follows a pattern is the one asked about.
    let after = |start: Start, pattern: &[bool], label: bool| -> Vec<Confusion> {
        let count = |document: &Vec<Instance>| {
            let parts = document.chunk_by(|a, b| start != Start::Sentence || a.sentence == b.sentence);
            let most = if start == Start::Anywhere { usize::MAX } else { 1 };
            let runs = parts.flat_map(|part| part.windows(pattern.len() + 1).take(most));
            let matching = runs.filter(|run| run.iter().zip(pattern).all(|(phrase, &given)| is_given(phrase) == given));
            matching.map(|run| (is_given(&run[pattern.len()]), label)).collect()
        };
        documents.iter().map(count).collect()
    };
    let rows: [(&str, Start, &[bool], bool, &str); 8] = [
        ("new", Start::Anywhere, &[], false, "44"),
        ("given", Start::Anywhere, &[], true, "56"),
        ("given, first in a document", Start::Document, &[], true, "62"),
        ("new, after a document's first is given", Start::Document, &[true], false, "53"),
        ("given, first in a sentence", Start::Sentence, &[], true, "62"),
        ("new, after a sentence's first is given", Start::Sentence, &[true], false, "53"),
        ("given, after any given", Start::Anywhere, &[true], true, ""),
        ("new, after any new", Start::Anywhere, &[false], false, ""),
    ];
    let mut table = Table::new("2", "Label | Probability | Ratio | Over the label alone | Paper: probability");
    for (name, start, pattern, label, paper) in rows {
        let sides = [after(start, pattern, label), after(Start::Anywhere, &[], label)];
        let [own, alone] = sides.each_ref().map(|side| side.iter().cloned().sum::<Confusion>().accuracy());
        let is_conditional = start != Start::Anywhere || !pattern.is_empty();
        let over = is_conditional.then(|| Difference::new(&sides[0], &sides[1], Confusion::accuracy).to_string());
        table.row(name, [figure(own), format!("{:.2}", own / alone), over.unwrap_or_default(), paper.to_owned()]);
    }
    let phrases = count(documents.iter().map(Vec::len).sum());
    table.note(&format!("{phrases} noun phrases in {} documents.", documents.len()))
}
