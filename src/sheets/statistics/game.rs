//! The figures of one game at one size.

use hunch_session::statistics::{Game, Kind, SkillPoint};
use hunch_text::{Message, history, msg};
use yew::prelude::*;

use crate::browser::words::words_in;
use crate::widgets::chart::{Ink, LineChart, Series, bar};
use crate::widgets::figures::{count, decimal, figures, table};

/// With fewer wins or points than these, a chart has nothing to show yet.
const FEWEST_FINDS: u32 = 3;
const FEWEST_POINTS: usize = 6;

/// The game, and what sets it apart from the usual one.
pub fn name(kind: Kind) -> String {
    let (name, details) = history::kind(kind);
    let parts = [name].into_iter().chain(details);
    Vec::from_iter(parts.map(|part| words_in(kind.pieces(), &part))).join(" · ")
}

pub fn view(game: &Game) -> Html {
    html! {
        <>
            { figures(tiles(game)) }
            if game.finds.iter().map(|finds| finds.actual).sum::<u32>() >= FEWEST_FINDS {
                { finds(game) }
            }
            if let ([first, .., last], FEWEST_POINTS..) = (&game.skill[..], game.skill.len()) {
                { skill(&game.skill, *first, *last) }
            }
            if game.set_aside > 0 {
                <p class="quiet">{ say!("stats-set-aside", rounds = game.set_aside) }</p>
            }
            if game.estimated {
                <p class="quiet">{ say!("stats-estimated") }</p>
            }
        </>
    }
}

fn tiles(game: &Game) -> Vec<(Message, Html)> {
    let found = match game.kind.player_hides() {
        true => msg!("stats-computer-found"),
        false if !game.kind.is_own() => msg!("results-found"),
        false => msg!("stats-won"),
    };
    let mut tiles = vec![
        (msg!("stats-played"), count(game.played)),
        (found, count(game.found)),
    ];
    if let Some(streak) = game.streak {
        tiles.push((msg!("stats-streak"), count(streak.current)));
        tiles.push((msg!("stats-best-streak"), count(streak.best)));
    }
    tiles.extend(
        game.average()
            .map(|mean| (msg!("stats-average"), decimal(mean))),
    );
    tiles.extend(
        game.perfect_average()
            .map(|mean| (msg!("stats-perfect"), decimal(mean))),
    );
    tiles
}

fn finds(game: &Game) -> Html {
    let most = game
        .finds
        .iter()
        .map(|finds| finds.actual.max(finds.perfect))
        .max()
        .unwrap_or(0);
    let compared = game.perfect_average().is_some();
    let (caption, guesser) = match game.kind.player_hides() {
        true => (msg!("stats-computer-finds"), say!("stats-rounds")),
        false if !game.kind.is_own() => (msg!("stats-duel-finds"), say!("stats-rounds")),
        false => (msg!("stats-wins"), say!("stats-you")),
    };
    let mut headings = vec![say!("guesses"), guesser];
    headings.extend(compared.then(|| say!("stats-perfect")));
    let rows = game.finds.iter().map(|finds| {
        let mut row = vec![count(finds.guesses), bar(Ink::Yours, finds.actual, most)];
        row.extend(compared.then(|| bar(Ink::Perfect, finds.perfect, most)));
        row
    });
    table(caption, headings, rows.collect())
}

fn skill(points: &[SkillPoint], first: SkillPoint, last: SkillPoint) -> Html {
    let date = |point: &SkillPoint| say!("stats-date", day = point.from);
    let row =
        |point: &SkillPoint| vec![date(point), count(point.rounds), count(point.skill.into())];
    let chart = LineChart {
        title: msg!("stats-skill-over-time"),
        heights: [count(100), count(0)],
        steps: [date(&first), date(&last)],
        series: vec![Series {
            name: msg!("stats-skill"),
            ink: Ink::Yours,
            heights: points
                .iter()
                .map(|point| f64::from(point.skill) / 100.0)
                .collect(),
        }],
    };
    let headings = vec![
        say!("stats-from"),
        say!("stats-rounds"),
        say!("stats-skill"),
    ];
    chart.draw(table(
        msg!("stats-skill"),
        headings,
        points.iter().map(row).collect(),
    ))
}
