//! The `antecede` command.

mod analyze;
mod arguments;
mod batch;
mod class;
mod corpus;
mod evaluate;
mod exercise;
mod guide;
mod model;
mod prepare;
mod progress;
mod reproduce;
mod source;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Finds what English pronouns refer to, and which article each noun phrase needs.
#[derive(Parser)]
#[command(name = "antecede", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Show what pronouns refer to, and which articles need changing
    Analyze(analyze::Args),
    /// Make an exercise on articles and pronouns from a text
    Exercise(exercise::Args),
    /// Summarise and mark the essays of a class
    Class(class::Args),
    /// Print the guide to the reasons for articles
    Guide(arguments::LanguageArg),
    /// Score an engine's chains on annotated files
    Evaluate(evaluate::Args),
    /// Rerun the experiments of the two papers
    Reproduce(reproduce::Args),
    /// Train the models of the sieve and pair engines
    Train(reproduce::train::Args),
    /// Write training shards from the open corpora
    Prepare(prepare::Args),
    /// Print a script that completes antecede's arguments in a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads the output, such as `head`, has seen enough.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("antecede: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Analyze(args) => analyze::run(args),
        Command::Exercise(args) => exercise::run(args),
        Command::Class(args) => class::run(args),
        Command::Guide(args) => guide::run(args),
        Command::Evaluate(args) => evaluate::run(args),
        Command::Reproduce(args) => reproduce::run(args),
        Command::Train(args) => reproduce::train::run(args),
        Command::Prepare(args) => prepare::run(args),
        Command::Completions { shell } => completions(shell),
    }
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "antecede", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>()).any(|io| io.kind() == io::ErrorKind::BrokenPipe)
}
