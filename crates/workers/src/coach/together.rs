//! The computer's side of a match, and the perfect play that a class is shown beside.

use hunch_protocol::coach::Reply;
use hunch_rules::{Settings, Shape, Turn, Value};
use hunch_solver::{Coach, Effort, Strength};

pub fn rival(
    coach: &mut Coach,
    strength: Strength,
    shape: Shape,
    turns: &[Turn],
    send: &mut dyn FnMut(Reply),
) -> Option<()> {
    send(Reply::Rival(strength.guess(coach, shape, turns).ok()?));
    Some(())
}

pub fn perfect(
    coach: &mut Coach,
    settings: &Settings,
    secrets: &[Value],
    send: &mut dyn FnMut(Reply),
) -> Option<()> {
    for &secret in secrets {
        let review = coach
            .review(settings, &[], secret, Effort::THOUGHT, &mut |_| {})
            .ok()?;
        send(Reply::Perfect {
            guesses: review.perfect.len() as u32,
            exact: review.perfect_exact,
        });
    }
    Some(())
}
