//! The words that best name what each pronoun refers to.

use rustc_hash::FxHashMap;

use super::Reading;
use crate::document::{ChainId, Link, MentionKind};
use crate::report::Mention;

/// Whether a mention can stand for its chain. The "a dentist" of "she is a dentist" cannot.
pub fn is_noun(mention: &Mention) -> bool {
    mention.kind != MentionKind::Pronoun && mention.link != Some(Link::Predicative)
}

impl<'a> Reading<'a> {
    /// Each pronoun in order, with the name or noun that it stands for if its chain has one.
    pub fn referents(&self) -> Vec<(&'a Mention, Option<&'a Mention>)> {
        let mentions = &self.report.mentions;
        let firsts = mentions.iter().rev().filter(|mention| is_noun(mention));
        let mut best: FxHashMap<ChainId, &Mention> = firsts.filter_map(|noun| Some((noun.chain?, noun))).collect();
        let mut referents = Vec::new();
        for mention in mentions {
            match mention.chain.and_then(|chain| best.get_mut(&chain)) {
                // "she and Oscar" has a pronoun for its head, but is not one.
                known if mention.kind == MentionKind::Pronoun && mention.end == mention.head.end => {
                    referents.push((mention, known.copied()));
                }
                // A name takes over once the reader has met it. Otherwise the latest noun is the one in mind.
                Some(known)
                    if is_noun(mention) && (mention.kind == MentionKind::Name || known.kind != MentionKind::Name) =>
                {
                    *known = mention;
                }
                _ => {}
            }
        }
        referents
    }

    /// Whether a pronoun is *he*, *she*, *it* or *they*, in any form but the reflexive.
    pub fn is_third_person(&self, pronoun: &Mention) -> bool {
        let forms = ["he", "him", "his", "she", "her", "hers", "it", "its", "they", "them", "their", "theirs"];
        forms.iter().any(|form| form.eq_ignore_ascii_case(self.raw(pronoun.head.start, pronoun.head.end)))
    }

    /// The third-person pronouns that stand for a name or noun, each with it.
    pub(super) fn replaceable(&self) -> Vec<(&'a Mention, &'a Mention)> {
        let third = self.referents().into_iter().filter(|(pronoun, _)| self.is_third_person(pronoun));
        third.filter_map(|(pronoun, noun)| Some((pronoun, noun?))).collect()
    }
}
