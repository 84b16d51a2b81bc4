//! Adding up: the right digits of one guess or two, and the room that they leave in the code.

use hunch_formats::clues::Clue;
use hunch_protocol::coach::{Count, Fact, Step};
use hunch_rules::Shape;

use super::ends::{cited, clash};
use super::facts::{self, number};
use super::premise::{amount, told};
use super::symbols;
use crate::{Message, msg};

/// More digits than this are spoken of all at once.
const NAMED: usize = 2;

pub fn of(step: &Step, clues: &[Clue], shape: Shape) -> Vec<Message> {
    let is_shared = |digit: &u8| matches!(clues, [a, b] if (a.guess.digit_set() & b.guess.digit_set()) >> digit & 1 == 1);
    let (settled, others): (Vec<u8>, Vec<u8>) = step.counted.iter().copied().partition(is_shared);
    // A shared digit counts twice if it is in. Each bound takes the doubtful ones its own way.
    let twice: Vec<u8> = (0..10)
        .filter(|digit| is_shared(digit) && settled.contains(digit) != step.at_most)
        .collect();
    let right = |clue: Clue| told(clue, Count::Right);
    let sum: u8 = clues.iter().copied().map(right).sum();
    let total = sum.saturating_sub(twice.len() as u8);
    let mut sentences = match *clues {
        [first, second] if (0..10).any(|digit| is_shared(&digit)) => {
            let both = msg!(
                "add-both",
                first = first.guess,
                second = second.guess,
                count = amount(sum, Count::Right)
            );
            [both]
                .into_iter()
                .chain(overlap(step, &settled, &twice, total))
                .collect()
        }
        [first, second] => {
            let (count, other) = (amount(right(first), Count::Right), number(right(second)));
            vec![msg!(
                "add-each",
                first = first.guess,
                count = count,
                second = second.guess,
                other = other,
                number = number(sum)
            )]
        }
        [clue] => vec![msg!(
            "step-has",
            guess = clue.guess,
            count = amount(sum, Count::Right)
        )],
        _ => Vec::new(),
    };
    if shape.repeats() && !(0..10).any(|digit| is_shared(&digit)) {
        sentences.extend(with_copies(step, shape.length().saturating_sub(sum)));
        return sentences;
    }
    let (length, clashes) = (number(shape.length()), step.gives.is_empty());
    sentences.push(match (step.at_most, others.len()) {
        (true, 0) if clashes => msg!("add-overfull", number = length),
        (true, 0) => msg!("add-fills"),
        (true, _) if clashes => msg!(
            "add-overfull-with",
            digits = symbols::digits(others.clone())
        ),
        (true, _) => msg!(
            "add-fills-with",
            digits = symbols::digits(others.clone()),
            number = length
        ),
        (false, _) => {
            let number = number(shape.length().saturating_sub(total));
            msg!(
                "add-needs",
                number = number,
                count = step.left.len(),
                digits = symbols::digits(step.left.clone())
            )
        }
    });
    if clashes && !step.at_most && !step.left.is_empty() {
        sentences.push(msg!("add-too-few"));
    }
    let is_crowded = clues.len() > 1 && twice.len() + settled.len() + others.len() > 0;
    sentences.extend(facts::all(&step.gives).map(|facts| match step.gives[0] {
        Fact::Out(_) if is_crowded && step.gives.len() > NAMED => msg!("add-others-out"),
        Fact::In(_) if step.gives.len() > NAMED => msg!("add-all-in"),
        _ => msg!("step-so", facts = facts),
    }));
    sentences
}

/// Where secrets repeat digits, the `rest` of the code may be further copies of the guesses' own.
fn with_copies(step: &Step, rest: u8) -> impl Iterator<Item = Message> {
    let room = match (step.at_most, rest) {
        (true, 0) => msg!("add-fills"),
        (true, _) => msg!("add-room", number = number(rest)),
        (false, _) => msg!("add-more", number = number(rest)),
    };
    let so = facts::all(&step.gives).map(|facts| msg!("step-so", facts = facts));
    [room]
        .into_iter()
        .chain(cited(step))
        .chain([so.unwrap_or_else(|| clash(step, &[]))])
}

/// What is taken off for the digits that both guesses have. The step knows about those `settled`.
fn overlap(step: &Step, settled: &[u8], twice: &[u8], total: u8) -> Option<Message> {
    let (digits, number) = (symbols::digits(twice.to_vec()), number(total));
    Some(match (step.at_most, twice.len()) {
        (true, 0) => msg!("add-none-twice", digits = symbols::digits(settled.to_vec())),
        (true, ..=NAMED) => msg!("add-may-count-twice", digits = digits, number = number),
        (true, _) => msg!("add-many-may-count-twice", number = number),
        (false, 0) => return None,
        (false, _) => msg!("add-counts-twice", digits = digits, number = number),
    })
}
