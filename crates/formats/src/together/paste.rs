//! Finds replies in whatever a teacher pastes: a chat's history, mail, a page's source.

use std::fmt;

use hunch_rules::entry::is_invisible;

use super::{Reply, wire};
use crate::Problem;
use crate::seal::leading_code;

/// The most bytes in a paste.
pub const MAX_PASTE_BYTES: usize = 2 * 1024 * 1024;

/// A paste has more than [`MAX_PASTE_BYTES`] bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PasteTooLong;

/// A link of `mode=reply` in a paste.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// The reply, or why it cannot be read.
    pub reply: Result<Reply, Problem>,
}

/// A link as it is, and as a mail filter or a redirect wraps it.
const MODES: [&str; 2] = ["mode=reply", "mode%3dreply"];
const CODES: [&str; 4] = ["&r=", "&amp;r=", "%26r%3d", "?r="];

/// Every link of `mode=reply` in `text`, in order. A damaged one costs the others nothing.
pub fn find_replies(text: &str) -> Result<Vec<Found>, PasteTooLong> {
    if text.len() > MAX_PASTE_BYTES {
        return Err(PasteTooLong);
    }
    let mut text = text.to_ascii_lowercase();
    text.retain(|c| !is_invisible(c));

    let marks = MODES.iter().flat_map(|mode| text.match_indices(mode));
    let mut starts: Vec<usize> = marks.map(|(start, _)| start).collect();
    starts.sort_unstable();

    let (mut found, mut line, mut counted) = (Vec::new(), 1, 0);
    for (index, &start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).copied().unwrap_or(text.len());
        let (before, after) = (&text[counted..start], &text[start..end]);
        line += before.matches('\n').count();
        counted = start;
        let reply = code_of(before, after).map_or(Err(Problem::Damaged), read_leading);
        found.push(Found { line, reply });
    }
    Ok(found)
}

/// The text from the code onwards, given the text on either side of where the link says `mode`.
fn code_of<'a>(before: &'a str, after: &'a str) -> Option<&'a str> {
    let from_code = |text: &'a str| {
        let link = text.split(char::is_whitespace).next()?;
        let ends = CODES
            .iter()
            .filter_map(|name| Some(link.find(name)? + name.len()));
        Some(&text[ends.min()?..])
    };
    from_code(after).or_else(|| from_code(&before[before.rfind('?')?..]))
}

/// A code says where it ends, so it is found even if a word is glued to it or mail has wrapped it.
fn read_leading(text: &str) -> Result<Reply, Problem> {
    let word = text.split(|c: char| !c.is_ascii_alphanumeric()).next();
    Reply::decode(word.unwrap_or_default()).or_else(|problem| {
        let joined: String = (text.chars().take(Reply::MAX_CHARS))
            .filter(|&c| !c.is_whitespace() && c != '>')
            // Base 32 has no U.
            .take_while(|&c| c.is_ascii_alphanumeric() && c != 'u')
            .collect();
        let code = leading_code(&joined, wire::length).ok_or(problem)?;
        Reply::decode(code)
    })
}

impl fmt::Display for PasteTooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a paste has at most {MAX_PASTE_BYTES} bytes")
    }
}

impl std::error::Error for PasteTooLong {}
