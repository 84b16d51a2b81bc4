use std::ops::RangeInclusive;

use hunch_rules::{Host, Round};

use super::query;
use crate::{Challenge, Fields, Link, LinkError, Mode, Problem, Setup, Source};

/// A link of `mode=class`: some rounds with the same secrets for everyone, and no hints.
///
/// Two links name the same class when they are equal.
///
/// ```
/// use hunch_formats::together::ClassLink;
///
/// let class = ClassLink::parse("?mode=class&Seed=Room-12&game=bulls&lang=de").unwrap();
/// assert_eq!(class.query(), "mode=class&game=bulls&seed=room-12&rounds=3");
/// assert_eq!(class.link().fixed_secret(0).unwrap().to_string(), "5641");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassLink {
    link: Link,
    rounds: u8,
}

const GAMES: &[&str] = &["solo", "bulls"];

impl ClassLink {
    /// The numbers of rounds that a class can have.
    pub const ROUNDS: RangeInclusive<u8> = 1..=10;
    /// The number of rounds when none is set.
    pub const USUAL_ROUNDS: u8 = 3;

    /// The class that plays `link`, if that is Higher or Lower or Bulls and Cows with a seed or set
    /// secrets. `rounds` is brought within [`ClassLink::ROUNDS`] and the number of secrets.
    pub fn new(link: &Link, rounds: u8) -> Option<Self> {
        let mut link = link.for_class();
        let mut rounds = rounds.clamp(*Self::ROUNDS.start(), *Self::ROUNDS.end());
        match &mut link.source {
            _ if link.setup.mode == Mode::Duel => return None,
            Source::Seed(_) => {}
            Source::Challenge(Challenge { secrets, to_beat }) if !secrets.is_empty() => {
                secrets.truncate(rounds.into());
                (rounds, *to_beat) = (secrets.len() as u8, None);
            }
            _ => return None,
        }
        Some(Self { link, rounds })
    }

    /// Reads a query string.
    pub fn parse(query: &str) -> Result<Self, LinkError> {
        Self::read(&query::read(query, &["class"])?)
    }

    pub(super) fn read(fields: &Fields) -> Result<Self, LinkError> {
        query::refuse_any(fields, &["daily", "host"])?;
        if fields.switch("hints")? == Some(true) {
            query::refuse_any(fields, &["hints"])?;
        }
        let game = fields.word("game", GAMES)?.map(|index| GAMES[index]);
        if game.is_some() && fields.get("c").is_some() {
            return Err(fields.refuse("game", Problem::FixedBy("c")));
        }
        let link = query::ordinary(fields, game)?;
        let (least, most) = Self::ROUNDS.into_inner();
        let rounds = fields.number("rounds", least.into(), most.into())?;
        let rounds = rounds.map_or(Self::USUAL_ROUNDS, |rounds| rounds as u8);
        Self::new(&link, rounds).ok_or_else(|| match link.setup.mode {
            Mode::Duel => fields.refuse("c", Problem::NotInGame(Mode::Duel)),
            _ => fields.refuse("seed", Problem::Blank),
        })
    }

    /// The query that opens it, without its `?`. It shows no secret.
    pub fn query(&self) -> String {
        format!("mode=class&{}", self.parameters())
    }

    /// Its query but for the mode.
    pub(super) fn parameters(&self) -> String {
        let (mut fields, setup) = (Fields::default(), self.link.setup);
        match &self.link.source {
            Source::Challenge(challenge) => fields.put("c", &challenge.encode(setup)),
            _ => {
                if setup.mode != Mode::Solo {
                    fields.put("game", &setup.mode.word());
                }
                // That hints are off goes without saying.
                let hints = true;
                Setup { hints, ..setup }.write(&mut fields);
            }
        }
        if let Source::Seed(seed) = &self.link.source {
            fields.put("seed", seed);
        }
        // Last, because a full stop after a seed would make another class.
        fields.put("rounds", &self.rounds);
        fields.encode()
    }

    /// Its game as an ordinary link.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// How many rounds it has.
    pub fn rounds(&self) -> u8 {
        self.rounds
    }

    /// Round `number`, counted from 0, before its first guess.
    pub fn round(&self, number: u32) -> Option<Round> {
        let secret = self.link.fixed_secret(number)?;
        let round = Round::new(self.link.setup.settings, Host::Secret(secret));
        (number < self.rounds.into()).then_some(round)
    }
}

/// A link of `mode=results`: the teacher's page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ResultsLink {
    /// The class to show, when the link has that class's own parameters.
    pub class: Option<ClassLink>,
}

impl ResultsLink {
    /// The results of `class`.
    pub fn of(class: ClassLink) -> Self {
        Self { class: Some(class) }
    }

    /// Reads a query string.
    pub fn parse(query: &str) -> Result<Self, LinkError> {
        let fields = query::read(query, &["results"])?;
        let named = ["seed", "c", "secret"]
            .iter()
            .any(|name| fields.get(name).is_some());
        let class = named.then(|| ClassLink::read(&fields)).transpose()?;
        Ok(Self { class })
    }

    /// The query that opens it, without its `?`.
    pub fn query(&self) -> String {
        match &self.class {
            Some(class) => format!("mode=results&{}", class.parameters()),
            None => "mode=results".to_owned(),
        }
    }
}
