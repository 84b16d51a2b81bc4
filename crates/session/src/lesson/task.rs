//! What a lesson is written in. No right answer is written down: `answers.rs` works each one out.

use hunch_formats::Note;
use hunch_rules::{Answer, Board, Range, Shape, Turn, Value};

use super::Point;

/// One board, and what is asked about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Task {
    pub stage: Stage,
    secret: &'static str,
    /// The guesses on the board, with spaces between them. The secret answers them.
    guesses: &'static str,
    /// What is marked from the start.
    pub given: &'static [Note],
    /// Whether the secret is in plain view.
    pub peeks: bool,
    /// Most tasks have one. What each shows stays marked for the next.
    pub questions: &'static [Question],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// From 1 to this.
    Numbers(i32),
    /// From 1 to `max`, where one answer may be false. That of the row `fib` is.
    Fibbing {
        max: i32,
        fib: Option<usize>,
    },
    /// So many different digits.
    Digits(u8),
    Pegs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Guess anything that could be the secret.
    Fit,
    /// Guess a number that leaves fewest at worst.
    Halve,
    /// Open with these guesses, until they hold every right digit. Then guess what fits.
    Open(&'static str),
    /// Halve the numbers that fit every answer, but test a crowd of those that fit all but one.
    Doubt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    /// Said before it is asked.
    pub lead: Point,
    pub ask: Ask,
    /// The rows that settle it, which are lit. `None` is every row.
    pub rows: Option<&'static [usize]>,
    /// What is pretended. All that follows from it is rubbed out when the pretence ends.
    pub suppose: Option<Note>,
    /// Said once it is answered.
    pub moral: Option<Point>,
}

/// The one thing to do. A list of guesses has spaces between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    /// Tap every number or digit that is out.
    Out,
    /// Tap every digit that is in.
    In,
    /// Say whether this digit is in or out.
    InOrOut(u8),
    /// Tap the place of this digit.
    Place(u8),
    /// Tap every place that this digit cannot have.
    Barred(u8),
    /// Tap the bulls of the last row.
    Bulls,
    /// Tap the cows of the last row.
    Cows,
    /// Pick the last row's answer from these.
    Score(&'static [Answer]),
    /// Pick one of these that could be the secret. With none, any number can be tapped.
    Fits(&'static str),
    /// Pick the one of these that leaves fewest at worst. With none, any number can be tapped.
    Fewest(&'static str),
    /// Add up the right digits of the lit rows.
    Total,
    /// Say how often the secret has this colour.
    Copies(u8),
    /// Tap the digits that just one of the lit rows has.
    Changed,
    /// Tap the digit that most rows have.
    Busiest,
    /// Tap the row whose answer cannot be true.
    Broken,
    /// Enter the one code that fits.
    Unlock,
    /// Play to the end, by this method.
    Play(Method),
}

impl Ask {
    /// Whether every right choice must be made, and not just one of them.
    pub fn needs_all(self) -> bool {
        matches!(
            self,
            Self::Out | Self::In | Self::Barred(_) | Self::Bulls | Self::Cows | Self::Changed
        )
    }

    /// How guesses are judged, if they are typed.
    pub fn method(self) -> Option<Method> {
        match self {
            Self::Play(method) => Some(method),
            Self::Unlock => Some(Method::Fit),
            _ => None,
        }
    }
}

pub const fn task(
    stage: Stage,
    secret: &'static str,
    guesses: &'static str,
    questions: &'static [Question],
) -> Task {
    Task {
        stage,
        secret,
        guesses,
        given: &[],
        peeks: false,
        questions,
    }
}

pub const fn say(lead: Point, ask: Ask) -> Question {
    Question {
        lead,
        ask,
        rows: None,
        suppose: None,
        moral: None,
    }
}

pub const fn score(bulls: u8, cows: u8) -> Answer {
    Answer::Score { bulls, cows }
}

impl Question {
    pub(super) const fn lit(mut self, rows: &'static [usize]) -> Self {
        self.rows = Some(rows);
        self
    }

    pub(super) const fn supposing(mut self, note: Note) -> Self {
        self.suppose = Some(note);
        self
    }

    pub(super) const fn then(mut self, moral: Point) -> Self {
        self.moral = Some(moral);
        self
    }

    pub fn rests_on(&self, row: usize) -> bool {
        self.rows.is_none_or(|rows| rows.contains(&row))
    }
}

impl Task {
    pub(super) const fn given(mut self, notes: &'static [Note]) -> Self {
        self.given = notes;
        self
    }

    pub(super) const fn peeking(mut self) -> Self {
        self.peeks = true;
        self
    }

    pub fn board(&self) -> Board {
        let board = match self.stage {
            Stage::Numbers(max) | Stage::Fibbing { max, .. } => {
                Range::new(1, max).map(Board::Numbers)
            }
            Stage::Digits(length) => Shape::new(length, 10, false).ok().map(Board::Codes),
            Stage::Pegs => Shape::new(4, 6, true).ok().map(Board::Codes),
        };
        board.unwrap_or(Board::Numbers(Range::CLASSIC))
    }

    /// How many answers may be false.
    pub fn fibs(&self) -> usize {
        matches!(self.stage, Stage::Fibbing { .. }).into()
    }

    pub fn secret(&self) -> Value {
        let board = self.board();
        board.read(self.secret).unwrap_or(board.nth(0))
    }

    /// The rows that it starts with.
    pub fn turns(&self) -> Vec<Turn> {
        let guesses = self.values(self.guesses).into_iter().enumerate();
        guesses.map(|(row, guess)| self.turn(row, guess)).collect()
    }

    /// `guess` with the answer that it gets in `row`.
    pub(super) fn turn(&self, row: usize, guess: Value) -> Turn {
        let is_fib = matches!(self.stage, Stage::Fibbing { fib, .. } if fib == Some(row));
        let answer = match self.board().answer(guess, self.secret()) {
            Answer::Low if is_fib => Answer::High,
            Answer::High if is_fib => Answer::Low,
            answer => answer,
        };
        Turn { guess, answer }
    }

    pub(super) fn values(&self, list: &str) -> Vec<Value> {
        let board = self.board();
        list.split(' ').flat_map(|text| board.read(text)).collect()
    }

    /// Whether `value` could be the secret after `turns`.
    pub(super) fn allows(&self, turns: &[Turn], value: Value) -> bool {
        let board = self.board();
        let mut broken = turns.iter().filter(|&&turn| !board.fits(turn, value));
        // A right guess is never denied.
        broken.nth(self.fibs()).is_none()
            && (turns.iter()).all(|turn| (turn.guess == value) == (turn.answer == Answer::Hit))
    }
}
