//! The classical engines, CoNLL-U output and `evaluate`.

use std::path::Path;

use serde_json::Value;

use super::{assert_has, output, refusal};

const TEXT: &str =
    "Emma bought a boat. Emma sold the boat to Tom's sister because it leaked.\n\nShe said, \"I won't sail.\"";

fn file(name: &str, content: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, content).unwrap();
    path.display().to_string()
}

/// A CoNLL-2012 file from `word chains` pairs.
fn columns(name: &str, rows: &str) -> String {
    let rows: String = rows.split(", ").map(|row| format!("story 0 0 {row}\n")).collect();
    file(name, &format!("#begin document (story);\n{rows}#end document\n"))
}

fn conll(table: &str) -> &str {
    table.split_whitespace().last().unwrap()
}

#[test]
fn every_engine_gives_the_same_fields() {
    let fields = ["neural", "sieve", "pair"].map(|engine| {
        let report: Value =
            serde_json::from_str(&output(&["analyze", "--format", "json", "--engine", engine], TEXT)).unwrap();
        [&report, &report["mentions"][0], &report["articles"][0]]
            .map(|part| Vec::from_iter(part.as_object().unwrap().keys().cloned()))
    });
    assert!(fields[0] == fields[1] && fields[0] == fields[2], "{fields:?}");
}

#[test]
fn an_engine_scores_in_full_on_its_own_conllu() {
    let written = output(&["analyze", "--format", "conllu", "--engine", "sieve"], TEXT);
    assert_has(&written, "# newpar\n");
    assert_has(&written, "# text = She said, \"I won't sail.\"\n");
    let scores =
        output(&["evaluate", "--engine", "sieve", "--exact", "--singletons", &file("own.conllu", &written)], "");
    assert_eq!(conll(&scores), "100.00");
}

#[test]
fn scores_a_response_file() {
    let key = columns("key.conll", "Ann (1), saw -, her (1), dog -, and -, she (1), ran -");
    let response = columns("response.conll", "Ann (7), saw -, her (7), dog -, and -, she -, ran -");
    let scores = output(&["evaluate", "--exact", "--response", &response, &key], "");
    // MUC is 2/3, B³ is 8/13 and CEAF-e is 4/5.
    assert_eq!(conll(&scores), "69.40");
    let other = columns("other.conll", "Bob (1), ran -");
    assert_has(&refusal(&["evaluate", "--exact", "--response", &other, &key], ""), "different words");
}

#[test]
fn lists_a_missed_link_under_its_cause() {
    let key = columns("errors.conll", "Cats (1), chase -, mice (1), . -");
    let listing = output(&["evaluate", "--engine", "sieve", "--errors", &key], "");
    assert_has(&listing, "missed in (story);\n    [Cats] chase mice.\n    Cats chase [mice].\n");
    assert_eq!(listing.matches("0 wrong, 1 missed").count(), 1);
}

#[test]
fn refuses_a_file_that_is_no_corpus() {
    assert_has(&refusal(&["evaluate", &file("prose.txt", "Just some prose.\n")], ""), "mark no mentions");
}
