//! Facts about a code as clauses: `7 and 8 are out, and 0 is first`.

use hunch_protocol::coach::Fact;

use crate::{Argument, Message, all_of, msg, one_of};

pub fn place(place: u8) -> Message {
    msg!("place-name", place = place + 1)
}

pub fn number(number: u8) -> Message {
    msg!("number-word", number = number)
}

/// The digits that are in, those that are out, and then the places of each digit.
pub(super) fn clauses(facts: &[Fact]) -> Vec<Message> {
    let barred = |digit| -> Vec<Message> {
        let places = (0..6).filter(|&place| facts.contains(&Fact::NotAt { digit, place }));
        places.map(place).collect()
    };
    let digits =
        |is: &dyn Fn(u8) -> bool| -> Vec<u8> { (0..10).filter(|&digit| is(digit)).collect() };
    let present = digits(&|digit| facts.contains(&Fact::In(digit)) && barred(digit).is_empty());
    let absent = digits(&|digit| facts.contains(&Fact::Out(digit)));
    let mut clauses = Vec::new();
    if let count @ 1.. = present.len() {
        clauses.push(msg!("fact-in", count = count, digits = all_of(present)));
    }
    if let count @ 1.. = absent.len() {
        clauses.push(msg!("fact-out", count = count, digits = all_of(absent)));
    }
    for digit in digits(&|digit| !barred(digit).is_empty()) {
        let places = one_of(barred(digit));
        clauses.push(match facts.contains(&Fact::In(digit)) {
            true => msg!("fact-in-but-not-at", digit = digit, places = places),
            false => msg!("fact-not-at", digit = digit, places = places),
        });
    }
    let mut by_place = facts.to_vec();
    by_place.sort_by_key(|fact| match *fact {
        Fact::At { place, .. } => place,
        _ => 0,
    });
    clauses.extend(by_place.into_iter().filter_map(|fact| match fact {
        Fact::At { digit, place: at } => Some(msg!("fact-at", digit = digit, place = place(at))),
        Fact::Between(range) => Some(msg!("fact-between", min = range.min(), max = range.max())),
        _ => None,
    }));
    clauses
}

/// `facts` as one clause, unless there are none.
pub fn all(facts: &[Fact]) -> Option<Argument> {
    let clauses = clauses(facts);
    let is_simple = clauses.len() == facts.len();
    joined(clauses, is_simple)
}

/// Clauses that hold no lists of their own are `simple`, and can stand in a plain one.
pub(super) fn joined(mut clauses: Vec<Message>, simple: bool) -> Option<Argument> {
    if simple {
        return (!clauses.is_empty()).then(|| all_of(clauses));
    }
    let last = clauses.pop()?;
    let first =
        (clauses.into_iter()).reduce(|facts, fact| msg!("facts-next", facts = facts, fact = fact));
    Some(match first {
        Some(facts) => msg!("facts-last", facts = facts, fact = last).into(),
        None => last.into(),
    })
}

/// About how many words `facts` take to say in English.
pub fn size(facts: &[Fact]) -> usize {
    let clauses = clauses(facts).len();
    let barred = |digit| {
        facts
            .iter()
            .any(|fact| matches!(*fact, Fact::NotAt { digit: d, .. } if d == digit))
    };
    let barred = (0..10).filter(|&digit| barred(digit)).count();
    2 * clauses
        + barred
        + facts.len()
        + (facts.len() - clauses).min(clauses)
        + usize::from(clauses > 1)
}
