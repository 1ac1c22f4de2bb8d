use crate::Options;
use crate::marked::{analyze, check};

#[test]
fn explains_the() {
    check(&[
        "I bought [a#introduced] coat. [The#mentioned] coat is warm.",
        "We ate at [a#introduced] restaurant. [The#associated] waiter was slow.",
        "[The#shared] moon was bright.",
        "He told me [the#described] name of [the#shared] street.",
        "She is [the#ranked] tallest girl in our class.",
        "They sailed across [the#name] Pacific.",
        "[The#generic] bicycle was invented in [#name]Europe.",
        "I run in [the#fixed] morning.",
    ]);
}

#[test]
fn explains_a() {
    check(&[
        "My mother works as [a#classifying] nurse.",
        "He is [an#classifying] honest man.",
        "[A#generic] child needs [#uncountable]love.",
        "We swim twice [a#fixed] week.",
    ]);
}

#[test]
fn explains_no_article() {
    check(&[
        "We bought [#plural]apples and [#uncountable]milk.",
        "[#generic]Bees make [#uncountable]honey.",
        "They went to [#fixed]bed at [#fixed]midnight.",
        "Look at [#name]page 12.",
    ]);
}

#[test]
fn points_at_the_words_that_the_reason_rests_on() {
    let text = "We got into a taxi. The driver knew the cause of the delay.";
    let report = analyze(text, Options::default());
    let anchor = &report.mentions[report.articles[1].antecedent.unwrap()];
    let cue = report.articles[2].cue.unwrap();
    assert_eq!([&text[anchor.start..anchor.end], &text[cue.start..cue.end]], ["a taxi", "of the delay"]);
}
