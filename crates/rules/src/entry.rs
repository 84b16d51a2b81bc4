//! The one reader for typed numbers: guesses, secrets, budgets and the values in links.
//!
//! ```
//! use hunch_rules::entry::{self, EntryError};
//!
//! assert_eq!(entry::number("٣٥", false), Ok(35));
//! assert_eq!(entry::number("12,500", true), Ok(12_500));
//! assert_eq!(entry::number("3.5", false), Err(EntryError::Fraction));
//! assert_eq!(entry::code("0-3-9-5", 4).unwrap().to_string(), "0395");
//! ```

use alloc::vec::Vec;

use crate::{Code, Range};

/// The most characters that an entry can have.
pub const MAX_CHARS: usize = 64;

/// Why a text is not a number or a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryError {
    /// It has no digits.
    Empty,
    /// It has more than [`MAX_CHARS`] characters.
    TooLong,
    /// It holds this character, which is no digit.
    NotADigit(char),
    /// This sign or separator stands where it cannot.
    Misplaced(char),
    /// It has a decimal point or comma.
    Fraction,
    /// Its digits are split, but not into thousands that the range has.
    Split,
    /// It lies beyond [`Range::LIMIT`].
    TooLarge,
    /// A code has the wrong number of digits.
    Length {
        /// The digits typed.
        typed: u8,
        /// The digits needed.
        needed: u8,
    },
}

/// The zero of each script whose ten digits follow it in Unicode.
const ZEROS: [u16; 22] = [
    0x0030, 0x0660, 0x06F0, 0x07C0, 0x0966, 0x09E6, 0x0A66, 0x0AE6, 0x0B66, 0x0BE6, 0x0C66, 0x0CE6,
    0x0D66, 0x0DE6, 0x0E50, 0x0ED0, 0x0F20, 0x1040, 0x1090, 0x17E0, 0x1810, 0xFF10,
];

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Digit(u8),
    /// A sign or a separator, as its ASCII twin.
    Mark(u8),
}

/// Reads a whole number. With `grouped`, its thousands may be set apart.
pub fn number(text: &str, grouped: bool) -> Result<i32, EntryError> {
    let tokens = tokens(text)?;
    let (sign, body) = match tokens.as_slice() {
        [Token::Mark(b'-'), rest @ ..] => (-1, rest),
        [Token::Mark(b'+'), rest @ ..] => (1, rest),
        all => (1, all),
    };
    if body.is_empty() {
        return Err(EntryError::Empty);
    }
    check_groups(body, grouped)?;
    digits(body)
        .try_fold(0i32, |sum, d| sum.checked_mul(10)?.checked_add(d.into()))
        .filter(|&size| size <= Range::LIMIT)
        .map(|size| sign * size)
        .ok_or(EntryError::TooLarge)
}

/// Reads a code of `length` digits, which may have separators between them.
pub fn code(text: &str, length: u8) -> Result<Code, EntryError> {
    let tokens = tokens(text)?;
    if let [Token::Mark(mark), ..] | [.., Token::Mark(mark)] = *tokens {
        return Err(EntryError::Misplaced(mark.into()));
    }
    let digits: Vec<u8> = digits(&tokens).collect();
    Code::new(&digits)
        .filter(|code| code.length() == length)
        .ok_or(EntryError::Length {
            typed: digits.len() as u8,
            needed: length,
        })
}

/// Reads a count from `least` to `most`, such as a budget. The inner `None` is a whole number
/// outside those bounds.
pub fn count(text: &str, least: u8, most: u8) -> Result<Option<u8>, EntryError> {
    let count = u8::try_from(number(text, false)?).ok();
    Ok(count.filter(|count| (least..=most).contains(count)))
}

/// Whether `c` shows nothing: soft hyphens, direction marks, joiners and their kin.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{FEFF}'
        | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}')
}

fn digits(tokens: &[Token]) -> impl Iterator<Item = u8> {
    tokens.iter().filter_map(|token| match token {
        Token::Digit(digit) => Some(*digit),
        Token::Mark(_) => None,
    })
}

fn tokens(text: &str) -> Result<Vec<Token>, EntryError> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(EntryError::TooLong);
    }
    let mut tokens = Vec::new();
    let trimmed = text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    for c in trimmed.chars().filter(|&c| !is_invisible(c)) {
        tokens.push(token(c).ok_or(EntryError::NotADigit(c))?);
    }
    if tokens.is_empty() {
        return Err(EntryError::Empty);
    }
    Ok(tokens)
}

fn token(c: char) -> Option<Token> {
    let mark = match c {
        '-' | '−' | '\u{2010}'..='\u{2014}' | '－' | 'ー' => b'-',
        '+' | '＋' => b'+',
        ',' | '，' | '、' | '،' | '٬' => b',',
        '.' | '．' | '。' | '٫' => b'.',
        '\'' | '’' => b'\'',
        '_' | '/' | ';' => c as u8,
        _ if c.is_whitespace() => b' ',
        _ => {
            let offset = |zero: &u16| u32::from(c).wrapping_sub((*zero).into());
            let digit = ZEROS.iter().map(offset).find(|&digit| digit < 10);
            return digit.map(|digit| Token::Digit(digit as u8));
        }
    };
    Some(Token::Mark(mark))
}

/// Accepts plain digits and, if `grouped`, 1,234,567 and the Indian 12,34,567 with any one mark.
fn check_groups(body: &[Token], grouped: bool) -> Result<(), EntryError> {
    let mut separator = None;
    let mut mixed = false;
    for token in body {
        match *token {
            Token::Mark(sign @ (b'-' | b'+' | b';')) => {
                return Err(EntryError::Misplaced(sign.into()));
            }
            Token::Mark(b'/') => return Err(EntryError::Fraction),
            Token::Mark(mark) => mixed |= separator.replace(mark).is_some_and(|was| was != mark),
            Token::Digit(_) => {}
        }
    }
    let Some(separator) = separator else {
        return Ok(());
    };
    let groups = body.split(|token| matches!(token, Token::Mark(_)));
    let sizes: Vec<usize> = groups.map(<[Token]>::len).collect();
    let in_thousands = match sizes.as_slice() {
        [1..=3, inner @ .., 3] => {
            inner.iter().all(|&n| n == 3) || sizes[0] < 3 && inner.iter().all(|&n| n == 2)
        }
        _ => false,
    };
    if grouped && in_thousands && !mixed && body[0] != Token::Digit(0) {
        Ok(())
    } else if matches!(separator, b'.' | b',') && (sizes.len() == 2 || mixed) {
        Err(EntryError::Fraction)
    } else {
        Err(EntryError::Split)
    }
}
