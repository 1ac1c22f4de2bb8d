//! Links that the reader has set.

use crate::document::{Document, MentionId};
use crate::report::Extent;
use crate::text::OffsetMap;

/// A link that stands whatever an engine thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Override {
    /// The mention that the reader corrected.
    pub mention: MentionId,
    /// What it refers to, or `None` for nothing earlier.
    pub antecedent: Option<MentionId>,
}

impl Override {
    /// Finds the mentions that these extents mean. A correction whose words are gone is dropped.
    ///
    /// An extent is a mention's head or, to tell "Nina and Oscar" from "Nina", its whole span.
    pub fn locate(document: &Document, map: &OffsetMap, mention: Extent, antecedent: Option<Extent>) -> Option<Self> {
        let find = |extent: Extent| {
            let word = |word: usize| Extent::of(document.word(word).span, map);
            let first = document.mentions.partition_point(|mention| word(mention.head).start < extent.start);
            let mut inside =
                (first..document.mentions.len()).take_while(|&id| word(document.mentions[id].head).end <= extent.end);
            let whole =
                |&id: &MentionId| Extent::of(document.text.span(document.mentions[id].words.clone()), map) == extent;
            inside.clone().find(whole).or_else(|| inside.next())
        };
        let mention = find(mention)?;
        let antecedent = match antecedent {
            Some(extent) => Some(find(extent).filter(|&antecedent| antecedent != mention)?),
            None => None,
        };
        Some(Self { mention, antecedent })
    }
}
