use hunch_rules::{Answer, Board, Range, Status, Value};
use hunch_session::{Action, Phase, Session};

use crate::support::*;

/// Halves and answers for the secret 73 until it is no longer the computer's turn.
fn answer_truly(mut session: Session) -> Session {
    while let Phase::Thinking(_) = session.phase() {
        let guess = session.position().middle().unwrap();
        let answer = Board::Numbers(Range::CLASSIC).answer(guess, Value::Number(73));
        session = after(&session, [Action::Guess(guess), Action::Answer(answer)]);
    }
    session
}

#[test]
fn guesses_that_rested_on_a_slip_cost_nothing() {
    let slipped = answer_truly(after(
        &open("host=player"),
        [enter("50"), Action::Answer(Answer::High)],
    ));
    assert!(matches!(slipped.phase(), Phase::Contradicted(_)));
    let slip = slipped.find_slip("73").unwrap().unwrap();
    assert_eq!((slip.index, slip.right.answer), (0, Answer::Low));
    let mended = answer_truly(after(&slipped, [Action::Correct(0, Answer::Low)]));
    assert_eq!(mended.turns(), answer_truly(open("host=player")).turns());
    assert_eq!(mended.round().unwrap().status(), Status::Won);
}

#[test]
fn the_answer_that_ended_a_round_can_be_taken_back() {
    let asked = after(&open("host=player"), [enter("50")]);
    let ended = after(&asked, [Action::Answer(Answer::Hit)]);
    assert!(ended.record().is_some());
    assert_eq!(after(&ended, [Action::TakeBack]), asked);
}

#[test]
fn the_same_answer_again_changes_nothing() {
    let session = after(
        &open("host=player"),
        [enter("50"), Action::Answer(Answer::Low), enter("60")],
    );
    assert_eq!(after(&session, [Action::Correct(0, Answer::Low)]), session);
}
