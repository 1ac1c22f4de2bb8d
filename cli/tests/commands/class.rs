use serde_json::Value;

use crate::{assert_has, output, refusal, run};

fn sound_errors(arguments: &[&str]) -> Vec<String> {
    let table = output(&[&["class", "class", "--format", "csv"], arguments].concat(), "");
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let column = reader.headers().unwrap().iter().position(|heading| heading == "a or an").unwrap();
    reader.records().map(Result::unwrap).map(|row| format!("{} {}", &row[0], &row[column])).collect()
}

#[test]
fn a_folder_becomes_a_table_that_follows_rejections() {
    assert_eq!(sound_errors(&[]), ["'=Lin 1", "Ken 2", "佐藤美香 2"]);
    let summary: Value = serde_json::from_str(&output(&["class", "class/Ken.txt", "--format", "json"], "")).unwrap();
    let findings = summary["students"][0]["findings"].as_array().unwrap();
    let apple = findings.iter().find(|finding| finding["correction"] == "an apple").unwrap();
    assert_eq!(sound_errors(&["--reject", &format!("Ken:{}", apple["number"])])[1], "Ken 1");
    assert_has(&refusal(&["class", "class", "--reject", "Ken:99"], ""), "no finding with that number");
}

#[test]
fn one_bad_file_is_named_and_the_rest_are_summarised() {
    let run = run(&["class", "class", "shift-jis.txt"], "");
    assert!(!run.succeeded);
    assert_has(&run.errors, "shift-jis.txt");
    assert_has(&run.out, "a or an (errors: 5, students: 3)");
    assert_has(&run.out, "Ken: He eats [-a-] [+an+] apple every day.");
}

#[test]
fn each_student_gets_a_marked_essay_and_practice() {
    let pages = |format| output(&["class", "class", "--format", format], "");
    let (hints, answers, practice) = (pages("hints"), pages("answers"), pages("practice"));
    assert_eq!([&hints, &answers, &practice].map(|html| html.matches("<section").count()), [3, 3, 6]);
    assert_has(&hints, "<span class=\"marked\">a apple</span>");
    assert!(!hints.contains("an apple"));
    assert_has(&answers, "<span class=\"cited\">an apple</span>");
    assert_has(&practice, "Practice for 佐藤美香: ");
}
