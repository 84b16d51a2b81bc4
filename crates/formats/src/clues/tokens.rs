//! A line as numbers, words and pictures, each with the spaces and signs around it.

use hunch_rules::entry::{self, is_invisible};

use super::Meaning;
use super::words::{BULLS, COUNTS, COWS, SENSES, SHADES};

#[derive(Clone, Default)]
pub struct Token {
    /// ASCII digits, letters or one picture.
    pub written: String,
    /// The same in small letters.
    pub text: String,
    /// What stands between it and the token before.
    pub gap: String,
    /// What stands between it and the next.
    pub trail: String,
    pub is_bracketed: bool,
}

impl Token {
    pub fn is(&self, words: &str) -> bool {
        words.split(' ').any(|word| word == self.text)
    }

    pub fn is_number(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn is_picture(&self) -> bool {
        self.text.starts_with(is_picture)
    }

    pub fn is_letter(&self) -> bool {
        self.text.parse().is_ok_and(char::is_alphabetic)
    }

    /// How many digits it has.
    pub fn digits(&self) -> usize {
        if self.is_number() { self.text.len() } else { 0 }
    }

    /// The bulls or cows that it can stand for: one digit, or a word for one.
    pub fn count(&self) -> Option<u8> {
        match *self.text.as_bytes() {
            [digit @ b'0'..=b'9'] => Some(digit - b'0'),
            _ => (0..).zip(COUNTS).find(|n| self.is(n.1)).map(|n| n.0),
        }
    }

    /// What it counts, if it is one of the game's own words, letters or pictures.
    pub fn meaning(&self) -> Option<Meaning> {
        let cows = self.is(COWS).then_some(Meaning::Cows);
        cows.or(self.is(BULLS).then_some(Meaning::Bulls))
    }

    /// `B` is bulls in `1B2C` and cows in `1A2B`, so it is a label with no meaning of its own.
    pub fn is_label(&self) -> bool {
        self.meaning().is_some() || self.is("b")
    }

    /// What it means in the padlock's wording.
    pub fn sense(&self) -> Option<char> {
        SENSES.iter().find(|of| self.is(of.1)).map(|of| of.0)
    }

    /// Whether it is a word that speaks of what is right or where.
    pub fn is_verdict(&self) -> bool {
        self.is_label() && !self.is_letter() || self.sense().is_some()
    }

    /// Whether it could be a piece of an answer.
    pub fn is_telling(&self) -> bool {
        self.count().is_some() || self.is_verdict()
    }

    /// Whether it is written like the number of a turn: `3.`, `3)` or `3:`.
    pub fn is_index(&self) -> bool {
        self.is_number() && self.trail.starts_with(['.', ')', ':'])
    }

    /// Whether it starts a cell of a table.
    pub fn starts_a_cell(&self) -> bool {
        self.gap.contains(['|', '│', ';', '\t']) || self.gap.contains("  ")
    }
}

fn is_picture(c: char) -> bool {
    matches!(c, '■'..='❧' | '⬛'..='⭕' | '🌀'..='🫿') && !"▶►".contains(c)
}

/// The tokens as they were written.
pub fn quote(tokens: &[Token]) -> String {
    let each = tokens.iter().flat_map(|t| [&*t.written, &*t.trail]);
    let lead = tokens.first().and_then(|t| t.gap.rsplit(' ').next());
    (lead.unwrap_or("").to_owned() + &String::from_iter(each))
        .trim()
        .into()
}

/// The tokens of a line, without its times and dates.
pub fn of(line: &str) -> Vec<Token> {
    let (mut tokens, mut gap, mut depth) = (Vec::<Token>::new(), String::new(), 0u32);
    // Chinese and Japanese put no space before a word of another script.
    let script = |c: char| (c.is_ascii_digit(), c >= '\u{2E80}', is_picture(c));
    let is_accent = |c| {
        matches!(
            c,
            '\u{300}'..='\u{36F}' | '\u{20E3}' | '\u{3099}' | '\u{309A}'
        )
    };
    let seen = line.chars().filter(|&c| !is_invisible(c) && !is_accent(c));
    for c in seen.map(plain) {
        if !c.is_alphanumeric() && !is_picture(c) {
            depth = (depth + u32::from(c == '(')).saturating_sub(u32::from(c == ')'));
            gap.push(c);
            tokens.last_mut().into_iter().for_each(|t| t.trail.push(c));
            continue;
        }
        // Light blue is another colour than blue.
        if gap == " " && c.is_alphabetic() && tokens.last().is_some_and(|last| last.is(SHADES)) {
            gap.clear();
            tokens.last_mut().into_iter().for_each(|t| t.trail.clear());
        }
        let last = tokens.last().and_then(|last| last.text.chars().next());
        if !gap.is_empty() || is_picture(c) || last.map(script) != Some(script(c)) {
            tokens.push(Token {
                gap: std::mem::take(&mut gap),
                is_bracketed: depth > 0,
                ..Token::default()
            });
        }
        if let Some(token) = tokens.last_mut() {
            token.written.push(c);
            token.text.extend(c.to_lowercase());
        }
    }
    let mut at = 0;
    while at < tokens.len() {
        match moment(&tokens[at..]) {
            0 => at += 1,
            length => drop(tokens.drain(at..at + length)),
        }
    }
    tokens
}

/// How many of the first tokens are a time or a date.
fn moment(tokens: &[Token]) -> usize {
    let joined = |marks: &[&str]| {
        let next = tokens.iter().skip(1).take(3);
        let next = next.take_while(|t| t.gap == tokens[0].trail && marks.contains(&&*t.gap));
        let numbers = tokens[..1].iter().chain(next).map(Token::digits);
        numbers.take_while(|&n| n > 0).collect::<Vec<_>>()
    };
    let (time, is_first) = (joined(&[":"]), tokens[0].gap != tokens[0].trail);
    match (&time[..], &joined(&["-", "/", "."])[..]) {
        ([1 | 2, 2] | [1 | 2, 2, 2], _) => {
            time.len() + usize::from(tokens.get(time.len()).is_some_and(|t| t.is("am pm")))
        }
        (_, [4, 2, 1 | 2] | [4, 1, 2] | [1 | 2, 1 | 2, 4] | [1 | 2, 1 | 2, 2]) if is_first => 3,
        _ => 0,
    }
}

/// The ASCII twin of a digit of any script, a dash, a full-width character or a wide space.
fn plain(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '−' | '\u{2010}'..='\u{2015}' | 'ー' => '-',
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        _ if c.is_whitespace() => ' ',
        _ => entry::number(c.encode_utf8(&mut [0; 4]), false)
            .map_or(c, |digit| char::from(b'0' + digit as u8)),
    }
}
