mod support;

use hunch_formats::{Link, LinkError, Pieces, Problem, Record, Summary, export};
use hunch_rules::SecretError;
use proptest::prelude::*;

const ROUND: &str = "v=1&id=a1&ended=1&mode=bulls&digits=6&repeats&guesses=10&secret=0012&moves=0012&began=2026-12-25";

fn parse(query: &str) -> Result<Link, LinkError> {
    Link::parse(query, support::today())
}

#[test]
fn pegs_is_the_code_game_with_repeats() {
    for (query, plain) in [
        ("mode=pegs", "digits=6&repeats&guesses=10"),
        (
            "?Mode=PEGS&colours=4&length=3).",
            "length=3&digits=4&repeats&guesses=10",
        ),
        (
            "mode=pegs&guesses=12&strict&hints=off",
            "digits=6&repeats&guesses=12&strict&hints=off",
        ),
        (
            "mode=pegs&secret=1123,６６５５",
            "digits=6&repeats&guesses=10&secret=0012,5544",
        ),
        (
            "mode=pegs&seed=family",
            "digits=6&repeats&guesses=10&seed=family",
        ),
        (
            "mode=pegs&colours=8&host=player",
            "digits=8&repeats&guesses=10&host=player",
        ),
        (
            "mode=bulls&digits=6&secret=0123&look=Pegs",
            "digits=6&secret=0123",
        ),
    ] {
        let link = parse(query).unwrap();
        assert_eq!(
            (link.setup.pieces, link.fields().encode()),
            (Pieces::Pegs, format!("mode=bulls&{plain}&look=pegs"))
        );
    }
}

#[test]
fn a_game_that_pegs_cannot_draw_keeps_its_digits() {
    for query in [
        "look=pegs",
        "mode=bulls&look=pegs",
        "daily&look=pegs",
        "mode=bulls&digits=6&look=cats",
    ] {
        assert_eq!(
            parse(query).unwrap().setup.pieces,
            Pieces::Digits,
            "{query}"
        );
    }
}

#[test]
fn a_refusal_names_the_parameter_as_it_was_written() {
    for (given, name, value) in [
        ("colours=9", "colours", "9"),
        ("colours=1", "colours", "1"),
        ("length=7", "length", "7"),
        ("digits=6", "digits", "6"),
        ("secret=1123,112", "secret", "112"),
        ("secret=0123", "secret", "0123"),
        ("secret=", "secret", ""),
        ("secret=1123&seed=a", "seed", "a"),
    ] {
        let error = parse(&format!("mode=pegs&{given}")).unwrap_err();
        assert_eq!((error.name, error.value.as_str()), (name, value));
    }
    let problem = parse("mode=pegs&secret=1237").unwrap_err().problem;
    assert!(matches!(
        problem,
        Problem::NoSecret(_, SecretError::DigitAbove(5))
    ));
}

#[test]
fn a_record_keeps_its_look_through_export_and_import() {
    let stored = format!("{ROUND}&look=pegs");
    assert_eq!(Record::decode(&stored).unwrap().played.pieces, Pieces::Pegs);
    assert_eq!(Summary::decode(&stored).unwrap().pieces, Pieces::Pegs);
    let files = export::write([stored.as_str()], &[], export::MAX_BYTES);
    let records = export::read(&files[0], &mut drop).unwrap().records;
    assert_eq!(records[0].encode(), stored);
}

proptest! {
    #![proptest_config(support::seeded(200))]

    #[test]
    fn a_link_to_pegs_comes_back_from_its_query(
        length in 3..=6u8,
        digits in 2..=8u8,
        rest in "(&repeats)?(&guesses=1[0-2])?(&strict)?(&seed=a|&host=player)?",
        dice: u32,
    ) {
        let Ok(mut link) = parse(&format!("mode=bulls&length={length}&digits={digits}{rest}&look=pegs")) else {
            return Ok(());
        };
        prop_assert_eq!(&parse(&link.query())?, &link);
        let board = link.setup.settings.board;
        link.source = hunch_formats::Source::Secrets(vec![board.nth(dice % board.count())]);
        prop_assert_eq!(parse(&link.query())?, link);
    }
}
