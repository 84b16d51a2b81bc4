//! Bulls and Cows as it is played on paper: both sides hide a code, and they guess in turn.
//!
//! Sides count from 0. Side 0 is the player, and side 1 the friend or the computer.

use std::rc::Rc;

use hunch_formats::together::{Against, MatchLink, MatchRecord, MatchSave, Name, Outcome, Score};
use hunch_formats::{Item, Link, Record, SaveError, Sitting, Source, Stamp, dice};
use hunch_rules::{Board, Host, Round, Status, Value};

use crate::deal::begin;
use crate::{Action, Game, Grant, Marking, Notes, Post, Refusal, Session, Standing, Want, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    link: MatchLink,
    /// Its `sides` are filled only to be written.
    save: MatchSave,
    /// Each side's guesses, from when the other has hidden a code.
    sides: [Option<Rc<Session>>; 2],
    /// Guesses that were entered while the computer was thinking, and wait for their turns.
    early: Vec<Value>,
}

/// What is waiting for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchPhase {
    /// This side is to hide a code.
    Hiding(usize),
    /// The person on this side is to guess.
    Guessing(usize),
    /// The computer is to guess.
    Thinking,
    /// It has ended like this for side 0, and another may follow.
    Over(Outcome),
    /// None did. This is the score of side 0.
    Stopped(Score),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MatchAction {
    /// Typed text: a code to hide, or a guess.
    Enter(String),
    /// The side that is hiding has a code picked for it.
    Pick,
    /// The computer's guess.
    Computed(Value),
    /// A change to this side's notes, in turn or not.
    Mark(usize, Marking),
    Hinted,
    GiveUp,
    Name(usize, Name),
    Stop,
    Next,
}

impl Game for Match {
    type Link = MatchLink;
    type Action = MatchAction;

    fn key(link: &MatchLink) -> String {
        link.query()
    }

    fn board(link: &MatchLink) -> Option<Board> {
        Some(Board::Codes(link.shape))
    }

    fn start(&link: &MatchLink, world: &mut dyn World) -> Self {
        let (save, sides, early) = Default::default();
        let mut first = Self {
            link,
            save,
            sides,
            early,
        };
        first.deal(world);
        first
    }

    fn apply(&self, action: MatchAction, world: &mut dyn World) -> Result<Self, Refusal> {
        let mut next = self.after(action, world)?;
        match next.phase() {
            MatchPhase::Guessing(side) if !next.early.is_empty() => {
                let guess = next.early.remove(0);
                next.act(side, Action::Guess(guess), world)?;
            }
            _ => {}
        }
        if next.record().is_some() {
            next.early.clear();
        }
        next.save.step += 1;
        Ok(next)
    }

    fn encode(&self) -> String {
        let mut save = self.save.clone();
        save.sides = [0, 1].map(|side| self.side(side).map(|session| session.encode()));
        let early = self.early.iter().map(|guess| format!("&early={guess}"));
        save.encode() + &early.collect::<String>()
    }

    fn decode(text: &str, &link: &MatchLink) -> Result<Self, SaveError> {
        let mut save = MatchSave::decode(text)?;
        let [first, second] = std::mem::take(&mut save.sides).map(|side| {
            let session = side.map(|text| Session::read(&text, side_link(link)));
            session.transpose().map(|session| session.map(Rc::new))
        });
        let typed = text
            .split('&')
            .filter_map(|field| field.strip_prefix("early="));
        let early: Result<_, _> = typed
            .map(|guess| Board::Codes(link.shape).read(guess))
            .collect();
        let (sides, early) = (
            [first?, second?],
            early.or(Err(SaveError::Damaged("early")))?,
        );
        let is_dealt = link.against == Against::Friend || sides[0].is_some();
        is_dealt
            .then_some(Self {
                link,
                save,
                sides,
                early,
            })
            .ok_or(SaveError::Damaged("side1"))
    }

    fn standing(&self) -> Standing {
        match self.phase() {
            MatchPhase::Hiding(0) if self.score().played() == 0 => Standing::Untouched,
            MatchPhase::Over(_) | MatchPhase::Stopped(_) => Standing::Finished,
            _ => Standing::UnderWay,
        }
    }

    fn results(&self, before: &Self) -> Vec<Post> {
        let record = self.record().filter(|_| before.record().is_none());
        Vec::from_iter(record.map(|record| Post::Item(record.item())))
    }

    fn wants(&self) -> Option<Want> {
        let round = self
            .round(1)
            .filter(|_| self.phase() == MatchPhase::Thinking)?;
        Some(Want::Guess(round.clone(), Some(self.link.against)))
    }

    fn granted(grant: Grant) -> Option<MatchAction> {
        match grant {
            Grant::Guess(guess) => Some(MatchAction::Computed(guess)),
            Grant::Puzzle(_) => None,
        }
    }

    fn is_behind(&self, other: &Self) -> bool {
        other.save.step > self.save.step
    }

    fn reopen(&mut self, _: &MatchLink, world: &mut dyn World) {
        let ended = self.last_stamp().filter(|_| self.save.stopped);
        if ended.is_some_and(|stamp| world.now().is_days_after(stamp.ended)) {
            *self = self
                .apply(MatchAction::Next, world)
                .unwrap_or_else(|_| self.clone());
        }
    }
}

impl Match {
    pub fn phase(&self) -> MatchPhase {
        let [own, other] = match [self.round(0), self.round(1)] {
            [_, None] => return MatchPhase::Hiding(0),
            [None, _] => return MatchPhase::Hiding(1),
            [Some(own), Some(other)] => [own, other],
        };
        let is_level = own.turns().len() == other.turns().len();
        let outcome = match (own.status(), other.status()) {
            (Status::GaveUp, _) => Outcome::Lost,
            (_, Status::GaveUp) => Outcome::Won,
            (Status::Won, Status::Won) => Outcome::Drawn,
            (Status::Won, _) if is_level => Outcome::Won,
            (_, Status::Won) if is_level => Outcome::Lost,
            _ => {
                return match self.starter() ^ usize::from(!is_level) {
                    1 if self.link.against != Against::Friend => MatchPhase::Thinking,
                    side => MatchPhase::Guessing(side),
                };
            }
        };
        match self.save.stopped {
            true => MatchPhase::Stopped(self.save.score),
            false => MatchPhase::Over(outcome),
        }
    }

    fn after(&self, action: MatchAction, world: &mut dyn World) -> Result<Self, Refusal> {
        use MatchPhase::{Guessing, Hiding, Over, Stopped, Thinking};
        let (mut next, board) = (self.clone(), self.link.setup().settings.board);
        match (action, self.phase()) {
            (MatchAction::Enter(text), Hiding(side)) => {
                let code = board.read_secret(&text).map_err(Refusal::Secret)?;
                next.hide(side, code, world);
            }
            (MatchAction::Pick, Hiding(side)) => next.pick(side, world),
            (MatchAction::Enter(text), Guessing(side)) => {
                next.act(side, Action::Enter(text), world)?
            }
            (MatchAction::Enter(text), Thinking) => {
                next.early.push(board.read(&text).map_err(Refusal::Entry)?)
            }
            (MatchAction::Computed(guess), Thinking) => next.act(1, Action::Guess(guess), world)?,
            (MatchAction::Mark(side, marking), Guessing(_) | Thinking) => {
                next.act(side, Action::Mark(marking), world)?;
            }
            (MatchAction::Hinted, Guessing(side)) if self.link.hints => {
                next.act(side, Action::Hinted, world)?;
            }
            (MatchAction::GiveUp, Guessing(side)) => next.act(side, Action::GiveUp, world)?,
            (MatchAction::GiveUp, Thinking) => next.act(0, Action::GiveUp, world)?,
            (MatchAction::Name(side @ 0..2, name), _) => next.save.names[side] = name,
            (MatchAction::Stop, Over(_)) => next.save.stopped = true,
            (MatchAction::Next, phase @ (Over(_) | Stopped(_))) => {
                next.save.number += 1;
                if matches!(phase, Stopped(_)) {
                    (next.save.number, next.save.score, next.save.stopped) = Default::default();
                }
                next.deal(world);
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(next)
    }

    fn deal(&mut self, world: &mut dyn World) {
        self.sides = Default::default();
        if self.link.against != Against::Friend {
            self.pick(1, world);
        }
    }

    fn pick(&mut self, hider: usize, world: &mut dyn World) {
        let code = dice::draw(self.link.setup().settings.board, &mut || world.roll());
        self.hide(hider, code, world);
    }

    fn hide(&mut self, hider: usize, code: Value, world: &dyn World) {
        let link = side_link(self.link);
        let mut sitting = Sitting::new(begin(&link, 0, Host::Secret(code), None, world));
        sitting.number = self.save.number;
        self.sides[1 - hider] = Some(Rc::new(Session::resume(link, sitting, Notes::default())));
    }

    fn act(&mut self, side: usize, action: Action, world: &mut dyn World) -> Result<(), Refusal> {
        let session = self.side(side).ok_or(Refusal::OutOfTurn)?;
        self.sides[side] = Some(Rc::new(session.apply(action, world)?));
        if let MatchPhase::Over(outcome) = self.phase() {
            self.save.score = self.save.score.with(outcome);
        }
        Ok(())
    }

    pub fn link(&self) -> MatchLink {
        self.link
    }

    /// The guesses and the notes of `side`, once the other has hidden a code.
    pub fn side(&self, side: usize) -> Option<&Rc<Session>> {
        self.sides.get(side)?.as_ref()
    }

    fn round(&self, side: usize) -> Option<&Round> {
        self.side(side)?.round()
    }

    /// The side that guesses first.
    pub fn starter(&self) -> usize {
        (self.save.number % 2) as usize
    }

    pub fn number(&self) -> u32 {
        self.save.number
    }

    /// The score of side 0.
    pub fn score(&self) -> Score {
        self.save.score
    }

    pub fn names(&self) -> &[Name; 2] {
        &self.save.names
    }

    /// Whether the starter has found the code, and the other side has one guess to draw level.
    pub fn is_last_chance(&self) -> bool {
        let found = |round: &Round| round.status() == Status::Won;
        matches!(self.phase(), MatchPhase::Guessing(_) | MatchPhase::Thinking)
            && self.round(self.starter()).is_some_and(found)
    }

    /// The code that `hider` hid, if the screen may show it now.
    pub fn shown_code(&self, hider: usize) -> Option<Value> {
        let is_own = hider == 0 && self.link.against != Against::Friend;
        let has_ended = matches!(self.phase(), MatchPhase::Over(_) | MatchPhase::Stopped(_));
        let code = self.round(1usize.checked_sub(hider)?)?.secret();
        code.filter(|_| is_own || has_ended)
    }

    /// The round of `side` for a review, once the match is over. One that was cut short ends there.
    pub fn review(&self, side: usize, world: &mut dyn World) -> Option<Record> {
        let session = self.side(side).filter(|_| self.record().is_some())?;
        session
            .record()
            .or_else(|| session.apply(Action::GiveUp, world).ok()?.record())
    }

    /// The match for the history, once it is over.
    pub fn record(&self) -> Option<MatchRecord> {
        let MatchPhase::Over(outcome) = self.phase() else {
            return None;
        };
        let turns = self.round(0)?.turns().len() as u32;
        Some(MatchRecord::new(
            self.last_stamp()?,
            self.link,
            outcome,
            turns,
        ))
    }

    fn last_stamp(&self) -> Option<Stamp> {
        let sides = self.sides.iter().flatten();
        let stamps = sides.filter_map(|side| side.sitting().stamp.clone());
        stamps.max_by_key(|stamp| stamp.ended)
    }
}

fn side_link(link: MatchLink) -> Rc<Link> {
    let (setup, source) = (link.setup(), Source::Random);
    Rc::new(Link { setup, source })
}

/// The score of side 0 against each opponent that the stored matches have.
pub fn scores_by_opponent(items: &[Item]) -> Vec<(Against, Score)> {
    let mut scores: Vec<_> = Against::ALL
        .iter()
        .map(|&a| (a, Score::default()))
        .collect();
    for record in items.iter().flat_map(MatchRecord::of_item) {
        for (_, score) in scores.iter_mut().filter(|row| row.0 == record.link.against) {
            *score = score.with(record.outcome);
        }
    }
    scores.retain(|row| row.1.played() > 0);
    scores
}
