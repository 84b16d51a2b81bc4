//! Bulls and Cows as it is played on paper: both sides hide a code, and they guess in turn.
//!
//! Sides count from 0. Side 0 is the player, and side 1 the friend or the computer.

use std::rc::Rc;

use hunch_formats::together::{Against, MatchLink, MatchRecord, Name, Outcome, Score};
use hunch_formats::{Fields, Item, Link, Record, SaveError, Source, Stamp, dice};
use hunch_rules::{Board, Host, Round, Status, Value};

use crate::{
    Action, Assisted, Game, Grant, Marking, Post, Refusal, Session, Shelf, Shelves, Standing, Want,
    World,
};

const PAIR_KEY: &str = "hunch.match-pair";
const NAMES: [&str; 2] = ["name1", "name2"];
const SIDES: [&str; 2] = ["side1", "side2"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    link: MatchLink,
    /// Counted from 0.
    number: u32,
    /// That of side 0, with this match once it has ended.
    score: Score,
    names: [Name; 2],
    is_stopped: bool,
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

    fn start(&link: &MatchLink, world: &mut dyn World) -> Self {
        let mut first = Self::undealt(link);
        first.deal(world);
        first
    }

    fn apply(&self, action: MatchAction, world: &mut dyn World) -> Result<Self, Refusal> {
        let mut next = self.after(action, world)?;
        match next.phase() {
            MatchPhase::Guessing(side) if !next.early.is_empty() => {
                let guess = next.early.remove(0);
                next.act(side, Action::Enter(guess.to_string()), world)?;
            }
            _ => {}
        }
        if next.record().is_some() {
            next.early.clear();
        }

        Ok(next)
    }

    fn encode(&self) -> String {
        let mut fields = self.pair();
        fields.put_count("round", self.number);
        fields.put_count("stopped", self.is_stopped.into());
        for (name, side) in SIDES.into_iter().zip(&self.sides) {
            side.iter()
                .for_each(|session| fields.put(name, &session.encode()));
        }
        fields.put_list("early", &mut self.early.iter().map(Value::to_string));
        fields.encode()
    }

    fn decode(text: &str, &link: &MatchLink) -> Result<Self, SaveError> {
        let (fields, mut game) = (Fields::parse(text), Self::undealt(link));
        fields.check_version()?;
        game.read_pair(&fields)?;
        (game.number, game.is_stopped) = (
            fields.count("round")?,
            fields.switch("stopped")? == Some(true),
        );
        for (name, side) in SIDES.into_iter().zip(&mut game.sides) {
            let session = fields
                .get(name)
                .map(|save| Session::read(&Fields::parse(save), side_link(link)));
            *side = session.transpose()?.map(Rc::new);
        }
        for guess in fields.list("early") {
            game.early.push(
                Board::Codes(link.shape)
                    .read(guess)
                    .or(Err(SaveError::Damaged("early")))?,
            );
        }
        let is_dealt = link.against == Against::Friend || game.sides[0].is_some();
        is_dealt.then_some(game).ok_or(SaveError::Damaged("side1"))
    }

    fn standing(&self) -> Standing {
        match self.phase() {
            MatchPhase::Hiding(0) if self.number == 0 => Standing::Untouched,
            MatchPhase::Over(_) | MatchPhase::Stopped(_) => Standing::Finished,
            _ => Standing::UnderWay,
        }
    }

    fn results(&self, before: &Self) -> Vec<Post> {
        let record = self.record().filter(|_| before.record().is_none());
        Vec::from_iter(record.map(|record| Post::Item(record.item())))
    }

    fn afresh(&self, _: &MatchLink, world: &mut dyn World) -> Option<Self> {
        self.after(MatchAction::Next, world).ok()
    }

    /// Two friends keep their names and their score through a change of size.
    fn take_beside(&mut self, shelves: &dyn Shelves) {
        if let Some(pair) = shelves
            .get(Shelf::Browser, PAIR_KEY)
            .filter(|_| self.link.against == Against::Friend)
        {
            self.read_pair(&Fields::parse(&pair)).ok();
        }
    }

    fn keep_beside(&self, shelves: &mut dyn Shelves) {
        if self.link.against == Against::Friend
            && !shelves.set(Shelf::Browser, PAIR_KEY, &self.pair().encode())
        {
            shelves.remove(Shelf::Browser, PAIR_KEY);
        }
    }
}

impl Assisted for Match {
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
}

impl Match {
    fn undealt(link: MatchLink) -> Self {
        let (number, score, names, is_stopped, sides, early) = Default::default();
        Self {
            link,
            number,
            score,
            names,
            is_stopped,
            sides,
            early,
        }
    }

    /// The names and the score, as the start of a save.
    fn pair(&self) -> Fields {
        let (mut fields, Score { won, lost, drawn }) = (Fields::versioned(), self.score);
        for (name, count) in [("won", won), ("lost", lost), ("drawn", drawn)] {
            fields.put_count(name, count);
        }
        for (field, name) in NAMES
            .into_iter()
            .zip(&self.names)
            .filter(|side| !side.1.is_empty())
        {
            fields.put(field, name);
        }
        fields
    }

    fn read_pair(&mut self, fields: &Fields) -> Result<(), SaveError> {
        self.score = Score {
            won: fields.count("won")?,
            lost: fields.count("lost")?,
            drawn: fields.count("drawn")?,
        };
        for (field, name) in NAMES.into_iter().zip(&mut self.names) {
            *name =
                Name::read(fields.get(field).unwrap_or("")).or(Err(SaveError::Damaged(field)))?;
        }
        Ok(())
    }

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
        match self.is_stopped {
            true => MatchPhase::Stopped(self.score),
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
            (MatchAction::Computed(guess), Thinking) => {
                next.act(1, Action::Enter(guess.to_string()), world)?
            }
            (MatchAction::Mark(side, marking), Guessing(_) | Thinking) => {
                next.act(side, Action::Mark(marking), world)?;
            }
            (MatchAction::Hinted, Guessing(side)) if self.link.hints => {
                next.act(side, Action::Hinted, world)?;
            }
            (MatchAction::GiveUp, Guessing(side)) => next.act(side, Action::GiveUp, world)?,
            (MatchAction::GiveUp, Thinking) => next.act(0, Action::GiveUp, world)?,
            (MatchAction::Name(side @ 0..2, name), _) => next.names[side] = name,
            (MatchAction::Stop, Over(_)) => next.is_stopped = true,
            (MatchAction::Next, phase @ (Over(_) | Stopped(_))) => {
                next.number += 1;
                if matches!(phase, Stopped(_)) {
                    (next.number, next.score, next.is_stopped) = Default::default();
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

    fn hide(&mut self, hider: usize, code: Value, world: &mut dyn World) {
        let round = Round::new(self.link.setup().settings, Host::Secret(code));
        let session = Session::begin(side_link(self.link), self.number, round, world);
        self.sides[1 - hider] = Some(Rc::new(session));
    }

    fn act(&mut self, side: usize, action: Action, world: &mut dyn World) -> Result<(), Refusal> {
        let session = self.side(side).ok_or(Refusal::OutOfTurn)?;
        self.sides[side] = Some(Rc::new(session.apply(action, world)?));
        if let MatchPhase::Over(outcome) = self.phase() {
            self.score = self.score.with(outcome);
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
        Some(self.side(side)?.round())
    }

    /// The side that guesses first.
    pub fn starter(&self) -> usize {
        (self.number % 2) as usize
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    /// The score of side 0.
    pub fn score(&self) -> Score {
        self.score
    }

    pub fn names(&self) -> &[Name; 2] {
        &self.names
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
        Some(MatchRecord {
            stamp: self.last_stamp()?,
            link: self.link,
            outcome,
            turns,
        })
    }

    fn last_stamp(&self) -> Option<Stamp> {
        let sides = self.sides.iter().flatten();
        let stamps = sides.filter_map(|side| side.stamp.clone());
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
