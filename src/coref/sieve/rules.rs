//! The eight sieves of the thesis's section 2.2.2.2, after Lee and others (2013).

use crate::coref::discourse::Discourse;
use crate::coref::entities::Entities;
use crate::coref::profile::{Form, Profile, includes, nest};
use crate::document::{Class, MentionId, Sieve};

/// The earlier mentions that a sieve would link this one to, the nearest first.
pub(super) fn passing(sieve: Sieve, discourse: &Discourse, entities: &Entities, anaphor: MentionId) -> Vec<MentionId> {
    let pair = |candidate| Pair { discourse, entities, anaphor, candidate };
    let profile = &discourse[anaphor];
    let namesakes = |rule: fn(&Pair) -> bool| -> Vec<_> {
        let comparable = |&id: &MentionId| !profile.is_pronoun() && !discourse[id].is_pronoun() && pair(id).is_free();
        discourse.namesakes(anaphor).iter().copied().filter(comparable).filter(|&id| rule(&pair(id))).collect()
    };
    let mut candidates = match sieve {
        Sieve::Speaker if profile.form.is_deictic() => {
            let same = |&id: &MentionId| discourse[id].form == profile.form && discourse.share_speaker(anaphor, id);
            let earlier = discourse.namesakes(anaphor).iter().copied().find(same);
            discourse.participant(anaphor).into_iter().chain(earlier).collect()
        }
        Sieve::ExactMatch => namesakes(|pair| pair.exact_match()),
        Sieve::RelaxedMatch => namesakes(|pair| pair.relaxed_match()),
        Sieve::Construct => {
            let acronyms = namesakes(|pair| pair.discourse[pair.anaphor].abbreviates(&pair.discourse[pair.candidate]));
            discourse.construct(anaphor).map(|(first, _)| first).into_iter().chain(acronyms).collect()
        }
        Sieve::StrictHead => namesakes(|pair| pair.strict_head()),
        Sieve::ProperHead => namesakes(|pair| pair.proper_head()),
        Sieve::RelaxedHead => namesakes(|pair| pair.relaxed_head()),
        Sieve::Pronoun if profile.form.is_third_person() => {
            discourse.by_tree_distance(anaphor).into_iter().filter(|&id| pair(id).pronoun()).collect()
        }
        Sieve::Speaker | Sieve::Pronoun => Vec::new(),
    };
    candidates
        .retain(|&candidate| !entities.are_joined(anaphor, candidate) && entities.groups.agree(anaphor, candidate));
    candidates
}

struct Pair<'a> {
    discourse: &'a Discourse<'a>,
    entities: &'a Entities,
    anaphor: MentionId,
    candidate: MentionId,
}

impl Pair<'_> {
    /// The anaphor and the candidate.
    fn profiles(&self) -> (&Profile, &Profile) {
        (&self.discourse[self.anaphor], &self.discourse[self.candidate])
    }

    fn is_free(&self) -> bool {
        !self.discourse.is_barred(self.anaphor, self.candidate)
    }

    /// Indefinite phrases introduce something new, even in words that were used before.
    fn may_look_back(&self) -> bool {
        !matches!(self.discourse[self.anaphor].form, Form::Indefinite | Form::Quantified)
    }

    fn exact_match(&self) -> bool {
        self.discourse[self.anaphor].whole == self.discourse[self.candidate].whole && self.may_look_back()
    }

    /// The same up to the head, where one of the two has nothing after it.
    fn relaxed_match(&self) -> bool {
        let (a, c) = self.profiles();
        a.core == c.core && (a.form == Form::Name || (a.whole == a.core && self.is_definite()))
    }

    fn is_definite(&self) -> bool {
        matches!(self.discourse[self.anaphor].form, Form::Name | Form::Definite | Form::Demonstrative | Form::Possessed)
    }

    fn heads_match(&self) -> bool {
        let (a, c) = self.profiles();
        a.head == c.head && a.is_plural == c.is_plural && (a.owner.is_none() || c.owner.is_none() || a.owner == c.owner)
    }

    /// The same head, and no modifier that the candidate's entity has not had.
    fn strict_head(&self) -> bool {
        let is_known = |word| self.entities.has_word(self.candidate, word);
        self.heads_match() && self.is_definite() && self.discourse[self.anaphor].modifiers.iter().all(is_known)
    }

    /// Two names of which one is part of the other, and which differ in no number or place.
    fn proper_head(&self) -> bool {
        let (a, c) = self.profiles();
        let are_people = a.class == Some(Class::Person) && c.class == a.class;
        a.shortens_or_extends(c) && nest(&a.marks, &c.marks) && (are_people || (a.head == c.head && a.class == c.class))
    }

    /// The same head nearby, where the later mention adds to the modifiers of the earlier.
    fn relaxed_head(&self) -> bool {
        let (a, c) = self.profiles();
        let points_back = a.form == Form::Demonstrative || (a.form == Form::Definite && a.whole == a.core);
        self.heads_match() && points_back && a.sentence - c.sentence <= 2 && includes(&a.modifiers, &c.modifiers)
    }

    /// Number, gender and animacy are checked over whole entities, as for every sieve.
    fn pronoun(&self) -> bool {
        let (a, c) = self.profiles();
        let is_person = self.discourse[self.entities.representative(self.candidate)].class == Some(Class::Person);
        let fits = match (a.form, c.form) {
            (_, Form::Modifier | Form::OtherPronoun) => false,
            (Form::It, Form::This) | (Form::They, Form::These) => true,
            _ if c.is_pronoun() => a.form == c.form,
            (Form::He | Form::She, _) => is_person && !c.is_plural,
            (Form::It, _) => !is_person && !c.is_plural && c.class != Some(Class::Time) && a.sentence - c.sentence <= 1,
            _ => c.is_plural && c.class != Some(Class::Time),
        };
        fits && self.is_free()
    }
}
