//! The column format of the CoNLL-2012 shared task: the word in the fourth column, the chains in the last.

use anyhow::{Context, Result, bail, ensure};

use super::{Annotated, GoldMention, litbank};
use antecede::text::Span;

pub fn parse(source: &str) -> Result<Vec<Annotated>> {
    let document = |part: &str| {
        let (header, body) = part.split_once('\n').unwrap_or((part, ""));
        document(header.trim(), body).with_context(|| format!("in the document {}", header.trim()))
    };
    source.split("#begin document").skip(1).map(document).collect()
}

fn document(id: &str, body: &str) -> Result<Annotated> {
    let rows = body.lines().filter(|line| !line.starts_with('#')).map(|line| line.split_whitespace().collect());
    let rows: Vec<Vec<&str>> = rows.collect();
    let sentences = || rows.split(Vec::is_empty).filter(|sentence| !sentence.is_empty());
    if let Some(row) = sentences().flatten().find(|row| row.len() < 4) {
        bail!("this row needs at least four columns: {}", row.join(" "));
    }
    let line = |rows: &[Vec<&str>]| rows.iter().map(|row| word(row[3])).collect::<Vec<_>>().join(" ");
    let (text, spans) = litbank::detokenise(&sentences().map(line).collect::<Vec<_>>().join("\n"));

    let mut mentions: Vec<GoldMention> = Vec::new();
    let mut open = Vec::new();
    for (row, &span) in sentences().flatten().zip(spans.iter().flatten()) {
        let marks = row[4..].last().map_or("", |marks| marks.trim_matches(['-', '_']));
        for mark in marks.replace('(', "|(").replace(')', ")|").split('|').filter(|mark| !mark.is_empty()) {
            let chain = mark.trim_matches(['(', ')']).parse().with_context(|| format!("{marks} names no chain"))?;
            if mark.starts_with('(') {
                open.push(mentions.len());
                mentions.push(GoldMention::new(span, chain));
            }
            if mark.ends_with(')') {
                let last = open.iter().rposition(|&mention| mentions[mention].chain == chain);
                let mention = &mut mentions[open.remove(last.with_context(|| format!("{chain}) was never opened"))?)];
                mention.span = Span { start: mention.span.start, end: span.end };
            }
        }
    }
    ensure!(open.is_empty(), "({} is never closed", mentions[open[0]].chain);
    mentions.sort_by_key(|mention| mention.span);
    Ok(Annotated { id: id.to_owned(), text, words: Vec::new(), mentions })
}

/// Undoes the Penn Treebank's escapes.
fn word(token: &str) -> &str {
    match token {
        "-LRB-" => "(",
        "-RRB-" => ")",
        "-LSB-" => "[",
        "-RSB-" => "]",
        "``" => "“",
        "''" => "”",
        "/." | "/?" => &token[1..],
        _ => token,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rows: &str) -> Result<Vec<Annotated>> {
        let rows: Vec<_> = rows.split(", ").map(|row| format!("doc 0 0 {row}\r\n")).collect();
        parse(&format!("#begin document (doc); part 0\r\n{}#end document\r\n", rows.concat()))
    }

    #[test]
    fn reads_nested_mentions() {
        let document = &read("Mara (1|(12, 's 12), boat 1), sank -, . -").unwrap()[0];
        let found: Vec<_> = document.mentions.iter().map(|m| (m.span.of(&document.text), m.chain)).collect();
        assert_eq!(found, [("Mara's", 12), ("Mara's boat", 1)]);
    }

    #[test]
    fn names_an_unbalanced_bracket() {
        assert!(format!("{:#}", read("Mara (1, left -").unwrap_err()).contains("(1 is never closed"));
        assert!(format!("{:#}", read("Mara 1), left -").unwrap_err()).contains("1) was never opened"));
    }
}
