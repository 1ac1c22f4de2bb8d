use crate::marked::{analyze, check};
use crate::report::Extent;
use crate::{Correction, Options};

#[test]
fn links_pronouns_and_repeated_nouns() {
    check(&[
        "{Mara|1} sold {the boat|2} because {it|2} leaked.",
        "{Takeshi|1} has {two cats|2}. {He|1} feeds {them|2:animal} twice a day.",
        "We found {a tent|1} and {a lamp|2}. {The tent|1} was wet.",
    ]);
}

#[test]
fn a_part_belongs_with_its_whole() {
    check(&["Emi phoned {her uncle|1}. {He|1} is a cook. Then we got into a taxi. {The driver|2} was kind."]);
}

#[test]
fn a_whole_chain_agrees() {
    check(&[
        "{The doctor|1} came in. {She|1} sat down. {He|2} stood up.",
        "{Yuko|1} waved, and {he|2} smiled.",
        "{My aunt|1} waited. {It|2} fell over.",
        "{The girls|1} laughed because {she|2} was late.",
    ]);
}

#[test]
fn an_object_pronoun_is_not_its_own_subject() {
    check(&[
        "{The mayor|1} stopped {a tourist|2} and warned {him|2}.",
        "{Aya|1} asked {her mother|2} to wake {her|1}.",
    ]);
}

#[test]
fn nobody_is_their_own_relative() {
    check(&["{Rin|1} talked to {Aya|2}'s {mother|3}. {Her|2} {mother|3} was out all day."]);
}

#[test]
fn they_can_be_one_person_or_one_organisation() {
    check(&[
        "{Someone|1} has left {their|1} coat here.",
        "I called {the company|1}, but {they|1:organization} never answered.",
    ]);
}

#[test]
fn they_takes_a_coordination_whole() {
    check(&["{Aiko and Ben|1} went shopping. {They|1} came home late."]);
}

#[test]
fn quoted_pronouns_follow_speaker_and_addressee() {
    check(&[
        "\"{I|1} have lost {my|1} hat,\" said {Kenta|1}.",
        "{Emi|1} told {her brother|2}, \"{I|1} will wait for {you|2}.\"",
        "\"{Tom|1}, did {you|1} call {me|2}?\" {Rika|2} asked.",
    ]);
}

#[test]
fn tells_the_kinds_of_link_apart() {
    check(&[
        "When {he|1:cataphoric} woke up, {Jiro|1} was hungry.",
        "{Ms. Ito|1}, {our teacher|1:appositive}, is away.",
    ]);
}

#[test]
fn gives_classes_and_subclasses() {
    check(&[
        "{It|:nonreferential} is hard to learn a language.",
        "We had a picnic, but {it|:nonreferential} began to rain.",
        "{It|:nonreferential} is very cold today.",
        "{It|:nonreferential} was Mara who called.",
        "I left {the soup|1}, because {it|1} was cold.",
        "We took {a ferry|1}, and {it|1:vehicle} left on time.",
        "He found {a revolver|1}, and {it|1:weapon} was rusty.",
        "{France|1:geopolitical} is proud of {its|1:geopolitical} food.",
        "{The museum|1} is old, and {its|1:facility} roof leaks.",
    ]);
}

#[test]
fn a_clause_is_a_mention_only_if_something_points_at_it() {
    let heads = |text: &'static str| -> Vec<&str> {
        analyze(text, Options::default()).mentions.iter().map(|m| &text[m.head.start..m.head.end]).collect()
    };
    assert_eq!(heads("Emma bought a umbrella. She smiled."), ["Emma", "umbrella", "She"]);
    assert!(heads("Emma studied all night. This helped her.").contains(&"studied"));
}

#[test]
fn the_reader_has_the_last_word() {
    let text = "Mara sold the boat to the club because it leaked.";
    let at = |word: &str| text.find(word).map(|start| Extent { start, end: start + word.len() }).unwrap();
    let antecedent_with = |antecedent| {
        let corrections = vec![Correction { mention: at("it"), antecedent }];
        let report = analyze(text, Options { corrections, ..Options::default() });
        let pronoun = report.mentions.iter().find(|mention| mention.head == at("it")).unwrap();
        pronoun.antecedent.map(|antecedent| report.mentions[antecedent].head)
    };
    assert_eq!(antecedent_with(Some(at("club"))), Some(at("club")));
    assert_eq!(antecedent_with(None), None);
}
