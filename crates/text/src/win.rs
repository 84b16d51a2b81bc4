//! What is said of a win.

use hunch_formats::{Grade, Played};
use hunch_protocol::coach::{Flaw, Reviewed, Verdict};
use hunch_rules::{Host, Status, stars};

use crate::{Message, msg};

/// Whether the player won, which is what gets stars.
pub fn is_own(played: &Played) -> bool {
    played.round.status() == Status::Won && played.round.host() != Host::Player
}

pub fn stars(played: &Played, grade: Grade) -> Option<u8> {
    is_own(played).then(|| grade.stars(played.round.turns().len(), played.hinted))
}

/// The one sentence under the stars. It says why there are not more.
pub fn sentence(played: &Played, reviewed: &Reviewed) -> Option<Message> {
    let (turns, critique) = (played.round.turns(), &reviewed.critique);
    let index = match (critique.turning, critique.worst()?) {
        _ if stars::is_luck(turns.len()) => return Some(msg!("win-lucky")),
        _ if played.hinted => return Some(msg!("win-hinted")),
        (Some(index), _) => index,
        (_, Verdict::LongShot) => return Some(msg!("opening-luck")),
        _ if stars(played, reviewed.grade())? < 3 => return Some(msg!("win-nearly")),
        (_, Verdict::Good) => return Some(msg!("win-sharp")),
        _ => return Some(msg!("win-flawless")),
    };
    let (guess, step) = (turns[index].guess, &reviewed.review.moves[index]);
    Some(match critique.remarks[index].flaw {
        Some(Flaw::OffCentre) => msg!("win-off-centre", guess = guess),
        Some(flaw) if flaw != Flaw::ToldLess && step.ignored.is_some() => {
            msg!("win-ruled-out", guess = guess)
        }
        _ => msg!("win-tip", guess = guess, best = step.best),
    })
}
