use hunch_formats::clues::{self, Cause, Clue, ClueError, MAX_CHARS, MAX_CLUES};
use hunch_formats::{AnalyseLink, Attempt, Fields, Note, Problem, Progress, SaveError};
use hunch_rules::Code;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MEANT: &str = "1234-0-1,5678-0-3,7851-2-0";

fn read(text: &str) -> Result<String, ClueError> {
    clues::read(text).map(|clues| clues::write(&clues))
}

#[test]
fn the_strict_parser_reads_only_what_is_written() {
    assert_eq!(clues::write(&clues::parse(MEANT).unwrap()), MEANT);
    let most = vec!["682-1-0"; MAX_CLUES].join(",");
    assert_eq!(clues::parse(&most).unwrap().len(), MAX_CLUES);
    for text in [
        "",
        "682-1-0,",
        "682 1 0",
        " 682-1-0",
        "68-1-0",
        "68x-1-0",
        "682-2-2",
        "682-1-x",
        "682-1-0,6821-1-0",
        &format!("{most},682-1-0"),
    ] {
        assert!(clues::parse(text).is_err(), "{text}");
    }
}

#[test]
fn every_notation_reads_alike() {
    for text in [
        "1234=0,1 5678=0,3 7851=2,0",
        "1234 0A1B\n5678 0A3B\n7851 2A0B",
        "1234: 0 bulls, 1 cow\r\n5678: 0 Bulls 3 Cows\r\n\r\n7851: 2 bulls\r\n",
        "1234 0B1C\n5678 0b 3c\n7851 2B",
        "1 2 3 4  Bs = 0 Cs = 1\n5 6 7 8  Bs = 0 Cs = 3\n7 8 5 1  Bs = 2 Cs = 0",
        "1. 1234 +0 -1\n2. 5678 -3\n3. 7851 +2",
        "Guess\tBulls\tCows\n1234\t0\t1\n5678\t0\t3\n7851\t2\t0",
        MEANT,
        "1234=0,1. 5678=0,3. 7851=2,0.",
        "1234 (0, 1) 5678 (0, 3) 7851 (2, 0)",
        "1234 - 0 Bulls, 1 Cow; 5678 - 0 Bulls, 3 Cows; 7851 - 2 Bulls, 0 Cows",
        "1234;0;1\n5678;0;3\n7851;2;0",
        "１２３４　０Ａ１Ｂ\n５６７８　０Ａ３Ｂ\n７８５１　２Ａ０Ｂ",
        "1234 0 black 1 white\n5678 3 white\n7851 2 black",
        "1234 1B\n5678 3B\n7851 2A",
        "1. 1234 -1 2. 5678 -3 3. 7851 +2",
        "Guess 1: 1234 one cow Guess 2: 5678 no bulls and three cows Guess 3: 7851 2 bulls",
        "#,guess,cows,bulls\n1,1234,1,0\n2,5678,3,0\n3,7851,0,2",
        "| 1234 | 0 | 1 |\r| 5678 | 0 | 3 |\r| 7851 | 2 | 0 |",
        "1 2 3 4 0 1\n5 6 7 8 0A3B\n3) 7 8 5 1 2 bulls",
        "1,2,3,4 (0,1); 5,6,7,8 (0,3); 7,8,5,1 (2,0)",
        "\u{FEFF}١٢٣٤ ٠ ١\n5678\u{A0}→\u{A0}0H3B\n78\u{200B}51 – 2 hits",
        "1234: 0 fijas, 1 pica\n5678: 3 Picas\n7851: 2 fijas",
        "1234 : 0 taureau, 1 vache\n5678 : 3 vaches\n7851 : 2 taureaux",
        "1234: 0 Bullen, 1 Kuh\n5678: 3 KÜHE\n7851: 2 Bullen, 0 Kühe",
        "1234: 0 moscas, 1 tiro\n5678: 3 tiros\n7851: 2 moscas",
        "1234: 0 быков, 1 корова\n5678: 3 КОРОВЫ\n7851: 2 Быка",
        "1234 0ヒット1ブロー\n5678 0ヒット3ブロー 7851 2ヒット0ブロー",
        "1234 cows: 1, bulls: 0\n5678 C3\n7851 B2 C0",
    ] {
        assert_eq!(read(text).as_deref(), Ok(MEANT), "{text}");
    }
    assert_eq!(
        read("738 0, 780 nothing; 042 3A").as_deref(),
        Ok("738-0-0,780-0-0,042-3-0")
    );
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let shorter = Cause::OtherLength { found: 3, usual: 4 };
    for (text, line, cause) in [
        ("1234 0A1B\n567 0A3B", Some(2), shorter),
        (
            "1234 3A2B",
            Some(1),
            Cause::TooManyRight {
                right: 5,
                length: 4,
            },
        ),
        ("1234 0A1B\n5678", Some(2), Cause::NoAnswer),
        ("1234 5678 0 1", Some(1), Cause::NoAnswer),
        ("1 2 3 4", Some(1), Cause::NoAnswer),
        ("1234 2B", Some(1), Cause::NoAnswer),
        ("1234 1A1B\n5678 1B1C\n7851 2B", Some(1), Cause::NoAnswer),
        ("\n\n1234 2", Some(3), Cause::NoAnswer),
        ("1234 1 bull 1 black", Some(1), Cause::NoAnswer),
        ("1234 1 bull 2 goats", Some(1), Cause::NoAnswer),
        ("1234 2 goats", Some(1), Cause::NoAnswer),
        ("1234 0 1 2", Some(1), Cause::NoAnswer),
        ("12 0A1B", Some(1), Cause::Length(2)),
        ("1234567 0A1B", Some(1), Cause::Length(7)),
        (" \nGuess", None, Cause::Empty),
        (&"1234 0 1\n".repeat(MAX_CLUES + 1), None, Cause::TooMany),
        (&"123 ".repeat(2400), None, Cause::TooMany),
        (&" ".repeat(MAX_CHARS + 1), None, Cause::TooLong),
    ] {
        assert_eq!(read(text), Err(ClueError { line, cause }), "{text}");
    }
    let numbered: String = (1..=MAX_CLUES).map(|n| format!("{n}. 123 0 1\n")).collect();
    assert_eq!(clues::read(&numbered).unwrap().len(), MAX_CLUES);
}

#[test]
fn an_analysis_names_its_game_and_its_colours() {
    let read = |query: &str| AnalyseLink::read(&Fields::parse(query));
    for query in [
        "mode=analyse&from=1&digits=6&repeats&clues=3456-0-0",
        "mode=analyse&digits=7&look=pegs",
        "mode=analyse&digits=3&clues=012-0-0&colours=red,black,grey",
    ] {
        assert_eq!(read(query).unwrap().query(), query);
    }
    assert_eq!(read("colours=A,B,C").unwrap().digits, 3);
    for (query, problem) in [
        ("from=1&digits=10", Problem::NotBetween(2, 9, None)),
        ("secret=1234", Problem::Foreign),
        ("colours=red", Problem::Colours),
        ("colours=red,red", Problem::Colours),
        ("colours=A,B,C,D,E,F,G,H,I", Problem::Colours),
        ("digits=4&colours=A,B,C", Problem::Colours),
    ] {
        assert_eq!(read(query).unwrap_err().problem, problem, "{query}");
    }
}

#[test]
fn three_clean_solves_suggest_the_next_level() {
    let saved =
        "v=1&clues=682-1-0,614-0-1&level=2&notes=out7,at01&hinted=1&wrong=2&answer=042&ended=5";
    let attempt = Attempt::decode(saved).unwrap();
    assert_eq!(
        (attempt.encode().as_str(), attempt.notes[0]),
        (saved, Note::Out(7))
    );
    assert_eq!(Attempt::decode("v=99"), Err(SaveError::Newer));
    assert_eq!(Attempt::new(attempt.clues.clone(), None).item(), None);

    let mut clean = attempt.clone();
    (clean.hinted, clean.wrong) = (false, 0);
    let mut items = vec![
        attempt.item().unwrap(),
        clean.item().unwrap(),
        clean.item().unwrap(),
    ];
    assert_eq!(Progress::of(&items).after(2), None);
    items.extend(clean.item());
    let progress = Progress::of(&items);
    assert_eq!(
        (
            progress.at(Some(2)).solved,
            progress.after(2),
            progress.after(1)
        ),
        (4, Some(3), None)
    );
}

fn any_clues() -> impl Strategy<Value = Vec<Clue>> {
    (3u8..=6).prop_flat_map(|length| {
        let digits = prop::collection::vec(0u8..10, usize::from(length));
        let clue = (digits, 0..=length, 0..=length).prop_map(move |(digits, bulls, cows)| Clue {
            guess: Code::new(&digits).unwrap(),
            bulls,
            cows: cows.min(length - bulls),
        });
        prop::collection::vec(clue, 1..12)
    })
}

const NOTATIONS: [&str; 9] = [
    "{g}={b},{c}",
    "{g} {b}A{c}B",
    "{g}: {c} cows, {b} bulls",
    "{g} {b}b {c}c",
    "{g}  Bs = {b} Cs = {c}",
    "{n}. {g} +{b} -{c}",
    "{g}\t{b}\t{c}",
    "{s}  {b} black {c} white",
    "{n}) {s} = {b},{c}",
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn clues_in_any_notation_read_back(
        all in any_clues(),
        notation in prop::sample::select(&NOTATIONS[..]),
        between in prop::sample::select(&["\n", "\r\n", "\n\n", "; "][..]),
    ) {
        let write = |(clue, number): (&Clue, usize)| {
            let spread: Vec<String> = clue.guess.digits().map(|digit| digit.to_string()).collect();
            (notation.replace("{g}", &clue.guess.to_string()).replace("{s}", &spread.join(" ")))
                .replace("{b}", &clue.bulls.to_string())
                .replace("{c}", &clue.cows.to_string())
                .replace("{n}", &number.to_string())
        };
        let lines: Vec<String> = all.iter().zip(1..).map(write).collect();
        prop_assert_eq!(clues::read(&lines.join(between)), Ok(all.clone()));
        prop_assert_eq!(clues::parse(&clues::write(&all)), Ok(all));
    }

    #[test]
    fn any_text_is_refused_or_reads_as_its_own_link(text in "([0-9]{1,5}|[ABC+=,.;) \n-]|cows|１|İ|\\PC){0,24}") {
        match clues::read(&text) {
            Ok(all) => prop_assert_eq!(clues::read(&clues::write(&all)), Ok(all)),
            Err(error) => prop_assert!(error.line.is_some() || error.cause == Cause::Empty),
        }
    }
}
