use antecede::teach::library::STORIES;
use serde_json::Value;

use crate::{assert_has, output, refusal};

const TEXT: &str = "Lunch\n\nI ate an apple. The apple was sweet.";

#[test]
fn a_text_becomes_a_worksheet_and_a_key() {
    let sheets = output(&["exercise"], TEXT);
    assert_has(&sheets, "I ate (1)______ apple. (2)______ apple was sweet.");
    assert_has(&sheets, "Answer key: Lunch\n\n(1) [+an");
    assert_has(&output(&["exercise", "--only", "mentioned"], TEXT), "I ate an apple. (1)______ apple");
    assert_has(&output(&["exercise", "--skip", "2"], TEXT), "I ate (1)______ apple. The apple");
    assert_has(&refusal(&["exercise", "--skip", "9"], TEXT), "there is no item 9");
    assert_has(&refusal(&["exercise"], "Hello!"), "nothing to ask");
}

#[test]
fn answers_can_be_edited() {
    let mut file: Value = serde_json::from_str(&output(&["exercise", "--format", "json"], TEXT)).unwrap();
    file["exercise"]["paragraphs"][0][0][1]["gap"]["answers"] = ["an", "none"].into();
    assert_has(&output(&["exercise", "--edited"], &file.to_string()), "(1) [+an / ×+] apple");
}

#[test]
fn a_link_holds_the_whole_exercise() {
    let link = output(&["exercise", "--format", "link", "--page", "https://example.org/"], TEXT);
    assert_eq!(output(&["exercise", "--link", &link], ""), output(&["exercise"], TEXT));
    assert_has(&refusal(&["exercise", "--link", &link[..link.len() - 9]], ""), "cut short");
}

#[test]
fn exercises_stored_in_version_1_still_open_whole() {
    let expected = include_str!("../../../tests/fixtures/exercise-1.json");
    let link = include_str!("../../../tests/fixtures/exercise-1.link");
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&output(&["exercise", "--link", link, "--format", "json"], "")), json(expected));
    assert_eq!(json(&output(&["exercise", "--edited", "exercise-1.json", "--format", "json"], "")), json(expected));
}

#[test]
fn every_built_in_text_gives_a_full_exercise_that_fits_a_qr_code() {
    for story in STORIES {
        let notes = output(&["exercise", "--story", story.id, "--format", "anki"], "");
        assert!(notes.lines().count() > 15, "{}: {notes}", story.id);
        let qr = output(&["exercise", "--story", story.id, "--format", "qr", "--page", "https://example.org/"], "");
        assert_has(&qr, "<svg");
    }
}
