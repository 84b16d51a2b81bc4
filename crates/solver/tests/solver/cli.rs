use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use hunch_solver::book;

/// The status, the output and the messages.
fn run<'a>(arguments: impl IntoIterator<Item = &'a str>) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_hunch-solver"))
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn best(arguments: &str) -> String {
    let (status, output, messages) = run(["best"].into_iter().chain(arguments.split_whitespace()));
    assert_eq!((status, messages.as_str()), (0, ""));
    output
}

fn scratch_file(name: &str, text: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    path
}

#[test]
fn best_prints_one_line_of_json() {
    assert_eq!(
        best(""),
        "{\"left\":5040,\"total\":26274,\"guess\":\"0123\",\"exact\":true}\n"
    );
    assert_eq!(
        best("0395=4,0"),
        "{\"left\":1,\"total\":1,\"guess\":\"0395\",\"exact\":true}\n"
    );
}

#[test]
fn best_reads_its_options_in_any_order_and_spelling() {
    for (arguments, expected) in [
        ("4730=0,2 0283=0,0 7496=2,1", r#""left":12,"total":27,"#),
        ("--repeats --digits 6", r#""left":1296,"total":5625,"#),
        ("--length=3 --no-book", r#""left":720,"total":3575,"#),
        ("012=0,3 --length 3", r#""left":2,"total":3,"#),
        ("--strict", r#""total":26688,"#),
        ("1111=0,0", r#""left":3024,"#),
        ("--no-book --effort 10", r#""exact":false"#),
    ] {
        assert!(best(arguments).contains(expected), "{arguments}");
    }
}

#[test]
fn explain_prints_a_line_for_each_step() {
    let (status, output, _) = run("explain 1234=0,1 5678=0,3".split(' '));
    let last = r#"{"rule":"add","rows":[1,2],"uses":[],"gives":["out 0","out 9"]}"#;
    assert_eq!((status, output.lines().last()), (0, Some(last)));
    assert!(output.contains(r#""not-at 1 1""#));

    let (_, output, _) = run("explain --length 3 123=0,1 145=0,1 246=0,2".split(' '));
    assert!(output.contains(r#""gives":["out 1"],"assumes":"in 1","steps":[{"rule":"#));
    assert_eq!(run(["explain"]), (0, String::new(), String::new()));
}

#[test]
fn explain_counts_copies_with_or_without_the_flag() {
    let explain = |flag: &str| {
        run(format!("explain --repeats --digits 6 {flag} 1111=2,0").split_whitespace()).1
    };
    let steps = explain("");
    assert!(steps.contains(r#"{"rule":"needed","rows":[1],"uses":[],"gives":["least 1 2"]}"#));
    assert!(steps.contains(r#""gives":["most 1 2"]"#));
    assert_eq!(explain("--counts"), steps);
}

#[test]
fn puzzle_prints_clues_that_best_solves() {
    let (status, output, _) = run("puzzle --level 4 --seed 7".split(' '));
    let quoted: Vec<&str> = output.split('"').skip(1).step_by(2).collect();
    let ["clues", clues @ .., "answer", answer] = &quoted[..] else {
        panic!("{output}");
    };
    let solved = format!(r#""left":1,"total":1,"guess":"{answer}""#);
    assert!(status == 0 && best(&clues.join(" ")).contains(&solved));
}

#[test]
fn locks_prints_53_different_puzzles_of_each_level() {
    let (status, table, _) = run(["locks"]);
    let places = Vec::from_iter(table.lines().map(|line| line.find('-').unwrap()));
    assert_eq!(
        (status, places),
        (0, [3, 3, 4, 4, 4, 4, 5].map(|it| [it; 53]).concat())
    );
    assert_eq!(
        std::collections::BTreeSet::from_iter(table.lines()).len(),
        7 * 53
    );
}

#[test]
fn bad_input_gets_a_message_and_no_output() {
    for (arguments, expected_status, expected) in [
        ("best 0123=0,0 0124=3,0", 1, "contradict"),
        ("best 0123=3,1", 1, "contradict"),
        ("", 2, "name a command"),
        ("worst", 2, "no command \"worst\""),
        ("best --fast", 2, "no option --fast"),
        ("best --length", 2, "--length needs a number from 3 to 6"),
        ("best --length 7", 2, "from 3 to 6, not 7"),
        ("best --digits 999", 2, "from 2 to 10, not \"999\""),
        ("best --digits 3", 2, "without --repeats"),
        ("best 0123", 2, "GUESS=BULLS,COWS"),
        ("best 0123=1", 2, "GUESS=BULLS,COWS"),
        ("best 0123=-1,0", 2, "GUESS=BULLS,COWS"),
        ("best 012=1,1", 2, "a guess of 4 digits"),
        ("best 01x3=1,1", 2, "a guess of 4 digits"),
        ("best 0123=200,200", 2, "more than 4"),
        ("explain 0123=0,0 0124=3,0", 1, "contradict"),
        ("explain --fast", 2, "explain has no option --fast"),
        ("puzzle --level 8", 2, "from 1 to 7, not 8"),
        ("puzzle --seed x", 2, "--seed needs a whole number"),
        ("puzzle 4", 2, "puzzle has no option 4"),
        ("book", 2, "needs a file"),
        ("book --threads 0", 2, "from 1 up"),
    ] {
        let (status, output, messages) = run(arguments.split_whitespace());
        assert_eq!(
            (status, output.as_str()),
            (expected_status, ""),
            "{arguments}"
        );
        assert!(messages.contains(expected), "{arguments}: {messages}");
    }
}

#[test]
fn help_names_both_commands() {
    let (status, output, _) = run(["--help"]);
    assert!(
        status == 0 && output.contains("hunch-solver best") && output.contains("hunch-solver book")
    );
}

#[test]
fn the_generator_resumes_a_stopped_run_and_completes_the_book() {
    let kept = (book::TEXT.lines().enumerate()).filter(|(index, _)| index % 300 != 7);
    let kept: String = kept.map(|(_, line)| format!("{line}\n")).collect();
    let path = scratch_file("resumed-book.txt", &format!("{kept}0123=0,1:14"));
    let file = path.to_str().unwrap();

    assert_eq!(run(["book", file, "--limit", "1"]).0, 0);
    assert_eq!(
        fs::read_to_string(&path).unwrap().lines().count(),
        kept.lines().count() + 1
    );

    let (status, _, messages) = run(["book", file, "--threads", "2"]);
    let lines = book::TEXT.lines().count();
    assert!(
        status == 0 && messages.contains(&format!("{lines}/{lines}")),
        "{messages}"
    );
    assert!(fs::read_to_string(&path).unwrap() == book::TEXT);
}

#[test]
fn the_generator_leaves_another_file_alone() {
    for text in ["Dear diary:\n", "no line end", "2\n1\n", "12:30\n"] {
        let path = scratch_file("not-a-book.txt", text);
        let (status, _, messages) = run(["book", path.to_str().unwrap(), "--limit", "0"]);
        assert!(status == 1 && messages.contains("not a book"), "{messages}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}
