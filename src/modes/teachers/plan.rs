//! The two lessons for a teacher to give, stage by stage.

use hunch_formats::together::Subject;
use hunch_text::{Message, msg};

pub struct Plan {
    pub title: Message,
    pub stages: Vec<Stage>,
    /// What the teacher should know.
    pub why: Message,
}

pub struct Stage {
    pub minutes: u8,
    /// For the teacher.
    pub task: Message,
    /// For the class.
    pub question: Message,
    pub live: Live,
}

/// What stands beside a stage's question.
#[derive(Clone, Copy)]
pub enum Live {
    /// The way into a class: its index among the lesson's classes, and its game.
    Invitation(u32, &'static str),
    /// How that class did.
    Results(u32, &'static str),
    /// The game at this address.
    Game(&'static str),
    /// Locks of this level, to print.
    Worksheet(u8),
}

fn stage(minutes: u8, task: Message, question: Message, live: Live) -> Stage {
    Stage {
        minutes,
        task,
        question,
        live,
    }
}

pub fn plan(subject: Subject) -> Plan {
    use Live::{Game, Invitation, Results, Worksheet};
    const THOUSAND: &str = "max=1000&guesses=10";
    const LOCK: &str = "mode=puzzle&clues=682-1-0,614-0-1,206-0-2,738-0-0,780-0-1";
    const CODES: &str = "game=bulls&length=3";
    match subject {
        Subject::Halving => Plan {
            title: msg!("lesson-halving"),
            stages: vec![
                stage(
                    10,
                    msg!("lesson-first-try"),
                    msg!("lesson-first-try-ask"),
                    Invitation(0, ""),
                ),
                stage(
                    10,
                    msg!("lesson-boards"),
                    msg!("lesson-boards-ask"),
                    Results(0, ""),
                ),
                stage(
                    5,
                    msg!("lesson-seven"),
                    msg!("lesson-seven-ask"),
                    Game("host=player"),
                ),
                stage(
                    7,
                    msg!("lesson-thousand"),
                    msg!("lesson-ten-ask"),
                    Invitation(1, THOUSAND),
                ),
                stage(
                    3,
                    msg!("lesson-compare"),
                    msg!("lesson-thousand-ask"),
                    Results(1, THOUSAND),
                ),
                stage(
                    5,
                    msg!("lesson-dodging"),
                    msg!("lesson-dodging-ask"),
                    Game("host=adversary"),
                ),
                stage(
                    5,
                    msg!("lesson-fib"),
                    msg!("lesson-fib-ask"),
                    Game("mode=fib&host=player"),
                ),
            ],
            why: msg!("lesson-halving-why"),
        },
        Subject::Deduction => Plan {
            title: msg!("lesson-deduction"),
            stages: vec![
                stage(10, msg!("lesson-lock"), msg!("lesson-lock-ask"), Game(LOCK)),
                stage(
                    15,
                    msg!("lesson-paper"),
                    msg!("lesson-paper-ask"),
                    Worksheet(1),
                ),
                stage(
                    10,
                    msg!("lesson-own-clues"),
                    msg!("lesson-own-clues-ask"),
                    Invitation(0, CODES),
                ),
                stage(
                    5,
                    msg!("lesson-fitting"),
                    msg!("lesson-fitting-ask"),
                    Results(0, CODES),
                ),
            ],
            why: msg!("lesson-deduction-why"),
        },
    }
}
