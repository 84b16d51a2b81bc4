//! One Fib's link and item. The vectors here never change.

#[expect(dead_code, reason = "no link here needs a date")]
mod support;

use hunch_formats::dice::Dice;
use hunch_formats::fib::{FibLink, FibPlayed};
use hunch_formats::{Fields, Item, LinkError, Problem, SaveError};
use hunch_rules::Status;
use hunch_rules::fib::Host;
use proptest::prelude::*;

fn read(query: &str) -> Result<FibLink, LinkError> {
    FibLink::read(&Fields::of_link(query)?)
}

fn dealt(query: &str, number: u32, roll: &mut dyn FnMut() -> u32) -> (i32, u8) {
    match read(query).unwrap().host(number, roll) {
        Host::Secret { number, fib } => (number, fib),
        other => panic!("{other:?}"),
    }
}

fn fixed(query: &str, number: u32) -> (i32, u8) {
    dealt(query, number, &mut || panic!("nothing is left to chance"))
}

#[test]
fn a_link_is_written_in_its_shortest_form() {
    for (given, shortest) in [
        ("?mode=FIB&guesses=10&max=100&utm=x", "mode=fib"),
        ("mode=fib&FIB=2&secret=35).", "mode=fib&secret=35&fib=2"),
        (
            "mode=fib&secret=35+72&fib=٢&fib=0",
            "mode=fib&secret=35,72&fib=2,0",
        ),
        ("mode=fib&max=75&guesses=9", "mode=fib&max=75"),
        ("mode=fib&max=75&guesses=10", "mode=fib&max=75&guesses=10"),
        (
            "mode=fib&min=1000&max=1119&secret=1100",
            "mode=fib&min=1000&max=1119&secret=1100",
        ),
        (
            "mode=fib&seed=Room-12&hints=0",
            "mode=fib&hints=off&seed=room-12",
        ),
        ("mode=fib&host=Adversary", "mode=fib&host=adversary"),
        (
            "mode=fib&host=player&min=-19",
            "mode=fib&min=-19&host=player",
        ),
    ] {
        let link = read(given).unwrap();
        assert_eq!(link.query(), shortest);
        assert_eq!(read(shortest), Ok(link));
    }
}

#[test]
fn a_link_that_cannot_be_played_names_its_cause() {
    for (query, name, problem) in [
        ("fib=2", "fib", Problem::NeedsOneEach("secret")),
        ("fib=0&seed=a", "fib", Problem::NeedsOneEach("secret")),
        (
            "fib=2&host=adversary",
            "fib",
            Problem::NeedsOneEach("secret"),
        ),
        ("secret=35&fib=2,3", "fib", Problem::NeedsOneEach("secret")),
        ("secret=35&fib=7", "fib", Problem::NotBetween(0, 6, None)),
        ("secret=35&fib", "fib", Problem::Blank),
        ("max=121", "max", Problem::NotBetween(1, 120, None)),
        ("min=-20", "min", Problem::NotBetween(-19, 100, None)),
        ("min=9&max=3", "min", Problem::EmptyRange(9, 3)),
        ("guesses=0", "guesses", Problem::NotBetween(1, 100, None)),
        ("secret=35&seed=a", "seed", Problem::SecondSource("secret")),
        ("strict", "strict", Problem::Foreign),
        ("daily", "daily", Problem::Foreign),
        ("length=4", "length", Problem::Foreign),
    ] {
        let error = read(query).unwrap_err();
        assert_eq!((error.name, error.problem), (name, problem), "{query}");
    }
    assert_eq!(read("secret=7408").unwrap_err().name, "secret");
}

#[test]
fn listed_secrets_take_their_fibs_in_order() {
    let query = "secret=35,72,9&fib=2,0";
    assert_eq!([fixed(query, 0), fixed(query, 1)], [(35, 2), (72, 0)]);
    assert_eq!(dealt(query, 2, &mut || 705), (9, 5));
    assert_eq!(dealt(query, 3, &mut || 705), (6, 5));
}

#[test]
fn a_seed_gives_the_same_secrets_and_fibs_for_good() {
    let run = [0, 1, 2, 3].map(|number| fixed("seed=room-12", number));
    assert_eq!(run, [(38, 3), (3, 0), (73, 3), (91, 4)]);
}

#[test]
fn each_of_the_first_six_answers_or_none_is_as_likely_to_be_the_fib() {
    let (mut dice, mut drawn) = (Dice::new(b"fibs"), [0; 7]);
    for _ in 0..7000 {
        drawn[usize::from(dealt("", 0, &mut || dice.roll()).1)] += 1;
    }
    assert!(drawn.iter().all(|n| (900..1100).contains(n)), "{drawn:?}");
}

fn item(text: &str) -> Item {
    Item::new("fib", "a1", format!("v=1&id=a1&ended=1798200000000&{text}"))
}

#[test]
fn items_of_version_1_open_whole() {
    let read = |line: &str| {
        let item = Item::new("fib", "a1", line.strip_prefix("fib a1 ").unwrap());
        let played = FibPlayed::of_item(&item).unwrap();
        assert_eq!(played.item(), Some(item));
        (played.round.status(), played.round.fib())
    };
    assert_eq!(
        Vec::from_iter(include_str!("samples/fib.txt").lines().map(read)),
        [
            (Status::Won, Some(1)),
            (Status::Won, None),
            (Status::Lost, Some(0)),
            (Status::GaveUp, None),
            (Status::Won, Some(0))
        ]
    );
}

#[test]
fn a_damaged_item_names_its_field() {
    for (text, field) in [
        ("secret=35&fib=2&moves=50", "moves"),
        ("secret=35&fib=2&moves=35,35", "moves"),
        ("secret=35&moves=35", "fib"),
        ("secret=101&fib=0&moves=101", "secret"),
        ("max=500&secret=35&fib=0&moves=35", "max"),
        ("host=adversary&answers=low&moves=50,60", "answers"),
        ("host=adversary&answers=low,hit&moves=50,50", "moves"),
    ] {
        assert_eq!(
            FibPlayed::of_item(&item(text)),
            Err(SaveError::Damaged(field)),
            "{text}"
        );
        assert!(item(text).is_damaged());
    }
    assert!(!Item::new("fib", "a1", "v=2&new=1").is_damaged());
}

proptest! {
    #![proptest_config(support::seeded(512))]

    #[test]
    fn whatever_link_is_read_is_read_again_from_its_query(
        query in "((min|max|guesses|secret|fib|seed|host|hints)=(-?[0-9]{1,3}|[0-6],[0-6]|player|adversary|off)&){0,4}",
    ) {
        if let Ok(link) = read(&query) {
            prop_assert!(link.range.count() <= 120);
            prop_assert_eq!(read(&link.query()), Ok(link));
        }
    }
}
