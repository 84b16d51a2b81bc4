//! A line as numbers and words, each with the spaces and marks around it.

use std::ops::Range;

use hunch_rules::entry::{self, is_invisible};

use super::words::{BULLS, COLOURS, COUNTS, COWS, MONTHS, SENSES, SWATCHES};

#[derive(Default)]
pub struct Token {
    /// ASCII digits, or small letters.
    pub text: String,
    /// What stands between it and the token before.
    pub gap: String,
    /// What stands between it and the next.
    pub trail: String,
    /// Its bytes in its line.
    pub span: Range<usize>,
    pub capitals: usize,
    pub is_bracketed: bool,
    /// Its letters stand for coloured pictures.
    pub is_drawn: bool,
}

/// What a word in an answer stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Bulls,
    Cows,
    /// Bulls in `1B2C`, and cows in `1A2B`.
    B,
}

impl Label {
    /// `B` is whichever of the two the other labels leave unnamed.
    pub fn of_b(labels: &[Self]) -> Option<Self> {
        match (labels.contains(&Self::Bulls), labels.contains(&Self::Cows)) {
            (true, false) => Some(Self::Cows),
            (false, true) => Some(Self::Bulls),
            _ => None,
        }
    }
}

impl Token {
    pub fn is(&self, words: &str) -> bool {
        !self.is_number() && words.split(' ').any(|word| word == self.text)
    }

    pub fn is_number(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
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

    pub fn label(&self) -> Option<Label> {
        let labels = [(Label::B, "b"), (Label::Bulls, BULLS), (Label::Cows, COWS)];
        labels.iter().find(|of| self.is(of.1)).map(|of| of.0)
    }

    /// What it means in the padlock's wording.
    pub fn sense(&self) -> Option<char> {
        SENSES.iter().find(|of| self.is(of.1)).map(|of| of.0)
    }

    /// Whether it speaks of what is right or where.
    pub fn is_verdict(&self) -> bool {
        self.label().is_some() || self.sense().is_some()
    }

    /// Whether it could be a piece of an answer.
    pub fn is_telling(&self) -> bool {
        self.count().is_some() || self.is_verdict()
    }

    /// Whether it is written like the number of a turn: `3.`, `3)` or `3:`.
    pub fn is_index(&self) -> bool {
        self.is_number() && self.trail.starts_with(['.', ')', ':'])
    }
}

/// The tokens of a line, without its times and dates. `has_swatches` reads `🔴🔴🟢🔵` as `RRGB`.
pub fn of(line: &str, has_swatches: bool) -> Vec<Token> {
    let (mut tokens, mut gap, mut depth) = (Vec::<Token>::new(), String::new(), 0u32);
    // Chinese and Japanese put no space before a word of another script.
    let script = |c: char| (c.is_ascii_digit(), c >= '\u{2E80}');
    let is_accent = |c| matches!(c, '\u{300}'..='\u{36F}' | '\u{3099}');
    let is_seen = |&(_, c): &(usize, char)| !is_invisible(c) && !is_accent(c);
    let seen: Vec<_> = line.char_indices().filter(is_seen).collect();
    let mut chars: Vec<char> = seen.iter().map(|&(_, c)| plain(c)).collect();
    if has_swatches {
        spell_swatches(&mut chars);
    }
    for ((at, written), c) in seen.into_iter().zip(chars) {
        if !c.is_alphanumeric() {
            depth = (depth + u32::from(c == '(')).saturating_sub(u32::from(c == ')'));
            gap.push(c);
            tokens.last_mut().into_iter().for_each(|t| t.trail.push(c));
            continue;
        }
        let last = tokens.last().and_then(|last| last.text.chars().next());
        if !gap.is_empty() || last.map(script) != Some(script(c)) {
            tokens.push(Token {
                gap: std::mem::take(&mut gap),
                span: at..at,
                is_bracketed: depth > 0,
                ..Token::default()
            });
        }
        if let Some(token) = tokens.last_mut() {
            token.text.extend(c.to_lowercase());
            token.capitals += usize::from(c.is_uppercase());
            token.is_drawn |= c != written && swatch(written).is_some();
            token.span.end = at + written.len_utf8();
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

fn swatch(c: char) -> Option<char> {
    let at = SWATCHES.iter().position(|pictures| pictures.contains(c))?;
    Some(COLOURS[at].0)
}

/// Spells each run of three or more swatches that are evenly apart. One that is all black and white
/// is an answer, unless it is the line's first and something follows it.
fn spell_swatches(line: &mut [char]) {
    let is_swatch = |c: &char| swatch(*c).is_some();
    let is_sign = |c: &char| is_swatch(c) || c.is_alphanumeric();
    let mut at = 0;
    while let Some(skipped) = line[at..].iter().position(is_swatch) {
        let rest = &mut line[at + skipped..];
        let step = 1 + rest[1..].iter().position(is_sign).unwrap_or(0);
        let goes_on = |&next: &usize| {
            let is_apart = step == 1 || !rest.get(next + 1).is_some_and(is_sign);
            is_swatch(&rest[next]) && is_apart && rest[next - step + 1..next] == rest[1..step]
        };
        let more = (step..rest.len()).step_by(step).take_while(goes_on).count();
        let (run, after) = rest.split_at_mut(more * step + 1);
        let has_colour = run
            .iter()
            .any(|&c| swatch(c).is_some_and(|c| !"KW".contains(c)));
        if more >= 2 && (has_colour || at == 0 && after.iter().any(is_sign)) {
            run.iter_mut().for_each(|c| *c = swatch(*c).unwrap_or(*c));
        }
        at += skipped + run.len();
    }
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
    let digits = |at: usize| tokens.get(at).map_or(0, Token::digits);
    match (&time[..], &joined(&["-", "/", "."])[..]) {
        ([1 | 2, 2] | [1 | 2, 2, 2], _) => {
            time.len() + usize::from(tokens.get(time.len()).is_some_and(|t| t.is("am pm")))
        }
        (_, [4, 2, 1 | 2] | [4, 1, 2] | [1 | 2, 1 | 2, 4] | [1 | 2, 1 | 2, 2]) if is_first => 3,
        _ if tokens[0].is(MONTHS) && tokens[0].trail.trim_start_matches('.') == " " => {
            let year = 1 + usize::from(matches!(digits(1), 1 | 2));
            let is_year = digits(year) == 4 && tokens[year].text.starts_with("20");
            if is_year { year + 1 } else { 0 }
        }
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
