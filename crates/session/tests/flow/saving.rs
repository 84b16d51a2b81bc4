use hunch_formats::Pieces;
use hunch_session::{
    Action, Game, Marking, MemoryShelves, Session, Shelf, Shelves, Trouble, move_old_pegs,
};

use crate::support::*;

#[test]
fn a_round_under_way_outlasts_its_tab_unless_the_link_sets_the_secret() {
    let browser = &mut MemoryShelves::default();
    for (query, rows) in [("", 1), ("seed=a", 1), ("secret=35", 0)] {
        Tab::open(query, browser).act([enter("0")], browser);
        assert_eq!(Tab::open(query, browser).guesses().len(), rows);
    }
    Tab::open("seed=a", browser).act([Action::GiveUp, Action::Next], browser);
    assert_eq!(Tab::open("seed=a", browser).game.number(), 0);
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
fn an_older_tab_takes_in_the_newest_save_before_it_acts() {
    let browser = &mut MemoryShelves::default();
    let rows = ["0000", "1111", "2222", "3333", "4444"];
    let mut older = Tab::open("mode=pegs&seed=a", browser);
    older.act(rows[..3].iter().map(|row| enter(row)), browser);
    Tab::open("mode=pegs&seed=a", browser).act(rows[3..].iter().map(|row| enter(row)), browser);
    older.act([Action::Mark(Marking::Digit(1))], browser);
    assert_eq!(
        (older.guesses(), older.game.notes().all().len()),
        (rows.map(String::from).to_vec(), 1)
    );
}

#[test]
fn an_action_for_a_round_that_has_ended_is_dropped() {
    for then in [None, Some(Action::Next)] {
        let browser = &mut MemoryShelves::default();
        let (mut one, mut other) = (Tab::open("", browser), Tab::open("", browser));
        let win = enter(&one.game.round().secret().unwrap().to_string());
        other.act([win.clone()].into_iter().chain(then), browser);
        one.act([win], browser);
        assert_eq!(
            (one.results.len(), other.results.len(), &one.game),
            (0, 1, &other.game)
        );
    }
}

#[test]
fn a_result_outlasts_a_reload_and_no_new_tab_or_day_opens_on_it() {
    let browser = &mut MemoryShelves::default();
    let mut tab = Tab::open("", browser);
    tab.act([Action::GiveUp], browser);
    let mut new = Tab::open("", browser);
    tab.reload(browser);
    assert!(tab.game.is_over() && !new.game.is_over());
    tab.world = at(26, 8);
    tab.reload(browser);
    assert!(!tab.game.is_over());
    new.act([enter("0")], browser);
    tab.show(browser);
    assert_eq!(tab.guesses(), ["0"]);
}

#[test]
fn pegs_and_digits_are_two_games_and_an_old_round_in_pegs_stays_pegs() {
    let (browser, digits) = (
        &mut MemoryShelves::default(),
        "mode=bulls&digits=6&repeats&guesses=10",
    );
    let old = format!("v=1&{digits}&secret=0012&moves=3344&began=2026-12-25&moved=5&look=pegs");
    browser.set(Shelf::Browser, &format!("hunch.sitting.{digits}"), &old);
    move_old_pegs(browser);
    Tab::open(digits, browser).act([enter("9999")], browser);
    move_old_pegs(browser);
    let pegs = Tab::open("mode=pegs", browser);
    assert_eq!(
        (pegs.game.played().pieces, pegs.guesses()),
        (Pieces::Pegs, vec!["3344".into()])
    );
    assert_eq!(listed(browser), [digits, "mode=pegs"]);
}

#[test]
fn a_game_that_is_put_away_leaves_home_and_loses_nothing() {
    let browser = &mut MemoryShelves::default();
    let mut tab = Tab::open("", browser);
    tab.act([enter("0")], browser);
    tab.slot.store.put_away(browser);
    assert_eq!(
        (
            listed(browser).len(),
            Tab::open("", browser).guesses().len()
        ),
        (0, 1)
    );
    tab.act([enter("0")], browser);
    assert_eq!((listed(browser).len(), tab.results.len()), (1, 0));
}

#[test]
fn home_leads_back_to_the_step_that_a_game_was_opened_from() {
    let (browser, today) = (&mut MemoryShelves::default(), at(25, 12).1.today);
    Tab::open("mode=bulls&length=3", browser).act([enter("111")], browser);
    for door in ["mode=bulls&length=3&step=6", "mode=bulls&length=3"] {
        hunch_session::saves::enter(door, today, browser);
        let games = hunch_session::saves::under_way(browser, today);
        assert_eq!(games[0].address(browser), door);
    }
}

#[test]
fn a_game_on_a_teachers_stage_is_apart_from_the_devices_own() {
    let (browser, world) = (&mut MemoryShelves::default(), &mut at(25, 12));
    let mut tab = Tab::on(slot::<Session>("").on_stage("123456"), browser, world);
    tab.act([enter("0")], browser);
    tab.reload(browser);
    assert_eq!(tab.guesses(), ["0"]);
    let shelves = &Both(&mut tab.own, browser);
    assert!(listed(shelves).is_empty());
    assert!(
        slot::<Session>("")
            .on_stage("654321")
            .load(shelves)
            .is_none()
    );
    tab.act([Action::GiveUp], browser);
    assert!(tab.results.is_empty() && browser.keys(Shelf::Browser).is_empty());
}

/// A browser that denies storage.
#[derive(Default)]
struct Denied(MemoryShelves);

impl Shelves for Denied {
    fn get(&self, shelf: Shelf, key: &str) -> Option<String> {
        self.0.get(shelf, key)
    }

    fn set(&mut self, shelf: Shelf, key: &str, text: &str) -> bool {
        shelf == Shelf::Page && self.0.set(shelf, key, text)
    }

    fn remove(&mut self, shelf: Shelf, key: &str) {
        self.0.remove(shelf, key);
    }

    fn keys(&self, shelf: Shelf) -> Vec<String> {
        self.0.keys(shelf)
    }
}

#[test]
fn with_storage_denied_a_game_plays_on_and_says_so() {
    let (slot, shelves, world) = (slot::<Session>(""), &mut Denied::default(), &mut at(25, 12));
    let mut game = slot.open(shelves, world).game;
    for action in [enter("0"), Action::GiveUp, Action::Next, enter("0")] {
        let kept = slot.apply(&game, action, shelves, world).unwrap();
        assert_eq!(kept.trouble, Some(Trouble::Unsaved));
        game = kept.game;
    }
    assert_eq!(
        (game.number(), slot.open(shelves, world).game.encode()),
        (1, game.encode())
    );
}
