//! The last step of every engine: from links to numbered chains.

use crate::document::{Attachment, Class, Document, Link, MentionId, MentionKind, Relation};
use crate::mention::Referents;

/// Mentions joined so far, with what each group can still refer to.
pub struct Groups {
    parents: Vec<MentionId>,
    sizes: Vec<usize>,
    referents: Vec<Referents>,
}

impl Groups {
    /// Each mention alone.
    pub fn new(referents: Vec<Referents>) -> Self {
        Self { parents: (0..referents.len()).collect(), sizes: vec![1; referents.len()], referents }
    }

    /// The mention that stands for this one's group.
    pub fn find(&self, mut mention: MentionId) -> MentionId {
        while self.parents[mention] != mention {
            mention = self.parents[mention];
        }
        mention
    }

    /// Whether the two groups, each taken whole, agree in number, gender and animacy.
    pub fn agree(&self, a: MentionId, b: MentionId) -> bool {
        self.referents[self.find(a)].agrees_with(self.referents[self.find(b)])
    }

    /// Makes one group of two.
    pub fn join(&mut self, a: MentionId, b: MentionId) {
        let mut roots = [self.find(a), self.find(b)];
        roots.sort_by_key(|&root| self.sizes[root]);
        let [small, large] = roots;
        if small != large {
            let [one, other] = roots.map(|root| self.referents[root]);
            // Only the reader can join groups that clash, and then both readings stay open.
            self.referents[large] = if one.agrees_with(other) { one & other } else { one | other };
            self.parents[small] = large;
            self.sizes[large] += self.sizes[small];
        }
    }
}

/// Sets every mention's `chain` and `attachment`, given the antecedent of each.
///
/// An antecedent may come later. A link that would close a loop is dropped.
pub fn assign(document: &mut Document, antecedents: &[Option<MentionId>]) {
    let mut groups = Groups::new(vec![Referents::ANY; antecedents.len()]);
    let refers = |document: &Document, mention: MentionId| document.mentions[mention].class != Class::Nonreferential;
    for (mention, &antecedent) in antecedents.iter().enumerate() {
        let joins = |&other: &MentionId| {
            refers(document, mention) && refers(document, other) && groups.find(other) != groups.find(mention)
        };
        let antecedent = antecedent.filter(joins);
        let attachment =
            antecedent.map(|antecedent| Attachment { antecedent, link: link(document, mention, antecedent) });
        document.mentions[mention].attachment = attachment;
        if let Some(antecedent) = antecedent {
            groups.join(mention, antecedent);
        }
    }
    turn_cataphors(document);
    let mut numbers = vec![None; antecedents.len()];
    let mut count = 0;
    for mention in 0..antecedents.len() {
        document.mentions[mention].chain = refers(document, mention).then(|| {
            *numbers[groups.find(mention)].get_or_insert_with(|| {
                count += 1;
                count - 1
            })
        });
    }
}

/// The kind of tie that a link between these two would be.
pub fn link(document: &Document, mention: MentionId, antecedent: MentionId) -> Link {
    let tree = &document.tree;
    let [own, other] = [mention, antecedent].map(|id| &document.mentions[id]);
    let is_predicate = tree.child(own.head, Relation::Cop).is_some()
        && tree[other.head].parent == Some(own.head)
        && tree[other.head].relation.is_subject();
    let is_complement = tree[own.head].relation == Relation::Xcomp && tree[own.head].parent == tree[other.head].parent;
    if antecedent > mention {
        Link::Cataphoric
    } else if tree[own.head].relation == Relation::Appos && own.kind != MentionKind::Pronoun {
        Link::Appositive
    } else if is_predicate || is_complement {
        Link::Predicative
    } else {
        Link::Anaphoric
    }
}

/// A pronoun that opens its chain points forward, if its own sentence goes on to name the thing.
fn turn_cataphors(document: &mut Document) {
    for noun in 0..document.mentions.len() {
        let Some(Attachment { antecedent: pronoun, link: Link::Anaphoric }) = document.mentions[noun].attachment else {
            continue;
        };
        let [own, other] = [noun, pronoun].map(|id| &document.mentions[id]);
        let opens = other.kind == MentionKind::Pronoun && other.attachment.is_none();
        if opens
            && own.kind != MentionKind::Pronoun
            && document.word(own.head).sentence == document.word(other.head).sentence
        {
            document.mentions[pronoun].confidence = document.mentions[noun].confidence;
            document.mentions[pronoun].attachment = Some(Attachment { antecedent: noun, link: Link::Cataphoric });
            document.mentions[noun].attachment = None;
        }
    }
}
