//! A review in a player's terms: one verdict for each guess, the guess that mattered, and a habit.

use hunch_rules::{Board, Code, Position, Settings, Shape, Turn, Value};

use crate::reason::Facts;
use crate::{Fact, MoveReview, Purpose, Reasoner, Review};

/// The losses, in guesses, up to which a guess is good and fair.
const GOOD: f64 = 0.04;
const FAIR: f64 = 0.35;
/// Below this chance of a win, most guesses keep the chance, so keeping it shows no skill.
const SLIM_CHANCE: f64 = 0.25;
/// A habit has cost at least this many guesses.
const HABIT_COST: f64 = 1.0;

/// How good a guess was. Stars and every sentence about the guess go by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// It beat the coach, by repeating a digit.
    Brilliant,
    /// It lost nothing.
    Best,
    /// It lost next to nothing.
    Good,
    /// It lost nothing, but so few guesses were left that most others would have done as well.
    LongShot,
    /// It lost up to about a third of a guess.
    Fair,
    /// It lost more.
    Weak,
    /// It could tell nothing.
    Wasted,
}

/// Why a guess was worse than good: the first of these that applies.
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
    /// It told less than the best guess.
    ToldLess,
}

/// A move that a lesson of the path teaches. It keeps its verdict, but never has a [`Flaw`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Taught {
    /// An opening of digits that were not tried yet: 1234 and 5678, or 1122 and 3344 where secrets
    /// repeat digits.
    Opening,
    /// A code that fits every answer.
    Fitting,
}

/// What is said of one guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Remark {
    /// How good it was.
    pub verdict: Verdict,
    /// What was wrong with it. Without one, what the coach knows better is only a tip.
    pub flaw: Option<Flaw>,
    /// The lesson that it followed.
    pub taught: Option<Taught>,
    /// What it asked.
    pub own: Purpose,
    /// What the best guess would have asked.
    pub best: Purpose,
}

/// What a round can teach.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Critique {
    /// One for each turn.
    pub remarks: Vec<Remark>,
    /// The index of the guess that mattered most, if any was fair or worse. One with a flaw comes
    /// before one without, then a wasted one, then the one that lost most.
    pub turning: Option<usize>,
    /// Whether Hint, in the position before that guess, leads to what the guess overlooked.
    pub hint_shows_why: bool,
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
            let verdict = verdict(step, &own);
            let taught = taught(settings.board, &turns[..=index], &own);
            let flaw = (verdict >= Verdict::Fair && taught.is_none())
                .then(|| flaw(settings.board, turn.guess, step, &own, &best));
            if let Some(flaw) = flaw {
                add(&mut costs, habit(settings.board, flaw), step.loss());
            }
            remarks.push(Remark {
                verdict,
                flaw,
                taught,
                own,
                best,
            });
            if step.after < step.before {
                position.narrow(turn);
                since = index + 1;
            }
        }
        let weight = |&index: &usize| {
            let Remark { flaw, verdict, .. } = remarks[index];
            // The bits of a number that is not negative are in its order.
            (
                flaw.is_some(),
                verdict,
                review.moves[index].loss().to_bits(),
            )
        };
        let poor = (0..remarks.len()).filter(|&index| remarks[index].verdict >= Verdict::Fair);
        let turning = poor.rev().max_by_key(weight);
        let hint_shows_why = turning.is_some_and(|index| {
            let best = review.moves[index].best;
            hint_shows(settings.board, &turns[..index], remarks[index].flaw, best)
        });
        Self {
            remarks,
            turning,
            hint_shows_why,
            costs,
        }
    }

    /// The worst of its verdicts. A third star needs [`Verdict::Good`] or better.
    pub fn worst(&self) -> Option<Verdict> {
        self.remarks.iter().map(|remark| remark.verdict).max()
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

fn hint_shows(board: Board, turns: &[Turn], flaw: Option<Flaw>, best: Value) -> bool {
    let (Board::Codes(shape), Value::Code(best)) = (board, best) else {
        return flaw == Some(Flaw::MissedTheOnly);
    };
    let overlooked: Facts = match flaw {
        Some(Flaw::KnownOut(digit)) => Fact::Out(digit).into(),
        Some(Flaw::MissedTheOnly) => (0..)
            .zip(best.digits())
            .map(|(place, digit)| Fact::At { digit, place })
            .collect(),
        _ => return false,
    };
    Reasoner::new(shape, turns).is_ok_and(|reasoner| reasoner.leads_to(overlooked))
}

/// What the last of `turns` followed.
fn taught(board: Board, turns: &[Turn], own: &Purpose) -> Option<Taught> {
    let Board::Codes(shape) = board else {
        return None;
    };
    let mut tried = 0;
    let is_opening = turns.len() <= if shape.repeats() { 3 } else { 2 }
        && turns.iter().all(|turn| {
            let Value::Code(guess) = turn.guess else {
                return false;
            };
            let is_new = tried & guess.digit_set() == 0;
            tried |= guess.digit_set();
            is_new && has_opening_form(shape, guess)
        });
    match is_opening {
        true => Some(Taught::Opening),
        false => own.can_win.then_some(Taught::Fitting),
    }
}

/// Pairs where secrets repeat digits, and otherwise all different.
fn has_opening_form(shape: Shape, guess: Code) -> bool {
    let each = 1 + u8::from(shape.repeats());
    let copies = |digit| guess.digits().filter(|&other| other == digit).count();
    guess.digit_set().count_ones() == guess.length().div_ceil(each).into()
        && (guess.digits()).all(|digit| digit < shape.digits() && copies(digit) <= each.into())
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
        ..=0.0 if step.chance < SLIM_CHANCE => Verdict::LongShot,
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
        _ => Flaw::ToldLess,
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
