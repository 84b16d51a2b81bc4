use base32::Alphabet::Crockford;
use crc::{CRC_16_IBM_3740, Crc, NoTable};
use hunch_rules::{Board, Code, Range, Settings, Shape, Value};

use crate::dice::Dice;
use crate::{Link, Mode, Problem, Setup};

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

const VERSION: u8 = 1;
const CHECKSUM: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_IBM_3740);
const MODE_BITS: i32 = 3;
const STRICT: i32 = 4;
const HINTS: i32 = 8;
const REPEATS: i32 = 16;

impl Challenge {
    /// The value of the parameter `c`. `docs/links.md` gives the layout.
    pub fn encode(&self, setup: Setup) -> String {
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
        numbers.extend(self.secrets.iter().map(|secret| match secret {
            Value::Number(number) => *number,
            Value::Code(code) => code.digits().fold(0, |sum, d| sum * 10 + i32::from(d)),
        }));
        let mut body = postcard::to_allocvec(&numbers).unwrap_or_default();
        let salt = CHECKSUM.checksum(&body) as u8;
        mask(&mut body, salt);
        let mut bytes = vec![VERSION, salt];
        bytes.extend_from_slice(&body);
        bytes.extend_from_slice(&CHECKSUM.checksum(&bytes).to_be_bytes());
        base32::encode(Crockford, &bytes).to_ascii_lowercase()
    }

    /// Reads the value of the parameter `c`, in any letter case.
    pub fn decode(code: &str) -> Result<(Setup, Self), Problem> {
        let mut bytes = base32::decode(Crockford, code).ok_or(Problem::Damaged)?;
        // The alphabet forgives look-alike letters and spare bits, but every edit must show.
        let untouched = base32::encode(Crockford, &bytes).eq_ignore_ascii_case(code);
        let intact = untouched && CHECKSUM.checksum(&bytes) == 0;
        match bytes.as_mut_slice() {
            [VERSION, salt, body @ .., _, _] if intact => {
                mask(body, *salt);
                let numbers: Vec<i32> = postcard::from_bytes(body).map_err(|_| Problem::Damaged)?;
                unpack(&numbers).ok_or(Problem::Damaged)
            }
            [2..=u8::MAX, _, _, _, ..] if intact => Err(Problem::Newer),
            _ => Err(Problem::Damaged),
        }
    }
}

/// Makes challenges with neighbouring secrets look unalike. It undoes itself.
fn mask(body: &mut [u8], salt: u8) {
    let mut dice = Dice::new(&[salt]);
    for byte in body {
        *byte ^= dice.roll() as u8;
    }
}

fn unpack(numbers: &[i32]) -> Option<(Setup, Challenge)> {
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
        let secret = match board {
            Board::Numbers(_) => Value::Number(number),
            Board::Codes(shape) => {
                let digits =
                    [100_000, 10_000, 1_000, 100, 10, 1].map(|unit| (number / unit % 10) as u8);
                Value::Code(Code::new(
                    &digits[digits.len() - usize::from(shape.length())..],
                )?)
            }
        };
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
    let listed = (1..=Link::MAX_SECRETS).contains(&secrets.len());
    listed.then_some((
        Setup {
            mode,
            settings,
            hints,
        },
        Challenge { secrets, to_beat },
    ))
}
