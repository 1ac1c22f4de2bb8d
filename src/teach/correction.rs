//! A fix shown as a teacher would write it: whole words struck out, and whole words put in.

use std::ops::Range;

use super::Reading;
use crate::report::Edit;
use crate::wording::{Prose, Style};

/// The smallest change of whole words that makes a fix.
pub struct Correction {
    /// The bytes to strike out.
    pub struck: Range<usize>,
    /// What to put in their place.
    added: String,
}

impl Correction {
    /// `None` for a fix with no edits.
    pub fn new(reading: &Reading, fix: &[Edit]) -> Option<Self> {
        let extent = crate::report::Extent { start: fix.first()?.start, end: fix.last()?.end };
        let (Range { start, end }, text) = (reading.range(extent.start, extent.end), reading.text);
        let in_word = |c: char| c.is_ascii_alphabetic();
        let word_start = text[..start].trim_end_matches(in_word).len();
        let word_end = match start < end && text[..end].ends_with(in_word) {
            true => text.len() - text[end..].trim_start_matches(in_word).len(),
            false => end,
        };
        let added = [&text[word_start..start], &reading.edited(extent, fix), &text[end..word_end]].concat();
        Some(Self { struck: word_start..word_end, added })
    }

    /// What stands in the place of the struck bytes. Spaces are neither struck nor added.
    pub fn prose(&self, text: &str) -> Prose {
        let (old, new) = (&text[self.struck.clone()], self.added.as_str());
        let space = |needed| if needed { " " } else { "" };
        Prose::styled(Style::Struck, &super::reading::one_line(old.trim()))
            .with(Style::Plain, space(!old.is_empty() && !new.is_empty()))
            .with(Style::Added, &super::reading::one_line(new.trim()))
            .with(Style::Plain, space(old.ends_with(char::is_whitespace) || new.ends_with(char::is_whitespace)))
    }
}
