//! What a guess finds out, and what a review says of it.

use hunch_protocol::coach::{Critique, Flaw, Habit, MoveReview, Purpose, Remark, Review, Verdict};
use hunch_rules::{Answer, Round, Status, Turn, Value};

use crate::reasons::facts;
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

/// Why the guess at `index` lost something, or beat the coach.
pub fn reason(turns: &[Turn], index: usize, step: &MoveReview, remark: &Remark) -> Option<Message> {
    if remark.verdict == Verdict::Brilliant {
        return Some(msg!("brilliant-why"));
    }
    let (guess, best) = (turns.get(index)?.guess, step.best);
    let (worst, fewer) = (left(remark.own.worst, guess), remark.best.worst);
    let repeated = turns[..index].iter().position(|turn| turn.guess == guess);
    if let Some(first) = repeated {
        return Some(msg!("flaw-repeat", guess = guess, number = first + 1));
    }
    let why = match remark.flaw? {
        Flaw::MissedTheOnly => msg!("flaw-missed-the-only", best = best),
        Flaw::ToldNothing if matches!(guess, Value::Number(_)) => {
            msg!("flaw-number-told-nothing", guess = guess)
        }
        Flaw::ToldNothing => msg!("flaw-told-nothing", guess = guess),
        Flaw::OffCentre => msg!(
            "flaw-off-centre",
            guess = guess,
            worst = worst,
            best = best,
            fewer = fewer
        ),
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
        Flaw::LeftMore => msg!(
            "flaw-left-more",
            guess = guess,
            worst = worst,
            best = best,
            fewer = fewer
        ),
        Flaw::FewerAnswers => {
            let (answers, more) = (remark.own.answers, remark.best.answers);
            msg!(
                "flaw-fewer-answers",
                guess = guess,
                answers = answers,
                best = best,
                more = more
            )
        }
        Flaw::HarderRest if remark.best.can_win && !remark.own.can_win => {
            msg!("flaw-could-not-win", guess = guess, best = best)
        }
        Flaw::HarderRest => msg!("flaw-harder-rest", best = best),
    };
    Some(match turns[index].answer {
        Answer::Hit => sentences(msg!("flaw-lucky"), [why]),
        _ => sentences(why, (step.chance_lost > 0.0).then(|| msg!("flaw-chance"))),
    })
}

/// The guess that mattered most: what could be known by then, and what would have been better.
pub fn headline(turns: &[Turn], review: &Review, critique: &Critique) -> Option<Message> {
    let Some(turning) = &critique.turning else {
        return turns.first().map(|_| match review.exact {
            true => msg!("opening-flawless"),
            false => msg!("opening-flawless-estimate"),
        });
    };
    let (index, number) = (turning.index, turning.index + 1);
    let (step, remark) = (review.moves.get(index)?, critique.remarks.get(index)?);
    let (guess, best) = (turns.get(index)?.guess, step.best);
    if remark.flaw == Some(Flaw::MissedTheOnly) {
        return Some(msg!(
            "opening-turning-only",
            number = number,
            best = best,
            guess = guess
        ));
    }
    let when = match facts::all(&turning.overlooked).filter(|_| index > 0) {
        Some(facts) => msg!("opening-turning-known", number = number, facts = facts),
        None => msg!(
            "opening-turning",
            number = number,
            left = left(step.before, guess)
        ),
    };
    let better = match guess {
        Value::Code(_)
            if remark.own.worst > remark.best.worst
                && step.chance_lost == 0.0
                && turns[index].answer != Answer::Hit =>
        {
            let (fewer, worst) = (left(remark.best.worst, guess), remark.own.worst);
            msg!(
                "opening-better",
                best = best,
                asks = asks(&remark.best),
                fewer = fewer,
                guess = guess,
                worst = worst
            )
        }
        _ => reason(turns, index, step, remark)?,
    };
    Some(sentences(when, [better]))
}

/// The round's score. One that was given up has none, since its hardest guesses were never made.
pub fn skill(round: &Round, review: &Review) -> Option<u8> {
    (round.status() != Status::GaveUp).then_some(review.skill)
}

/// The [`headline`], except that a round that was not finished is not called flawless.
pub fn opening(round: &Round, review: &Review, critique: &Critique) -> Option<Message> {
    let headline = headline(round.turns(), review, critique)?;
    Some(
        match critique.turning.is_none() && round.status() == Status::GaveUp {
            true => msg!("opening-sound-so-far"),
            false => headline,
        },
    )
}
