//! What is said in a duel.

use hunch_rules::{Answer, Board, Range, Round, Settings, Status};
use hunch_session::duel::{Duel, Stage};
use hunch_session::{Phase, Session};

use crate::play::{self, Prompt};
use crate::{Message, msg};

/// `Player 2`, or `Player 2 (their name)`.
pub fn player(duel: &Duel, seat: usize) -> Message {
    match duel.names[seat].as_str() {
        "" => msg!("duel-player", seat = seat + 1),
        name => msg!("duel-named-player", seat = seat + 1, name = name),
    }
}

pub fn prompt(duel: &Duel) -> Prompt {
    let (hider, guesser) = (player(duel, duel.hider()), player(duel, duel.guesser()));
    match (
        &duel.stage,
        duel.session().map(|it| it.phase()),
        duel.link.setup.settings.board,
    ) {
        (Stage::AskSecret(_), _, Board::Numbers(range)) => Prompt {
            lead: Some(msg!("duel-turn-to-hide", hider = hider)),
            say: msg!("duel-choose-secret", min = range.min(), max = range.max()),
            meter: Some(msg!("duel-look-away", guesser = guesser)),
        },
        (Stage::AskBudget(..), ..) => Prompt {
            lead: Some(msg!("duel-secret-hidden", hider = hider)),
            say: msg!("duel-ask-budget"),
            meter: Some(msg!(
                "duel-budget-range",
                guesser = guesser,
                max = Settings::MAX_BUDGET
            )),
        },
        (_, Some(Phase::Guessing(round) | Phase::Over(round)), _) => {
            let (lead, say) = news(round);
            let guesses = round.guesses_left().unwrap_or(0);
            Prompt {
                lead,
                say,
                meter: Some(msg!("duel-remaining", guesser = guesser, guesses = guesses)),
            }
        }
        _ => Prompt {
            lead: Some(msg!("thanks")),
            say: standing(duel),
            meter: None,
        },
    }
}

fn news(round: &Round) -> (Option<Message>, Message) {
    let answer = match round.turns().last().map(|turn| turn.answer) {
        None => play::task(round.settings().board),
        Some(Answer::Low) => msg!("duel-less"),
        Some(Answer::High) => msg!("duel-greater"),
        Some(_) => msg!("duel-found"),
    };
    match round.status() {
        Status::GaveUp => (None, msg!("gave-up")),
        Status::Lost => (Some(answer), msg!("duel-out-of-guesses")),
        _ => (None, answer),
    }
}

/// Who has won the rounds so far.
pub fn standing(duel: &Duel) -> Message {
    let points = duel.points;
    match duel.leader() {
        Some(seat) => msg!(
            "duel-winner",
            player = player(duel, seat),
            most = points[seat],
            least = points[1 - seat]
        ),
        None => msg!("duel-draw", points = points[0]),
    }
}

pub fn score(duel: &Duel) -> Message {
    let [first_points, second_points] = duel.points;
    msg!(
        "duel-score",
        first = player(duel, 0),
        first_points = first_points,
        second = player(duel, 1),
        second_points = second_points
    )
}

pub fn round_winner(duel: &Duel) -> Option<Message> {
    let seat = duel.round_winner()?;
    Some(msg!("duel-round-winner", player = player(duel, seat)))
}

pub fn hand_over(duel: &Duel) -> Message {
    msg!("duel-hand-over", guesser = player(duel, duel.guesser()))
}

/// Before the first guess, what there is to beat or how good the chances are.
pub fn aside(session: &Session) -> Message {
    let Settings { board, budget, .. } = session.round().settings();
    match (board, budget) {
        (Board::Numbers(range), Some(budget))
            if session.turns().is_empty() && play::score_to_beat(session).is_none() =>
        {
            chance(range, budget)
        }
        _ => play::aside(session),
    }
}

pub fn chance(range: Range, guesses: u8) -> Message {
    match (u64::from(range.findable(guesses)) * 100 / u64::from(range.count())) as u32 {
        0 => msg!("duel-slim-chance", guesses = guesses),
        percent => msg!("duel-chance", guesses = guesses, percent = percent),
    }
}
