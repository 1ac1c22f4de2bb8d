//! Reports written inside their texts, so that these tests do not depend on a model.
//!
//! - `{a hotel|1}` is a mention of chain 1. Its head is its last word, or the `*starred*` one. `|1=` makes it
//!   predicative.
//! - `[the hotel|a/the#mentioned^1]` is a slot, with its acceptable articles (by default the written one; `0` is
//!   none and `s` the plural), its reason, and the chain that the reason points at.

use serde_json::{Value, from_value, json};

use crate::document::Article;
use crate::report::Report;

const PRONOUNS: [&str; 14] =
    ["he", "him", "his", "she", "her", "hers", "herself", "it", "its", "they", "them", "their", "i", "my"];

fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The plain text and its report, with offsets in UTF-16.
pub fn analysed(marked: &str) -> (String, Report) {
    let (mut text, mut open, mut stars) = (String::new(), Vec::new(), Vec::new());
    let (mut mentions, mut slots): (Vec<Value>, Vec<Value>) = Default::default();
    let mut characters = marked.chars();
    while let Some(character) = characters.next() {
        match character {
            '{' | '[' => open.push((character, text.len())),
            '*' => stars.push(text.len()),
            '|' | '#' => {
                let note: String = characters.by_ref().take_while(|c| !"}]".contains(*c)).collect();
                let (bracket, start) = open.pop().unwrap();
                if bracket == '{' {
                    mentions.push(mention(&text, start, &mut stars, &note, &mentions));
                } else {
                    slots.push(slot(&text, start, &format!("{character}{note}"), &mentions));
                }
            }
            _ => text.push(character),
        }
    }
    let (mut sentences, mut done) = (Vec::new(), 0);
    for sentence in text.split("\n\n").flat_map(|paragraph| paragraph.split_inclusive('.')) {
        let sentence = sentence.trim_start_matches(|c: char| !c.is_alphabetic());
        let start = done + text[done..].find(sentence).unwrap();
        done = start + sentence.len();
        sentences.extend((start < done).then(|| extent(&text, start, done)));
    }
    let report = json!({
        "version": 1, "offsets": "utf16", "sentences": sentences, "mentions": mentions, "articles": slots,
    });
    (text, from_value(report).unwrap())
}

fn extent(text: &str, start: usize, end: usize) -> Value {
    json!({"start": units(&text[..start]), "end": units(&text[..end])})
}

fn last_word(text: &str, start: usize) -> usize {
    text[start..].rfind(' ').map_or(start, |space| start + space + 1)
}

fn mention(text: &str, start: usize, stars: &mut Vec<usize>, note: &str, earlier: &[Value]) -> Value {
    let (from, to) = match stars[..] {
        [.., from, to] if from >= start => (stars.drain(stars.len() - 2..).next().unwrap_or(from), to),
        _ => (last_word(text, start), text.len()),
    };
    let chain: usize = note.trim_end_matches('=').parse().unwrap();
    let kind = match &text[from..to] {
        head if PRONOUNS.contains(&head.to_lowercase().as_str()) => "pronoun",
        head if head.starts_with(char::is_uppercase) && !head.ends_with('s') => "name",
        _ => "nominal",
    };
    let antecedent = earlier.iter().rposition(|mention| mention["chain"] == chain);
    json!({
        "start": units(&text[..start]), "end": units(text), "head": extent(text, from, to), "kind": kind,
        "class": if kind == "name" { "person" } else { "object" }, "chain": chain, "antecedent": antecedent,
        "link": antecedent.map(|_| if note.ends_with('=') { "predicative" } else { "anaphoric" }),
        "confidence": 0.9, "information": "new",
        "plural": text[from..to].ends_with('s') || &text[from..to] == "children" || text[start..].contains(" and "),
    })
}

fn slot(text: &str, start: usize, note: &str, mentions: &[Value]) -> Value {
    let (note, chain) = note.split_once('^').unwrap_or((note, ""));
    let (forms, reason) = note.trim_start_matches('|').split_once('#').unwrap();
    let first = text[start..].split_whitespace().next().unwrap();
    let written = Article::of(&first.to_lowercase());
    let (end, noun) =
        if written == Article::None { (start, start) } else { (start + first.len(), start + first.len() + 1) };
    let forms: Vec<&str> = if forms.is_empty() { vec![written.into()] } else { forms.split('/').collect() };
    let mut acceptable: Vec<_> = forms.iter().map(|form| Article::of(form)).collect();
    let is_wrong = !acceptable.contains(&written) || forms.contains(&"s");
    acceptable.truncate(forms.iter().skip(1).take_while(|form| **form != "s").count() + 1);
    let edit = |from: usize, to: usize, with: &str| json!([{"start": units(&text[..from]), "end": units(&text[..to]), "text": with}]);
    let fixes = forms.iter().filter(|_| is_wrong).map(|&form| match form {
        "s" => edit(text.len(), text.len(), "s"),
        "0" => edit(start, noun, ""),
        _ => edit(start, noun, &format!("{form} ")),
    });
    json!({
        "start": units(&text[..start]), "end": units(&text[..end]), "phrase": extent(text, start, text.len()),
        "head": extent(text, last_word(text, start), text.len()), "written": written,
        "suggested": if is_wrong { acceptable[0] } else { written },
        "verdict": if is_wrong { "change" } else if acceptable.len() > 1 { "either" } else { "ok" },
        "acceptable": acceptable, "probabilities": {"a": 0.3, "the": 0.3, "none": 0.4},
        "fixes": fixes.collect::<Vec<_>>(), "reason": reason,
        "antecedent": chain.parse::<usize>().ok().and_then(|chain| mentions.iter().position(|m| m["chain"] == chain)),
    })
}
