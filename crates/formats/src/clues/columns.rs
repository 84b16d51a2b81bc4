//! What two bare numbers after a guess stand for, and what a heading says of that.

use super::tokens::{Label, Token};
use super::words::{GUESS_NAMES, INTRODUCERS, JOINERS, RESULTS, TITLE_WORDS};

/// What a column of numbers counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// Digits in the right place.
    Bulls,
    /// Digits in another place.
    Cows,
    /// Bulls and cows together.
    Right,
}

impl Column {
    /// Each of them.
    pub const ALL: [Self; 3] = [Self::Bulls, Self::Cows, Self::Right];
    /// The order of bare numbers, unless something says otherwise.
    pub const USUAL: [Self; 2] = [Self::Bulls, Self::Cows];

    /// The bulls and cows that `numbers` stand for under `columns`, if they can stand for any.
    pub fn score(columns: [Self; 2], numbers: [u8; 2]) -> Option<[u8; 2]> {
        let under = |wanted| {
            columns
                .iter()
                .position(|&c| c == wanted)
                .map(|at| numbers[at])
        };
        let rest = |other| under(Self::Right)?.checked_sub(under(other)?);
        let bulls = under(Self::Bulls).or(rest(Self::Cows))?;
        Some([bulls, under(Self::Cows).or(rest(Self::Bulls))?])
    }
}

/// A line that is no clue.
pub struct Aside<'a> {
    /// Counted from 0.
    pub line: usize,
    pub tokens: &'a [Token],
    pub is_above: bool,
    /// It is the last one above the rows.
    pub is_nearest: bool,
}

/// The order that the lines around the rows give, or the line that puts it in doubt. Rows such as
/// `1234=1,2` are no table, so a title over them is not mistaken for a heading.
pub fn order(asides: &[Aside], is_table: bool) -> Result<[Column; 2], usize> {
    let mut headings = asides
        .iter()
        .filter_map(|aside| Some((aside.line, heading(aside.tokens)?)));
    if let Some((_, order)) = headings.next() {
        return headings
            .find(|other| other.1 != order)
            .map_or(Ok(order), |other| Err(other.0));
    }
    let doubtful = asides.iter().rfind(|aside| is_doubtful(aside, is_table));
    doubtful.map_or(Ok(Column::USUAL), |aside| Err(aside.line))
}

/// Where the line names bulls and cows. A single letter counts only beside another label.
fn labels(tokens: &[Token]) -> Vec<(usize, Label)> {
    let label = |at: usize| tokens.get(at).and_then(Token::label);
    let counts = |at: usize| {
        let beside =
            [at.wrapping_sub(1), at + 1].map(|at| tokens.get(at).filter(|t| t.label().is_some()));
        let is_article = tokens[at].is("a") && !beside.iter().flatten().any(|t| t.text.len() == 1);
        tokens[at].text.len() > 1 || beside.iter().any(Option::is_some) && !is_article
    };
    let all = (0..tokens.len()).filter_map(|at| Some((at, label(at)?)));
    let all: Vec<_> = all.filter(|found| counts(found.0)).collect();
    let b = Label::of_b(&all.iter().map(|found| found.1).collect::<Vec<_>>());
    let meant = |label| {
        if label == Label::B {
            b.unwrap_or(label)
        } else {
            label
        }
    };
    all.into_iter()
        .map(|(at, label)| (at, meant(label)))
        .collect()
}

fn starts_a_cell(token: &Token) -> bool {
    let gap = &token.gap;
    gap.contains(['\t', '|', '│', ';'])
        || gap.contains("  ")
        || gap.contains(',') && !gap.ends_with(' ')
}

fn names_the_guess(token: &Token) -> bool {
    token.is(INTRODUCERS) || token.is(GUESS_NAMES)
}

/// Whether two labels are joined as in the game's name, or as in a sum.
fn are_joined(tokens: &[Token], first: usize, second: usize) -> bool {
    let joins =
        |token: &Token| token.is(JOINERS) || token.is("n or") || token.gap.contains(['&', '+']);
    tokens[first + 1..=second].iter().any(joins)
}

/// The order in a line that names the guess, the bulls and the cows.
fn heading(tokens: &[Token]) -> Option<[Column; 2]> {
    let [(first, leading), (second, other)] = labels(tokens)[..] else {
        return None;
    };
    let is_apart = tokens[first + 1..=second].iter().any(starts_a_cell);
    let is_in_cells = is_apart && tokens[1..=first].iter().any(starts_a_cell);
    let is_named = tokens[..first]
        .iter()
        .rfind(|t| !t.is_number())
        .is_some_and(names_the_guess);
    let has_more = !is_apart && tokens[second + 1..].iter().any(starts_a_cell);
    let is_heading = (is_in_cells || is_named) && !has_more && !are_joined(tokens, first, second);
    let order = match leading {
        Label::Cows => [Column::Cows, Column::Bulls],
        _ => Column::USUAL,
    };
    (is_heading && leading != other).then_some(order)
}

fn is_doubtful(aside: &Aside, is_table: bool) -> bool {
    let tokens = aside.tokens;
    let cells = 1 + tokens.iter().skip(1).filter(|t| starts_a_cell(t)).count();
    let words: Vec<&Token> = tokens.iter().filter(|t| !t.is_number()).collect();
    let is_named = words.iter().take(2).any(|word| names_the_guess(word));
    let is_sentence = words
        .iter()
        .any(|t| t.is(TITLE_WORDS) || t.trail.contains(['!', '?']));
    let has_cells = cells >= 3 || cells == 2 && !is_named && !is_sentence && aside.is_nearest;
    let labels = labels(tokens);
    let is_usual = |two: &[(usize, Label)]| matches!(two, [(_, Label::Bulls), (_, Label::Cows)]);
    match labels[..] {
        [(first, Label::Cows), (second, Label::Bulls)] => {
            is_table || !are_joined(tokens, first, second)
        }
        [_, _, ..] if labels.chunks(2).all(is_usual) => cells >= 3 && aside.is_above,
        [_, _, ..] => true,
        _ if !aside.is_above || words.iter().all(|t| names_the_guess(t) || t.is(RESULTS)) => false,
        _ if has_cells || tokens.iter().filter(|t| t.sense().is_some()).count() >= 2 => true,
        [(at, Label::Cows)] if tokens.get(at + 1).is_some_and(|next| next.is("first")) => true,
        _ => {
            let capitalised = words.iter().filter(|t| t.capitals > 0).count();
            let is_short = words.len() == 3 || words.len() > 3 && (is_named || capitalised >= 3);
            let judges =
                words.len() == 2 && words.iter().any(|t| t.is_verdict() && t.text.len() > 1);
            aside.is_nearest && is_table && !is_sentence && (is_short || judges)
        }
    }
}
