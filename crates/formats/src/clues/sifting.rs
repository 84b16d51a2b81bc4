//! What the rows say about each other: which are no guesses, and whose answers are in doubt.

use super::Part;
use super::answer::{counted, essence, has_pair};
use super::clue::is_a_length;
use super::found::Found;
use super::guesses::{Place, SHORTEST, looks_like_colours};
use super::tokens::Token;
use super::words::INTRODUCERS;

fn word_before<'a>(row: &Found<'a>) -> Option<&'a Token> {
    row.lead.iter().rfind(|token| !token.is_number())
}

fn is_telling(row: &Found) -> bool {
    row.tail.iter().any(Token::is_telling)
}

fn is_blank(row: &Found) -> bool {
    !row.is_read() && row.tail.is_empty() && row.below.is_empty()
}

/// Leaves out the numbers of titles, turns, remarks and further columns, and echoes.
pub fn sifted(lines: &[Vec<Token>], all: &[Found], usual: Option<usize>) -> Vec<Place> {
    let mut kept = Vec::<&Found>::new();
    for (at, row) in all.iter().enumerate() {
        let (first, next) = (&row.own[0], all.get(at + 1));
        let (fits, is_long) = (Some(row.guess.len()) == usual, is_a_length(row.guess.len()));
        let others = || all.iter().filter(|other| other.guess != row.guess);
        let is_turn = (row.own.len(), row.tail.len()) == (1, 0)
            && next.is_some_and(|next| next.line == row.line)
            && (!fits || first.text.parse() == Ok(kept.len() + 1));
        let is_echo = next.is_some_and(|next| next.guess == row.guess && is_blank(row))
            || !is_telling(row) && all.iter().any(|it| it.guess == row.guess && it.is_read());
        let is_any_word = row.own.len() == 1 && !first.is_number() && !looks_like_colours(first);
        let has_a_column = |other: &Found| {
            let numbers = lines[other.line][other.span.end..]
                .iter()
                .filter(|t| t.is_number());
            other.line != row.line && numbers.take(3).count() == 3
        };
        let is_guess = match word_before(row) {
            _ if has_pair(&essence(row.tail)) => true,
            _ if row.is_counted && (fits || !row.parts.iter().any(Part::is_strange)) => true,
            _ if is_turn || first.is_bracketed && !row.lead.is_empty() => false,
            _ if !row.is_read() && (is_echo || is_any_word && !is_telling(row)) => false,
            _ if kept.last().is_some_and(|last| last.line == row.line) => {
                let is_column = first.gap.contains(['|', '\t']) || others().any(has_a_column);
                fits && (row.is_read() || !is_column)
            }
            None => fits || is_long && (row.is_read() || is_telling(row) || is_blank(row)),
            Some(word) if word.is(INTRODUCERS) => fits || is_long && row.is_read(),
            Some(word) => {
                let is_shared = others()
                    .filter_map(word_before)
                    .any(|it| it.text == word.text);
                let is_announced = first.gap.contains(':') && (!is_blank(row) || word.is_verdict());
                fits && (is_shared || is_announced || is_telling(row))
            }
        };
        kept.extend(is_guess.then_some(row));
    }
    Vec::from_iter(kept.iter().map(|row| (row.line, row.span.clone())))
}

/// `1,234` may be one number, and so may `5.678` unless it is the fifth `turn`.
fn may_have_thousands(row: &Found, turn: usize) -> bool {
    let ([first], [rest]) = (row.lead, row.own) else {
        return false;
    };
    let is_tied = rest.gap == "," || " .'".contains(&rest.gap) && first.text.parse() != Ok(turn);
    is_tied && first.is_number() && rest.digits() == 3 && !rest.trail.starts_with(&rest.gap)
}

/// Takes back the answers that the rows as a whole put in doubt.
pub fn doubt(lines: &[Vec<Token>], rows: &mut [Found]) {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return;
    };
    let above = lines[..first.line].iter().map(|line| &line[..]);
    let above = above.chain([first.lead]).map(essence);
    let is_like = |parts: &[Part], others: &[Part]| {
        let is_shared = |part: &Part| others.iter().any(|it| it.label == part.label);
        !parts.is_empty() && !parts.iter().any(Part::is_strange) || parts.iter().any(is_shared)
    };
    let answers_lead = (above.filter_map(|tokens| counted(&tokens, first.guess.len())))
        .any(|answer| is_like(&answer, &first.parts) && !is_like(&last.parts, &answer));
    // `1 4 7 2 1 1`, `2 1 5 9 0 1`, and so on. A player who tries 1234 and 2345 counts in two places.
    let counts_up = |place: usize| {
        let digit = |row: &Found| row.own.get(SHORTEST).and(row.own.get(place))?.count();
        let mut turns = rows.iter().take(9).zip(1 + place as u8..);
        turns.all(|(row, turn)| row.lead.is_empty() && digit(row) == Some(turn))
    };
    let is_bare = first.tail.iter().all(Token::is_number);
    let is_numbered = rows.len() + usize::from(is_bare) > 2 && counts_up(0) && !counts_up(1);
    let is_doubtful = |&at: &usize| {
        let row = &rows[at];
        let is_below = !row.below.is_empty() && !is_telling(row);
        let beside = || rows.iter().filter(|other| other.line == row.line);
        let is_odd = |other: &Found| other.guess.len() != row.guess.len() || !other.is_read();
        is_numbered
            || may_have_thousands(row, at + 1)
            || beside().count() == 1 && has_pair(row.lead)
            || is_below && rows[..at].last().is_some_and(is_blank)
            || answers_lead && (is_below || beside().count() > 1)
            || row.own.len() >= SHORTEST && beside().any(is_odd)
    };
    for at in Vec::from_iter((0..rows.len()).filter(is_doubtful)) {
        rows[at].parts.clear();
    }
}

/// Adds a row with no guess for each other line that ends as the rows do.
pub fn add_strays<'a>(lines: &'a [Vec<Token>], rows: &mut Vec<Found<'a>>) {
    for (line, tail) in lines.iter().enumerate() {
        let is_usual = |part: &Part| {
            let mut parts = rows.iter().flat_map(|row| &row.parts);
            part.meaning.is_some() && part.label != "0" || parts.any(|it| it.label == part.label)
        };
        let answer =
            |at: usize| counted(&essence(&tail[at..]), 0).filter(|it| it.iter().all(is_usual));
        let is_stray = tail
            .first()
            .is_some_and(|it| !it.is_telling() && !it.is_label())
            && !rows.iter().any(|row| row.stands_on(line));
        let mut starts = (1..tail.len().min(12)).filter(|&at| is_stray && !tail[at].gap.is_empty());
        if let (Some(parts), false) = (starts.find_map(answer), rows.is_empty()) {
            let at = rows.partition_point(|row| row.line < line);
            rows.insert(
                at,
                Found {
                    line,
                    tail,
                    parts,
                    ..Found::default()
                },
            );
        }
    }
}
