//! A text as people really type or paste it gets the findings of the clean text, at the same words.

use antecede::teach::library::STORIES;
use antecede::{Options, Report};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::Value;

use crate::generate::options;
use crate::reports::measured;
use crate::{analyzer, cases};

type Habit = fn(&str) -> String;

/// In an order in which each leaves the next something to do.
const HABITS: [(&str, Habit); 9] = [
    ("no space after a full stop", |text| text.replace(". T", ".T")),
    ("hard wraps", wrapped),
    ("ligatures", |text| text.replace("fi", "ﬁ").replace("fl", "ﬂ")),
    ("curly apostrophes", |text| text.replace('\'', "’")),
    ("full-width letters", |text| text.replace("the", "ｔｈｅ")),
    ("full-width spaces", |text| text.replace(", ", ",\u{3000}")),
    ("emoji", |text| text.replace(".\n\n", ". 😀\n\n")),
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("a byte order mark", |text| format!("\u{feff}{text}")),
];

fn wrapped(text: &str) -> String {
    let mut wrapped = String::new();
    for word in text.split_inclusive([' ', '\n']) {
        let column = wrapped.len() - wrapped.rfind('\n').map_or(0, |at| at + 1);
        if column + word.len() > 72 && wrapped.pop().is_some() {
            wrapped.push('\n');
        }
        wrapped.push_str(word);
    }
    wrapped
}

/// The findings, with each offset as the number of letters before it. Fixes follow the typing, and are left out.
fn findings(text: &str, mut report: Report) -> Value {
    report.articles.iter_mut().for_each(|slot| slot.fixes.clear());
    measured(text, &report, |before| before.matches(char::is_alphabetic).count() + before.matches(['ﬁ', 'ﬂ']).count())
}

fn retyped(text: &str, habits: &[&str]) -> String {
    let chosen = HABITS.iter().filter(|(name, _)| habits.contains(name));
    chosen.fold(text.to_owned(), |text, (_, habit)| habit(&text))
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn typing_changes_no_finding(
        clean in select(STORIES.map(|story| story.text).to_vec()),
        habits in subsequence(HABITS.map(|(name, _)| name).to_vec(), 1..=HABITS.len()),
        options in options(),
    ) {
        let mut analyzer = analyzer();
        let mut analyze = |text: &str, options: Options| findings(text, analyzer.analyze(text, options).unwrap());
        assert!(analyze(&retyped(clean, &habits), options.clone()) == analyze(clean, options));
    }
}
