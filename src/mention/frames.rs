//! Finds what a definite phrase belongs with: "a bus … the driver".

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::document::{Document, MentionId};
use crate::text::WordIndex;
use crate::text::lexicon::stem;

/// How many mentions back an anchor may be.
const REACH: usize = 30;

/// For the stem of each part, the stems of the wholes that bring it to mind.
static WHOLES: LazyLock<FxHashMap<&str, FxHashSet<&str>>> = LazyLock::new(|| {
    let mut index: FxHashMap<_, FxHashSet<_>> = FxHashMap::default();
    for (wholes, parts) in include_str!("lists/frames.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(':'))
    {
        for part in parts.split_whitespace() {
            index.entry(stem(part)).or_default().extend(wholes.split_whitespace().map(stem));
        }
    }
    index
});

/// The nearest earlier mention that is known to have such a part.
pub fn whole_of(document: &Document, head: WordIndex) -> Option<MentionId> {
    let stem_at = |word: WordIndex| stem(&document.word(word).lower);
    let wholes = WHOLES.get(stem_at(head))?;
    let before = document.mentions.partition_point(|mention| mention.head < head);
    let mut earlier =
        (before.saturating_sub(REACH)..before).rev().filter(|&id| document.mentions[id].words.end <= head);
    earlier.find(|&id| wholes.contains(stem_at(document.mentions[id].head)))
}
