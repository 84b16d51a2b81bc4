//! The daily locks and the Climb in Statistics.

use hunch_formats::lock::Opened;
use hunch_formats::{Item, climb};
use hunch_session::statistics::Dailies;
use hunch_text::msg;
use yew::prelude::*;

use crate::browser::clock;
use crate::widgets::figures::{count, figures};

pub fn daily(items: &[Item]) -> Option<Html> {
    let opened = Opened::among(items);
    let streak = Dailies::of_locks(&opened, clock::today()).streak;
    let clean = opened.iter().filter(|lock| lock.stars() == 3).count();
    (!opened.is_empty()).then(|| {
        figures(vec![
            (msg!("lock-opened"), count(opened.len() as u32)),
            (msg!("lock-three-stars"), count(clean as u32)),
            (msg!("calendar-streak"), count(streak.current)),
            (msg!("calendar-best-streak"), count(streak.best)),
        ])
    })
}

pub fn climbs(runs: &[Item]) -> Option<Html> {
    Some(figures(vec![
        (msg!("climb-most"), count(climb::best(runs)?)),
        (msg!("climb-runs"), count(runs.len() as u32)),
    ]))
}
