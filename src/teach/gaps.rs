//! Gaps for articles, and their keys.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::grounds::{meaning, phrase};
use super::questions::SURE;
use super::{Grounds, Part, Reading};
use crate::document::{Article, Class, Reason, Verdict};
use crate::report::{Extent, Mention, Slot};
use crate::wording::{Language, Prose, Style};

/// Every gap offers all of these, so the offer says nothing about the answer.
pub const CHOICES: [Article; 4] = [Article::A, Article::An, Article::The, Article::None];

/// A line of at most this many words, with no closing mark, is not a sentence.
const FRAGMENT: usize = 4;

/// A noun phrase whose article can be asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gap {
    /// Whether it is asked.
    pub on: bool,
    /// Whether it is worth asking: the analysis agrees with the author, and the answer is not trivial.
    pub advised: bool,
    /// The phrase as the author wrote it.
    pub written: String,
    /// The articles that count as right: the author's, then any other that is natural here.
    pub answers: Vec<Article>,
    /// Why the author's article is right.
    pub grounds: Grounds,
}

/// A gap for each slot, with the phrase that it covers.
pub fn find(reading: &Reading) -> Vec<(Extent, Part)> {
    let mentions: FxHashMap<usize, &Mention> = reading.report.mentions.iter().map(|it| (it.head.start, it)).collect();
    let earlier = reading.report.articles.iter().filter_map(|slot| reading.mention(slot.antecedent));
    let picked_up: FxHashSet<usize> = earlier.map(|mention| mention.head.start).collect();
    let mut names = FxHashSet::default();
    let gap = |slot: &Slot| {
        let mut grounds = Grounds::new(reading, slot);
        if slot.verdict == Verdict::Change {
            grounds = grounds.bare(slot.written);
        }
        let mention = mentions.get(&slot.head.start);
        let is_repeated_name = slot.reason == Some(Reason::Name) && !names.insert(grounds.noun.clone());
        let advised = grounds.reason.is_some()
            && !is_repeated_name
            && !is_label(reading, slot)
            && mention.is_none_or(|mention| !is_trivial(slot, mention) && is_sure(reading, slot, mention));
        let mut answers = vec![slot.written];
        // "a bus" must stay new to the reader if "the driver" or "the bus" relies on it later.
        let is_open = !picked_up.contains(&slot.head.start) && leaves_choice(slot);
        // A singular noun that the author gave an article is countable here, so it cannot stand bare.
        let fits = |&article: &Article| article != Article::None || mention.is_some_and(|mention| mention.plural);
        let others = slot.acceptable.iter().copied().filter(|&article| article != slot.written);
        answers.extend(others.filter(|article| slot.verdict == Verdict::Change || (is_open && fits(article))));
        (slot.phrase, Part::Gap(Gap { on: advised, advised, written: reading.quote(slot.phrase), answers, grounds }))
    };
    reading.report.articles.iter().map(gap).collect()
}

/// Under the other reasons, another article might be good English, but it would say something else.
fn leaves_choice(slot: &Slot) -> bool {
    use Reason::*;
    !matches!(slot.reason, Some(Mentioned | Ranked | Name | Classifying | Fixed))
}

/// Whether the slot is in a heading or a signature, where articles follow other rules.
fn is_label(reading: &Reading, slot: &Slot) -> bool {
    let Extent { start, end } = reading.sentence(slot.start);
    let sentence = reading.raw(start, end);
    let is_fragment = sentence.ends_with(char::is_alphanumeric) && sentence.split_whitespace().nth(FRAGMENT).is_none();
    is_fragment || reading.is_heading(reading.sentence_index(slot.start))
}

/// Nobody is tempted to write "the Emma" or "a yesterday".
fn is_trivial(slot: &Slot, mention: &Mention) -> bool {
    let is_person = mention.class == Class::Person && slot.reason == Some(Reason::Name);
    let is_date = mention.class == Class::Time && slot.phrase == slot.head && slot.reason != Some(Reason::Fixed);
    slot.written == Article::None && (is_person || is_date)
}

/// A reason that rests on a doubtful link between different nouns could teach something false.
fn is_sure(reading: &Reading, slot: &Slot, mention: &Mention) -> bool {
    let earlier = reading.mention(slot.antecedent).filter(|_| slot.reason == Some(Reason::Mentioned));
    earlier.is_none_or(|it| {
        mention.confidence >= SURE || reading.quote(it.head).eq_ignore_ascii_case(&reading.quote(slot.head))
    })
}

impl Gap {
    /// The grounds of the main answer. The author's no longer hold once a teacher has struck out that article.
    pub fn key(&self) -> Grounds {
        match self.answers.first() {
            Some(&first) if !self.answers.contains(&self.grounds.article) => self.grounds.bare(first),
            _ => self.grounds.clone(),
        }
    }

    /// What a student is told after choosing an article.
    pub fn feedback(&self, chosen: Article, language: Language) -> Prose {
        let key = self.key();
        let say = |template, article| language.say(template, &[("phrase", &phrase(article, &key.noun))]);
        if chosen == key.article {
            return language.join(language.say("feedback.right", &[]), &key.why(language));
        }
        if self.answers.contains(&chosen) {
            let natural = language.join(say("feedback.natural", chosen), &meaning(chosen, key.reason, language));
            return language.join(natural, &say("feedback.author", self.grounds.article));
        }
        match self.answers.iter().find(|answer| answer.is_indefinite() && chosen.is_indefinite()) {
            Some(&answer) => language.join(say("feedback.wrong", answer), &key.bare(answer).why_by_sound(language)),
            None if key.article == Article::None => {
                language.join(say("feedback.wrong.none", key.article), &key.why(language))
            }
            None => language.join(say("feedback.wrong", key.article), &key.why(language)),
        }
    }

    /// The right answers as a key prints them: "**a / ×** rope".
    pub fn solution(&self) -> Prose {
        let sign = |&article: &Article| if article == Article::None { "×" } else { article.into() };
        let answers = self.answers.iter().map(sign).collect::<Vec<_>>().join(" / ");
        Prose::styled(Style::Added, &answers).with(Style::Plain, &format!(" {}", self.grounds.noun))
    }
}
