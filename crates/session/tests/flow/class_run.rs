use hunch_formats::together::{ClassLink, Name, Reply};
use hunch_session::saves::Saved;
use hunch_session::together::device::{self, HandInRefusal};
use hunch_session::together::{ClassAction, ClassRun};
use hunch_session::{Action, MemoryShelves, Refusal, Route, Shelf, Shelves, Slot, World};

use crate::support::*;

/// Its secrets are 70, 99 and 78.
pub fn room() -> ClassLink {
    ClassLink::parse("mode=class&seed=room-12&rounds=3").unwrap()
}

/// `>` goes on to the next round, and `x` gives up.
pub fn moves(text: &str) -> impl Iterator<Item = ClassAction> {
    text.split(' ')
        .map(|word| match word {
            ">" => Action::Next,
            "x" => Action::GiveUp,
            guess => enter(guess),
        })
        .map(ClassAction::Play)
}

pub fn hand_in(
    tab: &mut Tab<ClassRun>,
    name: &str,
    again: Option<bool>,
    browser: &mut MemoryShelves,
) -> Result<Reply, HandInRefusal> {
    let reply = device::hand_in(
        &tab.game,
        name,
        again,
        &mut Both(&mut tab.own, browser),
        &mut tab.world,
    );
    tab.show(browser);
    reply
}

fn tab(browser: &mut MemoryShelves) -> Tab<ClassRun> {
    Tab::on(Slot::new(room()), browser, &mut at(25, 12))
}

#[test]
fn a_run_outlasts_its_tab_and_ends_in_one_reply() {
    let browser = &mut MemoryShelves::default();
    let mut older = tab(browser);
    older.act(moves("50 70 > 90"), browser);
    let mut tab = tab(browser);
    tab.act(moves("99"), browser);
    assert_eq!(
        hand_in(&mut tab, "Al", None, browser),
        Err(HandInRefusal::Unfinished)
    );
    tab.act(moves("> x"), browser);
    for action in [Action::Next, Action::Replay, Action::Stop] {
        assert_eq!(
            tab.try_to(ClassAction::Play(action), browser),
            Err(Refusal::OutOfTurn)
        );
    }
    assert_eq!(
        hand_in(&mut tab, " \u{200B}", None, browser),
        Err(HandInRefusal::Nameless)
    );
    assert_eq!(
        hand_in(&mut tab, &"a".repeat(41), None, browser),
        Err(HandInRefusal::NameTooLong)
    );
    older.show(browser);
    let reply = hand_in(&mut tab, "Al", None, browser).unwrap();
    assert_eq!(
        hand_in(&mut older, "Bo", None, browser),
        Err(HandInRefusal::Unfinished)
    );
    assert_eq!(device::results(&room(), browser), [reply]);
    assert_eq!(
        device::likely_name(&ClassLink::parse("seed=other").unwrap(), browser).as_str(),
        "Al"
    );
}

#[test]
fn a_name_used_again_is_asked_whether_it_is_the_same_pupil() {
    let browser = &mut MemoryShelves::default();
    let mut tab = tab(browser);
    for (name, again) in [
        ("Émile", None),
        ("Bo", None),
        ("émile ", Some(false)),
        ("Bo", Some(true)),
    ] {
        assert!(device::likely_name(&room(), browser).is_empty());
        tab.act(moves("1 70 > 99 > 78"), browser);
        if again.is_some() {
            assert_eq!(
                hand_in(&mut tab, name, None, browser),
                Err(HandInRefusal::Namesake(Name::read(name).unwrap()))
            );
        }
        hand_in(&mut tab, name, again, browser).unwrap();
        tab.act([ClassAction::NextPupil], browser);
    }
    let results = device::results(&room(), browser);
    assert_eq!(
        Vec::from_iter(results.iter().map(device::is_second_try)),
        [false, false, false, true]
    );
    erase(browser);
    assert_eq!(device::results(&room(), browser), []);
}

#[test]
fn whatever_pupils_do_in_two_tabs_no_round_outlasts_its_run_or_reaches_the_history() {
    let mut runs = 0;
    for seed in 0..24 {
        let (browser, world) = (&mut MemoryShelves::default(), &mut at(24, seed));
        let mut tabs = [tab(browser), tab(browser)];
        for step in 0..80 {
            let tab = &mut tabs[usize::from(world.roll().is_multiple_of(4))];
            let before = tab.game.id;
            let is_over = match world.roll() % 16 {
                0 => {
                    tab.try_to(ClassAction::NextPupil, browser).is_ok()
                        && tab.game.id != before
                        && tab.game.session.as_ref().is_some_and(|it| {
                            it.number() == 0 && it.turns().is_empty() && !it.is_over()
                        })
                }
                1..4 => hand_in(tab, &format!("P{step}"), None, browser).is_ok(),
                4 => {
                    tab.reload(browser);
                    false
                }
                roll => {
                    tab.try_to(
                        moves(["x", ">", "70", "99", "78", ">"][roll as usize % 6])
                            .next()
                            .unwrap(),
                        browser,
                    )
                    .ok();
                    false
                }
            };
            assert_eq!(tab.results, []);
            assert_eq!(
                Saved::at(&Route::Class(room(), false), browser)
                    .unwrap()
                    .session(),
                None
            );
            if is_over {
                runs += 1;
                for tab in &mut tabs {
                    tab.show(browser);
                    assert!(
                        tab.game
                            .session
                            .as_ref()
                            .is_none_or(|it| it.turns().is_empty() && !it.is_over())
                    );
                    let shelves = Both(&mut tab.own, browser);
                    for (shelf, key) in Shelf::ALL.into_iter().flat_map(|shelf| {
                        shelves.keys(shelf).into_iter().map(move |key| (shelf, key))
                    }) {
                        let stored = shelves.get(shelf, &key).unwrap();
                        assert!(
                            !stored.contains("moves") && !stored.contains("done0"),
                            "{key}: {stored}"
                        );
                    }
                }
            }
        }
    }
    assert!(runs > 50, "{runs}");
}
