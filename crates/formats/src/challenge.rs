use hunch_rules::{Board, Code, Range, Settings, Shape, Value};

use crate::seal::{seal, unseal};
use crate::{Mode, Problem, Setup};

/// The secrets of a challenge link, hidden from a glance but not from a determined reader.
///
/// ```
/// use hunch_formats::{Challenge, Mode, Setup};
/// use hunch_rules::Value;
///
/// let challenge = Challenge { secrets: vec![Value::Number(35)], to_beat: Some(4) };
/// let code = challenge.encode(Setup::usual(Mode::Solo));
/// assert_eq!(Challenge::decode(&code).unwrap().1, challenge);
/// assert!(Challenge::decode(&code[1..]).is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// One a round.
    pub secrets: Vec<Value>,
    /// The guesses that the sender needed for the first.
    pub to_beat: Option<u8>,
}

const MODE_BITS: i32 = 3;
const STRICT: i32 = 4;
const HINTS: i32 = 8;
const REPEATS: i32 = 16;

impl Challenge {
    /// The value of the parameter `c`. `docs/links.md` gives the layout.
    pub fn encode(&self, setup: Setup) -> String {
        seal(postcard::to_allocvec(&self.pack(setup)).unwrap_or_default())
    }

    /// Reads the value of the parameter `c`, in any letter case.
    pub fn decode(code: &str) -> Result<(Setup, Self), Problem> {
        let numbers: Option<Vec<i32>> = postcard::from_bytes(&unseal(code)?).ok();
        numbers.as_deref().and_then(unpack).ok_or(Problem::Damaged)
    }

    pub(crate) fn pack(&self, setup: Setup) -> Vec<i32> {
        let (first, second, repeats) = match setup.settings.board {
            Board::Numbers(range) => (range.min(), range.max(), false),
            Board::Codes(shape) => (
                shape.length().into(),
                shape.digits().into(),
                shape.repeats(),
            ),
        };
        let flags = setup.mode as i32
            | (i32::from(setup.settings.strict) * STRICT)
            | (i32::from(setup.hints) * HINTS)
            | (i32::from(repeats) * REPEATS);
        let [budget, to_beat] =
            [setup.settings.budget, self.to_beat].map(|n| n.unwrap_or(0).into());
        let mut numbers = vec![flags, budget, to_beat, first, second];
        numbers.extend(self.secrets.iter().copied().map(pack_value));
        numbers
    }
}

/// A code is its digits read as a decimal number.
pub(crate) fn pack_value(value: Value) -> i32 {
    match value {
        Value::Number(number) => number,
        Value::Code(code) => code.digits().fold(0, |sum, d| sum * 10 + i32::from(d)),
    }
}

pub(crate) fn unpack_value(board: Board, number: i32) -> Option<Value> {
    let Board::Codes(shape) = board else {
        return Some(Value::Number(number));
    };
    let digits = [100_000, 10_000, 1_000, 100, 10, 1].map(|unit| (number / unit % 10) as u8);
    Code::new(&digits[digits.len() - usize::from(shape.length())..]).map(Value::Code)
}

pub(crate) fn unpack(numbers: &[i32]) -> Option<(Setup, Challenge)> {
    let &[flags, budget, to_beat, first, second, ref packed @ ..] = numbers else {
        return None;
    };
    let byte = |number: i32| u8::try_from(number).ok();
    let mode = *Mode::ALL.get((flags & MODE_BITS) as usize)?;
    let board = match mode {
        Mode::Bulls => {
            Board::Codes(Shape::new(byte(first)?, byte(second)?, flags & REPEATS != 0).ok()?)
        }
        Mode::Solo | Mode::Duel => Board::Numbers(Range::new(first, second)?),
    };
    let mut secrets = Vec::new();
    for &number in packed {
        let secret = unpack_value(board, number)?;
        board.check_secret(secret).ok()?;
        secrets.push(secret);
    }
    let budget = byte(budget).filter(|&budget| budget <= Settings::MAX_BUDGET)?;
    let settings = Settings {
        board,
        budget: (budget > 0).then_some(budget).or(mode.usual_budget(board)),
        strict: flags & STRICT != 0,
    };
    let hints = flags & HINTS != 0;
    let to_beat = Some(byte(to_beat)?).filter(|&guesses| guesses > 0);
    let listed = (1..=crate::MAX_SECRETS).contains(&secrets.len());
    listed.then_some((
        Setup {
            settings,
            hints,
            ..Setup::usual(mode)
        },
        Challenge { secrets, to_beat },
    ))
}
