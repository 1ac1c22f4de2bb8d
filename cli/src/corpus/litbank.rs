//! LitBank's coreference layer, which has the ACE types.

use std::collections::HashMap;
use std::io::read_to_string;
use std::path::Path;

use antecede::document::{Class, Subclass};
use antecede::text::Span;
use anyhow::{Context, Result};
use flate2::read::GzDecoder;

use super::{Annotated, GoldMention};

/// Reads one split (`train`, `dev` or `test`) from the folder that holds `coref.tar.gz`.
///
/// Appositives and predicates join the chain of what they describe, as they do in GUM.
pub fn read(folder: &Path, split: &str) -> Result<Vec<Annotated>> {
    let mut files = HashMap::new();
    for entry in tar::Archive::new(super::open(&folder.join("coref.tar.gz"))?).entries()? {
        let entry = entry?;
        if entry.header().entry_type().is_file() {
            files.insert(entry.path()?.display().to_string(), read_to_string(GzDecoder::new(entry))?);
        }
    }
    let document = |id: &str| {
        let id = id.trim_end_matches(".tsv");
        let file =
            |kind: &str| files.get(&format!("coref/{id}.{kind}.gz")).with_context(|| format!("LitBank lacks {id}"));
        let (text, words) = detokenise(file("txt")?);
        let mentions = mentions(file("ann")?, &words).with_context(|| format!("{id} has a damaged mention"))?;
        Ok(Annotated { id: id.to_owned(), text, words: Vec::new(), mentions })
    };
    super::read(&folder.join(format!("{split}.ids")))?.lines().map(document).collect()
}

/// Running text, and the span of each word of each sentence.
///
/// The corpus has lost its paragraphs. One is assumed wherever two quotations meet.
pub(super) fn detokenise(sentences: &str) -> (String, Vec<Vec<Span>>) {
    let mut text = String::new();
    let mut spans = Vec::new();
    for sentence in sentences.lines() {
        let words: Vec<&str> = sentence.split(' ').collect();
        let mut located = Vec::new();
        for (index, &word) in words.iter().enumerate() {
            let plain = word.replace('’', "'").to_lowercase();
            let closes = ["n't", "'s", "'m", "'d", "'re", "'ve", "'ll", "'", "”", ")", "]"].contains(&plain.as_str())
                || word.starts_with(['.', ',', ';', ':', '!', '?']);
            if index == 0 && word == "“" && text.ends_with('”') {
                text.push_str("\n\n");
            } else if !(text.is_empty() || (closes && index > 0) || text.ends_with(['“', '‘', '(', '['])) {
                text.push(' ');
            }
            located.push(Span::new(text.len(), text.len() + word.len()));
            text.push_str(word);
        }
        spans.push(located);
    }
    (text, spans)
}

fn mentions(annotations: &str, words: &[Vec<Span>]) -> Option<Vec<GoldMention>> {
    let rows: Vec<Vec<&str>> = annotations.lines().map(|line| line.split('\t').collect()).collect();
    let pairs = |kinds: &[&str]| -> HashMap<&str, &str> {
        rows.iter().filter(|row| row.len() == 3 && kinds.contains(&row[0])).map(|row| (row[1], row[2])).collect()
    };
    let (entities, described) = (pairs(&["COREF"]), pairs(&["COP", "APPOS"]));
    let word =
        |sentence: &str, word: &str| words.get(sentence.parse::<usize>().ok()?)?.get(word.parse::<usize>().ok()?);
    let mut chains = HashMap::new();
    let mut mentions = Vec::new();
    for row in &rows {
        let ["MENTION", id, first_sentence, first, last_sentence, last, _, ace, _] = row[..] else { continue };
        let span = Span { start: word(first_sentence, first)?.start, end: word(last_sentence, last)?.end };
        let subject = std::iter::successors(Some(id), |id| described.get(id).copied()).take(5).last()?;
        let fresh = chains.len();
        let mut mention =
            GoldMention::new(span, *chains.entry(*entities.get(subject).unwrap_or(&subject)).or_insert(fresh));
        mention.subclass = match ace {
            "FAC" => Some(Subclass::Facility),
            "GPE" => Some(Subclass::Geopolitical),
            "LOC" => Some(Subclass::Location),
            "VEH" => Some(Subclass::Vehicle),
            _ => None,
        };
        let class = if ace == "ORG" { Class::Organization } else { Class::Person };
        mention.class = Some(mention.subclass.map_or(class, Subclass::class));
        mentions.push(mention);
    }
    mentions.sort_by_key(|mention| mention.span);
    Some(mentions)
}
