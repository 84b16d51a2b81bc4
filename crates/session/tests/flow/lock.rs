//! Today's lock.

use std::iter::successors;

use hunch_formats::lock::{self, LockLink, Opened};
use hunch_formats::{Day, Item, Problem, export};
use hunch_session::puzzle::{DailyLock, PuzzleAction};
use hunch_session::statistics::Dailies;
use hunch_session::{Game, Marking, MemoryShelves, Post, Route, Slot, Standing};

use crate::support::*;

/// The code of the lock of 25 December, and one that breaks a clue.
const RIGHT: &str = "3607";
const WRONG: &str = "3608";

fn day(of_december: i32) -> Day {
    Day::new(2026, 12, of_december).unwrap()
}

fn answer(code: &str) -> PuzzleAction {
    PuzzleAction::Enter(code.into())
}

fn fresh() -> DailyLock {
    DailyLock::start(&day(25), &mut at(25, 12))
}

fn tab(browser: &mut MemoryShelves) -> Tab<DailyLock> {
    Tab::on(Slot::new(day(25)), browser, &mut at(25, 12))
}

fn opened(of: i32, began: i32, ended: u64) -> Opened {
    Opened {
        day: day(of),
        began: day(began),
        wrong: 0,
        hinted: false,
        ended,
    }
}

#[test]
fn every_lock_of_the_table_has_one_code_and_no_day_repeats_another() {
    let mut seen = Vec::new();
    for day in successors(Day::new(2028, 12, 31), |day| day.previous()).take(2 * 7 * 53) {
        let lock = DailyLock::start(&day, &mut at(25, 12));
        let (attempt, weekday) = (lock.puzzle().attempt(), usize::from(day.weekday()));
        assert_eq!(attempt.level, Some(weekday as u8 + 1));
        assert_eq!(
            lock.puzzle().shape().length(),
            [3, 3, 4, 4, 4, 4, 5][weekday]
        );
        assert!(!seen.contains(&attempt.clues), "{day}");
        seen.push(attempt.clues.clone());
    }
}

#[test]
fn a_link_names_a_day_that_has_come_and_nothing_else() {
    assert_eq!(
        route("?Mode=Puzzle&daily)."),
        Route::Lock(LockLink::new(day(25)))
    );
    for shortest in [
        "mode=puzzle&daily=2026-12-01",
        "mode=puzzle&daily=2026-12-25&hints=off",
    ] {
        assert_eq!(route(shortest).to_string(), shortest);
    }
    for (rest, name, problem) in [
        ("=2026-12-26", "daily", Problem::NoSuchDaily(day(25))),
        ("=2026-11-30", "daily", Problem::NoSuchDaily(day(25))),
        ("=soon", "daily", Problem::NoSuchDaily(day(25))),
        ("&level=1", "level", Problem::FixedBy("daily")),
        ("&clues=123-0-0", "clues", Problem::FixedBy("daily")),
        ("&seed=a", "seed", Problem::Foreign),
        ("&c=1", "c", Problem::Foreign),
        ("&repeats", "repeats", Problem::Foreign),
    ] {
        let error = Route::parse(&format!("mode=puzzle&daily{rest}"), day(25)).unwrap_err();
        assert_eq!((error.name, error.problem), (name, problem));
    }
}

#[test]
fn each_wrong_answer_costs_a_star_and_so_does_any_help() {
    for (wrong, hints, stars) in [
        (0, 0, 3),
        (1, 0, 2),
        (0, 1, 2),
        (0, 4, 2),
        (1, 1, 1),
        (2, 0, 1),
        (5, 2, 1),
    ] {
        let slips = [
            vec![answer(WRONG); wrong],
            vec![PuzzleAction::Hinted; hints],
        ]
        .concat();
        let lock = after(&after(&fresh(), slips), [answer(RIGHT)]);
        assert_eq!(lock.opened().unwrap().stars(), stars, "{wrong} {hints}");
    }
    assert_eq!(lock::stars(u32::MAX, true), 1);
    for no_code in ["360", "3667", "abcd"] {
        assert!(try_to(&fresh(), answer(no_code)).is_err());
    }
}

#[test]
fn it_is_in_time_if_begun_on_its_day_and_opened_before_three_at_night() {
    for (first_move, end, is_in_time) in [
        (None, (25, 23), true),
        (Some((25, 23)), (26, 2), true),
        (Some((25, 23)), (26, 3), false),
        (Some((25, 23)), (27, 1), false),
        (Some((26, 0)), (26, 1), false),
        (None, (26, 0), false),
    ] {
        let mut lock = fresh();
        if let Some((day, hour)) = first_move {
            lock = lock
                .apply(PuzzleAction::Mark(Marking::Digit(4)), &mut at(day, hour))
                .unwrap();
        }
        let opened = lock
            .apply(answer(RIGHT), &mut at(end.0, end.1))
            .unwrap()
            .opened()
            .unwrap();
        assert_eq!(
            opened.began == opened.day,
            is_in_time,
            "{first_move:?} {end:?}"
        );
    }
}

#[test]
fn a_missed_or_late_day_ends_the_streak() {
    let history = [(1, 1), (2, 2), (3, 3), (4, 5), (5, 5), (7, 7), (8, 8)]
        .map(|(of, began)| opened(of, began, 1));
    for (today, current) in [(8, 2), (9, 2), (10, 0)] {
        let streak = Dailies::of_locks(&history, day(today)).streak;
        assert_eq!((streak.current, streak.best), (current, 3));
    }
}

#[test]
fn two_tabs_share_one_try_whose_result_stays() {
    let browser = &mut MemoryShelves::default();
    let (mut first, mut second) = (tab(browser), tab(browser));
    first.act([answer(WRONG)], browser);
    assert_eq!(listed(browser), ["mode=puzzle&daily=2026-12-25"]);
    second.act([answer(RIGHT)], browser);
    first.act([answer(RIGHT)], browser);
    let result = second.game.opened().unwrap();
    assert_eq!(result.stars(), 2);
    assert_eq!(
        (first.results.len(), &second.results[..]),
        (0, &[Post::Item(result.item())][..])
    );

    first.through_door(browser);
    assert_eq!(
        [first.game.opened(), tab(browser).game.opened()],
        [Some(result); 2]
    );
    erase(browser);
    assert_eq!(tab(browser).game.standing(), Standing::Untouched);
}

#[test]
fn the_first_try_to_end_counts_on_every_device() {
    let (early, late) = (
        Opened {
            wrong: 1,
            ..opened(25, 25, 10)
        },
        opened(25, 26, 20),
    );
    assert!(early.item().supersedes(&late.item()) && !late.item().supersedes(&early.item()));
    assert_eq!(fresh().or_first(Some(early)).opened(), Some(early));
    let begun = after(&fresh(), [answer(WRONG)]);
    assert_eq!(begun.or_first(Some(early)), begun);
}

#[test]
fn a_result_is_exported_and_a_damaged_one_is_refused() {
    let (id, text) = (
        "2026-12-25",
        "v=1&began=2026-12-26&wrong=2&hinted=1&ended=5",
    );
    let read =
        |item: Item| export::read(&export::write([], &[item], export::MAX_BYTES)[0], &mut drop);
    let result = Opened {
        wrong: 2,
        hinted: true,
        ..opened(25, 26, 5)
    };
    assert_eq!(result.item(), Item::new("lock", id, text));
    assert_eq!(Opened::among(&read(result.item()).unwrap().items), [result]);
    for (id, text) in [
        ("2026-12-5", text),
        ("2026-11-30", text),
        (id, "v=1&ended=5"),
        (id, &text[..30]),
    ] {
        assert_eq!(
            read(Item::new("lock", id, text)),
            Err(export::FileError::Item(1))
        );
    }
}
