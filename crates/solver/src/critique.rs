//! A review in a player's terms: a word for each guess, the one that mattered, and a habit.

use hunch_rules::{Board, Position, Settings, Turn, Value};

use crate::reason::Facts;
use crate::{Fact, MoveReview, Purpose, Review};

/// The losses, in guesses, up to which a guess is good and fair.
const GOOD: f64 = 0.1;
const FAIR: f64 = 0.35;
/// A habit has cost at least this many guesses.
const HABIT_COST: f64 = 1.0;

/// A plain word for a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// It beat the coach, by repeating a digit.
    Brilliant,
    /// It lost nothing.
    Best,
    /// It lost up to a tenth of a guess.
    Good,
    /// It lost up to about a third.
    Fair,
    /// It lost more.
    Weak,
    /// It could tell nothing.
    Wasted,
}

/// Why a guess lost something: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Flaw {
    /// One secret was left, and it was not this.
    MissedTheOnly,
    /// Its answer was known beforehand.
    ToldNothing,
    /// It was too far from the middle of the numbers left.
    OffCentre,
    /// It spent a place on this digit, which was known to be out, and the best guess had fewer such.
    KnownOut(u8),
    /// It repeated a digit where secrets cannot.
    RepeatedDigit,
    /// The turn at this index had ruled it out, and the best guess could have won.
    RuledOut(usize),
    /// It could leave more secrets than the best guess could.
    LeftMore,
    /// It had fewer different answers than the best guess.
    FewerAnswers,
    /// It left secrets that are harder to tell apart.
    HarderRest,
}

/// What is said of one guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Remark {
    /// How good it was.
    pub verdict: Verdict,
    /// Why it lost something, if it did.
    pub flaw: Option<Flaw>,
    /// What it asked.
    pub own: Purpose,
    /// What the best guess would have asked.
    pub best: Purpose,
}

/// The guess that lost most: of those that were wasted, if any was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Turning {
    /// Its index.
    pub index: usize,
    /// The few certain facts about the code that it went against.
    pub overlooked: Vec<Fact>,
}

/// What a round can teach.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Critique {
    /// One for each turn.
    pub remarks: Vec<Remark>,
    /// The guess that mattered most, unless the round was flawless.
    pub turning: Option<Turning>,
    /// The guesses that each habit cost.
    pub costs: Vec<(Habit, f64)>,
}

/// A kind of flaw that practice can mend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Habit {
    /// Guessing numbers far from the middle of those left.
    NotHalving,
    /// Guessing numbers that an answer has ruled out.
    ForgettingTheRange,
    /// Playing digits that are known to be out.
    ReusingOutDigits,
    /// Playing codes that the answers have ruled out.
    OverlookingClues,
    /// Playing codes that tell less than others would.
    AskingTooLittle,
}

impl Critique {
    /// The critique of `review`, which must be that of `turns`.
    pub fn of(settings: &Settings, turns: &[Turn], review: &Review) -> Self {
        let mut position = Position::after(settings.board, &[]);
        let (mut remarks, mut costs) = (Vec::<Remark>::new(), Vec::new());
        // The turns since the position last changed, so that a repeated one is not weighed again.
        let mut since = 0;
        for (index, (&turn, step)) in turns.iter().zip(&review.moves).enumerate() {
            let own = (since..index).find(|&at| turns[at].guess == turn.guess);
            let own = own.map_or_else(
                || Purpose::of(&position, turn.guess),
                |at| remarks[at].own.clone(),
            );
            let best = (since..index).find(|&at| review.moves[at].best == step.best);
            let best = best.map_or_else(
                || Purpose::of(&position, step.best),
                |at| remarks[at].best.clone(),
            );
            let flaw =
                (step.loss() > 0.0).then(|| flaw(settings.board, turn.guess, step, &own, &best));
            if let Some(flaw) = flaw {
                add(&mut costs, habit(settings.board, flaw), step.loss());
            }
            let verdict = verdict(step, &own);
            remarks.push(Remark {
                verdict,
                flaw,
                own,
                best,
            });
            if step.after < step.before {
                position.narrow(turn);
                since = index + 1;
            }
        }
        let losses = review.moves.iter().map(MoveReview::loss).enumerate();
        let is_wasted = |index: usize| remarks[index].verdict == Verdict::Wasted;
        let worst = (losses.rev().filter(|loss| loss.1 > 0.0))
            .max_by(|a, b| (is_wasted(a.0).cmp(&is_wasted(b.0))).then(a.1.total_cmp(&b.1)));
        let turning = worst.map(|(index, _)| Turning {
            index,
            overlooked: overlooked(
                &Position::after(settings.board, &turns[..index]),
                turns[index].guess,
            ),
        });
        Self {
            remarks,
            turning,
            costs,
        }
    }
}

impl Habit {
    /// The habit that cost most in `critiques`, with the number of them that show it. It must have
    /// cost a whole guess.
    pub fn costliest(critiques: &[Critique]) -> Option<(Self, usize)> {
        let mut costs = Vec::new();
        for &(habit, cost) in critiques.iter().flat_map(|critique| &critique.costs) {
            add(&mut costs, habit, cost);
        }
        let (habit, cost) = costs.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let shows = |critique: &&Critique| critique.costs.iter().any(|cost| cost.0 == habit);
        (cost >= HABIT_COST).then(|| (habit, critiques.iter().filter(shows).count()))
    }
}

fn overlooked(position: &Position, guess: Value) -> Vec<Fact> {
    let (&Position::Codes(shape, ref left), Value::Code(guess)) = (position, guess) else {
        return Vec::new();
    };
    let against = Facts::shared_by(shape, left).plain() - Facts::of_code(shape, guess);
    let out = Vec::from_iter(against.iter().filter(|fact| matches!(fact, Fact::Out(_))));
    match against.iter().next() {
        Some(most_telling) if out.is_empty() => vec![most_telling],
        _ => out,
    }
}

fn add(costs: &mut Vec<(Habit, f64)>, habit: Habit, cost: f64) {
    match costs.iter_mut().find(|known| known.0 == habit) {
        Some(known) => known.1 += cost,
        None => costs.push((habit, cost)),
    }
}

fn verdict(step: &MoveReview, own: &Purpose) -> Verdict {
    match step.loss() {
        _ if step.beat_best => Verdict::Brilliant,
        _ if own.answers == 1 && !own.can_win => Verdict::Wasted,
        ..=0.0 => Verdict::Best,
        ..=GOOD => Verdict::Good,
        ..=FAIR => Verdict::Fair,
        _ => Verdict::Weak,
    }
}

fn flaw(board: Board, guess: Value, step: &MoveReview, own: &Purpose, best: &Purpose) -> Flaw {
    let (Board::Codes(shape), Value::Code(guess)) = (board, guess) else {
        return match own.answers {
            _ if step.before == 1 => Flaw::MissedTheOnly,
            1 => Flaw::ToldNothing,
            _ => Flaw::OffCentre,
        };
    };
    let tells_less = own.worst > best.worst || own.answers < best.answers;
    match step.ignored {
        _ if step.before == 1 => Flaw::MissedTheOnly,
        _ if own.answers == 1 => Flaw::ToldNothing,
        _ if own.idle.len() > best.idle.len() && (tells_less || best.can_win) => {
            Flaw::KnownOut(own.idle[0])
        }
        _ if guess.repeats_a_digit() && !shape.repeats() && tells_less => Flaw::RepeatedDigit,
        Some(row) if best.can_win => Flaw::RuledOut(row),
        _ if own.worst > best.worst => Flaw::LeftMore,
        _ if own.answers < best.answers => Flaw::FewerAnswers,
        _ => Flaw::HarderRest,
    }
}

fn habit(board: Board, flaw: Flaw) -> Habit {
    match (board, flaw) {
        (Board::Numbers(_), Flaw::OffCentre) => Habit::NotHalving,
        (Board::Numbers(_), _) => Habit::ForgettingTheRange,
        (_, Flaw::KnownOut(_)) => Habit::ReusingOutDigits,
        (_, Flaw::MissedTheOnly | Flaw::ToldNothing | Flaw::RuledOut(_)) => Habit::OverlookingClues,
        _ => Habit::AskingTooLittle,
    }
}
