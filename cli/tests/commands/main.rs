//! The commands, run as a user runs them. Only errors that no model could miss, such as "a apple", are relied on.

mod analyze;
mod class;
mod exercise;
mod papers;

use std::io::Write;
use std::process::{Command, Stdio};

struct Run {
    succeeded: bool,
    out: String,
    errors: String,
}

/// The command, in the folder of the fixtures.
fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_antecede"));
    command.args(arguments).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures"));
    command.env_remove("CLICOLOR_FORCE").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(arguments: &[&str], input: &str) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { succeeded: output.status.success(), out: text(output.stdout), errors: text(output.stderr) }
}

/// What a run prints that must succeed, with nothing on standard error.
fn output(arguments: &[&str], input: &str) -> String {
    let Run { succeeded, out, errors } = run(arguments, input);
    assert!(succeeded && errors.is_empty(), "{errors}");
    out
}

/// What a run says that must fail.
fn refusal(arguments: &[&str], input: &str) -> String {
    let Run { succeeded, out, errors } = run(arguments, input);
    assert!(!succeeded && out.is_empty(), "{out}");
    errors
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[test]
fn completions_know_the_commands_and_their_values() {
    let script = output(&["completions", "bash"], "");
    assert_has(&script, "analyze");
    assert_has(&script, "neural sieve pair");
}

#[test]
fn the_guide_comes_in_japanese() {
    assert_has(&output(&["guide", "--language", "ja"], ""), "すでに出てきた: the [mentioned]");
}
