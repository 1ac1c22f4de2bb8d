//! Tests as marked-up lines.
//!
//! - `{words|1}` is a mention. Equal numbers must share a chain, and unequal ones must not.
//!   `{words|1:vehicle}` and `{words|:vehicle}` also give a class, subclass or kind of link.
//! - `[a>an]` is an article that must change, `[>a/the]` one that must be added, and `[the>none]`
//!   one that must go. No other slot may have the verdict `change`.
//! - `[the#mentioned]` and `[#plural]` give a slot's reason.

use serde::Serialize;

use crate::document::Verdict;
use crate::model::tests::MODEL;
use crate::report::Mention;
use crate::{Analyzer, Options, Report};

pub fn analyze(text: &str, options: Options) -> Report {
    Analyzer::new(MODEL.clone()).analyze(text, options).unwrap()
}

fn name(value: impl Serialize) -> String {
    serde_json::to_value(value).unwrap().as_str().unwrap_or("null").to_owned()
}

/// Checks every line, and lists all the faults.
#[track_caller]
pub fn check(lines: &[&str]) {
    let faults: Vec<String> = lines
        .iter()
        .flat_map(|line| faults(line).into_iter().map(move |fault| format!("{line}\n    {fault}")))
        .collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn faults(line: &str) -> Vec<String> {
    let (mut text, mut mentions, mut slots) = (String::new(), Vec::new(), Vec::new());
    for part in line.split_inclusive(['}', ']']) {
        let (plain, mark) = part.split_once(['{', '[']).unwrap_or((part, ""));
        text.push_str(plain);
        if let Some((words, label)) = mark.strip_suffix('}').and_then(|mark| mark.split_once('|')) {
            mentions.push((text.len()..text.len() + words.len(), label.split_once(':').unwrap_or((label, ""))));
            text.push_str(words);
        } else if let Some(mark) = mark.strip_suffix(']') {
            let (mark, reason) = mark.split_once('#').unwrap_or((mark, ""));
            let (written, wanted) = mark.split_once('>').unwrap_or((mark, ""));
            slots.push((text.len(), wanted, reason));
            text.push_str(written);
        }
    }
    let report = analyze(&text, Options::default());
    let mut faults = Vec::new();

    let find = |span: &std::ops::Range<usize>| -> Option<&Mention> {
        let headed = report.mentions.iter().filter(|mention| span.contains(&mention.head.start));
        headed.min_by_key(|mention| mention.start.abs_diff(span.start) + mention.end.abs_diff(span.end))
    };
    for (index, (span, (chain, label))) in mentions.iter().enumerate() {
        let words = &text[span.clone()];
        let Some(found) = find(span) else { return vec![format!("{words} is no mention")] };
        let labels = [name(found.class), name(found.subclass), name(found.link)];
        if !label.is_empty() && !labels.iter().any(|found| found == label) {
            faults.push(format!("{words} is {labels:?}"));
        }
        for (earlier, (other, _)) in
            mentions[..index].iter().filter(|(_, (other, _))| !other.is_empty() && !chain.is_empty())
        {
            if (find(earlier).map(|mention| mention.chain) == Some(found.chain)) != (chain == other) {
                faults.push(format!("{words} and {} are linked wrongly", &text[earlier.clone()]));
            }
        }
    }

    faults.extend(
        slots
            .iter()
            .filter(|(start, ..)| report.articles.iter().all(|slot| slot.start != *start))
            .map(|(start, ..)| format!("no slot at {start}")),
    );
    for slot in &report.articles {
        let (_, wanted, reason) = slots.iter().find(|(start, ..)| *start == slot.start).copied().unwrap_or_default();
        let change = if slot.verdict == Verdict::Change { name(slot.suggested) } else { String::new() };
        let is_among = |found: &str, expected: &str| expected.split('/').any(|expected| expected == found);
        if !is_among(&change, wanted) || !(reason.is_empty() || is_among(&name(slot.reason), reason)) {
            faults.push(format!(
                "{:?}: {:?} {change}, {:?}",
                &text[slot.phrase.start..slot.phrase.end],
                slot.verdict,
                slot.reason
            ));
        }
    }
    faults
}
