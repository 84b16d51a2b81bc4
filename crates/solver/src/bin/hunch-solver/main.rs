//! The solver's command line.

mod best;
mod explain;
mod generate;
mod locks;
mod openings;
mod puzzle;

use std::io::{self, Write};
use std::process::ExitCode;
use std::str::FromStr;

const USAGE: &str = "\
Best play, reasons and puzzles for Bulls and Cows.

Usage:
  hunch-solver best [OPTIONS] [GUESS=BULLS,COWS]...
      Prints the secrets left, their total and a best guess as one line of JSON.
      --length N   places in a code, 3 to 6 (default 4)
      --digits N   digits to choose from, 2 to 10 (default 10)
      --repeats    secrets may repeat a digit, as in Mastermind
      --strict     only a code that could be the secret may be guessed
      --no-book    search even where the opening book has the answer
      --effort MS  estimate if the work would take over about MS milliseconds

  hunch-solver explain [OPTIONS] [GUESS=BULLS,COWS]...
      Prints the steps to all that is certain, easiest first, as a line of JSON each.
      It takes the options of best.

  hunch-solver puzzle [OPTIONS]
      Prints the clues and the answer of a puzzle as one line of JSON.
      --level N    1 to 7 (default 1)
      --seed N     the same number deals the same puzzle (default: a random one)

  hunch-solver locks
      Prints the table of daily locks: 53 puzzles of each level, one a line.

  hunch-solver book FILE [OPTIONS]
      Solves the opening book's positions that FILE does not have yet.
      --threads N  how many to solve at once (default: one for each core)
      --limit N    stop after N of them

Example:
  hunch-solver best 0123=0,1 1456=1,1";

/// Why a command stopped.
enum Failure {
    /// It was asked wrongly.
    Usage(String),
    /// It has no answer.
    Run(String),
}

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1);
    let arguments: Vec<String> = arguments.map(|a| a.to_string_lossy().into()).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let (message, status) = match run(&arguments) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Run(message)) => (message, 1),
        Err(Failure::Usage(message)) => (message + "\nSee hunch-solver --help.", 2),
    };
    eprintln!("hunch-solver: {message}");
    ExitCode::from(status)
}

fn run(arguments: &[&str]) -> Result<(), Failure> {
    match arguments {
        _ if arguments.iter().any(|a| ["--help", "-h"].contains(a)) => print(USAGE),
        ["help"] => print(USAGE),
        ["--version"] => print(concat!("hunch-solver ", env!("CARGO_PKG_VERSION"))),
        ["best", rest @ ..] => print(&best::run(rest)?),
        ["explain", rest @ ..] => explain::run(rest),
        ["puzzle", rest @ ..] => print(&puzzle::run(rest)?),
        ["locks"] => print(&locks::table()),
        ["locks", other, ..] => Err(Failure::Usage(format!("locks has no option {other}"))),
        ["book", rest @ ..] => generate::run(rest),
        [other, ..] => Err(Failure::Usage(format!(
            "there is no command {other:?}; use best, explain, puzzle, locks or book"
        ))),
        [] => Err(Failure::Usage(
            "name a command: best, explain, puzzle, locks or book".into(),
        )),
    }
}

fn print(line: &str) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(|error| Failure::Run(format!("cannot print: {error}")))
}

fn json_list<T>(items: &[T], json: impl Fn(&T) -> String) -> String {
    format!("[{}]", items.iter().map(json).collect::<Vec<_>>().join(","))
}

/// Splits `--name=value` in two, so that both spellings of an option read alike.
fn words<'a>(arguments: &[&'a str]) -> impl Iterator<Item = &'a str> {
    (arguments.iter()).flat_map(|word| word.splitn(if word.starts_with("--") { 2 } else { 1 }, '='))
}

/// Reads the value of `option`.
fn number<T: FromStr>(option: &str, value: Option<&str>, allowed: &str) -> Result<T, Failure> {
    let value = value.ok_or_else(|| Failure::Usage(format!("{option} needs {allowed}")))?;
    (value.parse()).map_err(|_| Failure::Usage(format!("{option} needs {allowed}, not {value:?}")))
}
