//! The features of a mention pair, in the four groups of the thesis's section 2.3.2.1.

use super::{Additions, Pairs};
use crate::coref::profile::{Profile, includes, nest};
use crate::document::MentionId;
use crate::learn::{Feature, Vector, feature};

impl Pairs<'_> {
    /// Calls `each` with every candidate of this anaphor and the features of that pair.
    pub(super) fn describe(&self, anaphor: MentionId, additions: Additions, mut each: impl FnMut(MentionId, &Vector)) {
        let (discourse, passage) = (self.discourse, self.discourse.passage);
        let (a, alone) = (&discourse[anaphor], self.anaphoricity(anaphor));
        let guide = additions.guide.filter(|guide| guide.covers(passage, anaphor));
        let (mut facts, mut vector) = (Vec::new(), Vector::default());
        for (rank, candidate) in self.candidates(anaphor).into_iter().enumerate() {
            let c = &discourse[candidate];
            facts.clear();
            facts.extend(self.distance(anaphor, candidate, rank));
            facts.extend(self.syntax(anaphor, candidate));
            facts.extend(self.rules(anaphor, candidate));
            if a.is_pronoun() || c.is_pronoun() {
                facts.extend(self.prominence(anaphor, candidate));
                facts.extend(additions.classes.map(|all| feature!["class match", all[anaphor] == all[candidate]]));
            } else {
                facts.extend(self.surface(anaphor, candidate));
            }
            facts.extend(meaning(a, c, &discourse[self.entities.representative(candidate)]));

            // Each fact counts once for the sort of pair, and once for the anaphor's form.
            let sort = feature!["sort", a.kind as usize, c.kind as usize, a.head == c.head];
            vector.0.clear();
            vector.extend(facts.iter().flat_map(|fact| [fact.and(sort), fact.and(a.form)]));
            vector.extend(alone.iter().map(|fact| fact.and(a.head == c.head || a.is_pronoun())));
            if let Some(guide) = guide {
                guide.model.describe(passage, anaphor, self.entities.representative(candidate), &mut vector);
            }
            each(candidate, &vector);
        }
    }

    /// What tells whether the anaphor looks back at all.
    fn anaphoricity(&self, anaphor: MentionId) -> [Feature; 9] {
        let (a, passage) = (&self.discourse[anaphor], self.discourse.passage);
        let mention = passage.mention(anaphor);
        let mut around = passage.ngrams_around(mention.words.clone());
        let governor = a.governor.map(|word| passage.lemma(word));
        [
            feature!["form", a.form],
            feature!["head", a.head],
            feature!["first", passage.form(mention.words.start), a.kind as usize],
            feature!["length", a.form, bucket(mention.words.len()), a.whole == a.core],
            feature!["role", a.form, passage.relation(mention.head)],
            feature!["class", a.form, a.class],
            feature!["governor", a.is_pronoun().then_some(a.form), governor],
            feature!["before", a.is_pronoun().then_some(a.form), around.next()],
            feature!["after", a.is_pronoun().then_some(a.form), around.next()],
        ]
    }

    fn distance(&self, anaphor: MentionId, candidate: MentionId, rank: usize) -> [Feature; 4] {
        let (a, c) = (&self.discourse[anaphor], &self.discourse[candidate]);
        let sentences = bucket(a.sentence.abs_diff(c.sentence));
        [
            feature!["sentences", sentences],
            feature!["mentions", bucket(anaphor.abs_diff(candidate))],
            feature!["rank", bucket(rank)],
            feature!["sentences and form", sentences.min(3), c.form],
        ]
    }

    fn syntax(&self, anaphor: MentionId, candidate: MentionId) -> [Feature; 6] {
        let (discourse, passage) = (self.discourse, self.discourse.passage);
        let (a, c) = (&discourse[anaphor], &discourse[candidate]);
        let construct =
            discourse.construct(anaphor).map(|(first, kind)| feature!["", first == candidate, kind as usize]);
        let [own_role, role] = [anaphor, candidate].map(|id| passage.relation(passage.mention(id).head));
        [
            feature!["forms", a.form, c.form],
            feature!["construct", construct],
            feature!["barred", discourse.is_barred(anaphor, candidate), passage.overlap(anaphor, candidate)],
            feature!["roles", own_role, role, a.sentence == c.sentence],
            feature!["number", a.is_plural, c.is_plural],
            feature![
                "voice",
                discourse.share_speaker(anaphor, candidate),
                a.quotation.is_some(),
                c.quotation.is_some()
            ],
        ]
    }

    /// The verdict of the sieves.
    fn rules(&self, anaphor: MentionId, candidate: MentionId) -> [Feature; 3] {
        let (ruled, entities) = (&self.ruled[anaphor], &self.entities);
        let (sieve, joined) = (ruled.sieve.map(|sieve| sieve as usize), entities.are_joined(anaphor, candidate));
        [
            feature!["ruled", sieve, ruled.antecedent == Some(candidate), joined],
            feature!["entity", bucket(entities.size(candidate)), joined],
            feature!["entities agree", entities.groups.agree(anaphor, candidate)],
        ]
    }

    /// What makes a candidate stand out for a pronoun.
    fn prominence(&self, anaphor: MentionId, candidate: MentionId) -> [Feature; 6] {
        let (discourse, passage) = (self.discourse, self.discourse.passage);
        let (a, c) = (&discourse[anaphor], &discourse[candidate]);
        let [own_verb, verb] = [a, c].map(|profile| profile.governor.map(|word| passage.lemma(word)));
        let (mention, back) = (passage.mention(candidate), a.sentence.abs_diff(c.sentence).min(2));
        let is_subject = c.relation.is_subject();
        [
            feature!["obscurity", c.obscurity, back],
            feature![
                "commands",
                discourse.commands(candidate, anaphor),
                is_subject,
                a.is_reflexive,
                passage.is_possessor(anaphor)
            ],
            feature!["same verb", own_verb == verb, a.relation == c.relation, back == 0],
            feature!["candidate", c.head],
            feature!["preceded", passage.ngrams_around(mention.words.clone()).next()],
            feature!["candidate length", bucket(mention.words.len())],
        ]
    }

    fn surface(&self, anaphor: MentionId, candidate: MentionId) -> [Feature; 9] {
        let (a, c) = (&self.discourse[anaphor], &self.discourse[candidate]);
        let heads = a.head == c.head;
        let shared = a.modifiers.iter().filter(|word| c.modifiers.contains(word)).count().min(3);
        let unheard = a.modifiers.iter().filter(|word| !self.entities.has_word(candidate, word)).count().min(3);
        let owners = feature!["", a.owner.is_some(), c.owner.is_some(), a.owner == c.owner];
        let lengths = [a, c].map(|profile| profile.modifiers.len().min(2));
        [
            feature!["strings", heads, a.core == c.core, a.whole == c.whole, lengths[0]],
            feature!["strings and form", heads, a.whole == c.whole, c.form],
            feature!["modifiers", heads, includes(&c.modifiers, &a.modifiers), includes(&a.modifiers, &c.modifiers)],
            feature!["shared", heads, shared, unheard],
            feature!["head as modifier", c.modifiers.contains(&a.head), a.modifiers.contains(&c.head), lengths[1]],
            feature!["names", a.shortens_or_extends(c), a.abbreviates(c), a.class == c.class, a.names.len().min(2)],
            feature!["marks", heads, nest(&a.marks, &c.marks), a.marks.is_empty(), c.marks.is_empty()],
            feature!["owners", heads, owners],
            feature!["heads apart", heads, bucket(a.sentence.abs_diff(c.sentence)), a.is_plural == c.is_plural],
        ]
    }
}

/// `noun` is the first noun or name that the sieves joined to the candidate.
fn meaning(a: &Profile, c: &Profile, noun: &Profile) -> [Feature; 3] {
    [
        feature!["classes", a.class, noun.class, a.head == c.head],
        feature!["head and class", a.head, noun.class, a.head == c.head],
        feature!["heads", a.head, if a.is_pronoun() { noun.head } else { c.head }],
    ]
}

/// Small counts as they are, larger ones by their logarithm.
fn bucket(count: usize) -> usize {
    if count < 4 { count } else { 2 + count.min(128).ilog2() as usize }
}
