//! What a guess finds out, and what a review says of it.

use hunch_protocol::coach::{Flaw, Habit, Purpose, Remark, Reviewed, Taught, Verdict};
use hunch_rules::{Answer, Round, Status, Turn, Value, stars};

use crate::reasons::symbols;
use crate::{Message, msg, sentences};

/// `12 codes` or `12 numbers`, whichever `like` is.
pub fn left(count: u32, like: Value) -> Message {
    match like {
        Value::Number(_) => msg!("left-numbers", count = count),
        Value::Code(_) => msg!("left-codes", count = count),
    }
}

/// `tests 5 and 6`.
pub fn asks(purpose: &Purpose) -> Message {
    let (digits, placed) = (
        symbols::digits(purpose.tests.clone()),
        symbols::digits(purpose.places.clone()),
    );
    match (purpose.tests.len(), purpose.places.len()) {
        (0, 0) => msg!("asks-apart"),
        (_, 0) => msg!("asks-digits", digits = digits),
        (0, count) => msg!("asks-places", count = count, placed = placed),
        _ => msg!("asks-both", digits = digits, placed = placed),
    }
}

pub fn verdict(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Brilliant => msg!("verdict-brilliant"),
        Verdict::Best => msg!("verdict-best"),
        Verdict::Good => msg!("verdict-good"),
        Verdict::LongShot => msg!("verdict-long-shot"),
        Verdict::Fair => msg!("verdict-fair"),
        Verdict::Weak => msg!("verdict-weak"),
        Verdict::Wasted => msg!("verdict-wasted"),
    }
}

pub fn habit(habit: Habit) -> Message {
    match habit {
        Habit::NotHalving => msg!("habit-not-halving"),
        Habit::ForgettingTheRange => msg!("habit-forgetting-the-range"),
        Habit::ReusingOutDigits => msg!("habit-reusing-out-digits"),
        Habit::OverlookingClues => msg!("habit-overlooking-clues"),
        Habit::AskingTooLittle => msg!("habit-asking-too-little"),
    }
}

/// What was wrong with the guess at `index`, or else a tip, or why it beat the coach.
pub fn reason(turns: &[Turn], index: usize, reviewed: &Reviewed) -> Option<Message> {
    let (step, remark) = (
        reviewed.review.moves.get(index)?,
        reviewed.critique.remarks.get(index)?,
    );
    let (guess, best) = (turns.get(index)?.guess, step.best);
    let Some(flaw) = remark.flaw else {
        let tip = msg!("tip", tip = better(remark, guess, best));
        return match (remark.verdict, remark.taught) {
            (Verdict::Brilliant, _) => Some(msg!("brilliant-why")),
            (Verdict::Best | Verdict::LongShot, _) => None,
            (_, Some(Taught::Opening)) => {
                Some(sentences(msg!("taught-opening", guess = guess), [tip]))
            }
            (_, Some(Taught::Fitting)) => {
                Some(sentences(msg!("taught-fitting", guess = guess), [tip]))
            }
            (_, None) => Some(tip),
        };
    };
    if let Some(first) = turns[..index].iter().position(|turn| turn.guess == guess) {
        return Some(msg!("flaw-repeat", guess = guess, number = first + 1));
    }
    let why = match flaw {
        Flaw::MissedTheOnly => msg!("flaw-missed-the-only", best = best),
        Flaw::ToldNothing if matches!(guess, Value::Number(_)) => {
            msg!("flaw-number-told-nothing", guess = guess)
        }
        Flaw::ToldNothing => msg!("flaw-told-nothing", guess = guess),
        Flaw::KnownOut(digit) => msg!(
            "flaw-known-out",
            guess = guess,
            digit = symbols::digit(digit)
        ),
        Flaw::RepeatedDigit => msg!("flaw-repeated-digit", guess = guess),
        Flaw::RuledOut(row) => msg!(
            "flaw-ruled-out",
            guess = guess,
            earlier = turns.get(row)?.guess,
            best = best
        ),
        Flaw::OffCentre | Flaw::ToldLess => better(remark, guess, best),
    };
    Some(match turns[index].answer {
        Answer::Hit => sentences(msg!("flaw-lucky"), [why]),
        _ if step.chance_lost > 0.0 => sentences(msg!("flaw-chance", guess = guess), [why]),
        _ => why,
    })
}

/// What `best` does better than `guess`.
fn better(remark: &Remark, guess: Value, best: Value) -> Message {
    let (worst, fewer) = (left(remark.own.worst, guess), remark.best.worst);
    match guess {
        Value::Number(_) => msg!(
            "better-middle",
            guess = guess,
            worst = worst,
            best = best,
            fewer = fewer
        ),
        _ if (1..remark.own.worst).contains(&fewer) => msg!(
            "better-fewer",
            guess = guess,
            worst = worst,
            best = best,
            fewer = fewer
        ),
        _ if remark.best.can_win && !remark.own.can_win => msg!("better-can-win", best = best),
        _ => msg!("better-sooner", best = best),
    }
}

/// The round's score, or why it has none. In one that was given up, the hardest guesses were never made.
pub fn skill(round: &Round, reviewed: &Reviewed) -> Result<u8, Message> {
    let mut remarks = reviewed.critique.remarks.iter();
    match round.status() {
        Status::GaveUp => Err(msg!("review-no-skill")),
        _ if remarks.all(|remark| remark.verdict == Verdict::LongShot) => {
            Err(msg!("review-too-little"))
        }
        _ => Ok(reviewed.review.skill),
    }
}

/// The guess that mattered most, or else what is said of them all.
pub fn opening(round: &Round, reviewed: &Reviewed) -> Option<Message> {
    let Reviewed {
        review, critique, ..
    } = reviewed;
    if let Some(index) = critique.turning {
        let first = match critique.remarks.get(index)?.flaw {
            Some(_) => msg!("opening-turning", number = index + 1),
            None => msg!("opening-tip", number = index + 1),
        };
        return Some(sentences(first, reason(round.turns(), index, reviewed)));
    }
    Some(match critique.worst()? {
        Verdict::LongShot => msg!("opening-luck"),
        _ if round.status() == Status::GaveUp => msg!("opening-sound-so-far"),
        _ if stars::is_luck(round.turns().len()) => msg!("opening-luck"),
        Verdict::Good => msg!("win-sharp"),
        _ if review.exact => msg!("opening-flawless"),
        _ => msg!("opening-flawless-estimate"),
    })
}
