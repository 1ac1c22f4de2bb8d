//! Tells the capital that opens a sentence from one that belongs to its word.

use rustc_hash::FxHashSet;

use super::Reading;
use crate::document::{Article, MentionKind};
use crate::report::Extent;
use crate::text::lexicon::WordList;

/// Words that always have a capital, though they may be no part of a name: "Japanese food".
static PROPER: WordList = WordList::new(
    "african american arab arabic argentine asian australian austrian belgian brazilian british buddhist canadian \
     catholic chinese christian christmas cuban czech danish dutch easter egyptian english european filipino finnish \
     french german greek hawaiian hindu hungarian indian indonesian iranian irish islamic israeli italian japanese \
     jewish kenyan korean latin malaysian mexican mongolian muslim nigerian norwegian pakistani persian peruvian \
     polish portuguese roman russian scottish shinto spanish swedish swiss taiwanese thai turkish ukrainian victorian \
     vietnamese welsh monday tuesday wednesday thursday friday saturday sunday january february march april may june \
     july august september october november december i mr mrs ms dr",
);

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

impl<'a> Reading<'a> {
    /// Whether any word would get a capital at this offset.
    pub(super) fn opens(&self, offset: usize) -> bool {
        let before = self.raw(self.sentence(offset).start, offset);
        !before.contains(char::is_alphanumeric) || before.ends_with(['"', '“', '‘', '「']) || before.ends_with(": ")
    }

    /// These words as they would be written in the middle of a sentence.
    pub(super) fn inline(&self, extent: Extent) -> String {
        let quote = self.quote(extent);
        let Some(first) = words(&quote).next() else { return quote };
        let lower = first.to_lowercase();
        let is_ordinary = || {
            let is_acronym = first.chars().skip(1).any(|c| !c.is_lowercase()) || first.chars().count() == 1;
            !is_acronym && !PROPER.contains(&lower) && !self.names.get_or_init(|| self.find_names()).contains(first)
        };
        let lowers =
            first != lower && self.opens(extent.start) && (Article::of(&lower) != Article::None || is_ordinary());
        if lowers { quote.replacen(first, &lower, 1) } else { quote }
    }

    fn find_names(&self) -> FxHashSet<&'a str> {
        let mentions =
            self.report.mentions.iter().filter(|mention| mention.kind == MentionKind::Name && !mention.plural);
        let named = mentions.flat_map(|mention| {
            // The "My" of "My friend Mika" is no part of her name.
            let lead = words(self.raw(mention.start, mention.head.end));
            lead.collect::<Vec<_>>().into_iter().rev().take_while(|word| word.starts_with(char::is_uppercase))
        });
        let sentences = self.report.sentences.iter().enumerate().filter(|&(index, _)| !self.is_heading(index));
        let inside = sentences.flat_map(|(_, sentence)| self.raw(sentence.start, sentence.end).split(' ').skip(1));
        named.chain(inside.filter(|word| word.starts_with(char::is_uppercase)).flat_map(words)).collect()
    }
}
