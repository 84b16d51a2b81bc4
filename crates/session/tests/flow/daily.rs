use hunch_session::{Action, Game, MemoryShelves, Session};

use crate::support::*;

#[test]
fn a_daily_counts_for_its_day_until_three_hours_after_it() {
    let counts = |first: Option<Still>, mut last: Still| {
        let mut session = open("daily");
        if let Some(mut world) = first {
            session = session.apply(enter("0123"), &mut world).unwrap();
        }
        let won = session.apply(enter("6852"), &mut last).unwrap();
        Some(won.record().unwrap().played.began) == won.daily()
    };
    assert!(counts(None, at(25, 23)));
    assert!(counts(Some(at(25, 23)), at(26, 2)));
    assert!(!counts(Some(at(25, 23)), at(26, 3)));
    assert!(!counts(Some(at(25, 23)), at(27, 1)));
    assert!(!counts(None, at(26, 1)), "only looked at before midnight");
}

#[test]
fn all_tabs_share_one_try() {
    for (first, rows) in [(Action::GiveUp, 0), (enter("0123"), 2)] {
        let browser = &mut MemoryShelves::default();
        let (mut one, mut other) = (Tab::open("daily", browser), Tab::open("daily", browser));
        one.act([first], browser);
        other.act([enter("6852")], browser);
        one.show(browser);
        assert_eq!((other.guesses().len(), &other.game), (rows, &one.game));
        assert_eq!(one.results.len() + other.results.len(), 1);
    }
}

#[test]
fn a_result_that_another_tab_erased_is_gone_after_a_reload() {
    let browser = &mut MemoryShelves::default();
    let mut tab = Tab::open("daily", browser);
    tab.act([enter("6852")], browser);
    erase(browser);
    tab.reload(browser);
    assert!(!tab.game.is_over());
}

#[test]
fn a_retry_address_is_always_a_second_try() {
    let kept = slot::<Session>("daily#retry").open(&mut MemoryShelves::default(), &mut at(25, 12));
    assert!(kept.game.is_second_try());
}

#[test]
fn a_hint_in_one_tab_marks_the_try_in_all() {
    let browser = &mut MemoryShelves::default();
    let (mut one, mut other) = (Tab::open("daily", browser), Tab::open("daily", browser));
    one.act([Action::Hinted], browser);
    other.act([enter("6852")], browser);
    assert!(other.game.played().hinted && !other.game.is_second_try());
}

#[test]
fn nothing_is_fixed_before_a_guess() {
    let browser = &mut MemoryShelves::default();
    let is_strict = |tab: Tab| tab.game.round().settings().strict;
    let mut strict = Tab::open("daily&strict", browser);
    assert!(!is_strict(Tab::open("daily", browser)));
    strict.act([enter("0123")], browser);
    assert!(is_strict(Tab::open("daily", browser)));
}

#[test]
fn the_result_outlasts_practice_and_starting_over() {
    let browser = &mut MemoryShelves::default();
    let mut tab = Tab::open("daily", browser);
    tab.act([enter("6852"), Action::Next, Action::GiveUp], browser);
    tab.through_door(browser);
    assert_eq!(tab.guesses(), ["6852"]);
}

#[test]
fn erasing_takes_a_finished_daily_and_leaves_a_round_in_play() {
    let browser = &mut MemoryShelves::default();
    Tab::open("daily", browser).act([enter("6852")], browser);
    Tab::open("mode=bulls", browser).act([enter("1111")], browser);
    erase(browser);
    assert!(Tab::open("daily", browser).guesses().is_empty());
    assert_eq!(Tab::open("mode=bulls", browser).guesses(), ["1111"]);
}

#[test]
fn a_daily_is_shared_by_its_date_even_in_a_second_try() {
    let mut session = open("daily");
    for action in [enter("6852"), Action::Recall(None)] {
        session = session.apply(action, &mut at(25, 12)).unwrap();
        assert_eq!(session.link_to_share().query(), "daily=2026-12-25");
    }
    assert!(session.is_second_try());
}

#[test]
fn a_daily_that_an_import_brought_shows_its_result_unless_a_try_has_begun() {
    let record = after(&open("daily"), [enter("0123"), enter("6852")])
        .record()
        .unwrap();
    let recall = Action::Recall(Some(record.clone()));
    assert_eq!(
        after(&open("daily"), [recall.clone()]).record(),
        Some(record)
    );
    assert!(after(&open("daily"), [enter("4567"), recall]).is_second_try());
}
