use std::ops::RangeInclusive;

use hunch_rules::{Host, Round};

use crate::{Challenge, Day, Fields, Link, LinkError, Mode, Pieces, Problem, Setup, Source};

/// A link of `mode=class`: some rounds with the same secrets for everyone, and no hints.
///
/// Two links name the same class when their [ids](Self::id) are equal.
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
        Self::read(&Fields::of_link(query)?)
    }

    /// Reads a link's parameters, whatever its `mode`.
    pub fn read(fields: &Fields) -> Result<Self, LinkError> {
        fields.refuse_any(&["daily", "host"], Problem::FixedBy("mode"))?;
        if fields.switch("hints")? == Some(true) {
            return Err(fields.refuse("hints", Problem::FixedBy("mode")));
        }
        let game = fields.word("game", GAMES)?.map(|index| GAMES[index]);
        if game.is_some() && fields.get("c").is_some() {
            return Err(fields.refuse("game", Problem::FixedBy("c")));
        }
        let mut ordinary = fields.clone();
        ordinary.0.retain(|field| field.0 != "mode");
        if let Some(game) = game {
            ordinary.put("mode", &game);
        }
        let link = Link::read(&ordinary, Day::FIRST_DAILY)?;
        let (least, most) = Self::ROUNDS.into_inner();
        let rounds = fields.number("rounds", least.into(), most.into())?;
        let rounds = rounds.map_or(Self::USUAL_ROUNDS, |rounds| rounds as u8);
        Self::new(&link, rounds).ok_or_else(|| match link.setup.mode {
            Mode::Duel => fields.refuse("c", Problem::NotInGame(Mode::Duel)),
            _ => fields.refuse("seed", Problem::Blank),
        })
    }

    /// The class that a teacher's link names, if it names one.
    pub fn read_any(fields: &Fields) -> Result<Option<Self>, LinkError> {
        let is_named = ["seed", "c", "secret"]
            .iter()
            .any(|name| fields.get(name).is_some());
        is_named.then(|| Self::read(fields)).transpose()
    }

    /// The query that opens it, without its `?`. It shows no secret.
    pub fn query(&self) -> String {
        format!("mode=class&{}", self.parameters())
    }

    /// What tells it from other classes: its query in digits.
    pub fn id(&self) -> String {
        format!("mode=class&{}", self.in_digits().encode())
    }

    /// Its query but for the mode.
    pub fn parameters(&self) -> String {
        let mut fields = self.in_digits();
        self.pieces().write(&mut fields);
        fields.encode()
    }

    /// What its codes are drawn with.
    pub fn pieces(&self) -> Pieces {
        self.link.setup.pieces
    }

    /// Draws its codes with `pieces`, if they can be.
    pub fn draw_with(&mut self, pieces: Pieces) {
        self.link.setup.pieces = pieces.on(self.link.setup.settings.board);
    }

    pub(super) fn in_digits(&self) -> Fields {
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
        fields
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
