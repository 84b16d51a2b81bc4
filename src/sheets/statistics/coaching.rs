//! The coach's part of Statistics: the habit that cost most, and the puzzles solved.

use hunch_formats::{Item, Mode, Progress, PuzzleLink};
use hunch_protocol::clerk::Listed;
use hunch_protocol::coach::{CostlyHabit, FindHabit, Habit};
use hunch_rules::Host;
use hunch_text::{Message, msg, review};
use yew::prelude::*;

use crate::browser::words::say;
use crate::state::job::use_job;
use crate::widgets::figures::{count, table};

/// How many of the newest rounds are looked at.
const RECENT: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Newest first.
    pub rounds: Vec<Listed>,
}

#[component]
pub fn CostliestHabit(Props { rounds }: &Props) -> Html {
    // The computer's guesses, and a friend's in Duel, are not this player's.
    let own = rounds
        .iter()
        .filter(|round| round.summary.host != Host::Player && round.summary.mode != Mode::Duel);
    let records: Vec<String> = own.take(RECENT).map(|round| round.record.clone()).collect();
    let job = use_job((!records.is_empty()).then_some(FindHabit(records)), 0);
    let Some(CostlyHabit {
        habit,
        rounds,
        reviewed,
    }) = job.reply.flatten()
    else {
        return Html::default();
    };
    let (query, label) = practice(habit);
    html! {
        <section class="card habit">
            <h3>{ say!("habit-title") }</h3>
            <p><b>{ say(&review::habit(habit)) }</b></p>
            <p class="quiet">{ say!("habit-rounds", rounds = rounds, reviewed = reviewed) }</p>
            <a class="button" href={format!("./?{query}")}>{ say(&label) }</a>
        </section>
    }
}

fn practice(habit: Habit) -> (&'static str, Message) {
    match habit {
        Habit::NotHalving => ("guesses=7&host=adversary", msg!("habit-practise-halving")),
        Habit::ForgettingTheRange => ("strict", msg!("habit-practise-strict")),
        Habit::ReusingOutDigits => (
            "mode=puzzle&level=1",
            msg!("habit-practise-puzzle", level = 1u8),
        ),
        Habit::OverlookingClues => (
            "mode=puzzle&level=3",
            msg!("habit-practise-puzzle", level = 3u8),
        ),
        Habit::AskingTooLittle => (
            "mode=bulls&length=3&host=adversary",
            msg!("habit-practise-adversary"),
        ),
    }
}

pub fn puzzles_solved(items: &[Item]) -> Option<Html> {
    let progress = Progress::of(items);
    let levels = (1..=PuzzleLink::TOP_LEVEL).map(Some).chain([None]);
    let row = |level: Option<u8>| {
        let (name, solves) = (
            level.map_or_else(|| say!("solves-shared"), |level| count(level.into())),
            progress.at(level),
        );
        (solves.solved > 0).then(|| vec![name, count(solves.solved), count(solves.clean)])
    };
    let rows: Vec<Vec<Html>> = levels.filter_map(row).collect();
    let headings = vec![
        say!("solves-level"),
        say!("solves-solved"),
        say!("solves-clean"),
    ];
    (!rows.is_empty()).then(|| table(msg!("solves-title"), headings, rows))
}
