//! Finds replies in whatever a teacher pastes: a chat's history, mail, a page's source.
//!
//! Mail wraps a link, and filters and exports escape its `=` and `&`, but none of them touches its
//! letters and digits. So those are all that is searched.

use std::fmt;
use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};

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

/// The most initials before the `>` of a quoted line.
const INITIALS: usize = 4;
/// A shortened code of this many characters tells which reply it is a copy of.
const TELLING: usize = 8;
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
    let mut found = find_written(text);
    for (line, body) in encoded_bodies(text) {
        let at = found.partition_point(|earlier| earlier.line <= line);
        found.splice(
            at..at,
            find_written(&body)
                .into_iter()
                .map(|it| Found { line, ..it }),
        );
    }
    Ok(found)
}

/// The bodies of mails that were sent in base 64, each with its first line.
fn encoded_bodies(text: &str) -> Vec<(usize, String)> {
    let (mut lines, mut bodies) = ((1..).zip(text.lines().map(str::trim)), Vec::new());
    let is_encoding = |line: &str| {
        line.replace(' ', "")
            .eq_ignore_ascii_case("content-transfer-encoding:base64")
    };
    while lines.any(|line| is_encoding(line.1))
        && let Some((blank, _)) = lines.find(|line| line.1.is_empty())
    {
        let is_encoded = |line: &&str| !line.is_empty() && !line.contains(['-', ' ']);
        let encoded: String = lines
            .by_ref()
            .map(|line| line.1)
            .take_while(is_encoded)
            .collect();
        // A body that was cut short is read as far as it goes.
        let bytes = BASE64_STANDARD.decode(&encoded.as_bytes()[..encoded.len() / 4 * 4]);
        bodies.push((
            blank + 1,
            String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned(),
        ));
    }
    bodies
}

fn find_written(text: &str) -> Vec<Found> {
    let paste = Paste::of(text);
    let modes = paste.modes();
    let (mut found, mut line, mut counted) = (Vec::<(Found, &str)>::new(), 1, 0);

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
        let start = tries.first().map_or("", |code| paste.word(code));
        let mut read = tries
            .into_iter()
            .map(|code| paste.read(code, before.start, mode));
        let first = read.next().unwrap_or(Err(Problem::Damaged));
        let reply = first.or_else(|problem| read.find_map(Result::ok).ok_or(problem));
        if reply.is_ok() {
            // Only the last few: a paste can hold a great many damaged links.
            let recent = found.len().saturating_sub(TRIES);
            let is_whole_of = |index: &usize| {
                found[*index].0.reply.is_err()
                    && is_copy(found[*index].1, start, found[*index].0.line == line)
            };
            if let Some(index) = (recent..found.len()).rfind(is_whole_of) {
                found.remove(index);
            }
        }
        if reply.is_ok() || paste.has_equals(mode) {
            found.push((Found { line, reply }, start));
        }
    }
    found.into_iter().map(|it| it.0).collect()
}

/// Whether `copy` is what a chat or a mail shows of the code that starts with `whole`.
fn is_copy(copy: &str, whole: &str, is_near: bool) -> bool {
    (whole.starts_with(copy) || copy.starts_with(whole))
        && (is_near || copy.len().min(whole.len()) >= TELLING)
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
            } else if offset >= resume {
                resume = offset + break_length(&text.as_bytes()[offset..]);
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

    /// The first of these letters that are written as one word.
    fn word(&self, letters: &Range<usize>) -> &'a str {
        let written = &self.text[self.offsets[letters.start]..=self.offsets[letters.end - 1]];
        written
            .split(|c: char| !c.is_ascii_alphanumeric())
            .next()
            .unwrap_or_default()
    }

    /// A code says where it ends, so it is read even if a word is glued to it or it was wrapped.
    fn read(
        &self,
        code: Range<usize>,
        link_start: usize,
        mode: &Range<usize>,
    ) -> Result<Reply, Problem> {
        let decode = |text: &str| {
            let end = mode.end.max(code.start + text.len());
            Reply::decode(text, self.pieces(link_start..end + LOOK_REACH))
        };
        decode(self.word(&code)).or_else(|problem| {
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

/// How long the line break is that `text` starts with, if it is written with letters: in JSON, in HTML,
/// or with the initials of whoever is quoted after it.
fn break_length(text: &[u8]) -> usize {
    let until_angle = |most: usize| text.iter().take(most).position(|&byte| byte == b'>');
    match text {
        [b'\\', b'n' | b'r', ..] => Some(2),
        [b'<', b'b' | b'B', b'r' | b'R', ..] | [b'<', b'w', b'b', b'r', ..] => {
            until_angle("<wbr />".len())
        }
        [b'\n', ..] => until_angle(INITIALS + 3).filter(|&end| {
            text[1..end]
                .iter()
                .all(|byte| byte.is_ascii_uppercase() || *byte == b' ')
        }),
        _ => None,
    }
    .unwrap_or(0)
}

impl fmt::Display for PasteTooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a paste has at most {MAX_PASTE_BYTES} bytes")
    }
}

impl std::error::Error for PasteTooLong {}
