use hunch_formats::Played;
use hunch_rules::entry::EntryError;
use hunch_rules::{Status, Value};
use hunch_session::{Action, Objection, Phase, Refusal, Session};

use crate::support::*;

#[test]
fn rounds_follow_each_other_and_are_summed_at_the_stop() {
    let won = after(&open("secret=35,72"), [enter("50"), enter("35")]);
    assert!(matches!(won.phase(), Phase::Over(round) if round.status() == Status::Won));
    let stopped = after(&won, [Action::Next, Action::GiveUp, Action::Stop]);
    let Phase::Stopped(tally) = stopped.phase() else {
        panic!()
    };
    assert_eq!((tally.played, tally.won, tally.best), (2, 1, 2));
    let again = after(&stopped, [Action::Replay, enter("35")]);
    assert_eq!(
        (again.sitting().tally.played, again.sitting().tally.best),
        (1, 1)
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let session = after(&open("secret=35&strict"), [enter("50")]);
    let ruled_out = Objection::RuledOut(Value::Number(60), 0, session.turns()[0]);
    assert_eq!(
        try_to(&session, enter("3.5")),
        Err(Refusal::Entry(EntryError::Fraction))
    );
    assert_eq!(
        try_to(&session, enter("60")),
        Err(Refusal::Strict(ruled_out))
    );
    assert_eq!(try_to(&session, Action::Next), Err(Refusal::OutOfTurn));
    assert_eq!(session.objection("60"), Some(ruled_out));
    assert_eq!(session.objection("40"), None);
}

#[test]
fn a_retry_stands_where_the_round_stood() {
    let played = after(&open("secret=35"), [enter("50"), enter("60"), enter("35")]);
    let retry = Session::retry(played.played().unwrap(), 1, false, &at(25, 12)).unwrap();
    assert_eq!(retry.turns(), &played.turns()[..1]);
    assert!(retry.is_second_try() && !retry.link().setup.hints);
    assert!(after(&retry, [enter("35")]).is_over());
}

#[test]
fn a_strict_retry_leaves_out_guesses_that_rested_on_a_slip() {
    let saved = "v=1&mode=solo&strict&host=player&moves=50,25,75,73&answers=low,low,high,hit&began=2026-12-25";
    let retry = Session::retry(&Played::decode(saved).unwrap(), 3, true, &at(25, 12)).unwrap();
    assert_eq!(retry.position().count(), 24);
    assert_eq!(retry.turns().len(), 2);
}
