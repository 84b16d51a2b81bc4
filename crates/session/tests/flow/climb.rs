//! The Climb.

use hunch_formats::{Day, Item, Problem, climb, lock};
use hunch_session::puzzle::{Climb, PuzzleAction, PuzzlePhase};
use hunch_session::{
    Assisted, Game, Marking, MemoryShelves, Post, Refusal, Route, Slot, Standing, Want,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::*;

/// Deals as the coach would, with daily locks of the wanted level.
fn deal(tab: &mut Tab<Climb>, browser: &mut MemoryShelves) {
    while let Some(Want::Puzzle { level, after }) = tab.game.wants() {
        let of_level = [6, 13]
            .map(|sunday| lock::clues(Day::new(2026, 12, sunday + i32::from(level)).unwrap()));
        let clues = of_level.into_iter().find(|clues| *clues != after).unwrap();
        tab.act([PuzzleAction::Dealt(clues)], browser);
    }
}

fn open_tab(browser: &mut MemoryShelves) -> Tab<Climb> {
    let mut tab = Tab::on(Slot::new(()), browser, &mut at(25, 12));
    deal(&mut tab, browser);
    tab
}

fn right(run: &Climb) -> PuzzleAction {
    PuzzleAction::Enter(run.current().unwrap().code().to_string())
}

fn wrong(run: &Climb) -> PuzzleAction {
    PuzzleAction::Enter(
        run.current()
            .unwrap()
            .code()
            .to_string()
            .chars()
            .rev()
            .collect(),
    )
}

fn open_lock(tab: &mut Tab<Climb>, browser: &mut MemoryShelves) {
    tab.act([right(&tab.game), PuzzleAction::Next], browser);
    deal(tab, browser);
}

fn scores(tab: &Tab<Climb>) -> Vec<u32> {
    let score = |post: &Post| match post {
        Post::Item(item) => climb::score(item).unwrap(),
        other => panic!("{other:?}"),
    };
    tab.results.iter().map(score).collect()
}

#[test]
fn two_locks_of_each_level_lead_to_level_seven_without_end() {
    let browser = &mut MemoryShelves::default();
    let (mut tab, mut levels) = (open_tab(browser), String::new());
    for _ in 0..17 {
        let puzzle = tab.game.current().unwrap();
        let level = puzzle.attempt().level.unwrap();
        assert_eq!(
            puzzle.shape().length(),
            [3, 3, 4, 4, 4, 4, 5][usize::from(level) - 1]
        );
        levels += &level.to_string();
        open_lock(&mut tab, browser);
    }
    assert_eq!(levels, "11223344556677777");
    assert_eq!(
        (scores(&tab), tab.game.lives()),
        (Vec::from_iter(1..=17), 3)
    );
}

#[test]
fn the_third_wrong_answer_ends_the_run_whichever_locks_took_the_others() {
    let browser = &mut MemoryShelves::default();
    let mut tab = open_tab(browser);
    tab.act([wrong(&tab.game)], browser);
    assert!(matches!(
        tab.game.current().unwrap().phase(),
        PuzzlePhase::Broke { .. }
    ));
    open_lock(&mut tab, browser);
    tab.act([wrong(&tab.game), wrong(&tab.game)], browser);
    assert_eq!(
        (tab.game.standing(), scores(&tab)),
        (Standing::Finished, vec![1, 1])
    );
    assert_eq!(
        tab.try_to(right(&tab.game), browser),
        Err(Refusal::OutOfTurn)
    );
    assert_eq!(listed(browser), [""; 0]);

    let fallen = tab.game.clone();
    tab.reload(browser);
    assert_eq!(tab.game.encode(), fallen.encode());
    tab.act([PuzzleAction::Next], browser);
    assert_ne!(tab.game.id(), fallen.id());
    assert_eq!(
        (tab.game.opened(), tab.game.lives(), tab.game.next_level()),
        (0, 3, 1)
    );
}

#[test]
fn there_is_no_hint_and_no_skipping_and_what_is_no_code_costs_nothing() {
    let run = open_tab(&mut MemoryShelves::default()).game;
    for action in [
        PuzzleAction::Hinted,
        PuzzleAction::Next,
        PuzzleAction::Enter("112".into()),
        PuzzleAction::Enter("12".into()),
    ] {
        assert!(try_to(&run, action).is_err());
    }
    assert_eq!(route("mode=climb&hints=off"), Route::Climb);
    for name in ["hints", "daily", "level", "seed", "clues"] {
        let error = Route::parse(&format!("mode=climb&{name}=1"), Day::FIRST_DAILY).unwrap_err();
        assert_eq!((error.name, error.problem), (name, Problem::Foreign));
    }
}

#[test]
fn a_run_is_left_and_continued_and_an_older_tab_wins_no_life_back() {
    let browser = &mut MemoryShelves::default();
    let (mut first, mut stale) = (open_tab(browser), open_tab(browser));
    assert_eq!(listed(browser), [""; 0]);
    first.act([wrong(&first.game)], browser);
    open_lock(&mut first, browser);
    stale.act([right(&stale.game)], browser);
    erase(browser);
    assert_eq!(listed(browser), ["mode=climb"]);
    for run in [stale.game, open_tab(browser).game] {
        assert_eq!(
            (run.opened(), run.lives(), run.current()),
            (1, 2, first.game.current())
        );
    }
}

#[test]
fn the_history_keeps_the_highest_point_of_each_run() {
    let (low, high) = (climb::item("a", 2), climb::item("a", 11));
    assert_eq!(high, Item::new("climb", "a", "v=1&opened=11"));
    assert!(high.supersedes(&low) && !low.supersedes(&high));
    let damaged = Item::new("climb", "b", "v=1");
    assert!(damaged.is_damaged());
    assert_eq!(climb::best(&[low, damaged, high]), Some(11));
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(35), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_run_keeps_its_count_through_reloads(moves in prop::collection::vec(0..8u8, 0..30)) {
        let browser = &mut MemoryShelves::default();
        let (mut tab, mut opened, mut lives) = (open_tab(browser), 0, 3);
        for kind in moves {
            let action = match kind {
                _ if tab.game.is_open() => PuzzleAction::Next,
                0 => { lives -= 1; wrong(&tab.game) }
                1..4 => PuzzleAction::Mark(Marking::Digit(kind)),
                _ => { opened += 1; right(&tab.game) }
            };
            tab.act([action], browser);
            let before = tab.game.encode();
            tab.reload(browser);
            prop_assert_eq!((tab.game.encode(), tab.game.opened(), tab.game.lives()), (before, opened, lives));
            if lives == 0 { break; }
            if kind % 2 == 0 || tab.game.current().is_none() { deal(&mut tab, browser); }
        }
    }
}
