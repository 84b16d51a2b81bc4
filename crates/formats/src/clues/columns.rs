//! What bare numbers after a guess stand for, by the lines around them.

use super::Meaning::{self, Bulls, Cows};
use super::found::Found;
use super::tokens::Token;
use super::words::{FILLERS, GUESS_NAMES, INTRODUCERS, JOINERS, TITLE_WORDS};

/// The order of the first two columns from a line on.
pub type Heading = (usize, [Meaning; 2]);

/// One heading or more from the top down, or else the line that puts the order in doubt, if there is one.
pub fn headings(
    rows: &[Found],
    lines: &[Vec<Token>],
    skipped: &[usize],
) -> Result<Vec<Heading>, Option<usize>> {
    let is_bare = |row: &&Found| row.parts.len() > 1 && row.parts[0].column().is_some();
    let first = rows.iter().find(is_bare).ok_or(None)?;
    let above = skipped.iter().copied().rfind(|&line| line < rows[0].line);
    // A heading may share the first row's line, and a row that was not read may explain the others.
    let unread = rows.iter().filter(|row| row.parts.is_empty());
    let mut asides = Vec::from_iter(unread.map(|row| (row.line, row.tail)));
    asides.push((first.line, first.lead));
    asides.extend(skipped.iter().map(|&line| (line, &lines[line][..])));
    asides.sort_by_key(|aside| aside.0);
    let mut headings = Vec::from_iter(asides.iter().filter_map(|it| Some((it.0, heading(it.1)?))));
    headings.dedup_by_key(|heading| heading.1);
    // Headings that differ must each have a table of their own.
    let ends = headings
        .iter()
        .skip(1)
        .map(|next| next.0)
        .chain([lines.len()]);
    let is_idle = |&(heading, end): &(&Heading, usize)| {
        headings.len() > 1 && !rows.iter().any(|row| (heading.0..end).contains(&row.line))
    };
    if let Some((idle, _)) = headings.iter().zip(ends).find(is_idle) {
        return Err(Some(idle.0));
    }
    if !headings.is_empty() {
        return Ok(headings);
    }
    let is_table = first.tail.first().is_none_or(|count| count.gap != "=");
    let is_odd = |row: &Found| {
        let sum = usize::from(row.parts[0].count + row.parts[1].count);
        row.parts.len() > 2 || row.below.len() > 1 || (1..sum).contains(&row.guess.len())
    };
    match (asides.iter()).rfind(|aside| casts_doubt(aside.1, Some(aside.0) == above, is_table)) {
        Some(aside) => Err(Some(aside.0)),
        None if rows.iter().filter(is_bare).any(is_odd) => Err(above),
        None => Ok(vec![(0, [Bulls, Cows])]),
    }
}

/// Where the line names bulls or cows. A letter counts only beside another label.
fn labels(tokens: &[Token]) -> Vec<(usize, Meaning)> {
    let label = |at: usize| {
        let beside = [at.wrapping_sub(1), at + 1].map(|at| tokens.get(at));
        let meaning = match beside.into_iter().flatten().find(|it| it.is_label()) {
            None if tokens[at].is_letter() => None,
            Some(other) if tokens[at].is("b") => {
                (other.meaning()).map(|it| [Cows, Bulls][it as usize])
            }
            _ => tokens[at].meaning(),
        };
        Some((at, meaning?))
    };
    (0..tokens.len()).filter_map(label).collect()
}

fn names_the_guess(token: &Token) -> bool {
    token.is(INTRODUCERS) || token.is(GUESS_NAMES)
}

/// The order in a line that names the guess, and then the bulls and the cows.
fn heading(tokens: &[Token]) -> Option<[Meaning; 2]> {
    let [(first, leading), (second, other)] = labels(tokens)[..] else {
        return None;
    };
    let is_in_cells = tokens[first].starts_a_cell() || tokens[first].gap.contains(',');
    let is_named = names_the_guess(tokens[..first].last()?) || first == 1 && is_in_cells;
    let are_apart = second == first + 1 && !tokens[second].gap.contains(['&', '+']);
    (is_named && are_apart && leading != other).then_some([leading, other])
}

/// Whether a line that is no clue hints at another order than bulls and then cows.
fn casts_doubt(tokens: &[Token], is_right_above: bool, is_table: bool) -> bool {
    let is_plain = |t: &&Token| names_the_guess(t) || t.is(FILLERS) || t.is(JOINERS);
    let words = tokens.iter().filter(|token| !is_plain(token)).count();
    let is_chatty = |t: &Token| t.is(TITLE_WORDS) || t.is_number() || t.trail.contains(['!', '?']);
    let has_cells = tokens.iter().skip(1).filter(|t| t.starts_a_cell()).count() >= 2;
    let is_named = tokens.first().is_some_and(names_the_guess);
    let is_terse = (is_table || is_named) && !tokens.iter().any(is_chatty);
    let has_signs = (tokens.iter()).any(|t| t.trail.contains(" +") || t.trail.contains("+ "));
    match labels(tokens)[..] {
        [(_, Bulls), (_, Cows)] => is_right_above && has_cells && words > 2,
        // It may be the game's name.
        [(at, Cows), (_, Bulls)] if tokens[at + 1].is(JOINERS) => is_table,
        [(_, Cows), ..] | [_, _, ..] => true,
        _ if tokens.iter().filter(|token| token.is_verdict()).count() >= 2 => true,
        _ if tokens.iter().any(|token| token.sense() == Some('m')) => true,
        _ => is_right_above && (has_signs || words >= 2 && (has_cells || is_terse)),
    }
}
