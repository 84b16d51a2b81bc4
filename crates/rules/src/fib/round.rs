use alloc::vec::Vec;

use super::{Position, Search};
use crate::{Answer, Board, MoveError, Range, Status, Turn, Value};

/// Who answers the guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// The lock, which has picked its secret and its fib.
    Secret {
        /// The secret.
        number: i32,
        /// Which answer is false, counted from 1; 0 for none.
        fib: u8,
    },
    /// The computer, which picks neither: see [`Search::dodge`].
    Adversary,
    /// The player, who keeps a secret in mind and may fib once.
    Player,
}

/// One round of One Fib. Some number always fits all its answers but one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    range: Range,
    budget: u8,
    host: Host,
    turns: Vec<Turn>,
    gave_up: bool,
}

impl Round {
    /// A round before its first guess, in a range of up to [`MOST_NUMBERS`](super::MOST_NUMBERS).
    pub fn new(range: Range, budget: u8, host: Host) -> Self {
        Self {
            range,
            budget,
            host,
            turns: Vec::new(),
            gave_up: false,
        }
    }

    /// The secrets that there can be.
    pub fn range(&self) -> Range {
        self.range
    }

    /// The most guesses allowed.
    pub fn budget(&self) -> u8 {
        self.budget
    }

    /// Who answers.
    pub fn host(&self) -> Host {
        self.host
    }

    /// The guesses with the answers that they were given, oldest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The guesses left.
    pub fn guesses_left(&self) -> u8 {
        self.budget - self.turns.len() as u8
    }

    /// Where it stands.
    pub fn status(&self) -> Status {
        match self.turns.last() {
            Some(turn) if turn.answer == Answer::Hit => Status::Won,
            _ if self.gave_up => Status::GaveUp,
            _ if self.guesses_left() == 0 => Status::Lost,
            _ => Status::Playing,
        }
    }

    /// What the answers leave.
    pub fn position(&self) -> Position {
        Position::after(self.range, &self.turns)
    }

    /// The secret, or where none was picked, a number that it could be.
    pub fn secret(&self) -> i32 {
        if let Host::Secret { number, .. } = self.host {
            return number;
        }
        let position = self.position();
        position.nth(position.middle()).unwrap_or(self.range.min())
    }

    /// The indices of the answers that are false if `number` is the secret.
    pub fn answers_against(&self, number: i32) -> impl Iterator<Item = usize> {
        let (board, number) = (Board::Numbers(self.range), Value::Number(number));
        (0..self.turns.len()).filter(move |&index| !board.fits(self.turns[index], number))
    }

    /// The index of the answer that was false of [`Round::secret`], if one was.
    pub fn fib(&self) -> Option<usize> {
        self.answers_against(self.secret()).next()
    }

    /// Plays a guess, which the lock or the adversary answers.
    pub fn guess(&mut self, guess: i32) -> Result<(), MoveError> {
        let answer = match self.host {
            Host::Secret { number, fib } => {
                let board = Board::Numbers(self.range);
                let is_due = usize::from(fib) == self.turns.len() + 1;
                match board.answer(Value::Number(guess), Value::Number(number)) {
                    Answer::Low if is_due => Answer::High,
                    Answer::High if is_due => Answer::Low,
                    truth => truth,
                }
            }
            Host::Adversary => Search::new(self.range.count()).dodge(&self.position(), guess),
            Host::Player => return Err(MoveError::OutOfTurn),
        };
        self.record(guess, answer)
    }

    /// Plays a guess with its answer: the hosting player's, or one that the adversary gave before.
    pub fn answer(&mut self, guess: i32, answer: Answer) -> Result<(), MoveError> {
        match self.host {
            Host::Secret { .. } => Err(MoveError::OutOfTurn),
            Host::Adversary | Host::Player => self.record(guess, answer),
        }
    }

    /// Forgets the hosting player's last answer, even if it ended the round.
    pub fn take_back(&mut self) -> Result<(), MoveError> {
        let is_allowed = self.host == Host::Player && !self.gave_up;
        let taken = is_allowed.then(|| self.turns.pop()).flatten();
        taken.map(drop).ok_or(MoveError::OutOfTurn)
    }

    /// Ends the round as a loss.
    pub fn give_up(&mut self) -> Result<(), MoveError> {
        self.check_open()?;
        self.gave_up = true;
        Ok(())
    }

    fn record(&mut self, guess: i32, answer: Answer) -> Result<(), MoveError> {
        self.check_open()?;
        let guess = Value::Number(guess);
        let turn = Turn { guess, answer };
        let is_score = matches!(answer, Answer::Score { .. });
        if is_score || self.position().then(turn).counts().all() == 0 {
            return Err(MoveError::ImpossibleAnswer);
        }
        self.turns.push(turn);
        Ok(())
    }

    fn check_open(&self) -> Result<(), MoveError> {
        let is_open = self.status() == Status::Playing;
        is_open.then_some(()).ok_or(MoveError::OutOfTurn)
    }
}
