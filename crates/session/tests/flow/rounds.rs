use hunch_formats::Played;
use hunch_rules::entry::EntryError;
use hunch_rules::{Status, Value};
use hunch_session::{
    Action, MemoryShelves, Objection, Phase, Refusal, Series, Session, Slot, retry,
};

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
    assert!(
        matches!(after(&again, [Action::Stop]).phase(), Phase::Stopped(tally) if (tally.played, tally.best) == (1, 1))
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

fn retried(played: &Played, index: usize, shelves: &mut MemoryShelves) -> Slot<Session> {
    let opened = retry::open(played, index, false, shelves, &mut at(25, index as u8)).unwrap();
    assert_eq!(route(&opened.to_string()), opened);
    Slot::new(Series::at(&opened).unwrap())
}

#[test]
fn each_retry_stands_where_the_round_stood() {
    let (played, shelves) = (
        after(&open("secret=35"), [enter("50"), enter("60"), enter("35")]),
        &mut MemoryShelves::default(),
    );
    let slots = [1, 2].map(|index| (index, retried(played.played(), index, shelves)));
    for (index, slot) in slots {
        let retry = slot.open(shelves, &mut at(25, 12)).game;
        assert_eq!(retry.turns(), &played.turns()[..index]);
        assert!(retry.is_second_try() && !retry.link().setup.hints);
        assert!(after(&retry, [enter("35")]).is_over());
    }
    assert_eq!(listed(shelves), [""; 0]);
}

#[test]
fn a_strict_retry_leaves_out_guesses_that_rested_on_a_slip() {
    let saved = "v=1&mode=solo&strict&host=player&moves=50,25,75,73&answers=low,low,high,hit&began=2026-12-25";
    let shelves = &mut MemoryShelves::default();
    let retry = retried(&Played::decode(saved).unwrap(), 3, shelves)
        .load(shelves)
        .unwrap();
    assert_eq!((retry.position().count(), retry.turns().len()), (24, 2));
}
