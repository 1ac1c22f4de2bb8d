//! Cuts clean text into words, by the conventions of the English UD treebanks.

use super::clean::Clean;
use super::{Gap, Word, WordKind, lexicon, lines, verbatim};

pub fn split(clean: &Clean) -> Vec<Word> {
    let text = clean.text.as_str();
    let mut layout = lines::layout(text).into_iter();
    let mut words = Vec::with_capacity(text.len() / 5);
    let mut at = layout.next().map_or(0, |line| line.marker);
    let mut gap = Gap::Paragraph;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let (length, kind) = if let Some((length, kind)) = verbatim::opaque(rest) {
            (length, Some(kind))
        } else if let Some(length) = verbatim::markup(rest, gap != Gap::None) {
            (length, None)
        } else if first == '\n' {
            let line = layout.next().expect("a line follows each line break");
            gap = gap.max(if line.opens { Gap::Paragraph } else { Gap::Space });
            at += 1 + line.marker;
            continue;
        } else if is_blank(first) || (first == '~' && gap == Gap::None) {
            gap = gap.max(Gap::Space);
            (first.len_utf8(), None)
        } else {
            let (length, kind) = scan(rest, first, gap);
            (length, Some(kind))
        };
        let found = &rest[..length];
        layout.by_ref().take(found.matches('\n').count()).for_each(drop);
        if let Some(kind) = kind {
            // The first of two ``quotes'' in LaTeX.
            let form = if matches!(found, "``" | "''") { "\"" } else { found };
            let mut span = clean.origin(at, at + length);
            // One character can unfold into several words, as "℃" does. It belongs to the first.
            span.start = words.last().map_or(span.start, |last: &Word| span.start.max(last.span.end));
            let (form, lower) = (form.to_owned(), form.to_lowercase());
            words.push(Word { span, form, lower, kind, gap, sentence: 0, quotation: None });
            gap = Gap::None;
        }
        at += length;
    }
    words.shrink_to_fit();
    words
}

/// Spaces, control characters, emoji and other pictures.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || !(c.is_ascii() || c.is_alphanumeric() || "–—¢£¥€°§±×÷¿¡".contains(c))
}

fn is_latin(c: char) -> bool {
    c.is_ascii_alphanumeric() || (matches!(c, 'À'..='ɏ' | 'Ḁ'..='ỿ') && c.is_alphabetic())
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

/// The length and kind of the word that `rest` starts with.
fn scan(rest: &str, first: char, gap: Gap) -> (usize, WordKind) {
    if let Some(length) = clitic(rest).filter(|_| gap != Gap::Paragraph) {
        (length, WordKind::Letters)
    } else if first.is_ascii_digit() {
        (number(rest), WordKind::Number)
    } else if is_latin(first) {
        (abbreviation(rest).unwrap_or_else(|| letters(rest)), WordKind::Letters)
    } else if first.is_alphanumeric() {
        (run(rest, |c| c.is_alphanumeric() && !is_latin(c)), WordKind::Foreign)
    } else if "!?".contains(first) {
        (run(rest, |c| "!?".contains(c)), WordKind::Mark)
    } else if ".-=`'".contains(first) {
        (run(rest, |c| c == first), WordKind::Mark)
    } else {
        (first.len_utf8(), WordKind::Mark)
    }
}

fn clitic(rest: &str) -> Option<usize> {
    if !rest.starts_with(['\'', 'n', 'N']) {
        return None;
    }
    let stands_here = |clitic: &&str| {
        rest.get(..clitic.len()).is_some_and(|start| start.eq_ignore_ascii_case(clitic))
            && !rest[clitic.len()..].starts_with(is_latin)
    };
    ["n't", "'s", "'m", "'d", "'re", "'ve", "'ll"].into_iter().find(stands_here).map(str::len)
}

/// "3.14", "1,000", "10:30", "2nd", "1990s".
fn number(rest: &str) -> usize {
    let mut length = run(rest, is_latin);
    while matches!(rest.as_bytes()[length..], [b'.' | b',' | b':' | b'/', b'0'..=b'9', ..]) {
        length += 1 + run(&rest[length + 1..], is_latin);
    }
    length
}

/// "Dr.", "U.S.", "e.g." or an initial, with its full stop.
fn abbreviation(rest: &str) -> Option<usize> {
    let is_initial = |pair: &&[u8]| matches!(pair, [letter, b'.'] if letter.is_ascii_alphabetic());
    let initials = rest.as_bytes().chunks(2).take_while(is_initial).count();
    if initials > 1 {
        return Some(2 * initials);
    }
    let length = run(rest, is_latin);
    let after = rest[length..].strip_prefix('.').filter(|after| !after.starts_with('.'))?;
    let word = rest[..length].to_lowercase();
    let numbered = word == "no" && after.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let initial =
        initials == 1 && rest.starts_with(|c: char| c.is_uppercase() && c != 'I') && after.starts_with([' ', '\n']);
    (numbered || initial || lexicon::ABBREVIATIONS.contains(&word)).then_some(length + 1)
}

/// A word up to its clitic. "O'Brien", "R&D" and "e-mail" are one word each, "well-known" is three.
fn letters(rest: &str) -> usize {
    let mut length = run(rest, is_latin);
    let word = &rest[..length];
    if word.eq_ignore_ascii_case("cannot") {
        return "can".len();
    }
    if length > 1 && word.ends_with(['n', 'N']) && clitic(&rest[length - 1..]).is_some() {
        return length - 1;
    }
    let joins = match rest.as_bytes().get(length) {
        Some(b'\'') => clitic(&rest[length..]).is_none(),
        Some(b'&') => length <= 2,
        Some(b'-') => lexicon::PREFIXES.contains(&word.to_lowercase()),
        _ => false,
    };
    if joins && rest[length + 1..].starts_with(is_latin) {
        length += 1 + run(&rest[length + 1..], is_latin);
    }
    length
}
