//! What is said of a win.

use hunch_formats::Played;
use hunch_protocol::coach::{Flaw, Reviewed};
use hunch_rules::{Host, Status};
use hunch_session::statistics::stars_for;

use crate::{Message, msg, review};

/// A find among this many secrets or more is lucky.
const LUCKY: u32 = 8;

/// None, unless the player won.
pub fn stars(played: &Played, skill: u8) -> Option<u8> {
    let is_won = played.round.status() == Status::Won && played.round.host() != Host::Player;
    is_won.then(|| stars_for(skill, played.hinted))
}

/// The one sentence under the stars.
pub fn sentence(
    played: &Played,
    Reviewed {
        review, critique, ..
    }: &Reviewed,
) -> Option<Message> {
    let turns = played.round.turns();
    let (last, found) = (review.moves.last()?, turns.last()?.guess);
    let index = match critique.turning.as_ref().map(|turning| turning.index) {
        _ if last.before >= LUCKY => {
            return Some(msg!("win-lucky", left = review::left(last.before, found)));
        }
        _ if played.hinted => return Some(msg!("win-hinted")),
        Some(index) if stars_for(review.skill, false) < 3 => index,
        Some(_) => return Some(msg!("win-sharp")),
        None => return Some(msg!("win-flawless")),
    };
    let (guess, step) = (turns[index].guess, &review.moves[index]);
    Some(match critique.remarks[index].flaw {
        _ if step.ignored.is_some() => msg!("win-ruled-out", guess = guess),
        Some(Flaw::OffCentre) => msg!("win-off-centre", guess = guess),
        _ => msg!("win-asked-little", guess = guess, best = step.best),
    })
}
