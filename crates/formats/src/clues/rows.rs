//! The guesses of a text, each with its answer.

use super::clue::{is_a_length, usual_length};
use super::found::Found;
use super::guesses::{self, Place, SHORTEST, Spelling};
use super::sifting::{add_strays, doubt, sifted};
use super::tokens::Token;
use super::{Cause, MAX_CLUES, Part};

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
