//! The settings of a game as a form. Its values are a link's parameters, read by the link reader.

use hunch_formats::{Fields, Link, LinkError, Mode, Pieces, Problem, Setup, Source};
use hunch_rules::{Board, Value, entry};
use hunch_text::{Message, msg, refusal};

use crate::browser::clock;

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Mode,
    Host,
    Min,
    Max,
    Length,
    Digits,
    Colours,
    Guesses,
    Secret,
    Seed,
    Repeats,
    Strict,
    Hints,
}

/// The value of [`Row::Mode`] for Pegs.
pub const PEGS: &str = "pegs";

/// In the order of [`Row`].
const ROWS: [(Row, &str); 13] = [
    (Row::Mode, "mode"),
    (Row::Host, "host"),
    (Row::Min, "min"),
    (Row::Max, "max"),
    (Row::Length, "length"),
    (Row::Digits, "digits"),
    (Row::Colours, "colours"),
    (Row::Guesses, "guesses"),
    (Row::Secret, "secret"),
    (Row::Seed, "seed"),
    (Row::Repeats, "repeats"),
    (Row::Strict, "strict"),
    (Row::Hints, "hints"),
];

impl Row {
    pub fn parameter(self) -> &'static str {
        ROWS[self as usize].1
    }

    pub fn is_switch(self) -> bool {
        matches!(self, Self::Repeats | Self::Strict | Self::Hints)
    }

    pub fn label(self) -> Message {
        match self {
            Self::Mode => msg!("form-game"),
            Self::Host => msg!("form-way"),
            Self::Min => msg!("form-lowest"),
            Self::Max => msg!("form-highest"),
            Self::Length => msg!("form-length"),
            Self::Digits => msg!("form-digits"),
            Self::Colours => msg!("form-colours"),
            Self::Guesses => msg!("form-guesses"),
            Self::Secret => msg!("form-secret"),
            Self::Seed => msg!("form-seed"),
            Self::Repeats => msg!("form-repeats"),
            Self::Strict => msg!("form-strict"),
            Self::Hints => msg!("form-hints"),
        }
    }
}

/// Why a form makes no game, in its own words.
#[derive(Clone, PartialEq)]
pub struct Mistake {
    pub row: Row,
    pub why: Message,
}

#[derive(Clone, PartialEq)]
pub struct Form([String; ROWS.len()]);

impl Form {
    /// It starts with no secret, so that it gives none away.
    pub fn new(link: &Link) -> Self {
        let mut setup = link.setup;
        if setup.pieces == Pieces::Pegs {
            setup.settings.budget.get_or_insert(Pieces::USUAL_GUESSES);
        }
        let plain = Link {
            setup,
            source: Source::Random,
        };
        let (settings, whole) = (Fields::parse(&plain.query()), Fields::parse(&link.query()));
        let form = Self(ROWS.map(|(row, name)| match row {
            Row::Host | Row::Seed => whole.get(name).unwrap_or_default().to_owned(),
            _ if row.is_switch() => switch(settings.get(name).is_some()).to_owned(),
            _ => settings.get(name).unwrap_or_default().to_owned(),
        }));
        form.with(Row::Mode, settings.get("mode").unwrap_or(Mode::Solo.word()))
            .with(Row::Hints, switch(setup.hints))
    }

    pub fn get(&self, row: Row) -> &str {
        &self.0[row as usize]
    }

    pub fn with(&self, row: Row, value: &str) -> Self {
        let mut form = self.clone();
        form.0[row as usize] = value.to_owned();
        match row {
            // Only Duel starts without hints. Between the others, the choice stays.
            Row::Mode if (self.mode() == Mode::Duel) != (form.mode() == Mode::Duel) => {
                form.with(Row::Hints, switch(Setup::usual(form.mode()).hints))
            }
            _ => form,
        }
    }

    pub fn mode(&self) -> Mode {
        // Pegs is the code game too.
        let chosen = Mode::ALL
            .into_iter()
            .find(|mode| mode.word() == self.get(Row::Mode));
        chosen.unwrap_or(Mode::Bulls)
    }

    pub fn pieces(&self) -> Pieces {
        if self.get(Row::Mode) == PEGS {
            Pieces::Pegs
        } else {
            Pieces::Digits
        }
    }

    /// Whether `row` applies to the game that is chosen.
    pub fn has(&self, row: Row) -> bool {
        let way = if self.mode() == Mode::Duel {
            ""
        } else {
            self.get(Row::Host)
        };
        match row {
            Row::Min | Row::Max => self.mode() != Mode::Bulls,
            Row::Length => self.mode() == Mode::Bulls,
            Row::Digits | Row::Repeats => self.get(Row::Mode) == Mode::Bulls.word(),
            Row::Colours => self.pieces() == Pieces::Pegs,
            Row::Host => self.mode() != Mode::Duel,
            Row::Secret | Row::Seed => way.is_empty(),
            Row::Hints => way != "player",
            Row::Mode | Row::Guesses | Row::Strict => true,
        }
    }

    /// The link that the rows make, but for those `skipped`.
    pub fn link(&self, skipped: &[Row]) -> Result<Link, Mistake> {
        let mut fields = Fields::default();
        for (row, name) in ROWS
            .into_iter()
            .filter(|(row, _)| self.has(*row) && !skipped.contains(row))
        {
            match (row, self.get(row).trim()) {
                (Row::Hints, "") => fields.put(name, &"off"),
                (_, "") => {}
                // In a link, the comma of 1,250 would separate two secrets.
                (Row::Secret, _) if self.holds_one_secret() => {
                    fields.put(name, &self.pieces().keys(self.secret()?))
                }
                (_, value) => fields.put(name, &value),
            }
        }
        Link::parse(&fields.encode(), clock::today()).map_err(mistake)
    }

    /// The row Secret, read as just one.
    pub fn secret(&self) -> Result<Value, Mistake> {
        let (board, text) = (self.setup()?.settings.board, self.get(Row::Secret));
        let secret = match (board, entry::number(text, true).map(Value::Number)) {
            (Board::Numbers(_), Ok(number)) => board.check_secret(number).map(|()| number),
            _ => (self.pieces().digits(text, board)).and_then(|text| board.read_secret(&text)),
        };
        secret.map_err(|error| Mistake {
            row: Row::Secret,
            why: refusal::secret(error),
        })
    }

    /// The game and its settings, wherever its secrets come from.
    pub fn setup(&self) -> Result<Setup, Mistake> {
        Ok(self.link(&[Row::Secret, Row::Seed])?.setup)
    }

    fn holds_one_secret(&self) -> bool {
        let text = self.get(Row::Secret);
        self.secret().is_ok() || (self.mode() != Mode::Bulls && entry::number(text, true).is_ok())
    }

    /// What an empty row stands for.
    pub fn usual(&self, row: Row) -> Option<i32> {
        match (row, self.pieces().usual_board(self.mode())) {
            (Row::Min, Board::Numbers(range)) => Some(range.min()),
            (Row::Max, Board::Numbers(range)) => Some(range.max()),
            (Row::Length, Board::Codes(shape)) => Some(shape.length().into()),
            (Row::Digits | Row::Colours, Board::Codes(shape)) => Some(shape.digits().into()),
            (Row::Guesses, _) => self.setup().ok()?.settings.budget.map(i32::from),
            _ => None,
        }
    }
}

pub fn switch(on: bool) -> &'static str {
    if on { "on" } else { "" }
}

fn mistake(error: LinkError) -> Mistake {
    let row = ROWS
        .iter()
        .find(|row| row.1 == error.name)
        .map_or(Row::Seed, |row| row.0);
    let why = match error.problem {
        Problem::NotBetween(min, max, _) => {
            msg!("form-between", label = row.label(), min = min, max = max)
        }
        Problem::NoSecret(_, error) => refusal::secret(error),
        Problem::EmptyRange(min, max) => msg!("form-empty-range", min = min, max = max),
        Problem::TooFewDigits(length) => msg!("form-too-few-digits", length = length),
        Problem::SecondSource(_) => msg!("form-secret-or-seed"),
        Problem::Blank => msg!("entry-empty"),
        _ => msg!("form-too-long"),
    };
    Mistake { row, why }
}
