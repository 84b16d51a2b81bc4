use hunch_rules::{Board, Position, Settings, Shape, Turn, Value};

use crate::{Coach, Contradiction, Effort};

/// How well the computer guesses in a match of Bulls and Cows.
///
/// It is given the answers and nothing else, so it cannot peek, and the same answers always get the
/// same guess.
///
/// ```
/// use hunch_rules::{Board, Shape, Turn};
/// use hunch_solver::{Coach, Strength};
///
/// let board = Board::Codes(Shape::CLASSIC);
/// let (guess, secret) = (board.read("0123").unwrap(), board.read("7408").unwrap());
/// let turn = Turn { guess, answer: board.answer(guess, secret) };
///
/// let next = Strength::Steady.guess(&mut Coach::new(), Shape::CLASSIC, &[turn]).unwrap();
/// assert!(board.fits(turn, next));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Strength {
    /// It heeds only its last two answers, and never repeats a guess.
    Easy,
    /// It guesses any code that fits every answer.
    Steady,
    /// It makes the coach's best guess.
    Expert,
}

/// The answers that [`Strength::Easy`] remembers.
const SHORT_MEMORY: usize = 2;

impl Strength {
    /// Its guess after `turns`. Only the expert asks the `coach`.
    pub fn guess(
        self,
        coach: &mut Coach,
        shape: Shape,
        turns: &[Turn],
    ) -> Result<Value, Contradiction> {
        let board = Board::Codes(shape);
        match self {
            Self::Easy => {
                let heeded = &turns[turns.len().saturating_sub(SHORT_MEMORY)..];
                any_untried(Position::after(board, heeded), turns)
            }
            Self::Steady => any_untried(Position::after(board, turns), turns),
            Self::Expert => {
                let settings = Settings {
                    board,
                    budget: None,
                    strict: false,
                };
                let advice = coach.advise(&settings, turns, Effort::THOUGHT, &mut |_| {})?;
                Ok(advice.guess)
            }
        }
    }
}

/// Always taking the lowest code would look mechanical, and make 9876 the place to hide.
fn any_untried(position: Position, turns: &[Turn]) -> Result<Value, Contradiction> {
    let Position::Codes(_, mut codes) = position else {
        return Err(Contradiction);
    };
    codes.retain(|&code| turns.iter().all(|turn| turn.guess != Value::Code(code)));
    let index = whim(turns).checked_rem(codes.len() as u64);
    Ok(Value::Code(codes[index.ok_or(Contradiction)? as usize]))
}

/// A number that looks random and follows from the guesses so far: their FNV-1a hash.
fn whim(turns: &[Turn]) -> u64 {
    let guesses: String = turns.iter().map(|turn| turn.guess.to_string()).collect();
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    guesses.bytes().fold(0xCBF2_9CE4_8422_2325, mix) >> 16
}
