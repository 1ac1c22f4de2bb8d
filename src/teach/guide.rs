//! The guide to the reasons.

use serde::Serialize;

use super::Topic;
use crate::document::Reason::*;
use crate::wording::{Language, Prose, fill};

/// Each topic, the articles that it gives (× is none), and examples.
const ENTRIES: [(Topic, &str, [&str; 2]); 13] = [
    (
        Topic::Reason(Mentioned),
        "the",
        ["We found a café. [The café] was full.", "I got a puppy. [The dog] sleeps a lot."],
    ),
    (
        Topic::Reason(Associated),
        "the",
        ["I took a taxi. [The driver] was kind.", "I read a novel. [The ending] was sad."],
    ),
    (Topic::Reason(Shared), "the", ["[The moon] is bright tonight.", "Could you pass [the salt]?"]),
    (Topic::Reason(Described), "the", ["I forget [the name of her school].", "[The man who called] left no message."]),
    (Topic::Reason(Ranked), "the", ["She is [the fastest runner] here.", "We were born on [the same day]."]),
    (Topic::Reason(Introduced), "a / an", ["There is [a spider] in my room.", "I have [an idea]."]),
    (Topic::Reason(Classifying), "a / an", ["My mother is [a nurse].", "Kyoto is [an old city]."]),
    (Topic::Reason(Plural), "×", ["We bought [apples] and [eggs].", "There were [children] everywhere."]),
    (Topic::Reason(Uncountable), "×", ["Would you like [milk] in your tea?", "I need [information] about trains."]),
    (Topic::Reason(Name), "the / ×", ["[Mount Fuji] is in [Japan].", "[The Rhine] rises in [the Alps]."]),
    (Topic::Reason(Generic), "× / a / the", ["[Bees] make honey.", "[The bicycle] changed how people lived."]),
    (Topic::Reason(Fixed), "× / a / the", ["I go [to work] [by train].", "We talk [a lot] [in the evening]."]),
    (Topic::Sound, "a / an", ["It takes [an hour] by bus.", "She teaches at [a university]."]),
];

/// A short account of every reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Guide {
    /// Its title.
    pub title: &'static str,
    /// The two questions that decide most articles.
    pub introduction: Prose,
    /// The reasons.
    pub entries: Vec<Entry>,
}

/// One reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    /// Which.
    pub reason: Topic,
    /// Its name.
    pub label: &'static str,
    /// The articles that it gives.
    pub article: &'static str,
    /// When it applies.
    pub rule: Prose,
    /// English sentences with the phrase marked.
    pub examples: Vec<Prose>,
    /// The mistake that learners make with it.
    pub caution: Prose,
}

impl Guide {
    /// The guide in one language.
    pub fn new(language: Language) -> Self {
        let entry = |&(reason, article, examples): &(Topic, _, [&str; 2])| Entry {
            reason,
            label: reason.label(language),
            article,
            rule: language.say(&format!("guide.{}.rule", reason.key()), &[]),
            examples: examples.iter().map(|example| fill(example, &[])).collect(),
            caution: language.say(&format!("guide.{}.caution", reason.key()), &[]),
        };
        Self {
            title: language.word("guide.title"),
            introduction: language.say("guide.introduction", &[]),
            entries: ENTRIES.iter().map(entry).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn covers_every_topic_that_a_card_links_to() {
        let mut covered: Vec<_> = Guide::new(Language::Ja).entries.iter().map(|entry| entry.reason).collect();
        covered.sort();
        assert_eq!(covered, Topic::of_slots().filter(|&topic| topic != Topic::Other).collect::<Vec<_>>());
    }
}
