//! Saves as version 1 wrote them. A later format adds samples and leaves these alone.

use hunch_formats::{Fields, SaveError};
use hunch_session::saves::{AnyGame, Saved};
use hunch_session::{Game, MemoryShelves, Series, Session, Shelf, Shelves};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::*;

fn samples() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../samples/saves-v1.txt")
        .lines()
        .map(|line| line.split_once(' ').unwrap())
}

/// What `save` is written as once it has been read.
fn rewritten(query: &str, save: &str) -> Option<String> {
    let mut shelves = MemoryShelves::default();
    shelves.set(Shelf::Browser, &format!("hunch.sitting.{query}"), save);
    Some(match Saved::at(&route(query), &shelves)?.game {
        AnyGame::Rounds(game) => game.encode(),
        AnyGame::Duel(game) => game.encode(),
        AnyGame::YouHide(game) => game.encode(),
        AnyGame::Class(game) => game.encode(),
        AnyGame::Match(game) => game.encode(),
        AnyGame::Fib(game) => game.encode(),
        other => panic!("{other:?}"),
    })
}

#[test]
fn the_kept_saves_open_whole() {
    for (query, save) in samples() {
        let (old, new) = (
            Fields::parse(save),
            Fields::parse(&rewritten(query, save).unwrap()),
        );
        for name in save
            .split('&')
            .map(|field| field.split('=').next().unwrap())
        {
            // `step` ordered two tabs' saves, Duel counts points and not rounds, and `notes` has the rest.
            let is_dropped =
                ["step", "in", "out"].contains(&name) || (query, name) == ("mode=duel", "played");
            assert!(
                is_dropped || old.get(name) == new.get(name),
                "{name} of {save}"
            );
        }
    }
}

#[test]
fn a_later_save_is_told_from_a_damaged_one() {
    for (save, error) in [
        ("v=2&anything", SaveError::Newer),
        ("{oops", SaveError::Damaged("v")),
        ("v=1&ask=secret", SaveError::Damaged("mode")),
    ] {
        assert_eq!(Session::decode(save, &Series::of(link(""))), Err(error));
    }
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(35), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_edited_save_is_refused_or_stable(at: usize, cut in 0..4usize, patch in "[0-9&=,%-]{0,3}|\\PC") {
        for (query, save) in samples() {
            let at = at % save.len();
            let edited = format!("{}{patch}{}", &save[..at], &save[(at + cut).min(save.len())..]);
            if let Some(once) = rewritten(query, &edited) {
                prop_assert_eq!(rewritten(query, &once), Some(once));
            }
        }
    }
}
