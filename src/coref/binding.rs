//! Links that syntax alone rules out.

use crate::document::{Document, MentionId, Relation, Tag, Tree};
use crate::text::WordIndex;

/// The subject that an object pronoun cannot refer to, because it would then be a reflexive.
///
/// In "Mara called the doctor and thanked her", *her* is anyone but Mara.
pub fn disjoint_subject(document: &Document, mention: MentionId) -> Option<MentionId> {
    let tree = &document.tree;
    let pronoun = document.mentions[mention].head;
    let is_object = matches!(tree[pronoun].relation, Relation::Obj | Relation::Iobj) && tree[pronoun].tag == Tag::Prp;
    if !is_object || !document.word(pronoun).is_any(&["him", "her", "it", "them"]) {
        return None;
    }
    let subject = subject(tree, tree[pronoun].parent?)?;
    // A coordination is the subject as a whole, and comes after its first member.
    let whole = document.mentions.partition_point(|mention| mention.head <= subject).checked_sub(1)?;
    (document.mentions[whole].head == subject).then_some(whole)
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
