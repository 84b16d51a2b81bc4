//! Facts about a code as clauses: `7 and 8 are out, and 0 is first`.

use hunch_protocol::coach::Fact;

use super::symbols;
use crate::{Argument, Message, all_of, msg, one_of};

pub fn place(place: u8) -> Message {
    msg!("place-name", place = place + 1)
}

pub fn number(number: u8) -> Message {
    msg!("number-word", number = number)
}

/// The digits of which `what` says the same, in the order of the first of each group.
fn grouped<Key: PartialEq>(what: impl Fn(u8) -> Option<Key>) -> Vec<(Key, Vec<u8>)> {
    let mut groups: Vec<(Key, Vec<u8>)> = Vec::new();
    for (digit, key) in (0..10).filter_map(|digit| Some((digit, what(digit)?))) {
        match groups.iter_mut().find(|group| group.0 == key) {
            Some(group) => group.1.push(digit),
            None => groups.push((key, vec![digit])),
        }
    }
    groups
}

/// The digits that are in and out, how often they appear, and then their places.
pub(super) fn clauses(facts: &[Fact]) -> Vec<Message> {
    let those = |fact: &dyn Fn(u8) -> Fact, all: u8| -> Vec<u8> {
        (0..all).filter(|&n| facts.contains(&fact(n))).collect()
    };
    let barred = |digit| those(&|place| Fact::NotAt { digit, place }, 6);
    let (present, absent) = (those(&Fact::In, 10), those(&Fact::Out, 10));
    let (free, bound): (Vec<u8>, Vec<u8>) = present.iter().partition(|&&d| barred(d).is_empty());
    let mut clauses = Vec::new();
    if let count @ 1.. = free.len() {
        clauses.push(msg!(
            "fact-in",
            count = count,
            digits = symbols::digits(free)
        ));
    }
    if let count @ 1.. = absent.len() {
        clauses.push(msg!(
            "fact-out",
            count = count,
            digits = symbols::digits(absent)
        ));
    }
    let often = |times| msg!("how-often", times = times, number = number(times));
    for (times, digits) in grouped(|digit| those(&|times| Fact::Least { digit, times }, 7).pop()) {
        let (count, digits) = (digits.len(), symbols::digits(digits));
        clauses.push(msg!(
            "fact-least",
            count = count,
            digits = digits,
            often = often(times)
        ));
    }
    for (times, digits) in grouped(|digit| {
        those(&|times| Fact::Most { digit, times }, 7)
            .first()
            .copied()
    }) {
        let (count, digits) = (digits.len(), symbols::digits(digits));
        clauses.push(msg!(
            "fact-most",
            count = count,
            digits = digits,
            often = often(times)
        ));
    }
    for &digit in &bound {
        let (digit, places) = (
            symbols::digit(digit),
            one_of(barred(digit).into_iter().map(place)),
        );
        clauses.push(msg!("fact-in-but-not-at", digit = digit, places = places));
    }
    for (places, digits) in
        grouped(|d| Some(barred(d)).filter(|at| !at.is_empty() && !bound.contains(&d)))
    {
        let (count, places) = (digits.len(), one_of(places.into_iter().map(place)));
        clauses.push(msg!(
            "fact-not-at",
            count = count,
            digits = symbols::digits(digits),
            places = places
        ));
    }
    for (at, digit) in (0..6).flat_map(|at| (0..10).map(move |digit| (at, digit))) {
        let places = those(&|place| Fact::At { digit, place }, 6);
        if places.first() == Some(&at) {
            let places = all_of(places.into_iter().map(place));
            clauses.push(msg!(
                "fact-at",
                digit = symbols::digit(digit),
                place = places
            ));
        }
    }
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
