//! What holds for every game: saving, a second tab, damage and Erase.

use std::fmt::Debug;

use hunch_formats::together::{Against, ClassLink, MatchLink};
use hunch_formats::{PuzzleSource, clues};
use hunch_rules::Answer;
use hunch_session::duel::{Duel, DuelAction};
use hunch_session::fib::FibAction;
use hunch_session::puzzle::{self, Climb, DailyLock, PuzzleAction};
use hunch_session::together::{ClassAction, ClassRun, Match, MatchAction};
use hunch_session::you_hide::{HideAction, YouHide};
use hunch_session::{
    Action, Game, Marking, MemoryShelves, Session, Shelf, Shelves, Slot, Standing, Trouble,
};

use crate::fib::{fib_slot, guess};
use crate::support::*;

fn play<G: Game>(
    slot: &Slot<G>,
    actions: &[G::Action],
    browser: &mut MemoryShelves,
    hour: u8,
) -> (G, usize) {
    let (tab, world) = (&mut MemoryShelves::default(), &mut at(25, hour));
    let shelves = &mut Both(tab, browser);
    let (mut game, mut results) = (slot.open(shelves, world).game, 0);
    for action in actions {
        let kept = slot.apply(&game, action.clone(), shelves, world).unwrap();
        assert_eq!(kept.trouble, None);
        (game, results) = (kept.game, results + kept.results.len());
    }
    (game, results)
}

/// Every first part of `begin`, but for its first action, leaves the game under way. `end` finishes it.
fn holds<G: Game + Debug>(slot: Slot<G>, query: &str, begin: &[G::Action], end: &[G::Action]) {
    holds_with(1, slot, query, begin, end);
}

/// It gives the history `posts` results.
fn holds_with<G: Game + Debug>(
    posts: usize,
    slot: Slot<G>,
    query: &str,
    begin: &[G::Action],
    end: &[G::Action],
) {
    for length in 2..=begin.len() {
        let browser = &mut MemoryShelves::default();
        let (begun, _) = play(&slot, &begin[..length], browser, 12);
        erase(browser);
        assert_eq!(listed(browser), [query]);
        assert_eq!(play(&slot, &[], browser, 12).0.encode(), begun.encode());
    }

    let browser = &mut MemoryShelves::default();
    play(&slot, begin, browser, 12);
    let key = format!("hunch.sitting.{}", G::key(slot.link()));
    let save = browser.get(Shelf::Browser, &key).unwrap();
    for (broken, trouble) in [(&save[..12], Trouble::SetAside), ("v=99", Trouble::Newer)] {
        let mut browser = browser.clone();
        browser.set(Shelf::Browser, &key, broken);
        let (shelves, world) = (
            &mut Both(&mut MemoryShelves::default(), &mut browser),
            &mut at(25, 12),
        );
        let opened = slot.open(shelves, world);
        let played = slot
            .apply(&opened.game, begin[0].clone(), shelves, world)
            .unwrap();
        assert_eq!(opened.trouble.or(played.trouble), Some(trouble), "{broken}");
        let keys = shelves.keys(Shelf::Browser);
        assert!(
            keys.iter()
                .any(|key| shelves.get(Shelf::Browser, key).unwrap() == broken)
        );
    }

    let (ended, results) = play(&slot, end, browser, 13);
    assert_eq!((ended.standing(), results), (Standing::Finished, posts));
    assert_eq!(listed(browser), [""; 0]);
    erase(browser);
    assert_eq!(browser.get(Shelf::Browser, &key), None);
}

#[test]
fn rounds() {
    for query in ["max=50", "mode=bulls&seed=family", "daily=2026-12-25"] {
        let begin = [enter("0123"), enter("4567")];
        holds(slot::<Session>(query), query, &begin, &[Action::GiveUp]);
    }
    let answer = |text: &str| DuelAction::Answer(text.into());
    let duel = [answer("80"), answer("3"), DuelAction::Play(enter("5"))];
    holds(
        slot::<Duel>("mode=duel"),
        "mode=duel",
        &duel,
        &[DuelAction::Play(enter("80"))],
    );
    let asked = |guess| HideAction::Play(enter(guess));
    holds(
        slot::<YouHide>("host=player"),
        "host=player",
        &[asked("50"), HideAction::Answer(Answer::Low)],
        &[asked("60"), HideAction::Answer(Answer::Hit)],
    );
}

#[test]
fn a_class() {
    let room = ClassLink::parse("mode=class&seed=room-12&rounds=2").unwrap();
    let begin = [enter("1"), enter("70"), Action::Next, enter("1")].map(ClassAction::Play);
    let slot = Slot::<ClassRun>::new(room.clone());
    holds_with(
        0,
        slot.clone(),
        &room.query(),
        &begin,
        &[ClassAction::Play(enter("99")), ClassAction::HandedIn],
    );

    let browser = &mut MemoryShelves::default();
    play(
        &slot,
        &[enter("70"), Action::Next, enter("99")].map(ClassAction::Play),
        browser,
        12,
    );
    erase(browser);
    assert_eq!(listed(browser), [room.query()], "not handed in");

    let key = format!("hunch.sitting.{}", room.query());
    let save = browser.get(Shelf::Browser, &key).unwrap();
    let cut = &save[..save.find("&done0").unwrap()];
    for damaged in [
        &save.replace("round=1", "round=9"),
        &save.replace("done0=", "done0=x"),
        cut,
    ] {
        browser.set(Shelf::Browser, &key, damaged);
        let tab = Tab::on(slot.clone(), browser, &mut at(25, 12));
        assert_eq!(tab.trouble, Some(Trouble::SetAside));
    }
}

#[test]
fn one_fib() {
    for query in ["max=50", "seed=family", "host=adversary"] {
        let (begin, end) = ([guess(0), guess(101)], [FibAction::GiveUp]);
        holds(fib_slot(query), &format!("mode=fib&{query}"), &begin, &end);
    }
    let [low, hit] = [Answer::Low, Answer::Hit].map(FibAction::Answer);
    holds_with(
        0,
        fib_slot("host=player"),
        "mode=fib&host=player",
        &[low.clone(), low],
        &[hit],
    );
}

#[test]
fn a_match() {
    let link = MatchLink::new(Against::Friend);
    let typed = |text: &str| MatchAction::Enter(text.into());
    let to_last_guess = ["1234", "5678", "5678"].map(typed);
    holds(
        Slot::<Match>::new(link),
        &link.query(),
        &to_last_guess,
        &[typed("0123")],
    );
}

#[test]
fn a_daily_lock() {
    let answer = |code: &str| PuzzleAction::Enter(code.into());
    let begin = [answer("1234"), PuzzleAction::Mark(Marking::Digit(4))];
    let slot = Slot::<DailyLock>::new(at(25, 12).1.today);
    holds(
        slot,
        "mode=puzzle&daily=2026-12-25",
        &begin,
        &[answer("3607")],
    );
}

#[test]
fn a_climb() {
    let lock = clues::parse("682-1-0,614-0-1,206-0-2,738-0-0,780-0-1").unwrap();
    let wrong = PuzzleAction::Enter("123".into());
    let begin = [PuzzleAction::Dealt(lock), wrong.clone(), wrong.clone()];
    holds(Slot::<Climb>::new(()), "mode=climb", &begin, &[wrong]);
}

#[test]
fn a_puzzle() {
    let slot = puzzle::slot(&PuzzleSource::Level(1), &MemoryShelves::default()).unwrap();
    let lock = clues::read("682-1-0,614-0-1,206-0-2,738-0-0,780-0-1").unwrap();
    let begin = [
        PuzzleAction::Dealt(lock),
        PuzzleAction::Mark(Marking::Digit(4)),
    ];
    holds(
        slot,
        "mode=puzzle&level=1",
        &begin,
        &[PuzzleAction::Enter("042".into())],
    );
}

#[test]
fn games_under_way_are_listed_by_their_last_move_and_a_look_is_none() {
    let browser = &mut MemoryShelves::default();
    for (hour, query, moves) in [
        (1, "max=20", 1),
        (2, "max=30", 1),
        (3, "max=40", 1),
        (4, "max=20", 1),
        (5, "max=30", 0),
    ] {
        play(
            &slot::<Session>(query),
            &vec![enter("0"); moves],
            browser,
            hour,
        );
    }
    assert_eq!(listed(browser), ["max=20", "max=40", "max=30"]);
}
