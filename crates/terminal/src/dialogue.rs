//! Says each phase, asks what it waits for, and hands the answer to the session.

use std::io;

use hunch_formats::{Link, Mode};
use hunch_rules::Status;
use hunch_rules::entry::is_invisible;
use hunch_session::duel::{Duel, DuelAction, Stage};
use hunch_session::{Action, Game, Phase, Series, Session, World};
use hunch_text::play::{self, Prompt};
use hunch_text::{duel, msg, names, refusal};

use crate::console::Console;

pub fn play(link: Link, console: &mut Console, world: &mut dyn World) -> io::Result<()> {
    let (mode, series) = (link.setup.mode, Series::of(link));
    match mode {
        Mode::Solo => converse(
            Session::start(&series, world),
            tell_solo,
            ask,
            console,
            world,
        ),
        Mode::Duel => converse(
            Duel::start(&series, world),
            tell_duel,
            ask_in_duel,
            console,
            world,
        ),
        Mode::Bulls => converse(
            Session::start(&series, world),
            tell_bulls,
            ask,
            console,
            world,
        ),
    }
}

fn converse<G: Game>(
    mut game: G,
    tell: fn(&G, &mut Console) -> io::Result<()>,
    ask: fn(&G, &mut Console) -> io::Result<Option<G::Action>>,
    console: &mut Console,
    world: &mut dyn World,
) -> io::Result<()> {
    loop {
        tell(&game, console)?;
        game = loop {
            let Some(action) = ask(&game, console)? else {
                return Ok(());
            };
            match game.apply(action, world) {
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

fn tell_duel(game: &Duel, console: &mut Console) -> io::Result<()> {
    let Prompt { lead, say, meter } = duel::prompt(game);
    let is_over = matches!(game.session().map(|it| it.phase()), Some(Phase::Over(_)));
    let last = if is_over {
        duel::round_winner(game)
    } else {
        meter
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
        Phase::Guessing(round) => {
            Action::Enter(console.ask(play::field_label(round.settings().board))?)
        }
        Phase::Over(_) => ask_to_play_again(console)?,
        Phase::Stopped(_) => return Ok(None),
    }))
}

fn ask_in_duel(duel: &Duel, console: &mut Console) -> io::Result<Option<DuelAction>> {
    Ok(match &duel.stage {
        Stage::AskSecret(_) => Some(DuelAction::Answer(
            console.ask_in_secret(msg!("duel-secret-label"))?,
        )),
        Stage::AskBudget(..) => Some(DuelAction::Answer(console.ask(msg!("duel-budget-label"))?)),
        Stage::Play(session) => ask(session, console)?.map(DuelAction::Play),
    })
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
