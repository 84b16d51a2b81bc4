//! One Fib as a [`Game`]: the rounds played on one link.

mod figures;

use hunch_formats::fib::{FibLink, FibPlayed};
use hunch_formats::{Fields, SaveError, Source};
use hunch_rules::fib::{Advice, Host, Round, Search};
use hunch_rules::{Answer, Board, MoveError, Status, Value};

pub use figures::{Figures, figures, stars};

use crate::{Game, Post, Refusal, Standing, Tally, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OneFib {
    link: FibLink,
    number: u32,
    played: FibPlayed,
    /// The rounds before this one, since play last started.
    earlier: Tally,
    is_stopped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FibAction {
    /// A guess, as it was typed.
    Enter(String),
    /// A hint was shown.
    Hinted,
    /// The hiding player answers the computer's guess.
    Answer(Answer),
    /// Asks for the last answer again, even if it ended the round.
    TakeBack,
    GiveUp,
    Stop,
    Next,
    /// Goes back to the link's first secret.
    Replay,
}

impl OneFib {
    fn deal(link: FibLink, number: u32, earlier: Tally, world: &mut dyn World) -> Self {
        let host = link.host(number, &mut || world.roll());
        let played = FibPlayed {
            round: Round::new(link.range, link.budget, host),
            is_seeded: link.sets_secret(number),
            hinted: false,
            stamp: None,
        };
        Self {
            link,
            number,
            played,
            earlier,
            is_stopped: false,
        }
    }

    pub fn link(&self) -> &FibLink {
        &self.link
    }

    /// The round's number, counted from 0.
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn played(&self) -> &FibPlayed {
        &self.played
    }

    pub fn round(&self) -> &Round {
        &self.played.round
    }

    pub fn is_over(&self) -> bool {
        self.round().status().is_over()
    }

    /// Whether the player has said that was the last round.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Whether the player hides and the computer guesses.
    pub fn is_trick(&self) -> bool {
        self.round().host() == Host::Player
    }

    /// Whether the link has a run of secrets to go back to the start of.
    pub fn can_replay(&self) -> bool {
        self.link.sets_secret(0)
    }

    /// The coach's guess while the round is open. In the trick it is the computer's.
    pub fn advice(&self) -> Option<Advice> {
        let advise = || Search::new(self.link.range.count()).advise(&self.round().position());
        (!self.is_over()).then(advise).flatten()
    }

    /// The index of the false answer, once the round has ended with a secret to check it by.
    pub fn shown_fib(&self) -> Option<usize> {
        let has_secret = !self.is_trick() || self.round().status() == Status::Won;
        self.round().fib().filter(|_| self.is_over() && has_secret)
    }

    /// The rounds finished since play last started.
    pub fn tally(&self) -> Tally {
        let (mut tally, round) = (self.earlier, self.round());
        if self.is_over() {
            tally.add(round.status(), round.turns().len(), self.is_trick());
        }
        tally
    }

    fn followed_by(&self, number: u32, world: &mut dyn World) -> Self {
        let earlier = if self.is_stopped {
            Tally::default()
        } else {
            self.tally()
        };
        Self::deal(self.link.clone(), number, earlier, world)
    }

    fn play(&mut self, action: FibAction) -> Result<(), Refusal> {
        let played = match action {
            FibAction::Enter(text) => match Board::Numbers(self.link.range)
                .read(&text)
                .map_err(Refusal::Entry)?
            {
                Value::Number(guess) => self.played.round.guess(guess),
                Value::Code(_) => Err(MoveError::OutOfTurn),
            },
            FibAction::Answer(answer) if self.is_trick() => {
                let asked = self.advice().ok_or(Refusal::OutOfTurn)?;
                self.played.round.answer(asked.guess, answer)
            }
            FibAction::TakeBack if !self.is_stopped => self.played.round.take_back(),
            FibAction::GiveUp => self.played.round.give_up(),
            _ => Err(MoveError::OutOfTurn),
        };
        played.map_err(|error| match error {
            MoveError::ImpossibleAnswer => Refusal::ImpossibleAnswer,
            _ => Refusal::OutOfTurn,
        })
    }
}

impl Game for OneFib {
    type Link = FibLink;
    type Action = FibAction;

    fn key(link: &FibLink) -> String {
        link.query()
    }

    fn start(link: &FibLink, world: &mut dyn World) -> Self {
        Self::deal(link.clone(), 0, Tally::default(), world)
    }

    fn apply(&self, action: FibAction, world: &mut dyn World) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match (action, self.is_over()) {
            (FibAction::Hinted, false) => next.played.hinted = true,
            (FibAction::Stop, true) => next.is_stopped = true,
            (FibAction::Next, true) => next = self.followed_by(self.number + 1, world),
            (FibAction::Replay, true) if self.can_replay() => next = self.followed_by(0, world),
            (action, _) => {
                next.play(action)?;
                next.played.stamp = next.is_over().then(|| world.stamp());
            }
        }
        Ok(next)
    }

    fn encode(&self) -> String {
        let mut fields = self.played.fields();
        fields.put_count("round", self.number);
        self.earlier.write(&mut fields);
        fields.put_count("stopped", self.is_stopped.into());
        fields.encode()
    }

    fn decode(text: &str, link: &FibLink) -> Result<Self, SaveError> {
        let fields = Fields::parse(text);
        let played = FibPlayed::read(&fields)?;
        let is_its_host = match played.round.host() {
            Host::Adversary => link.source == Source::Adversary,
            Host::Player => link.source == Source::Player,
            Host::Secret { .. } => !matches!(link.source, Source::Adversary | Source::Player),
        };
        if !is_its_host
            || (played.round.range(), played.round.budget()) != (link.range, link.budget)
        {
            return Err(SaveError::Damaged("mode"));
        }
        Ok(Self {
            link: link.clone(),
            number: fields.count("round")?,
            earlier: Tally::read(&fields)?,
            is_stopped: played.stamp.is_some() && fields.switch("stopped")? == Some(true),
            played,
        })
    }

    fn standing(&self) -> Standing {
        match self.round().status() {
            Status::Playing if self.round().turns().is_empty() => Standing::Untouched,
            Status::Playing => Standing::UnderWay,
            _ => Standing::Finished,
        }
    }

    /// The trick is the computer's feat, and is not kept.
    fn results(&self, before: &Self) -> Vec<Post> {
        let is_news = !before.is_over() && !self.is_trick();
        Vec::from_iter(self.played.item().filter(|_| is_news).map(Post::Item))
    }

    fn stays_in_tab(&self) -> bool {
        matches!(self.link.source, Source::Secrets(_))
    }

    /// An answer in the trick was meant for one guess, and fits no later one.
    fn continues(&self, earlier: &Self) -> bool {
        (self.number, self.round().host()) == (earlier.number, earlier.round().host())
            && self.round().turns().starts_with(earlier.round().turns())
            && !(self.is_trick() || self.is_over() || earlier.is_over())
    }

    fn afresh(&self, link: &FibLink, world: &mut dyn World) -> Option<Self> {
        let is_between_seeds = matches!(link.source, Source::Seed(_))
            && self.number > 0
            && self.standing() == Standing::Untouched;
        (self.is_over() || is_between_seeds).then(|| Self::start(link, world))
    }
}
