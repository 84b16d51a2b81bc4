//! A session as a [`Game`]: Higher or Lower, Bulls and Cows, Pegs and the daily.

use std::rc::Rc;

use hunch_formats::{Fields, Link, Origin, SaveError, Source};

use crate::{Action, Game, Post, Refusal, Route, Session, Standing, World};

/// A link, and which of its runs of rounds is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub link: Rc<Link>,
    /// Sets the save of a second try, or of a reply's round, apart from the link's own.
    pub(crate) prefix: String,
}

impl Series {
    pub fn of(link: Link) -> Self {
        Self {
            link: Rc::new(link),
            prefix: String::new(),
        }
    }

    /// The rounds that `route` opens, if it says their link outright.
    pub fn at(route: &Route) -> Option<Self> {
        let mut series = Self::of(route.link()?.clone());
        if let Route::Retry(_, tag) = route {
            series.prefix = format!("retry{tag}.");
        }
        Some(series)
    }

    pub fn is_retry(&self) -> bool {
        self.prefix.starts_with("retry")
    }

    pub(crate) fn key(&self) -> String {
        match self.link.source {
            // One try a day, whatever switches the link has.
            Source::Daily(day) => format!("{}daily={day}", self.prefix),
            _ => self.prefix.clone() + &self.link.fields().encode(),
        }
    }
}

impl Game for Session {
    type Link = Series;
    type Action = Action;

    fn key(series: &Series) -> String {
        series.key()
    }

    fn start(series: &Series, world: &mut dyn World) -> Self {
        let mut first = Self::deal(series.link.clone(), 0, world);
        if series.is_retry() {
            first.played.origin = Origin::Retry;
        }
        first
    }

    fn apply(&self, action: Action, world: &mut dyn World) -> Result<Self, Refusal> {
        self.after(action, world)
    }

    fn encode(&self) -> String {
        self.fields().encode()
    }

    fn decode(text: &str, series: &Series) -> Result<Self, SaveError> {
        Self::read(&Fields::parse(text), series.link.clone())
    }

    fn standing(&self) -> Standing {
        // Between two secrets of a challenge, a friend is still waiting.
        let next = self.number() + u32::from(self.is_over());
        match self.is_over() {
            _ if self.is_in_run() && next > 0 && self.link().fixed_secret(next).is_some() => {
                Standing::UnderWay
            }
            true => Standing::Finished,
            false if self.turns().is_empty() => Standing::Untouched,
            false => Standing::UnderWay,
        }
    }

    fn results(&self, before: &Self) -> Vec<Post> {
        let record = self
            .record()
            .filter(|_| self.stamp != before.stamp && !self.is_second_try());
        Vec::from_iter(record.map(Post::Round))
    }

    /// The result of a daily or a challenge stays in the shared save, whatever follows it.
    fn stays_in_tab(&self) -> bool {
        match self.link().source {
            Source::Secrets(_) => true,
            Source::Daily(_) => self.daily().is_none() || self.is_stopped(),
            Source::Challenge(_) => !self.is_in_run() || self.is_stopped(),
            _ => self.is_second_try(),
        }
    }

    fn continues(&self, earlier: &Self) -> bool {
        (self.number(), self.round().host()) == (earlier.number(), earlier.round().host())
            && self.turns().starts_with(earlier.turns())
            && !self.is_over()
            && !earlier.is_over()
    }

    fn afresh(&self, series: &Series, world: &mut dyn World) -> Option<Self> {
        let is_spent = match self.link().source {
            Source::Daily(_) | Source::Challenge(_) => false,
            Source::Seed(_) if self.number() > 0 => self.standing() != Standing::UnderWay,
            _ => self.is_over() && !series.is_retry(),
        };
        is_spent.then(|| Self::start(series, world))
    }
}
