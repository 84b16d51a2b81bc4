use std::fmt;

use hunch_rules::entry::is_invisible;

/// What a player is called: one line of at most [`Name::MAX_CHARS`] characters, or nothing.
///
/// ```
/// use hunch_formats::together::Name;
///
/// assert_eq!(Name::read("  Mary\tAnn ").unwrap().as_str(), "Mary Ann");
/// assert!(Name::read("\u{200B}").unwrap().is_empty());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

/// A name has more than [`Name::MAX_CHARS`] characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTooLong;

impl Name {
    /// The most characters in a name.
    pub const MAX_CHARS: usize = 40;

    /// Reads a typed name. Runs of space become one, and what would disturb the text around it goes.
    pub fn read(text: &str) -> Result<Self, NameTooLong> {
        let shown: String = text.chars().filter(|&c| !is_unwanted(c)).collect();
        let words = shown.split_whitespace();
        let words: Vec<&str> = words.filter(|w| !w.chars().all(is_invisible)).collect();
        let name = words.join(" ");
        match name.chars().nth(Self::MAX_CHARS) {
            None => Ok(Self(name)),
            Some(_) => Err(NameTooLong),
        }
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two differ in no more than capitals.
    pub fn is_like(&self, other: &Self) -> bool {
        let [one, other] =
            [self, other].map(|name| name.as_str().chars().flat_map(char::to_lowercase));
        one.eq(other)
    }

    /// Whether none was given.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Joiners and variation selectors stay: Persian names and emoji are spelt with them.
fn is_unwanted(c: char) -> bool {
    let spells = matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}');
    (c.is_control() && !c.is_whitespace()) || (is_invisible(c) && !spells)
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for NameTooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a name has at most {} characters", Name::MAX_CHARS)
    }
}

impl std::error::Error for NameTooLong {}
