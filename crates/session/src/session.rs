use std::rc::Rc;

use hunch_formats::{
    Day, Fields, Link, Origin, Played, Record, SaveError, Sitting, Source, Stage, Tally,
};
use hunch_rules::{Host, Move, Position, Round, Status, Turn};

use crate::budget::read_budget;
use crate::deal::{begin, deal};
use crate::run::Run;
use crate::{Action, Notes, Objection, Phase, Refusal, World};

/// Play on one link: the current round, and what the rounds before it add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    link: Rc<Link>,
    pub(crate) sitting: Sitting,
    notes: Notes,
    /// Carried from move to move, since there can be a million secrets to sift.
    position: Rc<Position>,
    pub(crate) run: Option<Run>,
    /// Counts every change where all tabs share one game, so that of two saves the later is known.
    pub(crate) step: u32,
}

impl Session {
    /// The first round of `link`.
    pub fn new(link: Rc<Link>, world: &mut dyn World) -> Self {
        let sitting = Sitting::new(deal(&link, 0, world));
        Self::resume(link, sitting, Notes::default())
    }

    pub(crate) fn resume(link: Rc<Link>, sitting: Sitting, notes: Notes) -> Self {
        let position = Rc::new(position_of(&link, &sitting));
        Self {
            link,
            sitting,
            notes,
            position,
            run: None,
            step: 0,
        }
    }

    /// Reads a save that was made for `link`.
    pub fn read(text: &str, link: Rc<Link>) -> Result<Self, SaveError> {
        let sitting = Sitting::decode(text, &link)?;
        let fields = Fields::parse(text);
        let notes = match fields.get("notes") {
            Some(notes) => Notes::decode(notes).ok_or(SaveError::Damaged("notes"))?,
            None => Notes::from_marks(sitting.marks),
        };
        let step = fields.get("step").map_or(Ok(0), str::parse);
        Ok(Self {
            run: Run::read(&fields)?,
            step: step.or(Err(SaveError::Damaged("step")))?,
            ..Self::resume(link, sitting, notes)
        })
    }

    pub fn encode(&self) -> String {
        let mut more = Fields::default();
        if self.notes != Notes::from_marks(self.sitting.marks) {
            more.put("notes", &self.notes.encode());
        }
        if self.step > 0 {
            more.put("step", &self.step);
        }
        if let Some(run) = &self.run {
            run.write(&mut more);
        }
        match more == Fields::default() {
            true => self.sitting.encode(),
            false => format!("{}&{}", self.sitting.encode(), more.encode()),
        }
    }

    pub fn phase(&self) -> Phase<'_> {
        let round = match &self.sitting.stage {
            _ if self.sitting.stopped => return Phase::Stopped(self.sitting.tally),
            Stage::AskSecret => return Phase::AskSecret,
            Stage::AskBudget(_) => return Phase::AskBudget,
            Stage::Play(played) => &played.round,
        };
        match (round.status(), round.host(), round.waiting()) {
            (Status::Won | Status::Lost | Status::GaveUp, ..) => Phase::Over(round),
            (Status::Contradicted, ..) => Phase::Contradicted(round),
            (Status::Playing, Host::Player, Some(guess)) => Phase::Answering(round, guess),
            (Status::Playing, Host::Player, None) => Phase::Thinking(round),
            (Status::Playing, ..) => Phase::Guessing(round),
        }
    }

    /// The session after `action`.
    pub fn apply(&self, action: Action, world: &mut dyn World) -> Result<Self, Refusal> {
        let mut next = self.clone();
        let (link, board) = (&self.link, self.link.setup.settings.board);
        let number = self.sitting.number;
        match (action, self.phase()) {
            (Action::Enter(text), Phase::AskSecret) => {
                let host = Host::Secret(board.read_secret(&text).map_err(Refusal::Secret)?);
                next.sitting.stage = begin(link, number, host, link.setup.settings.budget, world);
            }
            (Action::Enter(text), Phase::AskBudget) => {
                let budget = read_budget(&text)?;
                if let Stage::AskBudget(secret) = self.sitting.stage {
                    next.sitting.stage =
                        begin(link, number, Host::Secret(secret), Some(budget), world);
                }
            }
            (
                Action::Enter(text),
                Phase::Guessing(_) | Phase::Thinking(_) | Phase::Answering(..),
            ) => {
                next.play(
                    Move::Guess(board.read(&text).map_err(Refusal::Entry)?),
                    world,
                )?;
            }
            (Action::Guess(guess), _) => next.play(Move::Guess(guess), world)?,
            (Action::Answer(answer), _) => next.play(Move::Answer(answer), world)?,
            (Action::GiveUp, _) => next.play(Move::GiveUp, world)?,
            (Action::Correct(index, answer), _) => next.correct(index, answer, world)?,
            (Action::TakeBack, _) => next.rewind(self.turns().len().wrapping_sub(1))?,
            (Action::Mark(marking), Phase::Guessing(_)) => {
                next.notes = self.notes.after(marking, board).ok_or(Refusal::OutOfTurn)?;
                next.sitting.marks = next.notes.marks();
            }
            (Action::Hinted, Phase::Guessing(_)) => next.played_mut()?.hinted = true,
            (Action::SecondTry, Phase::Guessing(_) | Phase::Over(_)) => {
                next.played_mut()?.origin = Origin::Retry
            }
            (Action::Recall(record), Phase::Guessing(_)) if self.turns().is_empty() => {
                next.sitting.stage = Stage::Play(record.played);
                next.sitting.stamp = Some(record.stamp);
            }
            (Action::HandedIn, Phase::Over(_)) if self.is_last_round() => {
                next.run.iter_mut().for_each(|run| run.is_handed_in = true)
            }
            (Action::Name(seat, name), _) => next.name(seat, &name)?,
            (Action::NewPair, Phase::AskSecret | Phase::Over(_) | Phase::Stopped(_)) => {
                let in_order = link.source != Source::Random;
                let first = if in_order {
                    number + u32::from(self.is_over())
                } else {
                    0
                };
                next.start_round(first, world);
                (next.sitting.names, next.sitting.tally) = Default::default();
            }
            (Action::Stop, Phase::Over(_)) if !self.is_last_round() => next.sitting.stopped = true,
            (Action::Next, Phase::Over(_) | Phase::Stopped(_)) if !self.is_last_round() => {
                next.start_round(number + 1, world)
            }
            (Action::Replay, Phase::Over(_) | Phase::Stopped(_)) if self.can_replay() => {
                next.start_round(0, world);
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        next.follow(self.turns());
        next.follow_run(self, world);
        next.step = self.step.saturating_add(next.counts_steps().into());
        Ok(next)
    }

    pub(crate) fn start_round(&mut self, number: u32, world: &mut dyn World) {
        let Sitting { tally, stopped, .. } = self.sitting;
        self.notes = Notes::default();
        self.sitting = Sitting {
            number,
            // A duel's score is the pair's, and outlasts a stop.
            tally: if stopped {
                Tally {
                    points: tally.points,
                    ..Tally::default()
                }
            } else {
                tally
            },
            names: self.sitting.names.clone(),
            ..Sitting::new(deal(&self.link, number, world))
        };
    }

    /// Brings the position up to date from the one that `earlier` left.
    fn follow(&mut self, earlier: &[Turn]) {
        match self.turns().strip_prefix(earlier).map(<[Turn]>::to_vec) {
            Some(added) => {
                for turn in added {
                    Rc::make_mut(&mut self.position).narrow(turn);
                }
            }
            None => self.position = Rc::new(position_of(&self.link, &self.sitting)),
        }
    }

    pub(crate) fn played_mut(&mut self) -> Result<&mut Played, Refusal> {
        match &mut self.sitting.stage {
            Stage::Play(played) if !self.sitting.stopped => Ok(played),
            _ => Err(Refusal::OutOfTurn),
        }
    }

    pub fn link(&self) -> &Rc<Link> {
        &self.link
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The secrets that fit every answer.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The round with its circumstances, once it has begun.
    pub fn played(&self) -> Option<&Played> {
        self.sitting.played()
    }

    pub fn round(&self) -> Option<&Round> {
        self.played().map(|played| &played.round)
    }

    pub fn turns(&self) -> &[Turn] {
        self.round().map_or(&[], Round::turns)
    }

    pub fn is_over(&self) -> bool {
        self.sitting.stamp.is_some()
    }

    /// The round, once it has ended.
    pub fn record(&self) -> Option<Record> {
        Some(Record {
            stamp: self.sitting.stamp.clone()?,
            played: self.played()?.clone(),
            grade: None,
        })
    }

    /// Whether the round is a second try, which the history does not keep.
    pub fn is_second_try(&self) -> bool {
        self.played()
            .is_some_and(|played| played.origin == Origin::Retry)
    }

    /// The day whose puzzle this round is. The rounds after it are practice.
    pub fn daily(&self) -> Option<Day> {
        match self.link.source {
            Source::Daily(day) if self.sitting.number == 0 => Some(day),
            _ => None,
        }
    }

    /// Whether the link has a run of secrets to go back to the start of.
    pub fn can_replay(&self) -> bool {
        match self.link.source {
            _ if self.rounds().is_some() => self.is_last_round(),
            Source::Secrets(_) | Source::Seed(_) | Source::Challenge(_) => true,
            _ => false,
        }
    }

    /// Why `text`, if entered, could not win.
    pub fn objection(&self, text: &str) -> Option<Objection> {
        let round = self.round()?;
        Objection::to(round.settings().board.read(text).ok()?, round)
    }
}

fn position_of(link: &Link, sitting: &Sitting) -> Position {
    match sitting.played() {
        Some(played) => played.round.position(),
        None => Position::after(link.setup.settings.board, &[]),
    }
}
