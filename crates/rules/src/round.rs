use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem;

use crate::{Answer, Board, Position, SecretError, Turn, Value};

/// The rules that a round is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Settings {
    /// The secrets that there can be.
    pub board: Board,
    /// The most guesses allowed; `None` is unlimited.
    pub budget: Option<u8>,
    /// Whether a guess must be one that could still be the secret.
    pub strict: bool,
}

impl Settings {
    /// The largest budget.
    pub const MAX_BUDGET: u8 = 100;
}

/// Who answers the guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Host {
    /// This secret does.
    Secret(Value),
    /// The computer, which picks no secret and dodges: see [`Position::dodge`].
    Adversary,
    /// The player, who keeps a secret in mind and may get an answer wrong.
    Player,
}

/// All that can happen in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A guess. When the player hosts, it waits for its answer and replaces any that was waiting.
    Guess(Value),
    /// The hosting player answers the waiting guess.
    Answer(Answer),
    /// The hosting player changes the answer of the turn at this index.
    Correct(usize, Answer),
    /// The round ends as a loss.
    GiveUp,
}

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Status {
    /// It waits for a guess or an answer.
    Playing,
    /// The hosting player's answers fit no secret, and one must be corrected.
    Contradicted,
    /// The secret was guessed.
    Won,
    /// The budget is spent.
    Lost,
    /// It was given up.
    GaveUp,
}

impl Status {
    /// Whether the round has ended.
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Playing | Self::Contradicted)
    }
}

/// Why a well-formed guess cannot be the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It is no secret of this board.
    NoSecret(SecretError),
    /// It was the guess of the turn at this index.
    Tried(usize),
    /// The answer of the turn at this index rules it out.
    RuledOut(usize),
}

/// Why a move was refused. The round is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The move has no place in this round now.
    OutOfTurn,
    /// Strict play refuses the guess.
    Strict(Doubt),
    /// No secret at all gives that answer to that guess.
    ImpossibleAnswer,
}

/// One round of any game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    settings: Settings,
    host: Host,
    turns: Vec<Turn>,
    waiting: Option<Value>,
    status: Status,
    /// The position, while the rules need it for every move: until the end of a round that has no
    /// secret. It can hold a million codes, so copies of the round share it.
    kept: Option<Arc<Position>>,
}

impl Round {
    /// A round before its first move.
    pub fn new(settings: Settings, host: Host) -> Self {
        Self::after(settings, host, Vec::new())
    }

    fn after(settings: Settings, host: Host, turns: Vec<Turn>) -> Self {
        let picked = matches!(host, Host::Secret(_));
        let mut round = Self {
            settings,
            host,
            kept: (!picked).then(|| Arc::new(Position::after(settings.board, &turns))),
            turns,
            waiting: None,
            status: Status::Playing,
        };
        round.settle(round.judge());
        round
    }

    /// A round that the player hosts, taken up after `turns`. Corrections can leave answers that
    /// no run of moves would give, so such a round is resumed and not replayed.
    pub fn resume_hosted(settings: Settings, turns: Vec<Turn>) -> Result<Self, MoveError> {
        let within_budget = settings.budget.is_none_or(|b| turns.len() <= b.into());
        let early_hit = turns.iter().rev().skip(1).any(|t| t.answer == Answer::Hit);
        if !within_budget || early_hit || !turns.iter().all(|t| settings.board.is_guess(t.guess)) {
            return Err(MoveError::OutOfTurn);
        }
        Ok(Self::after(settings, Host::Player, turns))
    }

    /// Its rules.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Who answers.
    pub fn host(&self) -> Host {
        self.host
    }

    /// The counted guesses with their answers, oldest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The guess that waits for the hosting player's answer.
    pub fn waiting(&self) -> Option<Value> {
        self.waiting
    }

    /// Where it stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The guesses left, or `None` when they are unlimited.
    pub fn guesses_left(&self) -> Option<u8> {
        let used = u8::try_from(self.turns.len()).unwrap_or(u8::MAX);
        self.settings.budget.map(|all| all.saturating_sub(used))
    }

    /// The secrets that fit every answer.
    pub fn position(&self) -> Position {
        match &self.kept {
            Some(kept) => Position::clone(kept),
            None => Position::after(self.settings.board, &self.turns),
        }
    }

    /// The secret, or where none was picked, one that fits every answer.
    pub fn secret(&self) -> Option<Value> {
        match self.host {
            Host::Secret(secret) => Some(secret),
            Host::Adversary | Host::Player => self.position().middle(),
        }
    }

    /// Why `guess` cannot be the secret, if it cannot.
    pub fn doubt(&self, guess: Value) -> Option<Doubt> {
        let board = self.settings.board;
        let tried = self.turns.iter().position(|turn| turn.guess == guess);
        tried
            .map(Doubt::Tried)
            .or_else(|| board.check_secret(guess).err().map(Doubt::NoSecret))
            .or_else(|| board.ruled_out_by(&self.turns, guess).map(Doubt::RuledOut))
    }

    /// The answers that some secret of the board gives to `guess`, whatever was answered before.
    pub fn possible_answers(&self, guess: Value) -> Vec<Answer> {
        let parts = self.secrets_answering(guess).split(guess);
        parts.into_iter().map(|(answer, _)| answer).collect()
    }

    /// Plays a move.
    pub fn apply(&mut self, played: Move) -> Result<(), MoveError> {
        match played {
            _ if self.status.is_over() => Err(MoveError::OutOfTurn),
            Move::Guess(guess) => self.guess(guess),
            Move::Answer(answer) => {
                let guess = self.waiting.ok_or(MoveError::OutOfTurn)?;
                self.check_answer(guess, answer)?;
                self.record(guess, answer);
                Ok(())
            }
            Move::Correct(index, answer) => self.correct(index, answer),
            Move::GiveUp => {
                self.settle(Status::GaveUp);
                Ok(())
            }
        }
    }

    fn guess(&mut self, guess: Value) -> Result<(), MoveError> {
        let board = self.settings.board;
        if self.status != Status::Playing || !board.is_guess(guess) {
            return Err(MoveError::OutOfTurn);
        }
        if let Some(doubt) = self.settings.strict.then(|| self.doubt(guess)).flatten() {
            return Err(MoveError::Strict(doubt));
        }
        match self.host {
            Host::Secret(secret) => self.record(guess, board.answer(guess, secret)),
            Host::Adversary => {
                let answer = self.kept.as_ref().and_then(|kept| kept.dodge(guess));
                self.record(guess, answer.ok_or(MoveError::OutOfTurn)?);
            }
            Host::Player => self.waiting = Some(guess),
        }
        Ok(())
    }

    fn correct(&mut self, index: usize, answer: Answer) -> Result<(), MoveError> {
        let turn = self.turns.get(index).filter(|_| self.host == Host::Player);
        let turn = turn.ok_or(MoveError::OutOfTurn)?;
        if turn.answer == answer {
            return Ok(());
        }
        self.check_answer(turn.guess, answer)?;
        self.turns[index].answer = answer;
        if answer == Answer::Hit {
            self.turns.truncate(index + 1);
        }
        *self = Self::after(self.settings, self.host, mem::take(&mut self.turns));
        Ok(())
    }

    fn check_answer(&self, guess: Value, answer: Answer) -> Result<(), MoveError> {
        let mut secrets = self.secrets_answering(guess);
        secrets.narrow(Turn { guess, answer });
        let possible = secrets.count() > 0;
        possible.then_some(()).ok_or(MoveError::ImpossibleAnswer)
    }

    /// Enough of the board's secrets to give `guess` every answer that it can get.
    fn secrets_answering(&self, guess: Value) -> Position {
        match (self.settings.board, guess) {
            (Board::Codes(shape), Value::Code(guess)) => {
                Position::Codes(shape, shape.secrets_answering(guess))
            }
            (board, _) => Position::after(board, &[]),
        }
    }

    fn record(&mut self, guess: Value, answer: Answer) {
        let turn = Turn { guess, answer };
        self.turns.push(turn);
        if let Some(kept) = &mut self.kept {
            Arc::make_mut(kept).narrow(turn);
        }
        self.settle(self.judge());
    }

    fn settle(&mut self, status: Status) {
        (self.status, self.waiting) = (status, None);
        self.kept.take_if(|_| status.is_over());
    }

    fn judge(&self) -> Status {
        if self.kept.as_ref().is_some_and(|kept| kept.count() == 0) {
            Status::Contradicted
        } else if self.turns.last().is_some_and(|t| t.answer == Answer::Hit) {
            Status::Won
        } else if self.guesses_left() == Some(0) {
            Status::Lost
        } else {
            Status::Playing
        }
    }
}
