//! One guess with the words that answer it, on its own line or on those below.

use std::ops::Range;

use super::Part;
use super::answer::{counted, essence, has_pair, tally};
use super::tokens::Token;
use super::words::{CORRECTIONS, UNITS};

/// How many lines with words an answer may stand below its guess.
const BELOW: usize = 5;

#[derive(Default)]
pub struct Found<'a> {
    pub line: usize,
    pub span: Range<usize>,
    pub guess: Vec<String>,
    pub parts: Vec<Part>,
    /// Its answer is in numbers, and not in marks.
    pub is_counted: bool,
    /// What stands before it on its line, its own tokens, and what follows up to the next guess.
    pub lead: &'a [Token],
    pub own: &'a [Token],
    pub tail: &'a [Token],
    /// The later lines that its answer stands on.
    pub below: Vec<usize>,
}

impl Found<'_> {
    pub fn stands_on(&self, line: usize) -> bool {
        self.line == line || self.below.contains(&line)
    }

    pub fn is_read(&self) -> bool {
        !self.parts.is_empty()
    }

    /// Reads its tail, and as many of the `lines` below as belong to its answer.
    pub fn read(&mut self, lines: &[Vec<Token>]) {
        let (length, mut said) = (self.guess.len(), essence(self.tail));
        let marks = |tokens: &[Token]| tally(self.own.last()?, tokens, length);
        let (mut parts, own_marks) = (counted(&said, length), marks(&said));
        let is_known = |parts: &Vec<Part>| parts.iter().all(|part| part.meaning.is_some());
        let below = (self.line + 1..lines.len()).map(|line| (line, essence(&lines[line])));
        let below = Vec::from_iter(below.filter(|(_, more)| !more.is_empty()).take(BELOW));
        for (line, more) in &below {
            // What stands between a guess and its answer is a remark.
            let has_begun = said.iter().any(Token::is_telling);
            let longer = [&said[..if has_begun { said.len() } else { 0 }], more].concat();
            let reading = counted(&longer, length);
            let is_short = more.len() < 5 && more.iter().any(|token| token.digits() == 1);
            let corrects = more.iter().any(|token| token.is(CORRECTIONS))
                || more.len() == 1 && more[0].gap.ends_with('*');
            let belongs = match &parts {
                Some(_) if corrects && more.iter().any(Token::is_verdict) => true,
                // After other words, a second answer is that of a guess which could not be made out.
                _ if has_pair(more) => {
                    !has_begun
                        || more[0].is_telling()
                        || more[0].is_label()
                        || more[0].trail.contains([':', '!'])
                }
                _ if !more.iter().any(|t| t.is_telling() && !t.is_picture()) => false,
                _ if more.iter().any(|token| token.is(UNITS)) => false,
                Some(parts) if parts.len() > 1 => false,
                Some(parts) if is_known(parts) => is_short || reading.iter().any(is_known),
                _ => own_marks.is_none() || self.tail.is_empty(),
            };
            if belongs {
                (said, parts) = (longer, reading);
                self.below.push(*line);
            }
        }
        self.is_counted = parts.is_some();
        if self.below.is_empty() {
            parts = parts.or(own_marks);
        }
        if let (None, [], [(line, more), ..]) = (&parts, &said[..], &below[..]) {
            parts = marks(more);
            self.below.extend(parts.as_ref().map(|_| line));
        }
        self.parts = parts.unwrap_or_default();
    }
}
