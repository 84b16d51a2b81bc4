//! A line as numbers and words, each with the spaces and marks that stand before it.

use hunch_rules::entry::{self, is_invisible};

pub struct Token {
    pub gap: String,
    /// ASCII digits, or small letters.
    pub text: String,
}

/// What a word in an answer stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Bulls,
    Cows,
    /// Bulls in `1B2C`, and cows in `1A2B`.
    B,
}

const BULLS: &str = "a h bs bull bulls black blacks hit hits eat exact fija fijas taureau taureaux \
    bulle bullen mosca moscas бык быка быков ヒット";
/// The long vowel of ブロー is read as a dash.
const COWS: &str = "c w cs cow cows white whites blow blows bite pica picas vache vaches \
    kuh kühe tiro tiros корова коровы коров ブロ";
const COUNTS: &[&[&str]] = &[
    &["no", "none", "nothing", "zero"],
    &["one"],
    &["two"],
    &["three"],
    &["four"],
    &["five"],
    &["six"],
];
const FILLERS: &[&str] = &["and", "has", "got", "peg", "pegs"];

impl Token {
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
            _ => (0..)
                .zip(COUNTS)
                .find(|(_, words)| words.contains(&&*self.text))
                .map(|found| found.0),
        }
    }

    pub fn label(&self) -> Option<Label> {
        let is_among = |words: &str| words.split(' ').any(|word| word == self.text);
        match &*self.text {
            "b" => Some(Label::B),
            _ if is_among(BULLS) => Some(Label::Bulls),
            _ => is_among(COWS).then_some(Label::Cows),
        }
    }
}

pub fn of(line: &str) -> Vec<Token> {
    let (mut tokens, mut gap) = (Vec::<Token>::new(), String::new());
    for c in line.chars().filter(|&c| !is_invisible(c)).map(plain) {
        let continues =
            |last: &&mut Token| gap.is_empty() && last.is_number() == c.is_ascii_digit();
        if !c.is_alphanumeric() {
            gap.push(c);
        } else if let Some(last) = tokens.last_mut().filter(continues) {
            last.text.extend(c.to_lowercase());
        } else {
            let (gap, text) = (std::mem::take(&mut gap), c.to_lowercase().collect());
            tokens.push(Token { gap, text });
        }
    }
    tokens.retain(|token| !FILLERS.contains(&&*token.text));
    tokens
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
