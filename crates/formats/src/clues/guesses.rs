//! Everything in a text that is written like a guess. `sifting` decides which of them are.

use std::ops::Range;

use super::clue::is_a_length;
use super::tokens::Token;
use super::words::{
    ALPHABETS, COLOURS, FILLERS, GLUE, INITIALS, INTRODUCERS, JOINERS, TITLE_WORDS, UNITS,
};

pub const SHORTEST: usize = 3;
/// A longer run of tokens is cut, which bounds the work on a long line.
const LONGEST: usize = 24;

/// The line of a guess, counted from 0, and its tokens there. The last two may be its answer.
pub type Place = (usize, Range<usize>);

/// One way to write guesses. Given the rest of a line, and whether that opens a row, it says how
/// many tokens are a guess.
pub type Spelling = fn(&[Token], bool) -> Option<usize>;

pub fn all(lines: &[Vec<Token>], spelling: Spelling) -> Vec<Place> {
    let mut places = Vec::<Place>::new();
    for (line, tokens) in lines.iter().enumerate() {
        let mut at = 0;
        while at < tokens.len() {
            let (before, rest) = tokens.split_at(at);
            let opens =
                |last: &Token| last.is_index() || last.is(INTRODUCERS) || last.trail.contains(':');
            // The `BBW` of `RRGB BBW` is an answer, and so is the `1 0 5` of `472 1 0 5`.
            let may_answer =
                rest[0].digits() <= usize::from(before.last().is_some_and(|t| t.digits() > 2));
            let follows = |last: &Place| may_answer && *last == (line, last.1.start..at);
            let taken = spelling(
                &rest[..rest.len().min(LONGEST)],
                before.last().is_none_or(opens),
            );
            if let Some(taken) = taken
                && !is_a_name(before, &rest[0], &rest[taken..])
                && !places.last().is_some_and(follows)
            {
                places.push((line, at..at + taken));
            }
            at += taken.unwrap_or(1);
        }
    }
    places
}

/// Whether it is the likes of `user1234`, `Puzzle #1234`, `Mastermind 1972` or `1440 left`.
fn is_a_name(before: &[Token], first: &Token, after: &[Token]) -> bool {
    let names = |word: &Token| {
        let is_word = word.text.len() > 1 && word.text.bytes().all(|b| b.is_ascii_lowercase());
        let is_tied = first.gap.is_empty() || first.gap.ends_with('#');
        is_word && is_tied && !word.is(INTRODUCERS) || word.is("mastermind") && after.is_empty()
    };
    before.last().is_some_and(names) || after.first().is_some_and(|next| next.is(UNITS))
}

/// How many of the first tokens are of one kind, with the same gap between each two.
fn alike(tokens: &[Token], is_kind: impl Fn(&Token) -> bool) -> usize {
    let fits =
        |&(at, token): &(usize, &Token)| is_kind(token) && (at == 0 || token.gap == tokens[1].gap);
    tokens.iter().enumerate().take_while(fits).count()
}

/// How many tokens make one word that is of its `own` kind but for a slip, as `9O12` is.
fn mistyped(tokens: &[Token], own: fn(&char) -> bool) -> Option<usize> {
    let is_tied = |t: &&Token| t.text.is_ascii() && matches!(&*t.gap, "" | "?" | "_");
    let taken = 1 + tokens[1..].iter().take_while(is_tied).count();
    let word: String = tokens[..taken].iter().map(|t| &*t.written).collect();
    let right = word.chars().filter(own).count();
    let slips = word
        .chars()
        .filter(|c| !own(c) && !"oO".contains(*c))
        .count();
    (right >= 2 && word.is_ascii() && slips <= 1 && 2 * right >= word.len()).then_some(taken)
}

/// `1234` or `1 2 3 4`.
pub fn digits(tokens: &[Token], opens: bool) -> Option<usize> {
    match alike(tokens, |token| token.digits() == 1) {
        run @ SHORTEST.. if !tokens[0].gap.ends_with('#') => Some(run),
        _ => (mistyped(tokens, char::is_ascii_digit).filter(|_| opens))
            .or(is_a_length(tokens[0].digits()).then_some(1)),
    }
}

/// `RRGB`, `R R G B`, `red red green blue` or `🔴🔴🟢🔵`.
pub fn colours(tokens: &[Token], opens: bool) -> Option<usize> {
    let is_prose = |token: &Token| {
        let lists = [INTRODUCERS, FILLERS, JOINERS, GLUE, TITLE_WORDS];
        !token.is_letter() && (token.is_telling() || lists.iter().any(|list| token.is(list)))
    };
    let is_named = |token: &Token| colour(&token.text).is_some();
    let is_word = |t: &Token| is_named(t) || !t.is_number() && !t.is_picture() && !is_prose(t);
    let mut run = alike(tokens, is_word);
    // The `⚫` of `🔴 🔴 🟢 🔵 ⚫⚪` belongs to the answer.
    if run > SHORTEST
        && !tokens[1].gap.is_empty()
        && tokens.get(run).is_some_and(|t| t.gap.is_empty())
    {
        run -= 1;
    }
    let named = tokens[..run].iter().filter(|token| is_named(token)).count();
    let is_list = named + usize::from(opens) >= 2 || tokens[..run].iter().all(Token::is_letter);
    let (first, symbols) = (&tokens[0], symbols(&tokens[..1]));
    let is_spelt = first.written.bytes().all(|b| b.is_ascii_uppercase())
        || first.written == first.text && looks_like_colours(first)
        || symbols.iter().all(|symbol| colour(symbol).is_some());
    match is_prose(first) || is_named(first) {
        _ if run >= SHORTEST && is_list => Some(run),
        true => None,
        false => (mistyped(tokens, char::is_ascii_uppercase).filter(|_| opens))
            .or((is_spelt && is_a_length(symbols.len())).then_some(1)),
    }
}

pub fn looks_like_colours(word: &Token) -> bool {
    let is_in = |letters: &&str| word.text.chars().all(|c| letters.contains(c));
    ALPHABETS.iter().any(is_in)
}

/// The English name of the colour that a word or a picture stands for.
fn colour(word: &str) -> Option<&'static str> {
    let word = word.trim_end_matches('色');
    let names = (COLOURS.iter()).find(|names| names.split(' ').any(|name| name == word));
    names?.split(' ').next()
}

/// What each place of a guess holds: a digit, a capital, a colour's English name or another word.
pub fn symbols(tokens: &[Token]) -> Vec<String> {
    let symbol = |text: &str| match colour(text) {
        Some(name) => name.to_owned(),
        None if text.chars().count() == 1 => text.to_uppercase(),
        None => text.to_owned(),
    };
    if tokens.len() >= SHORTEST && tokens[1].gap.contains(|c| !"?_".contains(c)) {
        return tokens.iter().map(|token| symbol(&token.text)).collect();
    }
    let letters = tokens
        .iter()
        .flat_map(|token| token.text.matches(|c| c != '色'));
    letters.map(symbol).collect()
}

/// Takes `R` for red and so on, unless the letters are the alphabet's or another language's.
pub fn name_colours(symbols: Vec<&mut String>) {
    let has = |symbol: &str| symbols.iter().any(|it| *it == symbol);
    let has_others = (symbols.iter()).any(|it| it.len() == 1 && !INITIALS.contains(it.as_str()));
    // J is jaune. N is brown only among Hunch's own letters: beside any other, it may be noir or negro.
    let is_foreign = ["A", "D", "E", "F", "J"].into_iter().any(has) || has_others && has("N");
    let has_purple = has("purple");
    for symbol in symbols {
        let names = match INITIALS.find(symbol.as_str()) {
            Some(at) if symbol.len() == 1 && !is_foreign => COLOURS[at],
            _ if symbol == "violet" && !has_purple => "purple",
            _ => continue,
        };
        *symbol = names.split(' ').take(1).collect();
    }
}
