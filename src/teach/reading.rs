//! A text beside its report, so that the report's offsets can be turned back into words.

use std::cell::OnceCell;
use std::iter;
use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::document::MentionId;
use crate::report::{Edit, Extent, Mention, Report};
use crate::text::Unit;

/// A phrase of more words than this is quoted only as far as its head.
const LONGEST_QUOTE: usize = 6;

/// A text and its report. Offsets that do not fit the text give empty quotations, never a panic.
pub struct Reading<'a> {
    /// The text.
    pub text: &'a str,
    /// What was found in it.
    pub report: &'a Report,
    /// The byte at each offset of the report, unless they are the same.
    bytes: Option<Vec<u32>>,
    /// The words that keep their capital inside a sentence.
    pub(super) names: OnceCell<FxHashSet<&'a str>>,
}

impl<'a> Reading<'a> {
    /// Pairs a text with the report that was made of it.
    pub fn new(text: &'a str, report: &'a Report) -> Self {
        let width = |character: char| if report.offsets == Unit::Utf16 { character.len_utf16() } else { 1 };
        let bytes = (report.offsets != Unit::Bytes && !text.is_ascii())
            .then(|| text.char_indices().flat_map(|(at, c)| iter::repeat_n(at as u32, width(c))).collect());
        Self { text, report, bytes, names: OnceCell::new() }
    }

    /// The byte of the text at an offset of the report.
    pub fn byte(&self, offset: usize) -> usize {
        match &self.bytes {
            Some(bytes) => bytes.get(offset).map_or(self.text.len(), |&byte| byte as usize),
            None => self.text.floor_char_boundary(offset),
        }
    }

    /// The bytes between two offsets of the report.
    pub fn range(&self, start: usize, end: usize) -> Range<usize> {
        self.byte(start)..self.byte(end.max(start))
    }

    /// The characters between two offsets, exactly as written.
    pub fn raw(&self, start: usize, end: usize) -> &'a str {
        &self.text[self.range(start, end)]
    }

    /// These words on one line.
    pub fn quote(&self, Extent { start, end }: Extent) -> String {
        one_line(self.raw(start, end))
    }

    /// The mention with this index.
    pub fn mention(&self, id: Option<MentionId>) -> Option<&'a Mention> {
        self.report.mentions.get(id?)
    }

    /// As much of a mention as is needed to recognise it: "the cause of the fire", but no clause.
    pub fn gist(&self, mention: &Mention) -> Extent {
        let tail = self.raw(mention.head.end, mention.end);
        let words = || tail.split_whitespace();
        let is_brief = words().nth(LONGEST_QUOTE - 2).is_none()
            && !tail.contains([',', '(', ';', ':', '—'])
            && !words()
                .any(|word| ["who", "whom", "whose", "which", "that", "where", "I", "we", "you"].contains(&word));
        Extent { start: mention.start, end: if is_brief { mention.end } else { mention.head.end } }
    }

    /// The index of the sentence that holds this offset.
    pub fn sentence_index(&self, offset: usize) -> usize {
        self.report.sentences.partition_point(|sentence| sentence.start <= offset).saturating_sub(1)
    }

    /// The sentence that holds this offset.
    pub fn sentence(&self, offset: usize) -> Extent {
        let nothing = Extent { start: offset, end: offset };
        self.report.sentences.get(self.sentence_index(offset)).copied().unwrap_or(nothing)
    }

    /// Whether this sentence is a title or heading: it ends its line with no closing mark, or is a question in
    /// title case at the top.
    pub fn is_heading(&self, index: usize) -> bool {
        let Some([sentence, next]) = self.report.sentences.get(index..index + 2) else { return false };
        let words = self.raw(sentence.start, sentence.end);
        let asks = || {
            words.ends_with(['?', '!'])
                && words.rsplit(' ').next().is_some_and(|last| last.starts_with(char::is_uppercase))
        };
        (words.ends_with(char::is_alphanumeric) || (index == 0 && asks()))
            && self.raw(sentence.end, next.start).contains(['\n', '\r'])
    }

    /// These characters with the edits made, which must be in order and lie among them.
    pub fn edited(&self, Extent { start, end }: Extent, edits: &[Edit]) -> String {
        let mut text = String::new();
        let mut done = start;
        for edit in edits {
            text += self.raw(done, edit.start);
            text += &edit.text;
            done = edit.end;
        }
        text + self.raw(done, end)
    }
}

/// Makes each run of white space one space, and closes up a word that was broken across lines.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        let is_space = character.is_whitespace() || character.is_control();
        let is_broken = || matches!(character, '\r' | '\n') && line.strip_suffix('-').is_some_and(ends_in_letter);
        if !is_space {
            line.push(character);
        } else if !line.ends_with(' ') && !is_broken() {
            line.push(' ');
        }
    }
    line
}

fn ends_in_letter(text: &str) -> bool {
    text.ends_with(char::is_alphabetic)
}

/// The bytes of whole words within `reach` bytes of `inner`, and within `outer`.
pub fn surroundings(text: &str, inner: &Range<usize>, outer: &Range<usize>, reach: usize) -> Range<usize> {
    let mut start = outer.start.min(inner.start);
    if inner.start - start > reach {
        start = text.ceil_char_boundary(inner.start - reach);
        start += text[start..inner.start].find(' ').map_or(0, |space| space + 1);
    }
    let mut end = outer.end.max(inner.end);
    if end - inner.end > reach {
        end = text.floor_char_boundary(inner.end + reach);
        end = text[inner.end..end].rfind(' ').map_or(end, |space| inner.end + space);
    }
    start..end
}
