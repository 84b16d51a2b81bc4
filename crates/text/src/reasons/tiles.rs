//! Why digits of one guess are, or are not, its bulls or cows: one clause a digit.

use hunch_protocol::coach::{Count, Fact, Step};
use hunch_rules::Code;

use super::facts;
use super::symbols;
use crate::{Message, msg};

/// With more digits than this, the reasons stand without saying what they show.
const INTRODUCED: usize = 2;

/// `guess` repeats no digit, and `step` counts its bulls or cows.
pub fn settled(step: &Step, guess: Code) -> Option<Message> {
    let tiles = (0..guess.length()).map(|place| (place, guess.digit(place)));
    let tiles = tiles.filter(|tile| step.counted.contains(&tile.1));
    let (out, others): (Vec<(u8, u8)>, Vec<_>) = tiles
        .clone()
        .partition(|tile| step.uses.contains(&Fact::Out(tile.1)));
    let (count, digits) = (
        step.counted.len(),
        symbols::digits(tiles.map(|tile| tile.1)),
    );
    let bulls = step.count == Some(Count::Bulls);
    let shown = match (bulls, step.at_most) {
        (true, true) => msg!("tiles-bulls", count = count, digits = digits),
        (true, false) => msg!("tiles-not-bulls", count = count, digits = digits),
        (false, true) => msg!("tiles-cows", count = count, digits = digits),
        (false, false) => msg!("tiles-not-cows", count = count, digits = digits),
    };
    let out: Vec<Fact> = out.iter().map(|tile| Fact::Out(tile.1)).collect();
    let mut clauses = facts::clauses(&out);
    clauses.extend(
        others
            .iter()
            .flat_map(|&(place, digit)| why(step, digit, place)),
    );
    let is_plain = others.is_empty() || (bulls && step.at_most);
    let facts = facts::joined(clauses, out.len() < 2)?;
    Some(match is_plain || count > INTRODUCED {
        true => msg!("step-known", facts = facts),
        false => msg!("step-tiles-because", tiles = shown, facts = facts),
    })
}

fn why(step: &Step, digit: u8, place: u8) -> Vec<Message> {
    let placed = |is: &dyn Fn(u8, u8) -> bool| {
        let mut uses = step.uses.iter().copied();
        uses.find(|fact| matches!(*fact, Fact::At { digit, place } if is(digit, place)))
    };
    let (own, barred) = (
        placed(&|other, _| other == digit),
        Fact::NotAt { digit, place },
    );
    let is_bull = step.uses.contains(&Fact::At { digit, place });
    match (step.count, step.at_most, own) {
        (Some(Count::Cows), false, _) if is_bull => {
            vec![msg!("tile-is-bull", digit = symbols::digit(digit))]
        }
        (Some(Count::Cows), false, _) => vec![msg!(
            "tile-fits-nowhere-else",
            digit = symbols::digit(digit)
        )],
        (_, _, Some(own)) => facts::clauses(&[own]),
        (Some(Count::Cows), true, None) => facts::clauses(&[Fact::In(digit), barred]),
        _ => match placed(&|_, at| at == place).map(Fact::digit) {
            Some(other) => vec![msg!(
                "tile-place-taken",
                other = symbols::digit(other),
                digit = symbols::digit(digit)
            )],
            None => facts::clauses(&[barred]),
        },
    }
}
