//! GAP: one pronoun and two names in each passage.

use std::path::Path;

use antecede::document::Class;
use antecede::text::Span;
use anyhow::{Context, Result};

use super::{Annotated, GoldMention};

/// The pronoun is in chain 0. Every occurrence of a name counts, not only the marked one.
pub fn read(path: &Path) -> Result<Vec<Annotated>> {
    let table = super::read(path)?;
    table.lines().skip(1).map(|line| passage(line).with_context(|| format!("not a GAP row: {line}"))).collect()
}

fn passage(line: &str) -> Option<Annotated> {
    let row: Vec<&str> = line.split('\t').collect();
    let [id, text, pronoun, offset, a, _, a_corefers, b, _, b_corefers, _] = row[..] else { return None };
    let mention = |start: usize, words: &str, chain: usize| GoldMention {
        class: Some(Class::Person),
        ..GoldMention::new(Span::new(start, start + words.len()), chain)
    };
    let mut mentions = vec![mention(text.char_indices().nth(offset.parse().ok()?)?.0, pronoun, 0)];
    let mut names = [(a, a_corefers, 1), (b, b_corefers, 2)];
    names.sort_by_key(|(name, ..)| std::cmp::Reverse(name.len()));
    for (name, corefers, chain) in names {
        for (start, _) in text.match_indices(name) {
            let taken = mentions.iter().any(|other| (other.span.start.0..other.span.end.0).contains(&start));
            if !taken && !text[start + name.len()..].starts_with(char::is_alphabetic) {
                mentions.push(mention(start, name, if corefers == "TRUE" { 0 } else { chain }));
            }
        }
    }
    Some(Annotated { id: id.to_owned(), text: text.to_owned(), words: Vec::new(), mentions })
}
