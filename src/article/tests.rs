use crate::document::{Article, Verdict};
use crate::marked::{analyze, check};
use crate::report::Extent;
use crate::{Correction, Options};

#[test]
fn chooses_a_or_an_by_sound() {
    check(&[
        "We waited for [a>an] hour.",
        "She joined a union and got an MBA.",
        "It was [an>a] \"unique\" chance to win [a>an] $80 prize.",
        "Take [a>an] $x$-axis and a $y$-axis.",
    ]);
}

#[test]
fn corrects_what_learners_get_wrong() {
    check(&[
        "My brother is [>a]student.",
        "She gave me [an>none] advice about my future.",
        "Mt. Fuji is [>the]highest mountain in Japan.",
        "They ordered [a>none] new furniture.",
        "We flew to [>the]Philippines.",
        "We play [the>none] tennis, and go home by [the>none] bus.",
        "I was born in [the>none] Kyoto.",
    ]);
}

#[test]
fn leaves_correct_text_and_other_things_alone() {
    check(&[
        "We went to school by bus and played tennis after lunch.",
        "Class A read chapter 3, and class B answered question (a).",
        "Open https://example.org/an/user or run `make a apple`.",
        "She writes for The Times, and read A Tale of Two Cities.",
        "He was hit by a car, and we waited by the bus.",
        "I met a doctor yesterday. A student asked a question.",
        "A nurse thanked a teacher.",
        "I like 寿司 very much.",
    ]);
}

/// The text after the first fix of each finding.
fn fixed(text: &str, fill: bool) -> String {
    let report = analyze(text, Options { fill, ..Options::default() });
    let findings = report.articles.iter().filter(|slot| slot.suggested != slot.written);
    let mut text = text.to_owned();
    findings
        .flat_map(|slot| &slot.fixes[0])
        .rev()
        .for_each(|edit| text.replace_range(edit.start..edit.end, &edit.text));
    text
}

#[test]
fn fixes_move_the_capital() {
    assert_eq!(fixed("Best way is to ask. A apple fell.", false), "The best way is to ask. An apple fell.");
    assert_eq!(fixed("United States is large.", false), "The United States is large.");
    assert_eq!(fixed("WE WAITED FOR A HOUR.", false), "WE WAITED FOR AN HOUR.");
}

#[test]
fn fills_a_text_that_has_no_articles() {
    assert_eq!(
        fixed("Sky is clear. There is star in center of picture.", true),
        "The sky is clear. There is a star in the center of the picture."
    );
}

#[test]
fn offers_the_plural() {
    let report = analyze("I like dog.", Options::default());
    assert_eq!(report.articles[0].verdict, Verdict::Change);
    assert_eq!(report.articles[0].fixes[0][0].text, "dogs");
}

#[test]
fn advice_follows_a_corrected_link() {
    let text = "We saw a hotel. Later we walked to a building.";
    let at = |word: &str| text.find(word).map(|start| Extent { start, end: start + word.len() }).unwrap();
    let corrections = vec![Correction { mention: at("building"), antecedent: Some(at("hotel")) }];
    let [before, after] =
        [Vec::new(), corrections].map(|corrections| analyze(text, Options { corrections, ..Options::default() }));
    assert_ne!(before.articles[1].verdict, Verdict::Change);
    assert_eq!((after.articles[1].verdict, after.articles[1].suggested), (Verdict::Change, Article::The));
}
