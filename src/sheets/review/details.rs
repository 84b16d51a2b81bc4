//! Luck, fractions of a guess and the chart, for those who want them.

use hunch_protocol::coach::{MoveReview, Reviewed};
use hunch_rules::{Host, Round};
use hunch_text::{hints, msg, names};
use yew::prelude::*;

use super::moves::BATCH;
use crate::browser::words::{argument, say};
use crate::play::best::estimate_tag;
use crate::widgets::chart::{Ink, LineChart, Series};
use crate::widgets::figures::{count, figures, table};

pub fn view(round: &Round, reviewed: &Reviewed) -> Html {
    let review = &reviewed.review;
    let sum = |part: fn(&MoveReview) -> f64| review.moves.iter().map(part).sum::<f64>();
    let luck = if round.host() == Host::Adversary {
        say!("review-about-adversary")
    } else {
        say!("review-about-luck")
    };
    let headings = vec![
        say!("review-column-guess"),
        say!("best-guess"),
        say!("review-lost"),
        say!("review-luck"),
    ];
    let rows = round
        .turns()
        .iter()
        .zip(&review.moves)
        .take(BATCH)
        .map(|(turn, step)| {
            vec![
                argument(turn.guess),
                argument(step.best),
                hundredths(step.lost),
                signed(step.luck),
            ]
        });
    html! {
        <details>
            <summary>{ say!("details") }</summary>
            <div class="stack report">
                { figures([(msg!("review-lost"), hundredths(sum(|step| step.lost))), (msg!("review-luck"), signed(sum(|step| step.luck)))]) }
                <p class="quiet">
                    { luck }{ " " }{ hints::meaning_of_best(round.settings()).as_ref().map(say) }
                </p>
                { table(msg!("review-figures"), headings, rows.collect()) }
                { narrowing(round.settings().board.count(), reviewed) }
                <h3>{ say!("review-perfect") }{ estimate_tag(review.perfect_exact) }</h3>
                <ol class="perfect-line listed">
                    for &turn in &review.perfect {
                        <li><b translate="no">{ argument(turn.guess) }</b>{ " " }{ say(&names::answer(turn)) }</li>
                    }
                </ol>
            </div>
        </details>
    }
}

/// A loss never rounds to nothing.
fn hundredths(number: f64) -> Html {
    let rounded = (number * 100.0).round().max(number.min(1.0).ceil());
    say!("figure", number = rounded / 100.0)
}

fn signed(number: f64) -> Html {
    match (number * 100.0).round() / 100.0 {
        0.0 => count(0),
        number if number > 0.0 => say!("review-good-luck", number = number),
        number => say!("figure", number = number),
    }
}

fn narrowing(
    all: u32,
    Reviewed {
        review,
        perfect_left,
        ..
    }: &Reviewed,
) -> Html {
    let yours = review.moves.iter().take(BATCH).map(|step| step.after);
    let [yours, perfect] =
        [Vec::from_iter(yours), perfect_left.clone()].map(|left| [vec![all], left].concat());
    let steps = yours.len().max(perfect.len());
    let cell = |left: &[u32], step: usize| left.get(step).copied().map(count).unwrap_or_default();
    let rows =
        (0..steps).map(|step| vec![count(step as u32), cell(&yours, step), cell(&perfect, step)]);
    let height = |&left: &u32| f64::from(left).log2() / f64::from(all.max(2)).log2();
    let series = |name, ink, left: &[u32]| Series {
        name,
        ink,
        heights: left.iter().map(height).collect(),
    };
    let chart = LineChart {
        title: msg!("review-chart"),
        heights: [count(all), count(1)],
        steps: [count(0), say!("guesses-used", guesses = steps - 1)],
        series: vec![
            series(msg!("review-race-yours"), Ink::Yours, &yours),
            series(msg!("review-race-perfect"), Ink::Perfect, &perfect),
        ],
    };
    let headings = vec![
        say!("guesses"),
        say!("review-race-yours"),
        say!("review-race-perfect"),
    ];
    chart.draw(table(msg!("split-left"), headings, rows.collect()))
}
