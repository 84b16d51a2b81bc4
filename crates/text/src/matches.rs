//! What is said in a match. Side 0 is the player.

use hunch_formats::together::{Against, Outcome};
use hunch_rules::Board;
use hunch_session::together::{Match, MatchPhase};

use crate::play::Prompt;
use crate::{Argument, Message, msg, names};

pub fn opponent(against: Against) -> Message {
    match against {
        Against::Friend => msg!("against-friend"),
        Against::Easy => msg!("against-easy"),
        Against::Expert => msg!("against-expert"),
        _ => msg!("against-steady"),
    }
}

fn is_pair(game: &Match) -> bool {
    game.link().against == Against::Friend
}

pub fn side(game: &Match, side: usize) -> Argument {
    match (is_pair(game), side, &game.names()[side]) {
        (false, 0, _) => msg!("match-you").into(),
        (false, ..) => msg!("match-computer").into(),
        (true, _, name) if name.is_empty() => msg!("duel-player", seat = side + 1).into(),
        (true, _, name) => name.as_str().into(),
    }
}

pub fn prompt(game: &Match) -> Prompt {
    let code = names::secrets(Board::Codes(game.link().shape));
    let (lead, say, meter) = match game.phase() {
        MatchPhase::Hiding(hider) if is_pair(game) => (
            Some(msg!("duel-look-away", guesser = side(game, 1 - hider))),
            msg!("match-hide-turn", player = side(game, hider)),
            Some(msg!("match-code-is", secrets = code)),
        ),
        MatchPhase::Hiding(_) => (
            None,
            msg!("match-hide"),
            Some(msg!("match-code-is", secrets = code)),
        ),
        MatchPhase::Guessing(guesser) if is_pair(game) => (
            last_guess(game, 1 - guesser),
            msg!("match-turn", player = side(game, guesser)),
            game.is_last_chance().then(|| msg!("match-last-chance")),
        ),
        MatchPhase::Guessing(_) | MatchPhase::Thinking => {
            let meter = match (game.is_last_chance(), game.starter()) {
                (true, 0) => Some(msg!("match-computer-last-chance")),
                (true, _) => Some(msg!("match-last-chance")),
                (false, _) => game
                    .shown_code(0)
                    .map(|code| msg!("match-own-code", code = code)),
            };
            (None, own_answer(game), meter)
        }
        MatchPhase::Over(outcome) => (None, ending(game, outcome), None),
        MatchPhase::Stopped(_) => (Some(msg!("thanks")), score(game), None),
    };
    Prompt { lead, say, meter }
}

fn own_answer(game: &Match) -> Message {
    match game.side(0).and_then(|own| own.turns().last()) {
        Some(&turn) => names::answer(turn),
        None if game.starter() == 0 => msg!("match-you-begin"),
        None => msg!("match-computer-begins"),
    }
}

pub fn last_guess(game: &Match, guesser: usize) -> Option<Message> {
    let &turn = game.side(guesser)?.turns().last()?;
    Some(msg!(
        "match-guessed",
        player = side(game, guesser),
        guess = turn.guess,
        answer = names::answer(turn)
    ))
}

fn ending(game: &Match, outcome: Outcome) -> Message {
    match (outcome, is_pair(game)) {
        (Outcome::Drawn, _) => msg!("match-draw"),
        (Outcome::Won, false) => msg!("you-win"),
        (Outcome::Lost, false) => msg!("match-computer-wins"),
        (_, true) => msg!(
            "match-winner",
            player = side(game, usize::from(outcome == Outcome::Lost))
        ),
    }
}

/// The code of `hider`, once it may be shown.
pub fn reveal(game: &Match, hider: usize) -> Option<Message> {
    let code = game.shown_code(hider)?;
    Some(match (is_pair(game), hider) {
        (true, _) => msg!("match-code-was", player = side(game, hider), code = code),
        (false, 0) => msg!("match-your-code-was", code = code),
        (false, _) => msg!("match-computer-code-was", code = code),
    })
}

pub fn score(game: &Match) -> Message {
    let score = game.score();
    msg!(
        "match-score",
        first = side(game, 0),
        won = score.won,
        second = side(game, 1),
        lost = score.lost,
        drawn = score.drawn
    )
}
