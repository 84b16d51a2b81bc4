use hunch_session::{Action, MemoryShelves, Session, Shelf, Shelves, Slot, Trouble, retry};

use crate::support::*;

#[test]
fn a_round_under_way_outlasts_its_tab_unless_the_link_sets_the_secret() {
    let browser = &mut MemoryShelves::default();
    for (query, rows) in [("", 1), ("seed=a", 1), ("secret=35", 0)] {
        Tab::open(query, browser).act([enter("0")], browser);
        assert_eq!(Tab::open(query, browser).guesses().len(), rows);
    }
    Tab::open("seed=a", browser).act([Action::GiveUp, Action::Next], browser);
    assert_eq!(Tab::open("seed=a", browser).session.sitting().number, 0);
}

#[test]
fn play_that_was_stopped_starts_afresh_the_next_day() {
    let browser = &mut MemoryShelves::default();
    Tab::open("", browser).act([Action::GiveUp, Action::Stop], browser);
    let mut is_over = |day, hour| {
        Tab::on(Slot::of(link("")), browser, &mut at(day, hour))
            .session
            .is_over()
    };
    assert_eq!([is_over(25, 23), is_over(26, 8)], [true, false]);
}

#[test]
fn reloading_or_stopping_an_old_tab_undoes_no_newer_play() {
    let browser = &mut MemoryShelves::default();
    let mut old = Tab::open("", browser);
    old.act([Action::GiveUp], browser);
    Tab::open("", browser).act([Action::Next, enter("0")], browser);
    old.reload(browser);
    old.act([Action::Stop], browser);
    assert_eq!(Tab::open("", browser).guesses(), ["0"]);
}

#[test]
fn an_unreadable_save_is_never_destroyed() {
    for (save, trouble) in [("{damaged", Trouble::SetAside), ("v=99", Trouble::Newer)] {
        let browser = &mut MemoryShelves::default();
        browser.set(Shelf::Browser, "hunch.sitting.", save);
        let mut tab = Tab::open("", browser);
        assert_eq!(tab.trouble, Some(trouble));
        tab.act([enter("0")], browser);
        let keys = browser.keys(Shelf::Browser);
        assert!(
            keys.iter()
                .any(|key| browser.get(Shelf::Browser, key).unwrap() == save)
        );
    }
}

#[test]
fn two_retries_with_the_same_settings_are_both_kept() {
    let (shelves, world) = (&mut MemoryShelves::default(), &mut at(25, 12));
    let round = after(&open("secret=35"), [enter("50"), enter("25"), enter("35")]);
    let slots = [1, 2].map(|index| {
        let retry = Session::retry(round.played().unwrap(), index, true, world).unwrap();
        let slot = retry::slot(retry.link().clone(), &format!("-{index}"));
        slot.put(retry, shelves, world);
        slot
    });
    assert_eq!(
        slots.map(|slot| slot.open(shelves, world).game.turns().len()),
        [1, 2]
    );
}
