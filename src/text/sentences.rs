//! Finds sentences and quotations.

use std::ops::Range;

use super::{Gap, Word, WordIndex, WordKind, lexicon};

/// A longer sentence is cut, so that parsing stays linear in the text.
const LONGEST: usize = 100;
/// From this many words on, a semicolon or comma will do for the cut.
const LONG: usize = 70;

/// Sets each word's `quotation`. The marks lie outside it, and a paragraph's end closes it.
pub fn mark_quotations(words: &mut [Word]) {
    let mut open: Option<WordIndex> = None;
    for index in 0..words.len() {
        let word = &words[index];
        if word.gap == Gap::Paragraph {
            open = None;
        }
        if !word.is_any(&["\"", "'"]) {
            words[index].quotation = open;
            continue;
        }
        let touches_next =
            words.get(index + 1).is_some_and(|next| next.gap == Gap::None && next.kind != WordKind::Mark);
        let starts_word = word.gap != Gap::None && touches_next;
        match open {
            Some(mark) if words[mark].form != word.form => words[index].quotation = open,
            Some(_) if !starts_word => open = None,
            _ if touches_next || (word.form == "\"" && word.gap != Gap::None) => open = Some(index),
            _ => {}
        }
    }
}

/// Cuts the words into sentences, and sets each word's `sentence`.
pub fn split(words: &mut [Word]) -> Vec<Range<WordIndex>> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for end in 1..=words.len() {
        words[end - 1].sentence = sentences.len();
        if ends(&words[start..end], &words[end..]) {
            sentences.push(start..end);
            start = end;
        }
    }
    sentences
}

fn is_closing(word: &Word) -> bool {
    word.gap == Gap::None && word.is_any(&["\"", "'", ")", "]"])
}

fn ends(sentence: &[Word], rest: &[Word]) -> bool {
    let (Some(last), Some(next)) = (sentence.last(), rest.first()) else { return true };
    if next.gap == Gap::Paragraph || sentence.len() >= LONGEST || (sentence.len() >= LONG && last.is_any(&[";", ","])) {
        return true;
    }
    let Some(stop) = sentence.iter().rev().find(|word| !is_closing(word)) else { return false };
    let opens_quotation = rest.get(1).is_some_and(|after| after.quotation.is_some() && next.quotation.is_none());
    let closes_quotation = last.quotation.is_some() && next.quotation.is_none();
    let trails = closes_quotation || (is_closing(next) && !opens_quotation);
    if !stop.form.ends_with(['.', '!', '?']) || trails || next.is_any(&[",", ";", ":", "."]) {
        return false;
    }
    match stop.kind {
        WordKind::Letters => {
            next.is_capitalised() && lexicon::OPENERS.contains(&next.lower) && !lexicon::is_title(&stop.lower)
        }
        WordKind::Mark if is_closing(last) => !next.form.starts_with(char::is_lowercase) && !names_speaker(stop, rest),
        WordKind::Mark if stop.form.starts_with("..") => next.is_capitalised(),
        WordKind::Mark if opens_quotation => true,
        // "Question 4.a" and ".5" go on.
        WordKind::Mark if next.gap == Gap::None => {
            next.kind == WordKind::Foreign
                || next.kind == WordKind::Letters
                    && (next.form.len() > 1 || next.is_any(&["i"]) || follows_word(sentence))
        }
        WordKind::Mark => true,
        _ => false,
    }
}

fn follows_word(sentence: &[Word]) -> bool {
    matches!(sentence, [.., word, _] if word.kind == WordKind::Letters && word.form.len() > 1)
}

/// Whether `"Why?"` goes on with `Tom asked`.
fn names_speaker(stop: &Word, rest: &[Word]) -> bool {
    let mut clause = rest.iter().take(4).take_while(|word| word.kind == WordKind::Letters);
    stop.form != "." && clause.any(|word| lexicon::SPEECH_VERBS.contains(&word.lower))
}
