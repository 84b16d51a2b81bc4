//! The opening book of classic Bulls and Cows, which the command line's `book` generates.
//!
//! A line holds a position's [`name`], a colon, a best guess and the total:
//! `0123=0,1:1456 6495`. Lines are in ascending order.

use hunch_rules::{Answer, Code, Turn, Value};

use crate::codes::next_ordering;

/// The book that [`Coach::new`](crate::Coach::new) uses.
pub const TEXT: &str = include_str!("book.txt");

const PLACES: usize = 4;
const MAX_TURNS: usize = 2;
const UNNAMED: u8 = u8::MAX;

/// The same text for all the classic openings that differ only in the order of their turns and the
/// names of digits and places. It reads as arguments to the command line's `best`.
///
/// There is none for more than two turns, or for turns that are not misses of four digits.
///
/// ```
/// use hunch_rules::{Answer, Board, Shape, Turn};
///
/// let guess = Board::Codes(Shape::CLASSIC).read("7408").unwrap();
/// let turn = Turn { guess, answer: Answer::Score { bulls: 1, cows: 2 } };
/// assert_eq!(hunch_solver::book::name(true, &[turn]).unwrap(), "--strict 0123=1,2");
/// ```
pub fn name(strict: bool, turns: &[Turn]) -> Option<String> {
    Some(Form::least(turns)?.name(strict))
}

/// The total and a best guess after `turns`.
pub(crate) fn look_up(strict: bool, turns: &[Turn]) -> Option<(u32, Code)> {
    let form = Form::least(turns)?;
    let (guess, total) = entry(TEXT, &(form.name(strict) + ":"))?;
    let total = total
        .iter()
        .fold(0, |sum, d| 10 * sum + u32::from(d - b'0'));
    Some((total, form.restore(guess)?))
}

/// Finds the line that begins with `start` by halving.
fn entry<'a>(text: &'a str, start: &str) -> Option<(&'a [u8], &'a [u8])> {
    let (mut text, start) = (text.as_bytes(), start.as_bytes());
    while !text.is_empty() {
        let newline = |byte: &u8| *byte == b'\n';
        let from = text[..text.len() / 2]
            .iter()
            .rposition(newline)
            .map_or(0, |at| at + 1);
        let line = text[from..].split(newline).next()?;
        if let Some(rest) = line.strip_prefix(start) {
            return Some((
                rest.get(..PLACES)?,
                rest.get(PLACES + 1..)?.trim_ascii_end(),
            ));
        }
        text = match line < start {
            true => text.get(from + line.len() + 1..)?,
            false => &text[..from],
        };
    }
    None
}

/// Turns under a renaming.
struct Form {
    /// Each turn as its digits, bulls and cows.
    turns: Vec<[u8; PLACES + 2]>,
    /// The real place that stands in each place.
    places: [u8; PLACES],
    /// The new name of each real digit.
    names: [u8; 10],
}

impl Form {
    fn least(turns: &[Turn]) -> Option<Self> {
        let mut order: [u8; MAX_TURNS] = [0, 1];
        let order = order.get_mut(..turns.len())?;
        let mut least: Option<Self> = None;
        loop {
            let mut places = [0, 1, 2, 3];
            loop {
                let form = Self::new(order.iter().map(|&at| turns[usize::from(at)]), places)?;
                if least.as_ref().is_none_or(|least| form.turns < least.turns) {
                    least = Some(form);
                }
                if !next_ordering(&mut places) {
                    break;
                }
            }
            if !next_ordering(order) {
                return least;
            }
        }
    }

    /// Names the digits in the order in which they appear.
    fn new(turns: impl Iterator<Item = Turn>, places: [u8; PLACES]) -> Option<Self> {
        let (mut names, mut next) = ([UNNAMED; 10], 0);
        let mut name = |digit: u8| {
            let name = &mut names[usize::from(digit)];
            if *name == UNNAMED {
                (*name, next) = (next, next + 1);
            }
            *name
        };
        let renamed = turns.map(|turn| match (turn.guess, turn.answer) {
            (Value::Code(guess), Answer::Score { bulls, cows })
                if usize::from(guess.length()) == PLACES && bulls.max(cows) <= PLACES as u8 =>
            {
                let [a, b, c, d] = places.map(|place| name(guess.digit(place)));
                Some([a, b, c, d, bulls, cows])
            }
            _ => None,
        });
        let turns = renamed.collect::<Option<_>>()?;
        for digit in 0..10 {
            name(digit);
        }
        Some(Self {
            turns,
            places,
            names,
        })
    }

    fn name(&self, strict: bool) -> String {
        let mut name = String::from(if strict { "--strict" } else { "" });
        for turn in &self.turns {
            let [a, b, c, d, bulls, cows] = turn.map(|number| char::from(b'0' + number));
            if !name.is_empty() {
                name.push(' ');
            }
            name.extend([a, b, c, d, '=', bulls, ',', cows]);
        }
        name
    }

    /// The real code for one that is written in this form's names.
    fn restore(&self, written: &[u8]) -> Option<Code> {
        let mut digits = [0; PLACES];
        for (&place, &name) in self.places.iter().zip(written) {
            let digit = self.names.iter().position(|&known| b'0' + known == name)?;
            digits[usize::from(place)] = digit as u8;
        }
        Code::new(&digits)
    }
}
