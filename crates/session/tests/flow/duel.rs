use hunch_formats::together::Name;
use hunch_rules::{SecretError, Value};
use hunch_session::duel::{self, Duel, DuelAction, Stage};
use hunch_session::{Action, MemoryShelves, Refusal};

use crate::support::*;

fn answer(text: &str) -> DuelAction {
    DuelAction::Answer(text.into())
}

fn round(guess: &str) -> [DuelAction; 3] {
    [answer("80"), answer("1"), DuelAction::Play(enter(guess))]
}

fn tab(query: &str, browser: &mut MemoryShelves) -> Tab<Duel> {
    Tab::on(slot(query), browser, &mut at(25, 12))
}

const NEXT: DuelAction = DuelAction::Play(Action::Next);

#[test]
fn the_hider_gives_a_secret_and_a_budget_and_the_seats_swap() {
    let start = tab("mode=duel", &mut MemoryShelves::default()).game;
    assert_eq!(
        try_to(&start, answer("101")),
        Err(Refusal::Secret(SecretError::Above(99)))
    );
    let hidden = after(&start, [answer("80")]);
    assert_eq!(hidden.stage, Stage::AskBudget(0, Value::Number(80)));
    assert_eq!(try_to(&hidden, answer("0")), Err(Refusal::Budget));
    let lost = after(&start, round("14"));
    assert_eq!((lost.round_winner(), lost.leader()), (Some(0), Some(0)));
    let second = after(&after(&lost, [NEXT]), round("14"));
    assert_eq!((second.round_winner(), second.leader()), (Some(1), None));
}

#[test]
fn the_pair_outlasts_new_settings_and_older_tabs_until_a_new_one_is_asked_for() {
    let (browser, al) = (&mut MemoryShelves::default(), Name::read("Al").unwrap());
    let (mut older, mut first) = (tab("mode=duel", browser), tab("mode=duel", browser));
    first.act([DuelAction::Name(1, al.clone())], browser);
    first.act(round("80").into_iter().chain([NEXT]), browser);
    older.show(browser);
    older.act(round("80"), browser);
    let mut wider = tab("mode=duel&max=1000", browser);
    assert_eq!((&wider.game.names[1], wider.game.points), (&al, [1, 1]));
    wider.act([DuelAction::NewPair], browser);
    first.reload(browser);
    assert_eq!(
        (first.game.names[1].as_str(), first.game.points),
        ("", [0, 0])
    );
}

#[test]
fn new_players_never_get_the_secret_of_the_last() {
    let browser = &mut MemoryShelves::default();
    tab("mode=duel", browser).act([answer("80"), answer("5")], browser);
    tab("mode=duel&max=1000", browser).act([DuelAction::NewPair], browser);
    duel::drop_hidden(browser);
    assert_eq!(tab("mode=duel", browser).game.stage, Stage::AskSecret(0));
}

#[test]
fn one_round_that_two_tabs_finish_gives_one_point() {
    let browser = &mut MemoryShelves::default();
    let mut one = tab("mode=duel", browser);
    one.act([answer("80"), answer("5")], browser);
    let mut other = tab("mode=duel", browser);
    one.act([DuelAction::Play(enter("80"))], browser);
    other.act([DuelAction::Play(enter("80"))], browser);
    assert_eq!(other.game.points, [0, 1]);
}

#[test]
fn the_turn_to_hide_outlasts_new_settings() {
    let browser = &mut MemoryShelves::default();
    tab("mode=duel", browser).act(round("80"), browser);
    tab("mode=duel&max=1000", browser).act([DuelAction::Hide(Value::Number(500))], browser);
    assert_eq!(
        tab("mode=duel&max=1000", browser).game.stage,
        Stage::AskBudget(1, Value::Number(500))
    );
}
