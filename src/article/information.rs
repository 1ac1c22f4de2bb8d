//! Given and new, by table 1 of Ototake and Nagata.

use crate::document::{Article, Document, Information, Mention, MentionKind, Relation};

/// Whether a mention is given or new, once its article is the suggested one.
pub fn information(document: &Document, mention: &Mention) -> Information {
    let first = document.slots.partition_point(|slot| slot.phrase.start < mention.words.start);
    let slot = document.slots[first..]
        .iter()
        .take_while(|slot| slot.phrase.start <= mention.head)
        .find(|slot| slot.head == mention.head);
    let given = mention.kind != MentionKind::Nominal
        || is_pointed_at(document, mention.head)
        || slot.is_some_and(|slot| slot.suggested == Article::The);
    if given { Information::Given } else { Information::New }
}

/// Whether the noun has a demonstrative or a possessor.
pub(super) fn is_pointed_at(document: &Document, head: usize) -> bool {
    document.tree.children(head).any(|child| match document.tree[child].relation {
        Relation::Det => document.word(child).is_any(&["this", "that", "these", "those"]),
        relation => relation == Relation::Possessor,
    })
}
