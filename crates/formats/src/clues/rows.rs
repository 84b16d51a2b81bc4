//! Each guess with the words that answer it, on its own line or on those below.

use std::ops::Range;

use super::answer::{counted, essence, has_pair, tally};
use super::clue::{is_a_length, usual_length};
use super::guesses::{self, Place, SHORTEST, Spelling};
use super::sifting::{add_strays, doubt, sifted};
use super::tokens::Token;
use super::words::UNITS;
use super::{Cause, MAX_CLUES, Part};

/// How many lines with words an answer may stand below its guess.
const BELOW: usize = 5;

#[derive(Default)]
pub struct Found<'a> {
    pub line: usize,
    pub span: Range<usize>,
    pub guess: Vec<String>,
    pub parts: Vec<Part>,
    /// Its answer is in numbers, and not in marks.
    pub is_counted: bool,
    /// What stands before it on its line, its own tokens, and what follows up to the next guess.
    pub lead: &'a [Token],
    pub own: &'a [Token],
    pub tail: &'a [Token],
    /// The later lines that its answer stands on.
    pub below: Vec<usize>,
}

/// The guesses of a text in digits, or in colours if that finds more of a game.
pub fn find(lines: &[Vec<Token>]) -> Result<Vec<Found<'_>>, Cause> {
    let spelt = |spelling: Spelling| {
        let places = guesses::all(lines, spelling);
        // A row may have a turn, an echo and a further column, but not much more.
        if places.len() > 5 * MAX_CLUES {
            return Err(Cause::TooMany);
        }
        let all = answered(lines, &places, None);
        let usual = |is_wanted: fn(&&Found) -> bool| {
            let lengths = all.iter().filter(is_wanted).map(|row| row.guess.len());
            usual_length(&Vec::from_iter(lengths))
        };
        let of_answered = usual(|row| row.is_read());
        let places = sifted(lines, &all, of_answered.or(usual(|_| true)));
        Ok(answered(lines, &places, of_answered))
    };
    let worth = |rows: &[Found]| {
        let worth = |row: &Found| 1 + usize::from(row.is_read()) + usize::from(row.is_counted);
        rows.iter().map(worth).sum::<usize>()
    };
    let (mut rows, colours) = (spelt(guesses::digits)?, spelt(guesses::colours)?);
    if worth(&colours) > worth(&rows) {
        rows = colours;
        guesses::name_colours(rows.iter_mut().flat_map(|row| &mut row.guess).collect());
    }
    doubt(lines, &mut rows);
    add_strays(lines, &mut rows);
    Ok(rows)
}

fn answered<'a>(lines: &'a [Vec<Token>], places: &[Place], usual: Option<usize>) -> Vec<Found<'a>> {
    let row = |(at, (line, span)): (usize, &Place)| {
        let (tokens, next) = (&lines[*line], places.get(at + 1));
        let is_turn = |token: &Token| token.is_index() || token.gap.ends_with('#');
        let end = match next.filter(|next| next.0 == *line).map(|next| next.1.start) {
            // In `1. 1234 -1 2. 5678`, the 2 is the next guess's.
            Some(end) if span.start > 0 && is_turn(&tokens[0]) && is_turn(&tokens[end - 1]) => {
                span.end.max(end - 1)
            }
            end => end.unwrap_or(tokens.len()),
        };
        let ending = |cut: usize| {
            let mut row = Found {
                line: *line,
                span: span.clone(),
                guess: guesses::symbols(&tokens[span.start..cut]),
                lead: &tokens[..span.start],
                own: &tokens[span.start..cut],
                tail: &tokens[cut..end],
                ..Found::default()
            };
            row.read(&lines[..next.map_or(lines.len(), |next| next.0)]);
            row
        };
        // The last one or two digits of `4 7 2 1 1` may be its answer. With two ways to read it, it waits.
        let runs_on = !tokens[span.end - 1].trail.contains([':', '=']);
        let can_cut = |&cut: &usize| tokens[cut].digits() == 1 && cut >= span.start + SHORTEST;
        let cuts = span.end.saturating_sub(2)..span.end - usize::from(!runs_on);
        let mut ways = Vec::from_iter(cuts.filter(can_cut).map(ending));
        ways.retain(|way| {
            !way.parts
                .iter()
                .any(|part| matches!(&*part.label, "0" | "3"))
        });
        ways.push(ending(span.end));
        let rank = |way: &Found| {
            let is_small = |part: &Part| usize::from(part.count) <= way.guess.len();
            let is_sound = way.is_read() && way.parts.iter().all(is_small);
            (
                is_sound && is_a_length(way.guess.len()),
                Some(way.guess.len()) == usual,
            )
        };
        let best = ways.iter().map(rank).max();
        ways.retain(|way| Some(rank(way)) == best);
        let mut row = ways.pop()?;
        row.parts.retain(|_| ways.is_empty());
        Some(row)
    };
    places.iter().enumerate().filter_map(row).collect()
}

impl Found<'_> {
    pub fn stands_on(&self, line: usize) -> bool {
        self.line == line || self.below.contains(&line)
    }

    pub fn is_read(&self) -> bool {
        !self.parts.is_empty()
    }

    /// Reads its tail, and as many of the `lines` below as belong to its answer.
    fn read(&mut self, lines: &[Vec<Token>]) {
        let (length, mut said) = (self.guess.len(), essence(self.tail));
        let marks = |tokens: &[Token]| tally(self.own.last()?, tokens, length);
        let (mut parts, own_marks) = (counted(&said, length), marks(&said));
        let is_known = |parts: &Vec<Part>| parts.iter().all(|part| part.meaning.is_some());
        let below = (self.line + 1..lines.len()).map(|line| (line, essence(&lines[line])));
        let below = Vec::from_iter(below.filter(|(_, more)| !more.is_empty()).take(BELOW));
        for (line, more) in &below {
            // What stands between a guess and its answer is a remark.
            let has_begun = said.iter().any(Token::is_telling);
            let longer = [&said[..if has_begun { said.len() } else { 0 }], more].concat();
            let reading = counted(&longer, length);
            let is_short = more.len() < 5 && more.iter().any(|token| token.digits() == 1);
            let belongs = match &parts {
                // After other words, a second answer is that of a guess which could not be made out.
                _ if has_pair(more) => {
                    !has_begun
                        || more[0].is_telling()
                        || more[0].is_label()
                        || more[0].trail.contains([':', '!'])
                }
                _ if !more.iter().any(|t| t.is_telling() && !t.is_picture()) => false,
                _ if more.iter().any(|token| token.is(UNITS)) => false,
                Some(parts) if parts.len() > 1 => false,
                Some(parts) if is_known(parts) => is_short || reading.iter().any(is_known),
                _ => own_marks.is_none() || self.tail.is_empty(),
            };
            if belongs {
                (said, parts) = (longer, reading);
                self.below.push(*line);
            }
        }
        self.is_counted = parts.is_some();
        if self.below.is_empty() {
            parts = parts.or(own_marks);
        }
        if let (None, [], [(line, more), ..]) = (&parts, &said[..], &below[..]) {
            parts = marks(more);
            self.below.extend(parts.as_ref().map(|_| line));
        }
        self.parts = parts.unwrap_or_default();
    }
}
