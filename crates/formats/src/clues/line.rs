//! The clues of one line: each is perhaps its number, then a guess, then an answer.

use hunch_rules::{Code, Shape};

use super::notation::{Notation, Part};
use super::tokens::Token;
use super::{Cause, Clue};

const SHORTEST: usize = *Shape::LENGTHS.start() as usize;
const QUOTED: usize = 20;

pub struct Line<'a> {
    rest: &'a [Token],
    notation: Notation,
    begun: bool,
    /// Its clues have numbers, so a number and a full stop after an answer start the next.
    numbered: bool,
}

impl<'a> Line<'a> {
    pub fn new(rest: &'a [Token], notation: Notation) -> Self {
        Self {
            rest,
            notation,
            begun: false,
            numbered: false,
        }
    }

    /// The clue that follows `earlier`, if the line has one more.
    pub fn next_clue(&mut self, earlier: &[Clue]) -> Result<Option<Clue>, Cause> {
        let Some(start) = self.rest.iter().position(Token::is_number) else {
            return match self.rest.first() {
                Some(stray) if self.begun => Err(unknown(stray)),
                _ => Ok(None),
            };
        };
        self.rest = &self.rest[start..];
        if self.starts_with_index(earlier.len() + 1) {
            (self.rest, self.numbered) = (&self.rest[1..], true);
        }
        let guess = self.guess(earlier.first().map(|clue| clue.guess.length().into()))?;
        self.begun = true;
        let (bulls, cows) = self.answer()?;
        let (right, length) = (bulls + cows, guess.length());
        if right > length {
            return Err(Cause::TooManyRight { right, length });
        }
        Ok(Some(Clue { guess, bulls, cows }))
    }

    fn starts_with_index(&self, expected: usize) -> bool {
        let [index, next, ..] = self.rest else {
            return false;
        };
        let marked = next.gap.starts_with(['.', ')', ':']);
        let fits = index.digits() < SHORTEST || (marked && index.text == expected.to_string());
        match next.digits() {
            0 => false,
            SHORTEST.. => index.is_number() && fits && (marked || !self.begun),
            _ => (1..SHORTEST).contains(&index.digits()) && marked && next.gap.len() > 1,
        }
    }

    fn guess(&mut self, usual: Option<usize>) -> Result<Code, Cause> {
        let (tokens, rest) = self.rest.split_at(self.spread_guess(usual).unwrap_or(1));
        let digits: Vec<u8> = tokens
            .iter()
            .flat_map(|t| t.text.bytes())
            .map(|b| b - b'0')
            .collect();
        self.rest = rest;
        match Code::new(&digits).filter(|_| digits.len() >= SHORTEST) {
            None if self.begun && digits.len() < SHORTEST => Err(unknown(&tokens[0])),
            code => code.ok_or(Cause::Length(digits.len())),
        }
    }

    /// The length of a guess whose digits stand apart, as in `1 2 3 4`. Its answer may go on in the
    /// same way, and is then no part of it.
    fn spread_guess(&self, usual: Option<usize>) -> Option<usize> {
        let gap = &self.rest.get(1)?.gap;
        let alike =
            |&(at, token): &(usize, &Token)| token.digits() == 1 && (at == 0 || token.gap == *gap);
        let run = self.rest.iter().enumerate().take_while(alike).count();
        let after = &self.rest[run..];
        let answer_digits = match after {
            [label, ..] if label.label().is_some() => usize::from(!labels_lead(after)),
            [next, ..] if next.count().is_some() => 0,
            _ if usual.is_some_and(|usual| run == usual || run == usual + 1) => return usual,
            _ if run >= SHORTEST + 2 => 2,
            _ => 0,
        };
        (run >= SHORTEST).then(|| run - answer_digits)
    }

    fn answer(&mut self) -> Result<(u8, u8), Cause> {
        let (mut parts, leading) = (Vec::new(), labels_lead(self.rest));
        while parts.len() < 2 && !(self.numbered && self.starts_with_index(0)) {
            let pair = self.rest.first().zip(self.rest.get(1));
            let pair = pair.map(|(a, b)| if leading { (b, a) } else { (a, b) });
            let labelled =
                pair.and_then(|(count, label)| Some((count, count.count()?, label.label()?)));
            let bare = || {
                self.rest
                    .first()
                    .and_then(|token| Some((token, token.count()?)))
            };
            let (token, count, label) = match (labelled, bare()) {
                (Some((token, count, label)), _) => (token, count, Some(label)),
                (None, Some((token, count)))
                    if parts.iter().all(|part: &Part| part.label.is_none()) =>
                {
                    (token, count, None)
                }
                _ => break,
            };
            self.rest = &self.rest[1 + usize::from(label.is_some())..];
            parts.push(Part {
                gap: &token.gap,
                count,
                label,
            });
        }
        match self.rest.first() {
            Some(next) if parts.len() < 2 && next.digits() < SHORTEST && !self.goes_on() => {
                Err(unknown(next))
            }
            _ => self.notation.score(&parts),
        }
    }

    /// Whether another clue starts here, perhaps after a word such as "guess".
    fn goes_on(&self) -> bool {
        let words = self.rest.iter().take_while(|t| !t.is_number()).count();
        let next = Self {
            rest: &self.rest[words..],
            ..*self
        };
        let is_guess = next
            .rest
            .first()
            .is_some_and(|token| token.digits() >= SHORTEST);
        let introduces = |word: &Token| ["guess", "try", "turn", "clue"].contains(&&*word.text);
        self.rest[..words].iter().all(introduces)
            && (is_guess || next.starts_with_index(0) || next.spread_guess(None).is_some())
    }
}

/// Whether an answer is written `Bs = 2`, and not `2 bulls`.
fn labels_lead(answer: &[Token]) -> bool {
    let mut pairs = answer
        .chunks(2)
        .take(2)
        .take_while(|pair| pair[0].label().is_some());
    let counted = |pair: &[Token]| {
        pair.get(1)
            .is_some_and(|next| next.count().is_some() && !next.gap.contains(';'))
    };
    answer.first().is_some_and(|first| first.label().is_some()) && pairs.all(counted)
}

fn unknown(token: &Token) -> Cause {
    Cause::Unknown(token.text.chars().take(QUOTED).collect())
}
