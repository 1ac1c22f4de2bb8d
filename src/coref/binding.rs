//! Links that syntax alone rules out.

use crate::document::{Document, MentionId, MentionKind, Relation, Tag, Tree};
use crate::text::WordIndex;

/// The mentions that this one cannot share a chain with.
pub fn disjoint(document: &Document, mention: MentionId) -> impl Iterator<Item = MentionId> {
    let head = document.mentions[mention].head;
    [own_subject(document, mention), possessor(document, head)].into_iter().flatten().filter_map(|head| {
        // A coordination counts as a whole, and comes after its first member.
        let whole = document.mentions.partition_point(|mention| mention.head <= head).checked_sub(1)?;
        (document.mentions[whole].head == head).then_some(whole)
    })
}

/// Whether the link would make somebody their own relative: the *her* of "her mother" is not a mother named before.
pub fn is_own_possessor(document: &Document, mention: MentionId, candidate: MentionId) -> bool {
    let (own, other) = (document.mentions[mention].head, document.mentions[candidate].head);
    document.tree[own].tag == Tag::PrpPossessive
        && document.tree[own].parent == Some(own + 1)
        && document.word(own + 1).lower == document.word(other).lower
}

/// The subject that an object cannot refer to, because it would then be a reflexive.
///
/// In "Mara called the doctor and thanked her", *her* is anyone but Mara.
fn own_subject(document: &Document, mention: MentionId) -> Option<WordIndex> {
    let (tree, own) = (&document.tree, &document.mentions[mention]);
    let is_bound = own.kind != MentionKind::Pronoun
        || (tree[own.head].tag == Tag::Prp && document.word(own.head).is_any(&["him", "her", "it", "them"]));
    let is_object = matches!(tree[own.head].relation, Relation::Obj | Relation::Iobj);
    subject(tree, tree[own.head].parent.filter(|_| is_object && is_bound)?)
}

/// Nobody is their own possessor, unless that is the point: "She is her own boss."
fn possessor(document: &Document, noun: WordIndex) -> Option<WordIndex> {
    let tree = &document.tree;
    tree.child(noun, Relation::Possessor).filter(|_| tree.child(noun, Relation::Cop).is_none())
}

/// The subject of a verb, stated or understood.
fn subject(tree: &Tree, verb: WordIndex) -> Option<WordIndex> {
    tree.children(verb).find(|&child| tree[child].relation.is_subject()).or_else(|| {
        let governor = tree[verb].parent?;
        let is_argument =
            |word: WordIndex| matches!(tree[word].relation, Relation::Obj | Relation::Iobj | Relation::Nsubj);
        let object = tree.children(governor).find(|&child| child > governor && is_argument(child));
        match tree[verb].relation {
            Relation::Conj => subject(tree, governor),
            Relation::Xcomp => object.or_else(|| subject(tree, governor)),
            // With an object at hand, either could do the act: "She hired a tutor to help her."
            Relation::Advcl if object.is_none() => subject(tree, governor),
            _ => None,
        }
    })
}
