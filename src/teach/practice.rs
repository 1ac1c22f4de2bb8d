//! Marks a student's answers to an exercise.

use std::collections::BTreeMap;

use serde::Serialize;

use super::gaps::CHOICES;
use super::{Exercise, Part, Topic};
use crate::wording::{Language, Prose};

/// The index of the choice that a student made, if any.
pub type Response = Option<usize>;

/// An exercise as far as a student has got with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Practice {
    /// Its title.
    pub title: String,
    /// Its paragraphs. Each item is a number, then a blank or a marked pronoun.
    pub passage: Vec<Prose>,
    /// Its items, in order.
    pub items: Vec<Item>,
    /// The answered items, by topic.
    pub scores: Vec<Score>,
}

/// A gap or a question, as a choice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Item {
    /// What it teaches.
    pub topic: Topic,
    /// The name of that.
    pub label: &'static str,
    /// The question.
    pub prompt: Prose,
    /// What can be answered.
    pub choices: Vec<String>,
    /// The indices of the right choices.
    pub answers: Vec<usize>,
    /// What was answered.
    pub response: Response,
    /// Whether that is right.
    pub right: bool,
    /// The verdict on it and the reason. It is empty until there is a response.
    pub feedback: Prose,
}

/// How a student did on one topic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    /// The topic.
    pub topic: Topic,
    /// Its name.
    pub label: &'static str,
    /// The right answers.
    pub right: usize,
    /// All answers.
    pub answered: usize,
}

impl Item {
    /// Marks a response to a part that is asked.
    pub fn new(part: &Part, response: Response, language: Language) -> Self {
        let (prompt, choices, answers): (_, Vec<String>, Vec<usize>) = match part {
            Part::Gap(gap) => (
                language.say("ask.gap", &[("noun", &gap.grounds.noun)]),
                CHOICES.map(|article| language.word(&format!("article.{}", <&str>::from(article))).into()).into(),
                (0..CHOICES.len()).filter(|&index| gap.answers.contains(&CHOICES[index])).collect(),
            ),
            Part::Question(question) => (
                language.say("ask.question", &[("pronoun", &question.written)]),
                question.choices.clone(),
                vec![question.answer],
            ),
            Part::Text(_) => Default::default(),
        };
        let response = response.filter(|&index| index < choices.len());
        let right = response.is_some_and(|index| answers.contains(&index));
        let feedback = match (part, response) {
            (Part::Gap(gap), Some(index)) => gap.feedback(CHOICES[index], language),
            (Part::Question(question), Some(_)) => {
                let verdict = language.say(if right { "feedback.right" } else { "feedback.not" }, &[]);
                language.join(verdict, &question.solution(language))
            }
            _ => Prose::default(),
        };
        let topic = part.topic();
        Self { topic, label: topic.label(language), prompt, choices, answers, response, right, feedback }
    }
}

impl Practice {
    /// Marks the responses, which are in the order of the items.
    pub fn new(exercise: &Exercise, responses: &[Response], language: Language) -> Self {
        let mark = |(index, part)| Item::new(part, responses.get(index).copied().flatten(), language);
        let items: Vec<Item> = exercise.items().enumerate().map(mark).collect();
        let mut scores = BTreeMap::new();
        for &Item { topic, label, right, .. } in items.iter().filter(|item| item.response.is_some()) {
            let score = scores.entry(topic).or_insert(Score { topic, label, right: 0, answered: 0 });
            score.right += usize::from(right);
            score.answered += 1;
        }
        let title = exercise.heading(language).to_owned();
        Self { title, passage: exercise.passage(), items, scores: scores.into_values().collect() }
    }
}

impl Exercise {
    /// Switches off the items that these responses got right.
    pub fn keep_missed(&mut self, responses: &[Response]) {
        for (part, &response) in self.parts_mut().filter(|part| part.is_asked()).zip(responses) {
            part.switch(!Item::new(part, response, Language::En).right);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::exercise::tests::{STORY, exercise};
    use super::*;
    use crate::document::Article;

    const RESPONSES: [Response; 6] = [Some(0), Some(2), Some(2), None, Some(1), Some(2)];

    #[test]
    fn gives_the_reason_with_every_verdict() {
        let practice = Practice::new(&exercise(STORY), &RESPONSES, Language::En);
        let feedback: Vec<_> = practice.items.iter().map(|item| item.feedback.to_string()).collect();
        let expected = [
            "The answer is “an old boat”. “old” starts with a vowel sound. The sound decides, not the spelling.",
            "Right: “the rope” is natural here. The reader can also tell which is meant. The author chose “a rope”.",
            "Right. “an old boat” came up in the first sentence, so the reader knows which “boat” is meant.",
            "",
            "Right. “it” refers to “old boat”.",
            "The answer is “boats”, with no article. This is about “boats” in general, not about any in particular.",
        ];
        assert_eq!(feedback, expected);
        assert_eq!(practice.items[4].choices, ["Mara", "old boat", "rope"]);
    }

    #[test]
    fn scores_by_reason_and_retries_the_rest() {
        let mut exercise = exercise(STORY);
        let scores = Practice::new(&exercise, &RESPONSES, Language::En).scores;
        let scores: Vec<_> = scores.iter().map(|score| (score.topic.key(), score.right, score.answered)).collect();
        assert_eq!(scores, [("mentioned", 1, 1), ("introduced", 1, 2), ("generic", 0, 1), ("reference", 1, 1)]);
        exercise.keep_missed(&RESPONSES);
        assert_eq!(exercise.items().map(Part::written).collect::<Vec<_>>(), ["an old boat", "she", "Boats"]);
    }

    #[test]
    fn a_struck_out_answer_takes_its_reason_with_it() {
        let mut exercise = exercise("We saw {a fox|1}. I fed [the fox#mentioned^1].");
        let Some(Part::Gap(gap)) = exercise.parts_mut().find(|part| part.is_asked()) else { panic!() };
        gap.answers = vec![Article::A];
        let item = &Practice::new(&exercise, &[Some(2)], Language::En).items[0];
        assert!(item.feedback.to_string().starts_with("The answer is “a fox”. This is one “fox” among many"));
    }
}
