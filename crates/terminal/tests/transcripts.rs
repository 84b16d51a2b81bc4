use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

fn start(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_hunch-terminal"))
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(arguments: &str, input: &[u8]) -> Output {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn transcript(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(arguments, input.as_ref());
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn higher_or_lower_reads_as_the_console_exercise_does() {
    let start = "A new number has been generated.\nGuess the secret number between 1 and 100. ";
    let low = "Enter guess: Too low; Try again.\n";
    let expected = format!(
        "{start}Enter guess: Too high; Try again.\n{low}Enter guess: You won in 3 guesses!\nPlay again (Y/N): \
         {start}{}Enter guess: Too low; You lost in 10 guesses!\nPlay again (Y/N): ",
        low.repeat(9)
    );
    let input = "50\n25\n35\nY\n1\n2\n3\n4\n5\n6\n7\n8\n9\n0\nN\n";
    assert_eq!(transcript("35 35", input), expected);
    assert_eq!(
        transcript(
            "35 35",
            format!("\u{feff}{}", input.replace('\n', "\r\n").trim_end())
        ),
        expected
    );
}

#[test]
fn a_duel_is_played_to_its_end() {
    let shown = transcript("--mode duel", "101\n80\n2\n14\n81\ny\n20\n1\n20\nn\n");
    let mut rest = shown.as_str();
    for part in [
        "Player 1",
        "Secret number cannot be greater than 99.\n",
        "Player 2, guesses remaining: 2\n",
        "Your guess was less than the secret number.\nPlayer 2, guesses remaining: 1\n",
        "Your guess was greater than the secret number.\nSorry you are out of guesses :-(\nPlayer 1 wins this round.\n",
        "Player 1, guesses remaining: 1\n",
        "You guessed the secret number :-)\n",
        "Player 1 wins, 2 to 0.\n",
    ] {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("{part:?} is not next in {shown}"))
            .1;
    }
    assert!(!shown.contains("80"));
}

#[test]
fn bulls_and_cows_is_played_to_its_end() {
    assert_eq!(
        transcript("--mode=bulls 7408", "2 4 6 8\n3 5 7 9\n7 4 0 8\nN\n"),
        "Enter four digits: Bs = 2 Cs = 0\nEnter four digits: Bs = 0 Cs = 1\nEnter four digits: YOU WIN!\nPlay again (Y/N): "
    );
}

#[test]
fn a_bad_entry_gets_its_message_and_costs_nothing() {
    let shown = transcript(
        "-17 --min -20 --max 10 --guesses 1 --strict",
        b"3.5\n\xff\n11\n-17\nmaybe\n",
    );
    for part in [
        "fraction",
        "is not a digit",
        "Strict play: 11 is outside",
        "You won in 1 guess!",
        "answer Y or N",
    ] {
        assert!(shown.contains(part), "{part:?} is not in {shown}");
    }
}

#[test]
fn a_seed_gives_the_secrets_of_its_link() {
    assert_eq!(
        transcript("--seed room-12", "70\ny\n99\n")
            .matches("You won in 1 guess!")
            .count(),
        2
    );
}

#[test]
fn options_are_refused_as_a_link_is() {
    for (arguments, why) in [
        ("101", "greater than 100"),
        (
            "--mode chess",
            "mode cannot be “chess”. It must be solo, duel or bulls.",
        ),
        ("35 --seed a", "one source of secrets"),
        ("--max", "max cannot be “”"),
        ("--daily", "no option --daily"),
    ] {
        let output = run(arguments, b"");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(
            String::from_utf8(output.stderr).unwrap().contains(why),
            "{arguments}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_play_quietly() {
    let mut child = start("35");
    drop(child.stdout.take());
    // It may have gone already.
    let _ = child.stdin.as_mut().unwrap().write_all(b"1\n");
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}
