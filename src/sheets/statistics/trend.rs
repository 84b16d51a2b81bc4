//! Whether the player is getting better.

use hunch_session::statistics::{Direction, Stretch, Trend};
use hunch_text::{Message, msg};
use yew::prelude::*;

use crate::browser::words::say;
use crate::widgets::chart::{Ink, LineChart, Series};
use crate::widgets::figures::{count, decimal, table};

pub fn view(trend: &Trend) -> Html {
    let starred = Vec::from_iter(
        trend
            .stretches
            .iter()
            .filter_map(|it| Some((it, it.stars?))),
    );
    let shares = Vec::from_iter(
        trend
            .stretches
            .iter()
            .map(|it| (it, share(it.ruled_out, it.guesses))),
    );
    let total = |part: fn(&Stretch) -> u32| trend.stretches.iter().map(part).sum::<u32>();
    // A whole number of tens, so that a small share still shows its slope.
    let top = (shares.iter().fold(1.0, |most, it| it.1.max(most)) / 10.0).ceil() * 10.0;
    let percent = |share: f64| say!("trend-percent", percent = share.round());
    let headline = match trend.direction {
        Some(Direction::Better) => say!("trend-better"),
        Some(Direction::Level) => say!("trend-level"),
        Some(Direction::Worse) => say!("trend-worse"),
        None => return Html::default(),
    };
    let ruled_out = share(total(|it| it.ruled_out), total(|it| it.guesses)).round();
    html! {
        <section class="card trend">
            <h3>{ headline }</h3>
            { chart(msg!("trend-stars"), &starred, (1.0, 3.0), &decimal) }
            if ruled_out > 0.0 {
                <details>
                    <summary>{ say!("trend-ruled-out-share", percent = ruled_out) }</summary>
                    { chart(msg!("trend-ruled-out"), &shares, (0.0, top), &percent) }
                </details>
            }
        </section>
    }
}

fn share(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole.max(1))
}

/// Nothing for fewer than two points.
fn chart(
    title: Message,
    points: &[(&Stretch, f64)],
    (low, high): (f64, f64),
    label: &dyn Fn(f64) -> Html,
) -> Html {
    let [first, .., last] = points else {
        return Html::default();
    };
    let date = |stretch: &Stretch| say!("stats-date", day = stretch.from);
    let rows = (points.iter())
        .map(|&(stretch, value)| vec![date(stretch), count(stretch.rounds), label(value)]);
    let headings = vec![say!("stats-from"), say!("stats-rounds"), say(&title)];
    let chart = LineChart {
        title: title.clone(),
        heights: [label(high), label(low)],
        steps: [date(first.0), date(last.0)],
        series: vec![Series {
            name: title.clone(),
            ink: Ink::Yours,
            heights: points
                .iter()
                .map(|point| (point.1 - low) / (high - low))
                .collect(),
        }],
    };
    chart.draw(table(title, headings, rows.collect()))
}
