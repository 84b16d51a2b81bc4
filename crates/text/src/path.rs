//! What Home, Learn and a result say of a step.

use hunch_session::path::{Goal, Idea, Miss, News, Path, STEPS};

use crate::{Message, msg};

pub fn title(idea: Idea) -> Message {
    match idea {
        Idea::Find => msg!("step-find"),
        Idea::Halve => msg!("step-halve"),
        Idea::Thousand => msg!("step-thousand"),
        Idea::Technique(1) => msg!("step-cross-out"),
        Idea::Technique(2) => msg!("step-where"),
        Idea::Technique(3) => msg!("step-what-is-left"),
        Idea::Technique(4) => msg!("step-difference"),
        Idea::Technique(5) => msg!("step-what-if"),
        Idea::Technique(_) => msg!("step-master"),
        Idea::FirstCode => msg!("step-first-code"),
        Idea::FourPlaces => msg!("step-four-places"),
        Idea::Repeats => msg!("step-repeats-title"),
        Idea::Race => msg!("step-race"),
        Idea::Fib => msg!("step-fib"),
    }
}

pub fn goal(goal: Goal) -> Message {
    match goal {
        Goal::Win => msg!("goal-win"),
        Goal::Adversary { max, guesses } => {
            msg!("goal-adversary", max = f64::from(max), guesses = guesses)
        }
        Goal::Puzzles {
            levels: &[first, second],
            ..
        } => msg!("goal-two-puzzles", first = first, second = second),
        Goal::Puzzles { levels, .. } => msg!("goal-puzzles", level = levels[0]),
        Goal::Stars { length: 3 } => msg!("goal-lock"),
        Goal::Stars { .. } => msg!("goal-bulls"),
        Goal::Pegs => msg!("goal-pegs"),
        Goal::Match => msg!("goal-match"),
        Goal::Fib => msg!("goal-fib"),
    }
}

/// What must hold for it to count.
pub fn condition(goal: Goal) -> Option<Message> {
    match goal {
        Goal::Win => None,
        Goal::Puzzles { .. } => Some(msg!("goal-clean")),
        _ => Some(msg!("goal-earned")),
    }
}

pub fn chapters() -> [Message; 3] {
    [
        msg!("learn-numbers"),
        msg!("learn-locks"),
        msg!("learn-codes"),
    ]
}

/// How many of its puzzles are solved, if the step at `index` needs several.
pub fn count(path: &Path, index: usize) -> Option<Message> {
    let (count, needed) = (path.0[index].count, STEPS[index].goal.needed());
    (needed > 1).then(|| msg!("learn-solved", count = count, needed = needed))
}

/// What a result says of the step at `index`.
pub fn news(path: &Path, index: usize, news: News) -> Option<Message> {
    Some(match news {
        News::Finished => msg!(
            "step-done",
            number = index + 1,
            title = title(STEPS[index].idea)
        ),
        News::MetAgain => msg!("goal-met"),
        News::Counted => count(path, index)?,
        News::Missed(Miss::NotWon) => msg!("miss-lost"),
        News::Missed(Miss::Slow) => msg!("miss-slow"),
        News::Missed(Miss::Outraced) => msg!("miss-outraced"),
        News::Missed(Miss::Hinted) => msg!("miss-hinted"),
        News::Missed(Miss::Lucky) => msg!("miss-lucky"),
        News::Missed(Miss::OneStar) => msg!("miss-stars"),
        News::Missed(Miss::WrongAnswer) => msg!("miss-wrong"),
        News::Missed(Miss::NoFib) => msg!("miss-no-fib"),
        News::Missed(Miss::Ungraded) => return None,
    })
}
