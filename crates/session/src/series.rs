//! A session as a [`Game`]: where its rounds are kept, and which tab's save wins.

use std::rc::Rc;

use hunch_formats::{Link, Origin, SaveError, Source, Stage};

use hunch_rules::{Board, Value};

use crate::deal::deal;
use crate::run::Run;
use crate::{
    Action, Game, Grant, Phase, Post, Refusal, Session, Shelf, Shelves, Slot, Standing, Want,
    World, duel,
};

/// A link's rounds, and what they are played for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub link: Rc<Link>,
    pub(crate) key: String,
    pub(crate) purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Play,
    /// One second try, in this tab.
    Retry,
    /// All tabs share one run through a challenge, or through a class of this many rounds.
    Run(Option<u8>),
}

impl Slot<Session> {
    pub fn of(link: Rc<Link>) -> Self {
        let (key, purpose) = match link.source {
            // One try a day, whatever switches the link has.
            Source::Daily(day) => (format!("daily={day}"), Purpose::Play),
            Source::Challenge(_) => (link.query(), Purpose::Run(None)),
            _ => (link.query(), Purpose::Play),
        };
        Self::new(Series { link, key, purpose })
    }

    /// Makes way for a first round, if the last has ended or a secret is set anew.
    pub fn start_over(&self, shelves: &mut dyn Shelves, world: &mut dyn World) {
        let source = &self.link().link.source;
        let is_idle = |saved: &Session| matches!(source, Source::Secrets(_)) || saved.is_over();
        if self
            .read(self.store.own(shelves))
            .as_ref()
            .is_some_and(is_idle)
        {
            self.store.forget_own(shelves);
        }
        match self.read(self.store.shared(shelves)).filter(is_idle) {
            // The hider's turn passes on, as after Play again.
            Some(ended) if duel::is_shared(ended.link()) => {
                drop(self.apply(&ended, Action::Next, shelves, world))
            }
            Some(ended) if ended.daily().is_none() && ended.run.is_none() => {
                self.store.forget_shared(shelves)
            }
            _ => {}
        }
    }

    /// Begins the pair's next round of Duel with `secret` hidden, whatever was under way.
    pub fn hide(&self, secret: Value, shelves: &mut dyn Shelves, world: &mut dyn World) {
        let mut duel = self.open(shelves, world).game;
        duel.start_round(duel.sitting.number + u32::from(duel.is_over()), world);
        self.apply(&duel, Action::Enter(secret.to_string()), shelves, world)
            .ok();
    }

    /// Goes back from the practice after a daily to its result, unless a round is under way.
    pub fn leave_practice(&self, shelves: &mut dyn Shelves) {
        if matches!(self.link().link.source, Source::Daily(_))
            && self
                .read(self.store.own(shelves))
                .is_some_and(|own| own.is_idle_practice())
            && self.store.shared(shelves).is_some()
        {
            self.store.forget_own(shelves);
        }
    }
}

impl Game for Session {
    type Link = Series;
    type Action = Action;

    fn key(series: &Series) -> String {
        series.key.clone()
    }

    fn board(series: &Series) -> Option<Board> {
        Some(series.link.setup.settings.board)
    }

    fn start(series: &Series, world: &mut dyn World) -> Self {
        Self::new(series.link.clone(), world)
    }

    fn apply(&self, action: Action, world: &mut dyn World) -> Result<Self, Refusal> {
        Self::apply(self, action, world)
    }

    fn encode(&self) -> String {
        Self::encode(self)
    }

    fn decode(text: &str, series: &Series) -> Result<Self, SaveError> {
        let mut session = Self::read(text, series.link.clone())?;
        if let Purpose::Run(Some(rounds)) = series.purpose {
            let run = session.run.as_mut().ok_or(SaveError::Damaged("run"))?;
            run.limit(rounds, session.sitting.number)?;
        }
        Ok(session)
    }

    fn standing(&self) -> Standing {
        let is_hidden = matches!(self.sitting.stage, Stage::AskBudget(_))
            || duel::is_shared(self.link()) && self.played().is_some();
        match self.is_over() {
            _ if self.is_run_open() => Standing::UnderWay,
            true => Standing::Finished,
            false if is_hidden || self.sitting.is_under_way() => Standing::UnderWay,
            false => Standing::Untouched,
        }
    }

    fn results(&self, before: &Self) -> Vec<Post> {
        if self.sitting.stamp == before.sitting.stamp || self.is_second_try() {
            return Vec::new();
        }
        // Only the hiding player's answers can be taken back.
        let is_reopened = before.can_take_back() && self.sitting.number == before.sitting.number;
        let undone = before.sitting.stamp.clone().filter(|_| is_reopened);
        let withdrawal = undone.map(|stamp| Post::Withdrawal(stamp.id));
        withdrawal
            .into_iter()
            .chain(self.record().map(Post::Round))
            .collect()
    }

    fn wants(&self) -> Option<Want> {
        match self.phase() {
            Phase::Thinking(round) => Some(Want::Guess(round.clone(), None)),
            _ => None,
        }
    }

    fn granted(grant: Grant) -> Option<Action> {
        match grant {
            Grant::Guess(guess) => Some(Action::Guess(guess)),
            Grant::Puzzle(_) => None,
        }
    }

    fn reach(&self, series: &Series) -> Option<Shelf> {
        // The result of a daily or a run stays, whatever follows it.
        let is_shared = match (series.purpose, &series.link.source) {
            (Purpose::Retry, _) | (_, Source::Secrets(_)) => false,
            (Purpose::Run(_), _) => self.is_in_run() && !self.sitting.stopped,
            (_, Source::Daily(_)) => self.daily().is_some() && !self.sitting.stopped,
            _ => true,
        };
        Some(if is_shared {
            Shelf::Browser
        } else {
            Shelf::Tab
        })
    }

    fn is_taken_up(&self) -> bool {
        let is_seeded = matches!(self.link().source, Source::Seed(_)) && self.run.is_none();
        !is_seeded || self.standing() == Standing::UnderWay
    }

    fn is_behind(&self, other: &Self) -> bool {
        // A try at a daily is the first if it has ended, or has guesses that this one lacks.
        let is_first_try = || other.is_over() || !self.turns().starts_with(other.turns());
        match &self.run {
            _ if self.daily().is_some() => is_first_try(),
            Some(_) if !self.is_in_run() => self.is_idle_practice(),
            _ => self.counts_steps() && other.step > self.step,
        }
    }

    fn catch_up(&mut self, other: Option<Self>, shelves: &dyn Shelves) -> bool {
        let mut has_place = true;
        match other {
            Some(other) if self.daily().is_some() => self.note_other_try(&other),
            Some(later) if self.counts_steps() && later.step > self.step => {
                let asks_alike =
                    std::mem::discriminant(&later.phase()) == std::mem::discriminant(&self.phase());
                has_place =
                    later.sitting.number == self.sitting.number && asks_alike && !later.is_over();
                *self = later;
            }
            _ => {}
        }
        self.load_pair(shelves);
        has_place
    }

    fn reopen(&mut self, series: &Series, world: &mut dyn World) {
        if let (Purpose::Run(rounds), None) = (series.purpose, &self.run) {
            self.run = Some(Run::start(rounds, world));
        }
        let ended = self.sitting.stamp.as_ref().filter(|_| self.sitting.stopped);
        if ended.is_some_and(|stamp| world.now().is_days_after(stamp.ended)) {
            *self = Self::apply(self, Action::Next, world).unwrap_or_else(|_| self.clone());
        }
        // Nothing about a daily is fixed before a guess, so this link's switches hold.
        if self.daily().is_some()
            && self.standing() == Standing::Untouched
            && let (Stage::Play(dealt), Ok(played)) =
                (deal(&series.link, 0, world), self.played_mut())
        {
            played.round = dealt.round;
        }
        if let (Purpose::Retry, Ok(played)) = (series.purpose, self.played_mut()) {
            played.origin = Origin::Retry;
        }
    }

    fn keep_beside(&self, shelves: &mut dyn Shelves) {
        self.save_pair(shelves);
    }
}

impl Session {
    /// Whether it has gone on past the link's own secrets, and has no round under way.
    fn is_idle_practice(&self) -> bool {
        self.link().fixed_secret(self.sitting.number).is_none() && !self.sitting.is_under_way()
    }

    /// A hint in any try at a daily marks them all, and only the first try counts.
    fn note_other_try(&mut self, other: &Self) {
        let (is_second, is_open) = (self.is_behind(other), !self.is_over());
        if let (true, Ok(played)) = (is_open, self.played_mut()) {
            played.hinted |= other.played().is_some_and(|other| other.hinted);
            if is_second {
                played.origin = Origin::Retry;
            }
        }
    }
}
