//! The rounds played on one link. Duel, You hide, a match and a class each play theirs through it.

use std::rc::Rc;

use hunch_formats::{Day, Fields, Link, Origin, Played, Record, SaveError, Source, Stamp, dice};
use hunch_rules::{Host, Move, MoveError, Position, Round, Settings, Status, Turn};

use crate::run::Run;
use crate::{Action, Moment, Notes, Objection, Refusal, World};

/// A daily that was begun on its day still counts for it until this hour of the next.
const GRACE_HOURS: u8 = 3;

/// Play on one link: the current round, and what the rounds before it add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    link: Rc<Link>,
    number: u32,
    pub(crate) played: Played,
    pub(crate) stamp: Option<Stamp>,
    pub(crate) tally: Tally,
    is_stopped: bool,
    notes: Notes,
    /// Carried from move to move, since there can be a million secrets to sift.
    pub(crate) position: Rc<Position>,
    pub(crate) run: Option<Run>,
    /// How many rounds there are, in a class.
    pub(crate) rounds: Option<u8>,
}

/// The sum of the rounds finished since play last started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    /// Those in which the secret was found.
    pub won: u32,
    /// The fewest guesses in a win, or 0.
    pub best: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase<'a> {
    Guessing(&'a Round),
    /// The player is to say whether there is another round.
    Over(&'a Round),
    /// There was not.
    Stopped(Tally),
}

impl Session {
    /// Round `number` of `link`, counted from 0. A secret that the link does not fix is drawn.
    pub fn deal(link: Rc<Link>, number: u32, world: &mut dyn World) -> Self {
        let settings = link.setup.settings;
        let host = (link.host(number).0)
            .unwrap_or_else(|| Host::Secret(dice::draw(settings.board, &mut || world.roll())));
        Self::begin(link, number, Round::new(settings, host), world)
    }

    /// The session of `link` whose round `number` is `round`.
    pub(crate) fn begin(link: Rc<Link>, number: u32, round: Round, world: &mut dyn World) -> Self {
        let played = Played {
            mode: link.setup.mode,
            pieces: link.setup.pieces,
            round,
            origin: link.host(number).1,
            hinted: false,
            began: world.now().today,
        };
        let run = (played.origin == Origin::Challenge).then(|| Run::new(world.run_id()));
        Self {
            run,
            ..Self::of(link, number, played)
        }
    }

    fn of(link: Rc<Link>, number: u32, played: Played) -> Self {
        Self {
            link,
            number,
            position: Rc::new(played.round.position()),
            played,
            stamp: None,
            tally: Tally::default(),
            is_stopped: false,
            notes: Notes::default(),
            run: None,
            rounds: None,
        }
    }

    /// Reads a save that was made for `link`.
    pub(crate) fn read(fields: &Fields, link: Rc<Link>) -> Result<Self, SaveError> {
        fields.check_version()?;
        let (mut played, setup) = (Played::read(fields)?, link.setup);
        if played.mode != setup.mode || played.round.settings().board != setup.settings.board {
            return Err(SaveError::Damaged("mode"));
        }
        played.pieces = setup.pieces;
        // All links to a daily share its save. Until the first guess, this link's switches hold.
        if matches!(played.origin, Origin::Daily(_))
            && played.round.turns().is_empty()
            && !played.round.status().is_over()
        {
            let settings = Settings {
                strict: setup.settings.strict,
                ..played.round.settings()
            };
            played.round = Round::new(settings, played.round.host());
        }
        let mut session = Self::of(link, fields.count("round")?, played);
        session.tally = Tally::read(fields)?;
        session.notes = Notes::read(fields)?;
        if session.round().status().is_over() {
            session.stamp = Some(Stamp::read(fields)?);
            session.is_stopped = fields.switch("stopped")? == Some(true);
        }
        session.run = Run::read(fields, &session.link, session.number)?;
        Ok(session)
    }

    /// Its save, to which a game around it may add.
    pub(crate) fn fields(&self) -> Fields {
        let mut fields = Fields::versioned();
        fields.put_count("round", self.number);
        self.tally.write(&mut fields);
        fields.put_count("stopped", self.is_stopped.into());
        self.stamp.iter().for_each(|stamp| stamp.write(&mut fields));
        self.played.write(&mut fields);
        self.notes.save(&mut fields);
        self.run.iter().for_each(|run| run.write(&mut fields));
        fields
    }

    pub fn phase(&self) -> Phase<'_> {
        match self.is_over() {
            _ if self.is_stopped => Phase::Stopped(self.tally),
            true => Phase::Over(self.round()),
            false => Phase::Guessing(self.round()),
        }
    }

    /// The session after `action`.
    pub(crate) fn after(&self, action: Action, world: &mut dyn World) -> Result<Self, Refusal> {
        let (mut next, board) = (self.clone(), self.link.setup.settings.board);
        match (action, self.phase()) {
            (Action::Enter(text), Phase::Guessing(_)) => next.play(
                Move::Guess(board.read(&text).map_err(Refusal::Entry)?),
                world,
            )?,
            (Action::GiveUp, Phase::Guessing(_)) => next.play(Move::GiveUp, world)?,
            (Action::Mark(marking), Phase::Guessing(_)) => {
                next.notes = self.notes.after(marking, board).ok_or(Refusal::OutOfTurn)?
            }
            (Action::Hinted, Phase::Guessing(_)) => next.played.hinted = true,
            (Action::Recall(Some(record)), Phase::Guessing(_)) if self.turns().is_empty() => {
                next = Self::of(self.link.clone(), self.number, record.played);
                next.stamp = Some(record.stamp);
            }
            (Action::Recall(_), _) => next.played.origin = Origin::Retry,
            (Action::Stop, Phase::Over(_)) if !self.is_last_round() => next.is_stopped = true,
            (Action::Next, Phase::Over(_) | Phase::Stopped(_)) if !self.is_last_round() => {
                next = self.followed_by(self.number + 1, world)
            }
            (Action::Replay, Phase::Over(_) | Phase::Stopped(_)) if self.can_replay() => {
                next = self.followed_by(0, world)
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(next)
    }

    fn followed_by(&self, number: u32, world: &mut dyn World) -> Self {
        let mut next = Self::deal(self.link.clone(), number, world);
        if !self.is_stopped {
            next.tally = self.tally;
        }
        // Only the first go at a friend's secrets counts.
        if self.run.is_some() && next.run.is_some() && (number == 0 || self.is_second_try()) {
            next.played.origin = Origin::Retry;
        }
        next.run = self.run.as_ref().map(|run| Run {
            id: run.id,
            last: self
                .last_of_run()
                .map(|(number, played)| (number, played.clone())),
        });
        next.rounds = self.rounds;
        next
    }

    pub(crate) fn play(&mut self, played_move: Move, world: &mut dyn World) -> Result<(), Refusal> {
        let (now, played) = (world.now(), &mut self.played);
        let turns = played.round.turns().len();
        // A look at a round does not begin it.
        if turns == 0 {
            played.began = now.today;
        }
        played
            .round
            .apply(played_move)
            .map_err(|error| match (error, played_move) {
                (MoveError::Strict(_), Move::Guess(guess)) => {
                    Objection::to(guess, &played.round).map_or(Refusal::OutOfTurn, Refusal::Strict)
                }
                (MoveError::ImpossibleAnswer, _) => Refusal::ImpossibleAnswer,
                _ => Refusal::OutOfTurn,
            })?;
        if let Some(&turn) = played.round.turns().get(turns) {
            Rc::make_mut(&mut self.position).narrow(turn);
        }
        if played.round.status().is_over() {
            if matches!(played.origin, Origin::Daily(day) if is_late(day, now)) {
                played.began = now.today;
            }
            self.stamp = Some(world.stamp());
            let round = &played.round;
            self.tally.add(
                round.status(),
                round.turns().len(),
                round.host() == Host::Player,
            );
        }
        Ok(())
    }

    pub fn link(&self) -> &Rc<Link> {
        &self.link
    }

    /// The round's number, counted from 0.
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The secrets that fit every answer.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The round with its circumstances.
    pub fn played(&self) -> &Played {
        &self.played
    }

    pub fn round(&self) -> &Round {
        &self.played.round
    }

    pub fn turns(&self) -> &[Turn] {
        self.round().turns()
    }

    pub fn is_over(&self) -> bool {
        self.stamp.is_some()
    }

    /// Whether the player has said that was the last round.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// The round, once it has ended.
    pub fn record(&self) -> Option<Record> {
        Some(Record {
            stamp: self.stamp.clone()?,
            played: self.played.clone(),
            grade: None,
        })
    }

    /// Whether the round is a second try, which the history does not keep.
    pub fn is_second_try(&self) -> bool {
        self.played.origin == Origin::Retry
    }

    /// The day whose puzzle this round is. The rounds after it are practice.
    pub fn daily(&self) -> Option<Day> {
        match self.link.source {
            Source::Daily(day) if self.number == 0 => Some(day),
            _ => None,
        }
    }

    /// How many rounds there are, if it is a class.
    pub fn rounds(&self) -> Option<u8> {
        self.rounds
    }

    /// Whether no round follows this one.
    pub fn is_last_round(&self) -> bool {
        self.rounds
            .is_some_and(|rounds| self.number + 1 >= rounds.into())
    }

    /// Whether the link has a run of secrets to go back to the start of.
    pub fn can_replay(&self) -> bool {
        self.rounds.is_none()
            && matches!(
                self.link.source,
                Source::Secrets(_) | Source::Seed(_) | Source::Challenge(_)
            )
    }

    /// Whether this is a first try at a friend's secret, and not the practice or the replay after it.
    pub fn is_in_run(&self) -> bool {
        self.run.is_some() && self.played.origin == Origin::Challenge
    }

    /// Whether its link is a friend's challenge or reply.
    pub fn is_with_friend(&self) -> bool {
        self.run.is_some()
    }

    /// The last first try at a friend's secret to have ended, with its number.
    pub(crate) fn last_of_run(&self) -> Option<(u32, &Played)> {
        match self.is_in_run() && self.is_over() {
            true => Some((self.number, &self.played)),
            false => self
                .run
                .as_ref()?
                .last
                .as_ref()
                .map(|(number, played)| (*number, played)),
        }
    }

    /// Why `text`, if entered, could not win.
    pub fn objection(&self, text: &str) -> Option<Objection> {
        Objection::to(self.round().settings().board.read(text).ok()?, self.round())
    }
}

impl Tally {
    pub(crate) fn add(&mut self, status: Status, guesses: usize, is_hidden_by_player: bool) {
        let (is_won, guesses) = (status == Status::Won, guesses as u32);
        self.played += 1;
        self.won += u32::from(is_won);
        // The computer's finds are not the player's best round.
        if is_won && !is_hidden_by_player && (self.best == 0 || guesses < self.best) {
            self.best = guesses;
        }
    }

    pub(crate) fn read(fields: &Fields) -> Result<Self, SaveError> {
        Ok(Self {
            played: fields.count("played")?,
            won: fields.count("won")?,
            best: fields.count("best")?,
        })
    }

    pub(crate) fn write(self, fields: &mut Fields) {
        fields.put_count("played", self.played);
        fields.put_count("won", self.won);
        fields.put_count("best", self.best);
    }
}

pub(crate) fn is_late(day: Day, now: Moment) -> bool {
    match now.today.daily_number() - day.daily_number() {
        ..=0 => false,
        1 => now.hour >= GRACE_HOURS,
        _ => true,
    }
}
