//! The built-in texts, and practice drawn from them. They are analysed when they are used.

use serde::Serialize;
use strum::IntoStaticStr;

use super::{Essay, Exercise, Part, Topic};
use crate::document::Reason;
use crate::wording::Language;

/// How many of a student's commonest reasons are practised.
const FOCUS: usize = 3;
/// One in so many of the other gaps is asked too, or one article would answer everything.
const CONTRAST: usize = 3;

/// How hard a text is: roughly A2, B1 and B2 to C1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum Level {
    Beginner,
    Intermediate,
    Advanced,
}

/// A built-in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Story {
    /// Its name in addresses and on the command line.
    pub id: &'static str,
    /// Its level.
    pub level: Level,
    /// The reasons that it was written to show.
    pub focus: [Reason; 2],
    /// Its title, an empty line, and its paragraphs.
    pub text: &'static str,
}

macro_rules! stories {
    ($($level:ident $id:literal $first:ident $second:ident,)*) => {
        [$(Story {
            id: $id,
            level: Level::$level,
            focus: [Reason::$first, Reason::$second],
            text: include_str!(concat!($id, ".txt")),
        }),*]
    };
}

/// The texts, the easiest first.
pub const STORIES: [Story; 12] = stories![
    Beginner "kitten" Introduced Mentioned,
    Beginner "family" Classifying Fixed,
    Beginner "pancakes" Uncountable Plural,
    Beginner "rainy-day" Shared Mentioned,
    Intermediate "wrong-bus" Associated Introduced,
    Intermediate "postcard" Name Ranked,
    Intermediate "first-job" Described Fixed,
    Intermediate "crows" Generic Plural,
    Advanced "bicycle" Generic Described,
    Advanced "experiment" Associated Ranked,
    Advanced "rivers" Name Uncountable,
    Advanced "violin" Described Classifying,
];

impl Story {
    /// Its first line.
    pub fn title(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default()
    }
}

impl Essay {
    /// The exercise that best covers this student's commonest errors, with its gaps narrowed to them.
    pub fn practice(&self, library: &[Exercise], language: Language) -> Option<Exercise> {
        let errors = |topic| self.standing().filter(|slot| Topic::of(slot) == topic).count();
        let mut focus: Vec<_> = Topic::of_slots().map(|topic| (errors(topic), topic)).filter(|it| it.0 > 0).collect();
        focus.sort_by_key(|&(errors, _)| std::cmp::Reverse(errors));
        focus.truncate(FOCUS);

        // The root favours a text with something on each reason over one with much on a single reason.
        let fit = |exercise: &Exercise| -> f32 {
            let gaps = |topic| exercise.items().filter(|part| teaches(part, topic)).count() as f32;
            focus.iter().map(|&(errors, topic)| errors as f32 * gaps(topic).sqrt()).sum()
        };
        let mut exercise = library.iter().max_by(|a, b| fit(a).total_cmp(&fit(b)))?.clone();
        if fit(&exercise) > 0.0 {
            let others = exercise.parts_mut().filter(|part| part.is_asked());
            for (index, part) in others.filter(|part| !focus.iter().any(|it| teaches(part, it.1))).enumerate() {
                part.switch(matches!(part, Part::Gap(_)) && index % CONTRAST == 0);
            }
        }
        let values = [("student", self.name()), ("title", &exercise.title)];
        exercise.title = language.say("sheet.practice", &values).to_string();
        Some(exercise)
    }
}

fn teaches(part: &Part, topic: Topic) -> bool {
    part.topic() == topic
        || matches!(part, Part::Gap(gap) if topic == Topic::Sound && gap.grounds.article.is_indefinite())
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::super::class::tests::essay;
    use super::super::exercise::tests::{STORY, exercise};
    use super::*;

    #[test]
    fn every_reason_has_a_text() {
        for reason in Reason::VARIANTS {
            assert!(STORIES.iter().any(|story| story.focus.contains(reason)), "{reason:?}");
        }
    }

    #[test]
    fn practice_follows_the_students_errors() {
        let pantry = "Food\n\nI got [rice#uncountable], [a pear#introduced], [a fig#introduced] and [tea#uncountable].";
        let library = [exercise(pantry), exercise(STORY)];
        let practice = essay("Ken.txt", "I want [an advice|0#uncountable].").practice(&library, Language::En).unwrap();
        assert_eq!(practice.title, "Practice for Ken: Food");
        assert_eq!(practice.items().map(Part::written).collect::<Vec<_>>(), ["rice", "a pear", "tea"]);
    }
}
