//! Released links give these secrets for good. The browser suite runs this file in wasm too.

use hunch_formats::dice::Dice;
use hunch_formats::{Challenge, Day, Link, Problem, Source, clues, lock};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn link(query: &str) -> Link {
    Link::parse(query, Day::new(2030, 1, 1).unwrap()).unwrap()
}

fn secrets(query: &str) -> String {
    let link = link(query);
    let first_four = (0..4).filter_map(|round| link.fixed_secret(round));
    first_four
        .map(|secret| secret.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn seeds() {
    assert_eq!(secrets("seed=room-12"), "70 99 78 7");
    assert_eq!(secrets("seed=+Room-12%20"), "70 99 78 7");
    assert_eq!(secrets("seed=room-12&mode=duel"), "69 98 77 6");
    assert_eq!(secrets("seed=room-12&mode=bulls"), "5641 8125 8469 5684");
    assert_eq!(
        secrets("seed=École+7&min=-1000000000&max=1000000000"),
        "850258998 310942904 -912577296 -694537394"
    );
    assert!(secrets("seed=x&mode=bulls&length=6&repeats").starts_with("876396 875627"));
}

#[test]
fn dailies() {
    for (date, number, secret) in [
        ("2026-12-01", 1, "6027"),
        ("2026-12-25", 25, "6852"),
        ("2026-12-26", 26, "7403"),
        ("2027-03-14", 104, "1869"),
        ("2028-02-29", 456, "6708"),
    ] {
        assert_eq!(secrets(&format!("daily={date}")), secret);
        assert_eq!(Day::parse(date).unwrap().daily_number(), number);
    }
}

/// A line has the date, the level, the clues and the code. A separate program worked them out from `docs/links.md`.
#[test]
fn four_weeks_of_locks() {
    let lines = include_str!("samples/locks.txt").lines();
    assert_eq!(lines.clone().count(), 28);
    for line in lines {
        let day = Day::parse(&line[..10]).unwrap();
        let given = format!(
            "{day} {} {} ",
            lock::level(day),
            clues::write(&lock::clues(day))
        );
        assert!(line.starts_with(&given), "{given}");
    }
}

#[test]
fn the_table_of_locks_is_as_it_was_released() {
    let table = Vec::from_iter(include_str!("../src/lock/table.txt").lines());
    assert_eq!(
        (table.len(), Dice::new(table.concat().as_bytes()).roll()),
        (7 * 53, 3_286_507_116)
    );
}

#[test]
fn challenges() {
    for (code, plain, to_beat) in [
        ("065zfzvp06baaavcq3gg", "secret=35", Some(4)),
        ("06hq9cp497vfmd36sssg", "mode=bulls&secret=0395", None),
        (
            "04m41bjqf15k7zkg0hwg",
            "mode=duel&min=-10&max=10&guesses=5&strict&secret=-7,3",
            None,
        ),
    ] {
        let Link {
            setup,
            source: Source::Secrets(secrets),
        } = link(plain)
        else {
            panic!("{plain}")
        };
        let challenge = Challenge { secrets, to_beat };
        assert_eq!(challenge.encode(setup), code);
        assert_eq!(
            Challenge::decode(&code.to_uppercase()),
            Ok((setup, challenge))
        );
    }
    assert_eq!(
        Challenge::decode("0a5zfzvp06baaavc14q0"),
        Err(Problem::Newer)
    );
}
