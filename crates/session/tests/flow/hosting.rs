use hunch_rules::{Answer, Board, Range, Status, Value};
use hunch_session::you_hide::{HideAction, YouHide};
use hunch_session::{Assisted, Game, Post};

use crate::support::*;

/// Halves and answers for the secret 73 until it is no longer the computer's turn.
fn answer_truly(mut session: YouHide) -> YouHide {
    while session.wants().is_some() {
        let guess = session.session.position().middle().unwrap();
        let answer = Board::Numbers(Range::CLASSIC).answer(guess, Value::Number(73));
        session = after(
            &session,
            [HideAction::Computed(guess), HideAction::Answer(answer)],
        );
    }
    session
}

#[test]
fn guesses_that_rested_on_a_slip_cost_nothing() {
    let slipped = answer_truly(after(
        &YouHide::from(open("host=player")),
        [
            HideAction::Play(enter("50")),
            HideAction::Answer(Answer::High),
        ],
    ));
    assert_eq!(slipped.session.round().status(), Status::Contradicted);
    let slip = slipped.find_slip("73").unwrap().unwrap();
    assert_eq!((slip.index, slip.right.answer), (0, Answer::Low));
    let mended = answer_truly(after(&slipped, [HideAction::Correct(0, Answer::Low)]));
    assert_eq!(
        mended.session.turns(),
        answer_truly(YouHide::from(open("host=player")))
            .session
            .turns()
    );
    assert_eq!(mended.session.round().status(), Status::Won);
}

#[test]
fn the_answer_that_ended_a_round_can_be_taken_back() {
    let asked = after(
        &YouHide::from(open("host=player")),
        [HideAction::Play(enter("50"))],
    );
    let ended = after(&asked, [HideAction::Answer(Answer::Hit)]);
    assert!(matches!(ended.results(&asked)[..], [Post::Round(_)]));
    assert!(matches!(asked.results(&ended)[..], [Post::Withdrawal(_)]));
    assert_eq!(after(&ended, [HideAction::TakeBack]), asked);
}

#[test]
fn the_same_answer_again_changes_nothing() {
    let session = after(
        &YouHide::from(open("host=player")),
        [
            HideAction::Play(enter("50")),
            HideAction::Answer(Answer::Low),
            HideAction::Play(enter("60")),
        ],
    );
    assert_eq!(
        after(&session, [HideAction::Correct(0, Answer::Low)]),
        session
    );
}
