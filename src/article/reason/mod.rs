//! Why a phrase takes its article.
//!
//! The reason is read off the parse and the links, so it cannot contradict them: `mentioned` needs
//! an anaphoric link, and a phrase with one is never explained as new.

mod bare;
mod definite;

mod generic;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use bare::is_mass;
pub use definite::is_unique;
pub use generic::is_general_object;

use super::expressions;
use crate::document::{Article, Document, Link, MentionId, MentionKind, Reason, Relation, Slot, Tag};
use crate::mention::has_indefinite;
use crate::text::WordIndex;

/// A reason, with what it points at.
struct Finding {
    reason: Reason,
    cue: Option<Range<WordIndex>>,
    antecedent: Option<MentionId>,
}

impl Finding {
    fn plain(reason: Reason) -> Self {
        Self { reason, cue: None, antecedent: None }
    }

    fn cued(reason: Reason, cue: Range<WordIndex>) -> Self {
        Self { reason, cue: Some(cue), antecedent: None }
    }

    fn linked(reason: Reason, antecedent: MentionId) -> Self {
        Self { reason, cue: None, antecedent: Some(antecedent) }
    }
}

/// Gives reasons for the slots of one document.
pub struct Reasons<'a> {
    document: &'a Document<'a>,
    /// For each chain, its first mention with *a*, and its first that is not a pronoun.
    introductions: Vec<[Option<MentionId>; 2]>,
}

impl<'a> Reasons<'a> {
    pub fn new(document: &'a Document<'a>) -> Self {
        let mut introductions = vec![[None; 2]; document.mentions.len()];
        for (id, mention) in
            document.mentions.iter().enumerate().filter(|(_, mention)| mention.kind != MentionKind::Pronoun)
        {
            let Some([indefinite, any]) = mention.chain.map(|chain| &mut introductions[chain]) else { continue };
            any.get_or_insert(id);
            if has_indefinite(document, id)
                && mention.attachment.is_none_or(|attachment| attachment.link == Link::Anaphoric)
            {
                indefinite.get_or_insert(id);
            }
        }
        Self { document, introductions }
    }

    /// Sets the slot's `reason`, `cue` and `antecedent`.
    pub fn explain(&self, slot: &mut Slot) {
        let document = self.document;
        let article = if slot.suggested.is_indefinite() { Article::A } else { slot.suggested };
        let fixed = expressions::around(document, slot.article, slot.phrase.clone())
            .filter(|(expression, _)| expression.article == article);
        let finding = match fixed.map(|(_, words)| words).max_by_key(ExactSizeIterator::len) {
            Some(expression) => Finding::cued(Reason::Fixed, expression),
            None if slot.suggested.is_indefinite() => indefinite(document, slot, self.introduction(slot).is_some()),
            None if is_name(document, slot) && !self.is_shortened(slot) => Finding::plain(Reason::Name),
            None if slot.suggested == Article::The => definite::explain(document, slot, self.introduction(slot)),
            None => bare::explain(document, slot),
        };
        (slot.reason, slot.cue, slot.antecedent) = (Some(finding.reason), finding.cue, finding.antecedent);
    }

    /// "the Act", after "the Higher Education Act"
    fn is_shortened(&self, slot: &Slot) -> bool {
        let is_longer =
            |first: MentionId| self.document.mentions[first].head > self.document.mentions[first].words.start + 1;
        slot.suggested == Article::The && slot.phrase.len() == 1 && self.introduction(slot).is_some_and(is_longer)
    }

    /// The words that introduced the slot's referent, if its phrase points back at them.
    fn introduction(&self, slot: &Slot) -> Option<MentionId> {
        let id = self.document.mention_at(slot.head)?;
        let mention = &self.document.mentions[id];
        let attachment = mention.attachment.filter(|attachment| attachment.link == Link::Anaphoric)?;
        Some(
            self.introductions[mention.chain?]
                .into_iter()
                .flatten()
                .find(|&first| first < id)
                .unwrap_or(attachment.antecedent),
        )
    }
}

fn is_name(document: &Document, slot: &Slot) -> bool {
    let head = document.word(slot.head);
    let is_ranked = definite::ranking(document, slot).is_some_and(|cue| !document.word(cue.start).is_capitalised());
    let has_capital =
        head.is_capitalised() && !document.text.opens(slot.head) && !document.text.is_caseless(head.sentence);
    let is_proper = document.tree[slot.head].tag.is_proper()
        || head.is_opaque()
        || (has_capital
            && slot.phrase.len() == 1
            && slot.suggested == Article::The
            && !document.tree[slot.head].tag.is_adjective());
    is_proper && !is_unique(document, slot.head) && !(is_ranked && slot.suggested == Article::The)
}

/// A phrase with *a* that points back can only be naming the same kind again.
fn indefinite(document: &Document, slot: &Slot, points_back: bool) -> Finding {
    match classified(document, slot.head) {
        Some(subject) => Finding { reason: Reason::Classifying, cue: subject, antecedent: None },
        None if points_back || generic::is_general_subject(document, slot.head) => Finding::plain(Reason::Generic),
        None if generic::is_rate(document, slot) => {
            Finding::cued(Reason::Fixed, slot.article.unwrap_or(slot.phrase.start)..slot.phrase.end)
        }
        None => Finding::plain(Reason::Introduced),
    }
}

/// Whether the phrase says what kind of thing something is, and if so which words name that thing.
fn classified(document: &Document, head: WordIndex) -> Option<Option<Range<WordIndex>>> {
    let tree = &document.tree;
    let words =
        |head: WordIndex| document.mention_at(head).map_or(head..head + 1, |id| document.mentions[id].words.clone());
    let subject = |clause: WordIndex| tree.children(clause).find(|&child| tree[child].relation.is_subject());
    let case = tree.child(head, Relation::Case).map(|case| document.word(case));
    let parent = tree[head].parent;
    match tree[head].relation {
        _ if case.is_some_and(|case| case.lower != "as") => None,
        _ if tree.child(head, Relation::Cop).is_some() => Some(subject(head).map(words)),
        Relation::Appos => {
            Some(parent.map(|named| words(named).start..tree.subtree(head).start.min(words(named).end).max(named + 1)))
        }
        Relation::Xcomp => Some(parent.and_then(|verb| tree.child(verb, Relation::Obj).or(subject(verb))).map(words)),
        Relation::Obj
            if parent.is_some_and(|verb| document.word(verb).is_any(&["become", "became", "becomes", "becoming"])) =>
        {
            Some(parent.and_then(subject).map(words))
        }
        _ if case.is_some() && tree.child(head, Relation::Case).is_some_and(|case| tree[case].tag == Tag::In) => {
            Some(None)
        }
        Relation::Conj if parent.is_some_and(|first| tree[first].tag.is_noun()) => classified(document, parent?),
        // "What a day!"
        _ => tree.children(head).any(|child| document.word(child).is_any(&["what"])).then_some(None),
    }
}
