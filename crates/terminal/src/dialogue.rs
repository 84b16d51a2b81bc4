//! Says each phase, asks what it waits for, and hands the answer to the session.

use std::io;

use hunch_formats::Mode;
use hunch_rules::Status;
use hunch_rules::entry::is_invisible;
use hunch_session::{Action, Phase, Session, World};
use hunch_text::play::{self, Prompt};
use hunch_text::{duel, msg, names, refusal};

use crate::console::Console;

pub fn play(mut session: Session, console: &mut Console, world: &mut dyn World) -> io::Result<()> {
    loop {
        match session.link().setup.mode {
            Mode::Solo => tell_solo(&session, console)?,
            Mode::Duel => tell_duel(&session, console)?,
            Mode::Bulls => tell_bulls(&session, console)?,
        }
        session = loop {
            let Some(action) = ask(&session, console)? else {
                return Ok(());
            };
            match session.apply(action, world) {
                Ok(next) => break next,
                Err(why) => console.line(&refusal::action(why))?,
            }
        };
    }
}

fn tell_solo(session: &Session, console: &mut Console) -> io::Result<()> {
    match (session.phase(), play::prompt(session)) {
        (Phase::Stopped(_), _) => Ok(()),
        (
            _,
            Prompt {
                lead: Some(lead),
                say,
                ..
            },
        ) => console.line(&lead).and_then(|()| console.start_line(&say)),
        (_, Prompt { say, .. }) => console.line(&say),
    }
}

fn tell_duel(session: &Session, console: &mut Console) -> io::Result<()> {
    let Prompt { lead, say, meter } = duel::prompt(session);
    let last = match session.phase() {
        Phase::Over(_) => duel::round_winner(session),
        _ => meter,
    };
    [lead, Some(say), last]
        .iter()
        .flatten()
        .try_for_each(|line| console.line(line))
}

fn tell_bulls(session: &Session, console: &mut Console) -> io::Result<()> {
    let score = session.turns().last().and_then(|&turn| names::score(turn));
    match (session.phase(), score) {
        (Phase::Over(round), _) if round.status() == Status::Won => {
            console.line(&play::prompt(session).say)
        }
        (Phase::Over(round), _) => {
            let lines = [Some(play::prompt(session).say), play::reveal(round)];
            lines
                .iter()
                .flatten()
                .try_for_each(|line| console.line(line))
        }
        (Phase::Guessing(_), Some((bulls, cows))) => {
            console.line(&msg!("terminal-score", bulls = bulls, cows = cows))
        }
        _ => Ok(()),
    }
}

/// Nothing once play has stopped.
fn ask(session: &Session, console: &mut Console) -> io::Result<Option<Action>> {
    Ok(Some(match session.phase() {
        Phase::AskSecret => Action::Enter(console.ask_in_secret(msg!("duel-secret-label"))?),
        Phase::AskBudget => Action::Enter(console.ask(msg!("duel-budget-label"))?),
        Phase::Guessing(round) => {
            Action::Enter(console.ask(play::field_label(round.settings().board))?)
        }
        Phase::Over(_) => ask_to_play_again(console)?,
        _ => return Ok(None),
    }))
}

fn ask_to_play_again(console: &mut Console) -> io::Result<Action> {
    loop {
        let answer = console.ask(msg!("play-again-question"))?.to_lowercase();
        match answer.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)) {
            "y" | "yes" => return Ok(Action::Next),
            "n" | "no" => return Ok(Action::Stop),
            _ => console.line(&msg!("terminal-yes-or-no"))?,
        }
    }
}
