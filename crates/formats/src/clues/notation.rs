//! Which number of an answer is the bulls, and which the cows.

use super::Cause;
use super::tokens::{Label, Token};

/// One number of an answer.
pub struct Part<'a> {
    pub gap: &'a str,
    pub count: u8,
    pub label: Option<Label>,
}

/// What the whole text says about how to read an answer.
#[derive(Clone, Copy)]
pub struct Notation {
    b: Option<Label>,
    /// A heading names the cows before the bulls.
    cows_first: bool,
    /// Bulls are written `+2` somewhere, so `-2` is cows.
    signed: bool,
}

impl Notation {
    pub fn of(lines: &[Vec<Token>]) -> Self {
        let (rows, headings): (Vec<_>, Vec<_>) =
            (lines.iter()).partition(|line| line.iter().any(Token::is_number));
        let tokens = || {
            rows.iter()
                .flat_map(|row| row.iter().skip_while(|t| !t.is_number()))
        };
        let letters = tokens().filter(|token| token.text.len() == 1);
        let names_both = |heading: &&Vec<Token>| {
            let labels: Vec<Label> = heading.iter().filter_map(Token::label).collect();
            (labels.len() == 2).then(|| labels[0] == Label::Cows)
        };
        Self {
            b: meaning_of_b(letters.filter_map(Token::label)),
            cows_first: headings.iter().find_map(names_both) == Some(true),
            signed: tokens().any(|token| token.gap.ends_with('+')),
        }
    }

    /// The bulls and cows that the numbers of an answer stand for.
    pub fn score(self, parts: &[Part]) -> Result<(u8, u8), Cause> {
        let b = meaning_of_b(parts.iter().filter_map(|part| part.label)).or(self.b);
        let has_plus = parts.iter().any(|part| part.gap.ends_with('+'));
        let mut score = [None, None];
        for (index, part) in parts.iter().enumerate() {
            let alone = parts.len() == 1;
            let is_minus = part.gap.ends_with('-')
                && (has_plus || alone && (self.signed || part.gap.ends_with(" -")));
            let is_cows = match part.label {
                _ if alone && part.count == 0 => false,
                Some(Label::B) => b.ok_or(Cause::UnclearB)? == Label::Cows,
                Some(label) => label == Label::Cows,
                None if part.gap.ends_with('+') => false,
                None if is_minus => true,
                None if alone => return Err(Cause::HalfAnswer),
                None => (index == 1) != self.cows_first,
            };
            if score[usize::from(is_cows)].replace(part.count).is_some() {
                return Err(Cause::Twice);
            }
        }
        match score {
            [None, None] => Err(Cause::NoAnswer),
            [bulls, cows] => Ok((bulls.unwrap_or(0), cows.unwrap_or(0))),
        }
    }
}

/// `B` is whichever of the two the other labels leave unnamed.
fn meaning_of_b(labels: impl Iterator<Item = Label> + Clone) -> Option<Label> {
    let has = |wanted| labels.clone().any(|label| label == wanted);
    match (has(Label::Bulls), has(Label::Cows)) {
        (true, false) => Some(Label::Cows),
        (false, true) => Some(Label::Bulls),
        _ => None,
    }
}
