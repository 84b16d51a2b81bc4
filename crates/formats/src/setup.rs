use hunch_rules::{Board, Range, Settings, Shape};

use crate::{Fields, LinkError, Mode, Pieces, Problem};

impl Mode {
    pub(crate) fn read(fields: &Fields) -> Result<Option<Self>, LinkError> {
        Ok(fields.word("mode", Self::WORDS)?.map(|i| Self::ALL[i]))
    }
}

/// A game with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Which game.
    pub mode: Mode,
    /// Its rules.
    pub settings: Settings,
    /// Whether it offers hints.
    pub hints: bool,
    /// What its codes are drawn with.
    pub pieces: Pieces,
}

impl Setup {
    /// The game with nothing set.
    pub fn usual(mode: Mode) -> Self {
        let board = mode.usual_board();
        Self {
            mode,
            settings: Settings {
                board,
                budget: mode.usual_budget(board),
                strict: false,
            },
            hints: mode != Mode::Duel,
            pieces: Pieces::Digits,
        }
    }

    pub(crate) fn read(mode: Mode, fields: &Fields) -> Result<Self, LinkError> {
        let (board, foreign): (Board, &[&'static str]) = match mode.usual_board() {
            Board::Numbers(usual) => (read_range(usual, fields)?, &["length", "digits", "repeats"]),
            Board::Codes(usual) => (read_shape(usual, fields)?, &["min", "max"]),
        };
        fields.refuse_any(foreign, Problem::NotInGame(mode))?;
        let budget = fields.number("guesses", 1, Settings::MAX_BUDGET.into())?;
        Ok(Self {
            mode,
            settings: Settings {
                board,
                budget: budget.map(|n| n as u8).or(mode.usual_budget(board)),
                strict: fields.switch("strict")?.unwrap_or(false),
            },
            hints: fields.switch("hints")?.unwrap_or(Self::usual(mode).hints),
            pieces: Pieces::read(fields).on(board),
        })
    }

    /// Writes what differs from the game's usual setup, but for the pieces.
    pub(crate) fn write(self, fields: &mut Fields) {
        let Settings { board, budget, .. } = self.settings;
        match (board, self.mode.usual_board()) {
            (Board::Numbers(range), Board::Numbers(usual)) => {
                put_unusual(fields, "min", range.min(), usual.min());
                put_unusual(fields, "max", range.max(), usual.max());
            }
            (Board::Codes(shape), Board::Codes(usual)) => {
                put_unusual(
                    fields,
                    "length",
                    shape.length().into(),
                    usual.length().into(),
                );
                put_unusual(
                    fields,
                    "digits",
                    shape.digits().into(),
                    usual.digits().into(),
                );
                if shape.repeats() {
                    fields.put("repeats", &"");
                }
            }
            _ => {}
        }
        if let Some(budget) = budget.filter(|_| budget != self.mode.usual_budget(board)) {
            fields.put("guesses", &budget);
        }
        self.write_switches(fields);
    }

    pub(crate) fn write_switches(self, fields: &mut Fields) {
        if self.settings.strict {
            fields.put("strict", &"");
        }
        if self.hints != Self::usual(self.mode).hints {
            fields.put("hints", &if self.hints { "on" } else { "off" });
        }
    }
}

fn put_unusual(fields: &mut Fields, name: &str, value: i32, usual: i32) {
    if value != usual {
        fields.put(name, &value);
    }
}

fn read_range(usual: Range, fields: &Fields) -> Result<Board, LinkError> {
    let given_min = fields.number("min", -Range::LIMIT, Range::LIMIT)?;
    let given_max = fields.number("max", -Range::LIMIT, Range::LIMIT)?;
    let (min, max) = (
        given_min.unwrap_or(usual.min()),
        given_max.unwrap_or(usual.max()),
    );
    let blamed = if given_min.is_some() { "min" } else { "max" };
    let range = Range::new(min, max).map(Board::Numbers);
    range.ok_or_else(|| fields.refuse(blamed, Problem::EmptyRange(min, max)))
}

fn read_shape(usual: Shape, fields: &Fields) -> Result<Board, LinkError> {
    let read = |name: &'static str, allowed: std::ops::RangeInclusive<u8>, usual: u8| {
        let given = fields.number(name, (*allowed.start()).into(), (*allowed.end()).into());
        given.map(|given| given.map_or(usual, |number| number as u8))
    };
    let length = read("length", Shape::LENGTHS, usual.length())?;
    let digits = read("digits", Shape::DIGITS, usual.digits())?;
    let shape = Shape::new(length, digits, fields.switch("repeats")?.unwrap_or(false));
    let shape = shape.map_err(|_| fields.refuse("digits", Problem::TooFewDigits(length)))?;
    Ok(Board::Codes(shape))
}
