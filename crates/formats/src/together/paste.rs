//! Finds replies in whatever a teacher pastes: a chat's history, mail, a page's source.
//!
//! Mail wraps a link, and filters and exports escape its `=` and `&`, but none of them touches its
//! letters and digits. So those are all that is searched.

use std::fmt;
use std::ops::Range;

use super::{Reply, wire};
use crate::seal::leading_code;
use crate::{Pieces, Problem};

/// The most bytes in a paste.
pub const MAX_PASTE_BYTES: usize = 2 * 1024 * 1024;

/// A paste has more than [`MAX_PASTE_BYTES`] bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PasteTooLong;

/// A link of `mode=reply` in a paste.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// The reply, or why it cannot be read.
    pub reply: Result<Reply, Problem>,
}

/// Line breaks that are written with letters, in JSON and in HTML.
const BREAKS: [&str; 4] = ["\\n", "\\r", "<br>", "<wbr>"];
/// The most letters that an escaped `=` has: `25253d` was percent-encoded three times.
const LONGEST_EQUALS: usize = 6;
/// How many letters of other parameters may stand between the mode and the code.
const REACH: usize = 300;
/// How many places that look like the start of a code are tried for one link.
const TRIES: usize = 4;

/// How many letters of escapes and other parameters may stand before `look`.
const LOOK_REACH: usize = 24;

/// Every link of `mode=reply` in `text`, in order. A damaged one costs the others nothing.
pub fn find_replies(text: &str) -> Result<Vec<Found>, PasteTooLong> {
    if text.len() > MAX_PASTE_BYTES {
        return Err(PasteTooLong);
    }
    let paste = Paste::of(text);
    let modes = paste.modes();
    let (mut found, mut line, mut counted) = (Vec::new(), 1, 0);
    for (index, mode) in modes.iter().enumerate() {
        let end = modes.get(index + 1).map(|next| next.start);
        let passed = &text[counted..paste.offsets[mode.start]];
        // The code may come first, anywhere after the link's `?`.
        let query = counted + passed.rfind('?').unwrap_or(passed.len());
        let before = paste.offsets.partition_point(|&offset| offset < query)..mode.start;
        line += passed.matches('\n').count();
        counted += passed.len();

        let codes = paste.codes(mode.end..end.unwrap_or(paste.letters.len()));
        let tries = Vec::from_iter(codes.chain(paste.codes(before.clone())).take(TRIES));
        let mut read = tries
            .into_iter()
            .map(|code| paste.read(code, before.start, mode));
        let first = read.next().unwrap_or(Err(Problem::Damaged));
        let reply = first.or_else(|problem| read.find_map(Result::ok).ok_or(problem));
        if reply.is_ok() || paste.has_equals(mode) {
            found.push(Found { line, reply });
        }
    }
    Ok(found)
}

struct Paste<'a> {
    text: &'a str,
    /// Its ASCII letters, made small, and its digits.
    letters: String,
    /// Where each of them stands in the text.
    offsets: Vec<usize>,
}

impl<'a> Paste<'a> {
    fn of(text: &'a str) -> Self {
        let (mut letters, mut offsets, mut resume) = (String::new(), Vec::new(), 0);
        for (offset, byte) in text.bytes().enumerate() {
            if byte.is_ascii_alphanumeric() && offset >= resume {
                letters.push(byte.to_ascii_lowercase().into());
                offsets.push(offset);
            } else if matches!(byte, b'\\' | b'<') {
                let written = BREAKS.iter().find(|it| text[offset..].starts_with(**it));
                resume = offset + written.map_or(0, |it| it.len());
            }
        }
        Self {
            text,
            letters,
            offsets,
        }
    }

    /// The letters of each `mode=reply`.
    fn modes(&self) -> Vec<Range<usize>> {
        let whole = |(start, name): (usize, &str)| {
            let value = self.value_at(start + name.len(), "reply")?;
            Some(start..value + "reply".len())
        };
        self.letters
            .match_indices("mode")
            .filter_map(whole)
            .collect()
    }

    /// From each `r=` among the letters `within` to their end. Every code starts with 0.
    fn codes(&self, within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let names = within.clone().take(REACH);
        let names = names.filter(|&index| self.letters.as_bytes()[index] == b'r');
        let starts = names.filter_map(|name| self.value_at(name + 1, "0"));
        starts
            .map(move |start| start..within.end)
            .filter(|code| !code.is_empty())
    }

    /// Where a value with this `start` stands, if at `index` or after an escaped `=` there.
    fn value_at(&self, index: usize, start: &str) -> Option<usize> {
        let rest = &self.letters[index..];
        let is_value = |&skipped: &usize| {
            let (equals, value) = rest.split_at(skipped);
            let is_equals = skipped == 0 || equals.ends_with("3d") || equals.ends_with("61");
            is_equals && value.starts_with(start)
        };
        Some(index + (0..=LONGEST_EQUALS.min(rest.len())).find(is_value)?)
    }

    /// Whether `mode` is written as a link has it, and not as two words of a sentence.
    fn has_equals(&self, mode: &Range<usize>) -> bool {
        let written = &self.text[self.offsets[mode.start]..self.offsets[mode.end - 1]];
        written.contains('=') || mode.len() > "modereply".len()
    }

    /// A code says where it ends, so it is read even if a word is glued to it or it was wrapped.
    fn read(
        &self,
        code: Range<usize>,
        link_start: usize,
        mode: &Range<usize>,
    ) -> Result<Reply, Problem> {
        let written = &self.text[self.offsets[code.start]..=self.offsets[code.end - 1]];
        let word = written.split(|c: char| !c.is_ascii_alphanumeric()).next();
        let decode = |text: &str| {
            let end = mode.end.max(code.start + text.len());
            Reply::decode(text, self.pieces(link_start..end + LOOK_REACH))
        };
        decode(word.unwrap_or_default()).or_else(|problem| {
            let joined = &self.letters[code.start..code.end.min(code.start + Reply::MAX_CHARS)];
            // Base 32 has no U.
            let joined = joined.split('u').next().unwrap_or_default();
            decode(leading_code(joined, wire::length).ok_or(problem)?)
        })
    }

    /// What the `look` of the link among these letters asks for. The next link's `mode` ends the search.
    fn pieces(&self, link: Range<usize>) -> Pieces {
        let letters = &self.letters[link.start..link.end.min(self.letters.len())];
        let end = letters
            .match_indices("mode")
            .nth(1)
            .map_or(letters.len(), |next| next.0);
        let mut looks = letters[..end].match_indices("look");
        match looks.any(|(at, name)| {
            self.value_at(link.start + at + name.len(), "pegs")
                .is_some()
        }) {
            true => Pieces::Pegs,
            false => Pieces::Digits,
        }
    }
}

impl fmt::Display for PasteTooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a paste has at most {MAX_PASTE_BYTES} bytes")
    }
}

impl std::error::Error for PasteTooLong {}
