//! What an address opens.

use std::fmt;

use hunch_formats::climb;
use hunch_formats::fib::FibLink;
use hunch_formats::lock::{self, LockLink};
use hunch_formats::together::{
    ClassLink, MatchLink, Name, PresenterLink, ReplyLink, WorksheetLink,
};
use hunch_formats::{
    AnalyseLink, Day, Fields, Link, LinkError, Mode, Pieces, PuzzleLink, Setup, Source,
};

use crate::path::STEPS;

const MODES: &[&str] = &[
    "home",
    "learn",
    "solo",
    "duel",
    "bulls",
    "pegs",
    "fib",
    "match",
    "puzzle",
    "climb",
    "analyse",
    "class",
    "reply",
    "results",
    "teachers",
    "worksheet",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    /// The path, or the lesson of this step.
    Learn(Option<u8>),
    /// Higher or Lower, Bulls and Cows, Pegs or the daily.
    Rounds(Link),
    /// A second try at a reviewed round. The tag tells it from others with the same settings.
    Retry(Link, String),
    Duel(Link),
    YouHide(Link),
    /// A friend's secret, with the friend's name if they gave one.
    Challenge(Link, Name),
    Reply(ReplyLink),
    Fib(FibLink),
    Match(MatchLink),
    Puzzle(PuzzleLink),
    /// Today's lock, or another day's.
    Lock(LockLink),
    Climb,
    Analyse(AnalyseLink),
    /// A pupil's run, and whether it goes on to its next round as it opens.
    Class(ClassLink, bool),
    /// The teacher's page, at this class if the address names one.
    Results(Option<ClassLink>),
    Teachers,
    /// A stage of a lesson that a teacher gives.
    Presenter(PresenterLink),
    Worksheet(WorksheetLink),
}

impl Route {
    /// Reads a query with any `#fragment`. A bare `daily` means `today`.
    pub fn parse(address: &str, today: Day) -> Result<Self, LinkError> {
        let (query, fragment) = address.split_once('#').unwrap_or((address, ""));
        let (query, fragment) = (Fields::of_link(query)?, Fields::of_fragment(fragment)?);
        Ok(match query.word("mode", MODES)?.map(|index| MODES[index]) {
            Some("home") => Self::Home,
            Some("learn") => Self::Learn(
                query
                    .number("step", 1, STEPS.len() as i32)?
                    .map(|step| step as u8),
            ),
            Some("reply") => Self::Reply(ReplyLink::read(&query, &fragment)?),
            Some("fib") => Self::Fib(FibLink::read(&query)?),
            Some("match") => Self::Match(MatchLink::read(&query)?),
            Some("puzzle") if lock::is_daily(&query) => Self::Lock(LockLink::read(&query, today)?),
            Some("climb") => climb::check_link(&query).map(|()| Self::Climb)?,
            Some("puzzle") => Self::Puzzle(PuzzleLink::read(&query)?),
            Some("analyse") => Self::Analyse(AnalyseLink::read(&query)?),
            Some("class") => Self::Class(ClassLink::read(&query)?, fragment.get("next").is_some()),
            Some("results") => Self::Results(ClassLink::read_any(&query)?),
            Some("teachers") => {
                PresenterLink::read(&query)?.map_or(Self::Teachers, Self::Presenter)
            }
            Some("worksheet") => Self::Worksheet(WorksheetLink::read(&query)?),
            _ => match (
                Self::of(Link::read(&query, today)?),
                fragment.encode().strip_prefix("retry"),
            ) {
                (Self::Rounds(link), Some(rest)) => {
                    // Whatever follows the tag is no part of a save's key.
                    let tag = rest
                        .chars()
                        .take_while(|&c| c == '-' || c.is_ascii_alphanumeric());
                    Self::Retry(link, tag.collect())
                }
                (Self::Challenge(link, _), _) => {
                    // Up to version 0.3.0, the name stood in the query. One that is too long is left out.
                    let name = fragment.get("name").or(query.get("name"));
                    Self::Challenge(link, Name::read(name.unwrap_or("")).unwrap_or_default())
                }
                (route, _) => route,
            },
        })
    }

    /// The game that plays `link`.
    pub fn of(link: Link) -> Self {
        match (&link.source, link.setup.mode) {
            (Source::Challenge(_), _) => Self::Challenge(link, Name::default()),
            (Source::Player, _) => Self::YouHide(link),
            (_, Mode::Duel) => Self::Duel(link),
            _ => Self::Rounds(link),
        }
    }

    /// The link whose rounds it plays, if it says one outright.
    pub fn link(&self) -> Option<&Link> {
        match self {
            Self::Rounds(link)
            | Self::Retry(link, _)
            | Self::Duel(link)
            | Self::YouHide(link)
            | Self::Challenge(link, _) => Some(link),
            Self::Class(class, _) => Some(class.link()),
            _ => None,
        }
    }

    /// The game that it sets up, if it says one outright.
    pub fn setup(&self) -> Option<Setup> {
        match self {
            Self::Match(link) => Some(link.setup()),
            Self::Results(class) => Some(class.as_ref()?.link().setup),
            _ => Some(self.link()?.setup),
        }
    }

    pub fn pieces(&self) -> Pieces {
        match self {
            Self::Reply(link) => link.pieces,
            Self::Analyse(link) => link.pieces(),
            _ => self.setup().map_or(Pieces::Digits, |setup| setup.pieces),
        }
    }

    /// The part of the download that holds its screen. `page` is the main file.
    pub fn part(&self) -> &'static str {
        match self {
            Self::Rounds(link) | Self::Retry(link, _) | Self::Challenge(link, _)
                if link.setup.mode == Mode::Solo =>
            {
                "page"
            }
            Self::Rounds(_)
            | Self::Retry(..)
            | Self::Challenge(..)
            | Self::Duel(_)
            | Self::Class(..) => "games",
            Self::Home | Self::Learn(_) => "home",
            Self::Match(_) | Self::Fib(_) | Self::YouHide(_) | Self::Reply(_) => "matches",
            Self::Puzzle(_) | Self::Lock(_) | Self::Climb => "puzzles",
            Self::Analyse(_) | Self::Worksheet(_) => "analyse",
            Self::Results(_) | Self::Teachers | Self::Presenter(_) => "school",
        }
    }
}

/// Its shortest address, without the `?`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => f.write_str("mode=home"),
            Self::Learn(None) => f.write_str("mode=learn"),
            Self::Learn(Some(step)) => write!(f, "mode=learn&step={step}"),
            Self::Challenge(link, name) if !name.is_empty() => {
                let mut sender = Fields::default();
                sender.put("name", name);
                write!(f, "{}#{}", link.query(), sender.fragment())
            }
            Self::Rounds(link)
            | Self::Duel(link)
            | Self::YouHide(link)
            | Self::Challenge(link, _) => f.write_str(&link.query()),
            Self::Retry(link, tag) => write!(f, "{}#retry{tag}", link.query()),
            Self::Reply(link) => link.fmt(f),
            Self::Fib(link) => f.write_str(&link.query()),
            Self::Match(link) => f.write_str(&link.query()),
            Self::Puzzle(link) => f.write_str(&link.query()),
            Self::Lock(link) => f.write_str(&link.query()),
            Self::Climb => f.write_str("mode=climb"),
            Self::Analyse(link) => f.write_str(&link.query()),
            Self::Class(class, false) => f.write_str(&class.query()),
            Self::Class(class, true) => write!(f, "{}#next", class.query()),
            Self::Results(None) => f.write_str("mode=results"),
            Self::Results(Some(class)) => write!(f, "mode=results&{}", class.parameters()),
            Self::Teachers => f.write_str("mode=teachers"),
            Self::Presenter(link) => f.write_str(&link.query()),
            Self::Worksheet(link) => f.write_str(&link.query()),
        }
    }
}

/// The index of the step that `address` was opened from, if it still is that step's game.
pub fn step_opened_from(address: &str, today: Day) -> Option<usize> {
    let query = Fields::of_link(address.split('#').next()?).ok()?;
    let index = query.number("step", 1, STEPS.len() as i32).ok()?? as usize - 1;
    let (goal, route) = (STEPS[index].goal, Route::parse(address, today).ok()?);
    let is_its_game =
        |&level: &u8| Route::parse(&goal.query(level), today).is_ok_and(|it| it == route);
    goal.levels().0.iter().any(is_its_game).then_some(index)
}
