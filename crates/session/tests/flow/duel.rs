use hunch_rules::{SecretError, Value};
use hunch_session::{Action, MemoryShelves, Phase, Refusal, duel};

use crate::support::*;

fn round(guess: &str) -> [Action; 3] {
    [enter("80"), enter("1"), enter(guess)]
}

#[test]
fn the_hider_gives_a_secret_and_a_budget_and_the_seats_swap() {
    let session = open("mode=duel");
    assert_eq!(
        try_to(&session, enter("101")),
        Err(Refusal::Secret(SecretError::Above(99)))
    );
    let hidden = after(&session, [enter("80")]);
    assert_eq!(hidden.phase(), Phase::AskBudget);
    assert_eq!(try_to(&hidden, enter("0")), Err(Refusal::Budget));
    let lost = after(&session, round("14"));
    assert_eq!(
        (duel::round_winner(&lost), duel::leader(&lost)),
        (Some(0), Some(0))
    );
    let second = after(&after(&lost, [Action::Next]), round("14"));
    assert_eq!(
        (duel::round_winner(&second), duel::leader(&second)),
        (Some(1), None)
    );
}

#[test]
fn the_pair_outlasts_new_settings_and_older_tabs_until_a_new_one_is_asked_for() {
    let browser = &mut MemoryShelves::default();
    let (mut older, mut tab) = (
        Tab::open("mode=duel", browser),
        Tab::open("mode=duel", browser),
    );
    tab.act([Action::Name(1, " Al ".to_owned())], browser);
    tab.act(round("80"), browser);
    tab.start_over(browser);
    // The first key finds that the duel has moved on.
    older.act([enter("5")], browser);
    older.act(round("80"), browser);
    let mut wider = Tab::open("mode=duel&max=1000", browser);
    let pair = |tab: &Tab| {
        (
            tab.session.sitting().names[1].clone(),
            tab.session.sitting().tally.points,
        )
    };
    assert_eq!(pair(&tab), ("Al".to_owned(), [0, 1]));
    assert_eq!(pair(&wider), ("Al".to_owned(), [1, 1]));
    wider.act([Action::NewPair], browser);
    tab.reload(browser);
    assert_eq!(pair(&tab), (String::new(), [0, 0]));
}

#[test]
fn one_round_that_two_tabs_finish_gives_one_point() {
    let browser = &mut MemoryShelves::default();
    let mut one = Tab::open("mode=duel", browser);
    one.act([enter("80"), enter("5")], browser);
    let mut other = Tab::open("mode=duel", browser);
    one.act([enter("80")], browser);
    other.act([enter("80")], browser);
    assert_eq!(other.session.sitting().tally.points, [0, 1]);
}

#[test]
fn the_turn_to_hide_outlasts_new_settings() {
    let browser = &mut MemoryShelves::default();
    Tab::open("mode=duel", browser).act(round("80").into_iter().chain([Action::Next]), browser);
    let wider = Tab::open("mode=duel&max=1000", browser);
    assert_eq!(duel::hider(&wider.session), 1);
    let mut own = MemoryShelves::default();
    wider.slot.hide(
        Value::Number(500),
        &mut Both(&mut own, browser),
        &mut at(25, 12),
    );
    let hidden = Tab::open("mode=duel&max=1000", browser).session;
    assert_eq!(
        (hidden.phase(), duel::hider(&hidden)),
        (Phase::AskBudget, 1)
    );
}
