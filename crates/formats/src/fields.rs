use std::fmt::Display;

use hunch_rules::entry::{self, is_invisible};

use crate::{LinkError, Problem, SAVE_VERSION, SaveError};

/// Named values in order, written as a query string. Links and saves are both made of them.
///
/// ```
/// let mut fields = hunch_formats::Fields::parse("?Seed=room+12");
/// fields.put("max", &500);
/// assert_eq!(fields.encode(), "seed=room+12&max=500");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(pub(crate) Vec<(String, String)>);

/// The first three are off.
const SWITCH: &[&str] = &["0", "false", "off", "1", "true", "on"];

/// What closes a sentence, a bracket, a quotation or emphasis, and so sticks to a link in a chat.
const CLOSING: &str = ".,;:!?)]}>\"'`*_~…»«›”“’。．｡，、；：！？）］｝＞】」』》〉〕～،؛؟।";
/// The parameters whose values are anybody's text.
const FREE_TEXT: [&str; 2] = ["seed", "name"];

impl Fields {
    /// Reads a link's query as it was meant: without the punctuation that a chat app took for a
    /// part of it. The values of `seed` and `name` stay as they are.
    ///
    /// ```
    /// let fields = hunch_formats::Fields::of_link("?seed=why?&strict).").unwrap();
    /// assert_eq!(fields.encode(), "seed=why%3F&strict");
    /// ```
    pub fn of_link(query: &str) -> Result<Self, LinkError> {
        let bare = query.strip_prefix('?').unwrap_or(query);
        if bare.chars().nth(crate::MAX_CHARS).is_some() {
            return Err(Self::default().refuse("", Problem::TooLong));
        }
        let mut fields = Self::parse(query);
        // Not only the last parameter: some apps add their own after the punctuation.
        for (name, value) in &mut fields.0 {
            if value.is_empty() {
                drop_closing(name);
            } else if !FREE_TEXT.contains(&name.as_str()) {
                drop_closing(value);
            }
        }
        Ok(fields)
    }

    /// Reads a link's `#fragment`. A name stands last in it, so a chat's punctuation is dropped from that too.
    pub fn of_fragment(fragment: &str) -> Result<Self, LinkError> {
        let mut fields = Self::of_link(&fragment.replace('#', "&"))?;
        if let Some((_, last)) = fields.0.last_mut() {
            drop_closing(last);
        }
        Ok(fields)
    }

    /// The fragment that [`Self::of_fragment`] reads these from, without its `#`.
    pub fn fragment(&self) -> String {
        let text = self.encode();
        match Self::of_fragment(&format!("{text}.")).as_ref() == Ok(self) {
            true => text,
            false => text + "&end",
        }
    }

    /// Reads a query, with or without its `?` and `#fragment`. Names lose their letter case, and
    /// values their surrounding space.
    pub fn parse(query: &str) -> Self {
        let query = query.as_bytes();
        let query = query.strip_prefix(b"?").unwrap_or(query);
        let query = query.split(|&byte| byte == b'#').next().unwrap_or(query);
        let mut fields = Self::default();
        for (name, value) in form_urlencoded::parse(query) {
            // A link copied out of HTML has `&amp;` between its parameters.
            let name = trim(name.strip_prefix("amp;").unwrap_or(&name));
            fields.put(&name.to_ascii_lowercase(), &trim(&value));
        }
        fields
    }

    /// Appends a value.
    pub fn put(&mut self, name: &str, value: &dyn Display) {
        self.0.push((name.to_owned(), value.to_string()));
    }

    /// The query, without its `?`.
    pub fn encode(&self) -> String {
        let mut query = String::new();
        for (name, value) in &self.0 {
            if !query.is_empty() {
                query.push('&');
            }
            query.extend(form_urlencoded::byte_serialize(name.as_bytes()));
            if !value.is_empty() {
                query.push('=');
            }
            // Commas need no escape in a query, and lists are easier to read without.
            for piece in form_urlencoded::byte_serialize(value.as_bytes()) {
                query.push_str(if piece == "%2C" { "," } else { piece });
            }
        }
        query
    }

    /// The first value of that name.
    pub fn get(&self, name: &str) -> Option<&str> {
        let field = self.0.iter().find(|field| field.0 == name);
        field.map(|field| field.1.as_str())
    }

    /// Appends items with commas between them, if there are any.
    pub fn put_list(&mut self, name: &str, items: &mut dyn Iterator<Item = String>) {
        let mut list = String::new();
        for item in items {
            list += if list.is_empty() { "" } else { "," };
            list += &item;
        }
        if !list.is_empty() {
            self.put(name, &list);
        }
    }

    /// The items of every value of that name, which commas and spaces separate.
    pub fn list(&self, name: &str) -> Vec<&str> {
        let mut items = Vec::new();
        for (_, value) in self.0.iter().filter(|field| field.0 == name) {
            let pieces = value.split(|c: char| c.is_whitespace() || matches!(c, ',' | '，' | '،'));
            items.extend(pieces.filter(|piece| !trim(piece).is_empty()));
        }
        items
    }

    /// Appends a count, unless it is 0.
    pub fn put_count(&mut self, name: &str, count: u32) {
        if count > 0 {
            self.put(name, &count);
        }
    }

    /// Refuses the first of `names` that is given.
    pub fn refuse_any(&self, names: &[&'static str], problem: Problem) -> Result<(), LinkError> {
        match names.iter().find(|name| self.get(name).is_some()) {
            Some(name) => Err(self.refuse(name, problem)),
            None => Ok(()),
        }
    }

    /// The error that blames the parameter `name`.
    pub fn refuse(&self, name: &'static str, problem: Problem) -> LinkError {
        LinkError {
            name,
            value: self.get(name).unwrap_or_default().to_owned(),
            problem,
        }
    }

    /// The value of a parameter that can have only one.
    pub fn one(&self, name: &'static str) -> Result<Option<&str>, LinkError> {
        let first = self.get(name);
        let differs = |value: &str| first.is_some_and(|first| !first.eq_ignore_ascii_case(value));
        if self
            .0
            .iter()
            .any(|field| field.0 == name && differs(&field.1))
        {
            return Err(self.refuse(name, Problem::Twice));
        }
        Ok(first)
    }

    /// Which of `words` the value is.
    pub fn word(
        &self,
        name: &'static str,
        words: &'static [&'static str],
    ) -> Result<Option<usize>, LinkError> {
        let Some(value) = self.one(name)? else {
            return Ok(None);
        };
        match words
            .iter()
            .position(|word| word.eq_ignore_ascii_case(value))
        {
            None => Err(self.refuse(name, Problem::NotOneOf(words))),
            found => Ok(found),
        }
    }

    /// Whether a switch is on, if it is given.
    pub fn switch(&self, name: &'static str) -> Result<Option<bool>, LinkError> {
        if self.one(name)? == Some("") {
            return Ok(Some(true));
        }
        Ok(self.word(name, SWITCH)?.map(|index| index >= 3))
    }

    /// A whole number from `least` to `most`, if it is given.
    pub fn number(
        &self,
        name: &'static str,
        least: i32,
        most: i32,
    ) -> Result<Option<i32>, LinkError> {
        match self
            .one(name)?
            .map(|value| entry::number(value, most >= 1000))
        {
            None => Ok(None),
            Some(Ok(number)) if (least..=most).contains(&number) => Ok(Some(number)),
            Some(read) => Err(self.refuse(name, Problem::NotBetween(least, most, read.err()))),
        }
    }

    /// The start of a save.
    pub fn versioned() -> Self {
        let mut fields = Self::default();
        fields.put("v", &SAVE_VERSION);
        fields
    }

    /// Refuses a save that has no version, or a later one.
    pub fn check_version(&self) -> Result<(), SaveError> {
        match self.count("v")? {
            0 => Err(SaveError::Damaged("v")),
            1..=SAVE_VERSION => Ok(()),
            _ => Err(SaveError::Newer),
        }
    }

    /// A saved count, which is 0 when absent.
    pub fn count(&self, name: &'static str) -> Result<u32, SaveError> {
        Ok(self.number(name, 0, 1_000_000_000)?.unwrap_or(0) as u32)
    }
}

/// Text that opens a bracket itself, or is all punctuation, is left whole for its refusal to quote.
fn drop_closing(text: &mut String) {
    let kept = text.trim_end_matches(|c| is_blank(c) || CLOSING.chars().any(|mark| mark == c));
    if !kept.is_empty() && !kept.bytes().any(|byte| b"<([{".contains(&byte)) {
        text.truncate(kept.len());
    }
}

fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}
