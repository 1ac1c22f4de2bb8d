//! Gaps for articles, and their keys.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::grounds::{meaning, phrase};
use super::{Grounds, Part, Reading};
use crate::document::{Article, Class, Reason, Verdict};
use crate::report::{Extent, Slot};
use crate::wording::{Language, Prose, Style};

/// Every gap offers all of these, so the offer says nothing about the answer.
pub const CHOICES: [Article; 4] = [Article::A, Article::An, Article::The, Article::None];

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
    let people = reading.report.mentions.iter().filter(|mention| mention.class == Class::Person);
    let people: FxHashSet<usize> = people.map(|mention| mention.head.start).collect();
    let mut names = FxHashSet::default();
    let gap = |slot: &Slot| {
        let mut grounds = Grounds::new(reading, slot);
        let is_trivial = slot.reason == Some(Reason::Name)
            && (!names.insert(grounds.noun.clone())
                || (slot.written == Article::None && people.contains(&slot.head.start)));
        if slot.verdict == Verdict::Change {
            grounds = grounds.bare(slot.written);
        }
        let advised =
            grounds.reason.is_some() && !is_trivial && !reading.is_heading(reading.sentence_index(slot.start));
        let mut answers = vec![slot.written];
        answers.extend(slot.acceptable.iter().filter(|&&article| article != slot.written));
        (slot.phrase, Part::Gap(Gap { on: advised, advised, written: reading.quote(slot.phrase), answers, grounds }))
    };
    reading.report.articles.iter().map(gap).collect()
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
