//! Duel: one player hides a number and allows some guesses, and the other looks for it. Seats count from 0.

use std::cmp::Ordering;
use std::rc::Rc;

use hunch_formats::together::Name;
use hunch_formats::{Day, Fields, Link, Mode, SaveError, Source};
use hunch_rules::entry::{self, EntryError};
use hunch_rules::{Host, Round, Settings, Status, Value};

use crate::store::PREFIX;
use crate::{Action, Game, Post, Refusal, Series, Session, Shelf, Shelves, Standing, World};

/// The pair is kept apart from any one link's save, so that it outlasts a change of settings.
const PAIR_KEY: &str = "hunch.pair";
const SEATS: [[&str; 2]; 2] = [["name1", "points1"], ["name2", "points2"]];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub link: Rc<Link>,
    pub stage: Stage,
    /// Each is empty until given.
    pub names: [Name; 2],
    /// The rounds that each seat has taken.
    pub points: [u32; 2],
}

/// How far a round has got. The first two hold its number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    AskSecret(u32),
    AskBudget(u32, Value),
    Play(Rc<Session>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelAction {
    /// The hider's secret or budget, as it was typed.
    Answer(String),
    /// Begins a round with this secret, whatever was under way.
    Hide(Value),
    Play(Action),
    Name(usize, Name),
    /// Forgets the players and their score.
    NewPair,
}

/// The guesses that a hider allows.
pub fn read_budget(text: &str) -> Result<u8, Refusal> {
    match entry::count(text, 1, Settings::MAX_BUDGET) {
        Ok(Some(budget)) => Ok(budget),
        Ok(None) | Err(EntryError::TooLarge) => Err(Refusal::Budget),
        Err(error) => Err(Refusal::Entry(error)),
    }
}

/// Removes every round in which the last pair hid a secret, whatever its settings.
pub fn drop_hidden(shelves: &mut dyn Shelves) {
    for shelf in Shelf::ALL {
        for key in shelves.keys(shelf) {
            let is_hidden = |save: String| Fields::parse(&save).get("secret").is_some();
            let link = key
                .strip_prefix(PREFIX)
                .and_then(|query| Link::parse(query, Day::FIRST_DAILY).ok());
            if link
                .is_some_and(|link| link.setup.mode == Mode::Duel && link.source == Source::Random)
                && shelves.get(shelf, &key).is_some_and(is_hidden)
            {
                shelves.remove(shelf, &key);
            }
        }
    }
}

impl Duel {
    pub fn session(&self) -> Option<&Rc<Session>> {
        match &self.stage {
            Stage::Play(session) => Some(session),
            _ => None,
        }
    }

    /// The round's number, counted from 0.
    pub fn number(&self) -> u32 {
        match &self.stage {
            Stage::AskSecret(number) | Stage::AskBudget(number, _) => *number,
            Stage::Play(session) => session.number(),
        }
    }

    /// That of the first round that has not ended.
    fn open_number(&self) -> u32 {
        self.number() + u32::from(self.session().is_some_and(|it| it.is_over()))
    }

    pub fn hider(&self) -> usize {
        (self.number() % 2) as usize
    }

    pub fn guesser(&self) -> usize {
        1 - self.hider()
    }

    /// Who took the round, once it has ended.
    pub fn round_winner(&self) -> Option<usize> {
        match self.session()?.round().status() {
            Status::Won => Some(self.guesser()),
            status => status.is_over().then(|| self.hider()),
        }
    }

    /// Who has taken more rounds, unless it is a draw.
    pub fn leader(&self) -> Option<usize> {
        match self.points[0].cmp(&self.points[1]) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    /// A challenge is played against someone far away, not by the pair at this device.
    pub fn is_played_by_pair(&self) -> bool {
        !matches!(self.link.source, Source::Challenge(_))
    }

    /// Round `number`, as far on as `secret` and `budget` take it.
    fn stage(
        &self,
        number: u32,
        secret: Option<Value>,
        budget: Option<u8>,
        world: &mut dyn World,
    ) -> Stage {
        let settings = self.link.setup.settings;
        match (
            secret.or(self.link.fixed_secret(number)),
            budget.or(settings.budget),
        ) {
            (None, _) => Stage::AskSecret(number),
            (Some(secret), None) => Stage::AskBudget(number, secret),
            (Some(secret), budget) => {
                let round = Round::new(Settings { budget, ..settings }, Host::Secret(secret));
                Stage::Play(Rc::new(Session::begin(
                    self.link.clone(),
                    number,
                    round,
                    world,
                )))
            }
        }
    }

    fn write_pair(&self, fields: &mut Fields) {
        for (seat, [name, points]) in SEATS.into_iter().enumerate() {
            if !self.names[seat].is_empty() {
                fields.put(name, &self.names[seat]);
            }
            fields.put_count(points, self.points[seat]);
        }
    }

    fn read_pair(&mut self, fields: &Fields) -> Result<(), SaveError> {
        for (seat, [name, points]) in SEATS.into_iter().enumerate() {
            self.names[seat] =
                Name::read(fields.get(name).unwrap_or("")).or(Err(SaveError::Damaged(name)))?;
            self.points[seat] = fields.count(points)?;
        }
        Ok(())
    }

    fn at(link: Rc<Link>, stage: Stage) -> Self {
        Self {
            link,
            stage,
            names: Default::default(),
            points: [0; 2],
        }
    }
}

impl Game for Duel {
    type Link = Series;
    type Action = DuelAction;

    fn key(series: &Series) -> String {
        series.key()
    }

    fn start(series: &Series, world: &mut dyn World) -> Self {
        let mut first = Self::at(series.link.clone(), Stage::AskSecret(0));
        first.stage = first.stage(0, None, None, world);
        first
    }

    fn apply(&self, action: DuelAction, world: &mut dyn World) -> Result<Self, Refusal> {
        let (mut next, board) = (self.clone(), self.link.setup.settings.board);
        match (action, &self.stage) {
            (DuelAction::Answer(text), &Stage::AskSecret(number)) => {
                let secret = board.read_secret(&text).map_err(Refusal::Secret)?;
                next.stage = self.stage(number, Some(secret), None, world);
            }
            (DuelAction::Answer(text), &Stage::AskBudget(number, secret)) => {
                next.stage = self.stage(number, Some(secret), Some(read_budget(&text)?), world);
            }
            (DuelAction::Hide(secret), _) => {
                next.stage = self.stage(self.open_number(), Some(secret), None, world)
            }
            (DuelAction::Play(action), Stage::Play(session)) => {
                let after = session.after(action, world)?;
                let is_new = session.is_over() && !after.is_over();
                next.stage = match self.stage(after.number(), None, None, world) {
                    // The session would draw a secret, where the hider is to be asked.
                    asks @ (Stage::AskSecret(_) | Stage::AskBudget(..)) if is_new => asks,
                    _ => Stage::Play(Rc::new(after)),
                };
                if let (None, Some(seat)) = (self.round_winner(), next.round_winner()) {
                    next.points[seat] += 1;
                }
            }
            (DuelAction::Name(seat @ 0..2, name), _) => next.names[seat] = name,
            (DuelAction::NewPair, _) => {
                // Set secrets go on in order, since the last pair has seen the earlier ones.
                let first = if self.link.source == Source::Random {
                    0
                } else {
                    self.open_number()
                };
                next = Self::at(self.link.clone(), self.stage(first, None, None, world));
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(next)
    }

    fn encode(&self) -> String {
        let mut fields = self
            .session()
            .map_or_else(Fields::versioned, |it| it.fields());
        match self.stage {
            Stage::AskSecret(number) => {
                fields.put_count("round", number);
                fields.put("ask", &"secret");
            }
            Stage::AskBudget(number, secret) => {
                fields.put_count("round", number);
                fields.put("ask", &"guesses");
                fields.put("secret", &secret);
            }
            Stage::Play(_) => {}
        }
        self.write_pair(&mut fields);
        fields.encode()
    }

    fn decode(text: &str, Series { link, .. }: &Series) -> Result<Self, SaveError> {
        let fields = Fields::parse(text);
        fields.check_version()?;
        let stage = match (
            fields.word("ask", &["secret", "guesses"])?,
            fields.count("round")?,
        ) {
            (None, _) => Stage::Play(Rc::new(Session::read(&fields, link.clone())?)),
            (Some(0), number) => Stage::AskSecret(number),
            (Some(_), number) => {
                let secret = link
                    .setup
                    .settings
                    .board
                    .read_secret(fields.get("secret").unwrap_or(""));
                Stage::AskBudget(number, secret.or(Err(SaveError::Damaged("secret")))?)
            }
        };
        let mut duel = Self::at(link.clone(), stage);
        duel.read_pair(&fields)?;
        Ok(duel)
    }

    fn standing(&self) -> Standing {
        let is_hidden = self.link.fixed_secret(self.number()).is_none();
        match (
            &self.stage,
            self.session()
                .map_or(Standing::Untouched, |it| it.standing()),
        ) {
            (Stage::AskBudget(..) | Stage::Play(_), Standing::Untouched) if is_hidden => {
                Standing::UnderWay
            }
            (_, standing) => standing,
        }
    }

    fn results(&self, before: &Self) -> Vec<Post> {
        let sessions = self.session().zip(before.session());
        sessions.map_or(Vec::new(), |(after, before)| after.results(before))
    }

    fn stays_in_tab(&self) -> bool {
        match self.session() {
            Some(session) => session.stays_in_tab(),
            None => matches!(self.link.source, Source::Secrets(_) | Source::Challenge(_)),
        }
    }

    fn continues(&self, earlier: &Self) -> bool {
        let sessions = self.session().zip(earlier.session());
        self.stage == earlier.stage
            || sessions.is_some_and(|(later, earlier)| later.continues(earlier))
    }

    fn afresh(&self, series: &Series, world: &mut dyn World) -> Option<Self> {
        let is_spent = match self.link.source {
            Source::Challenge(_) => false,
            Source::Seed(_) if self.number() > 0 => self.standing() != Standing::UnderWay,
            _ => self.standing() == Standing::Finished,
        };
        is_spent.then(|| Self::start(series, world))
    }

    fn take_beside(&mut self, shelves: &dyn Shelves) {
        let stored = shelves
            .get(Shelf::Browser, PAIR_KEY)
            .filter(|_| self.is_played_by_pair());
        if let Some(pair) = stored.map(|text| Fields::parse(&text))
            && self.read_pair(&pair).is_ok()
            && let (Stage::AskSecret(number), Source::Random) = (&mut self.stage, &self.link.source)
        {
            *number = pair.count("round").unwrap_or(0);
        }
    }

    fn keep_beside(&self, shelves: &mut dyn Shelves) {
        let pair = Self {
            stage: Stage::AskSecret(self.open_number()),
            ..self.clone()
        };
        // An older pair must not come back over one that could not be written.
        if self.is_played_by_pair() && !shelves.set(Shelf::Browser, PAIR_KEY, &pair.encode()) {
            shelves.remove(Shelf::Browser, PAIR_KEY);
        }
    }
}
