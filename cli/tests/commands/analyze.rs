use serde_json::{Value, json};

use crate::{assert_has, command, output, refusal, run};

fn reports(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_finding_stands_under_its_line_and_does_not_change_the_status() {
    let shown = output(&["analyze"], "Hello!\r\n\r\nZoë ate a apple.\r\n");
    assert_has(&shown, "warning[sound]: Write “an apple”.\n --> <stdin>:3:9\n");
    assert_has(&shown, "3 | Zoë ate a apple.\n  |         ^^^^^^^ a or an\n");
    assert_has(&shown, "note: “apple” starts with a vowel sound.");
}

#[test]
fn a_pronoun_is_shown_and_spelled_out_with_its_referent() {
    let text = "Emma opened the shop. She smiled.";
    assert_has(&output(&["analyze"], text), "note[pronoun]: “She” refers to “Emma”.");
    assert_eq!(output(&["analyze", "--format", "spelled-out"], text), "Emma opened the shop. Emma smiled.\n");
}

#[test]
fn json_counts_code_points() {
    let [report] = &reports(&output(&["analyze", "--format", "json"], "😀 I ate a apple."))[..] else { panic!() };
    assert_eq!(report["offsets"], "code_points");
    assert_eq!(report["articles"][0]["phrase"], json!({"start": 8, "end": 15}));
}

#[test]
fn empty_input_gives_an_empty_report() {
    assert_eq!(reports(&output(&["analyze", "--format", "json"], ""))[0]["mentions"], json!([]));
}

#[test]
fn reports_keep_the_order_of_the_files() {
    let files = ["class/Ken.txt", "class/=Lin.txt", "class/佐藤美香.docx"].repeat(7);
    let lines = output(&[&["analyze", "--format", "json"], &files[..]].concat(), "");
    assert_eq!(reports(&lines).iter().map(|report| report["file"].as_str().unwrap()).collect::<Vec<_>>(), files);
}

#[test]
fn a_word_file_gives_the_report_of_its_accepted_text() {
    let text = "My Summer\n\nLast summer I visited Kyoto. We waited for a hour at the station.\n\n\
                Then I saw a old temple. My sister has dog, and she wanted to bring it.";
    let json = ["analyze", "--format", "json"];
    assert_eq!(output(&[&json[..], &["class/佐藤美香.docx"]].concat(), ""), output(&json, text));
}

#[test]
fn an_unreadable_file_is_named_and_the_others_go_on() {
    let run = run(&["analyze", "--format", "json", "missing.txt", "shift-jis.txt", "class/Ken.txt"], "");
    assert!(!run.succeeded);
    assert_eq!(reports(&run.out).len(), 1);
    assert_has(&run.errors, "antecede: missing.txt: ");
    assert_has(&run.errors, "antecede: shift-jis.txt: This file is not valid UTF-8 text.");
    assert_has(&run.errors, "2 of 3 files");
}

#[test]
fn a_legacy_encoding_can_be_chosen() {
    assert_has(&refusal(&["analyze", "shift-jis.txt"], ""), "--encoding shift_jis");
    assert_has(&output(&["analyze", "--encoding", "shift_jis", "shift-jis.txt"], ""), "I ate a onion with 味噌.");
}

#[test]
fn a_text_past_the_limit_is_refused() {
    assert_has(&refusal(&["analyze"], &"a ".repeat(500_001)), "the limit is 1000000");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&["analyze"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
