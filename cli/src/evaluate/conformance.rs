//! Holds the metrics to the test cases of the CoNLL reference scorer. `make conformance` runs it.

use std::collections::HashMap;
use std::io::read_to_string;
use std::path::PathBuf;

use super::key::{Marked, Matching, key};
use super::metrics::{Counts, Metric};
use crate::corpus::{self, conll2012};

#[test]
#[ignore = "needs the scorer's cases under $DATA"]
fn metrics_agree_with_the_reference_scorer() {
    let folder = PathBuf::from(std::env::var_os("DATA").expect("DATA is set")).join("annotated/scorer-cases");
    let mut files = HashMap::new();
    for entry in tar::Archive::new(corpus::open(&folder.join("cases.tar.gz")).unwrap()).entries().unwrap() {
        let entry = entry.unwrap();
        files.insert(entry.path().unwrap().display().to_string(), read_to_string(entry).unwrap());
    }
    let mentions = |name: String| {
        // Some cases have no column of words, and only the positions count.
        let blank = |line: &str| match line.split_whitespace().last() {
            Some(chains) if !line.starts_with('#') => format!("case 0 0 word {chains}"),
            _ => line.to_owned(),
        };
        let lines: Vec<_> = files[&format!("DataFiles/TC-{name}")].lines().map(blank).collect();
        key(&conll2012::parse(&lines.join("\n")).unwrap()[0], None)
    };
    let mut checked = 0;
    for line in corpus::read(&folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let (case, expected) = line.split_once('\t').unwrap();
        let (letter, number) = case.split_at(1);
        let (key, response) = (mentions(format!("{letter}.key")), mentions(format!("{letter}-{number}.response")));
        let scores = Matching { exact: true, singletons: true }.score(&key, &response);
        let metrics = [Metric::Muc, Metric::BCubed, Metric::CeafMentions, Metric::CeafEntities];
        let ours = metrics.map(|metric| figures(scores.of(metric)));
        let ours = ours.into_iter().chain([blanc(scores.of(Metric::Pairwise), &key, &response)]);
        for (ours, expected) in ours.zip(expected.split('\t')).filter(|&(_, expected)| expected != "-") {
            let is_close =
                |(ours, expected): (&f64, &str)| (ours / 100.0 - expected.parse::<f64>().unwrap()).abs() < 1e-4;
            assert!(ours.iter().zip(expected.split('/')).all(is_close), "{case}: {ours:?} is not {expected}");
            checked += 1;
        }
    }
    assert!(checked > 0);
    println!("{checked} triples of recall, precision and F1 agree");
}

fn figures(counts: Counts) -> [f64; 3] {
    [counts.recall(), counts.precision(), counts.f1()]
}

/// The reference scorer has no pairwise metric, but BLANC is the mean of it and its mirror image.
fn blanc(pairwise: Counts, key: &[Marked], response: &[Marked]) -> [f64; 3] {
    let apart = |mentions: &[Marked]| -> Vec<_> {
        let pairs = mentions.iter().flat_map(|a| mentions.iter().map(move |b| (a, b)));
        pairs.filter(|(a, b)| a.span < b.span && a.chain != b.chain).map(|(a, b)| (a.span, b.span)).collect()
    };
    let (key, response) = (apart(key), apart(response));
    let both = key.iter().filter(|pair| response.contains(pair)).count() as f64;
    let mirror = Counts { recalled: both, in_key: key.len() as f64, correct: both, in_response: response.len() as f64 };
    let halves: Vec<_> = [pairwise, mirror].into_iter().filter(|half| half.in_key > 0.0).map(figures).collect();
    [0, 1, 2].map(|figure| halves.iter().map(|half| half[figure]).sum::<f64>() / halves.len() as f64)
}
