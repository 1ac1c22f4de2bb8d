//! Links that the neural resolver refuses, whatever the model scores them.

use super::binding;
use super::chains::{self, Groups};
use crate::document::{Document, Link, MentionId, MentionKind};
use crate::mention::{self, Pronoun};

/// What one mention cannot refer to.
pub struct Constraints<'a> {
    document: &'a Document<'a>,
    groups: &'a Groups,
    mention: MentionId,
    /// The groups that syntax keeps it apart from.
    disjoint: Vec<MentionId>,
    /// The whole that it is a part of.
    whole: Option<MentionId>,
    is_indefinite: bool,
}

impl<'a> Constraints<'a> {
    pub fn new(document: &'a Document, groups: &'a Groups, mention: MentionId, is_indefinite: bool) -> Self {
        let own = &document.mentions[mention];
        let disjoint = binding::disjoint(document, mention).map(|other| groups.find(other)).collect();
        let whole = mention::whole_of(document, own.head).filter(|_| own.kind == MentionKind::Nominal);
        Self { document, groups, mention, disjoint, whole, is_indefinite }
    }

    pub fn allow(&self, candidate: MentionId) -> bool {
        self.groups.agree(self.mention, candidate)
            && !self.disjoint.contains(&self.groups.find(candidate))
            && !binding::is_own_possessor(self.document, self.mention, candidate)
            && !self.shifts_person(candidate)
            && !self.passes_its_whole(candidate)
            && !self.is_new_beside(candidate)
    }

    /// A phrase that needs *a* points back at nothing. One that only has *a* may be a slip, if it repeats the noun.
    fn is_new_beside(&self, candidate: MentionId) -> bool {
        let has_a = mention::has_indefinite(self.document, self.mention);
        (self.is_indefinite || (has_a && !self.repeats(candidate)))
            && chains::link(self.document, self.mention, candidate) == Link::Anaphoric
    }

    fn repeats(&self, candidate: MentionId) -> bool {
        let head = |id: MentionId| &self.document.word(self.document.mentions[id].head).lower;
        head(candidate) == head(self.mention)
    }

    /// One voice cannot call the same person both *I* and *you*, or either of them *she*.
    fn shifts_person(&self, candidate: MentionId) -> bool {
        let [own, other] = [self.mention, candidate].map(|id| self.document.word(self.document.mentions[id].head));
        let person = |id: MentionId| Some(Pronoun::of_mention(self.document, &self.document.mentions[id])?.person);
        person(self.mention).zip(person(candidate)).is_some_and(|(a, b)| a != b)
            && own.quotation == other.quotation
            && (own.quotation.is_some() || own.sentence == other.sentence)
    }

    /// After "a bus", "the driver" is that bus's, and not somebody who was called something else before it.
    fn passes_its_whole(&self, candidate: MentionId) -> bool {
        self.whole.is_some_and(|whole| candidate < whole) && !self.repeats(candidate)
    }
}
