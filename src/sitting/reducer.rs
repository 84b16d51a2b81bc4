//! How a sitting changes. Pure: actions bring their own entropy and time.

use std::rc::Rc;

use hunch_formats::{Day, Link, Mark, Mode, Played, Sitting, Stage, Stamp, Tally};
use hunch_rules::{Host, Move, Round, Settings, Status, Value};
use yew::Reducible;

/// What a new round may need from outside.
#[derive(Clone, Copy)]
pub struct Deal {
    pub random: Value,
    pub today: Day,
}

pub enum Action {
    /// The stamp is used if the move ends the round.
    Play(Move, Stamp),
    /// Duel's hider gives the secret.
    Hide(Value, Day),
    /// Duel's hider gives the budget.
    Allow(u8, Day),
    Name(usize, String),
    /// Steps the note on a digit.
    Mark(usize),
    Hinted,
    Stop,
    Next(Deal),
}

pub struct State {
    link: Rc<Link>,
    pub sitting: Rc<Sitting>,
}

impl State {
    pub fn open(link: Rc<Link>, saved: Option<Sitting>, deal: Deal) -> Self {
        let mut sitting = saved.unwrap_or_else(|| Sitting::new(first_stage(&link, 0, deal)));
        // A look at a round does not begin it.
        if let Stage::Play(played) = &mut sitting.stage
            && played.round.turns().is_empty()
            && !played.round.status().is_over()
        {
            played.began = deal.today;
        }
        let sitting = Rc::new(sitting);
        Self { link, sitting }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        match after(&self.link, Sitting::clone(&self.sitting), action) {
            Some(sitting) => Rc::new(Self {
                link: self.link.clone(),
                sitting: Rc::new(sitting),
            }),
            None => self,
        }
    }
}

/// `None` when the action has no place now.
fn after(link: &Link, mut sitting: Sitting, action: Action) -> Option<Sitting> {
    let (number, over) = (sitting.number, sitting.stamp.is_some());
    match (action, &mut sitting.stage) {
        (Action::Play(played, stamp), Stage::Play(Played { round, .. })) => {
            round.apply(played).ok()?;
            if round.status().is_over() {
                count(&mut sitting.tally, round, number, link.setup.mode);
                sitting.stamp = Some(stamp);
            }
        }
        (Action::Hide(secret, today), Stage::AskSecret) => {
            sitting.stage = hosted(
                link,
                number,
                Host::Secret(secret),
                link.setup.settings.budget,
                today,
            );
        }
        (Action::Allow(budget, today), &mut Stage::AskBudget(secret)) => {
            sitting.stage = hosted(link, number, Host::Secret(secret), Some(budget), today);
        }
        (Action::Name(seat, name), _) => sitting.names[seat] = name,
        (Action::Mark(digit), _) => {
            sitting.marks[digit] = match sitting.marks[digit] {
                Mark::Open => Mark::In,
                Mark::In => Mark::Out,
                Mark::Out => Mark::Open,
            };
        }
        (Action::Hinted, Stage::Play(played)) if !over && !played.hinted => played.hinted = true,
        (Action::Stop, _) if over => sitting.stopped = true,
        (Action::Next(deal), _) if over => {
            sitting = Sitting {
                number: number + 1,
                tally: if sitting.stopped {
                    Tally::default()
                } else {
                    sitting.tally
                },
                names: sitting.names,
                ..Sitting::new(first_stage(link, number + 1, deal))
            };
        }
        _ => return None,
    }
    Some(sitting)
}

fn first_stage(link: &Link, number: u32, deal: Deal) -> Stage {
    let host = match link.host(number).0 {
        Some(host) => host,
        None if link.setup.mode == Mode::Duel => return Stage::AskSecret,
        None => Host::Secret(deal.random),
    };
    hosted(link, number, host, link.setup.settings.budget, deal.today)
}

fn hosted(link: &Link, number: u32, host: Host, budget: Option<u8>, today: Day) -> Stage {
    match (link.setup.mode, host, budget) {
        (Mode::Duel, Host::Secret(secret), None) => Stage::AskBudget(secret),
        (mode, ..) => Stage::Play(Played {
            mode,
            round: Round::new(
                Settings {
                    budget,
                    ..link.setup.settings
                },
                host,
            ),
            origin: link.host(number).1,
            hinted: false,
            began: today,
        }),
    }
}

/// Duel's seats, counted from 0: who hides round `number`, and who guesses.
pub fn seats(number: u32) -> [usize; 2] {
    let hider = (number % 2) as usize;
    [hider, 1 - hider]
}

fn count(tally: &mut Tally, round: &Round, number: u32, mode: Mode) {
    let (won, guesses) = (round.status() == Status::Won, round.turns().len() as u32);
    tally.played += 1;
    if won {
        tally.won += 1;
        tally.best = if tally.best == 0 {
            guesses
        } else {
            tally.best.min(guesses)
        };
    }
    if mode == Mode::Duel {
        tally.points[seats(number)[usize::from(won)]] += 1;
    }
}
