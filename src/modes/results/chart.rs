//! The class's guesses in each round, beside those of perfect play.

use hunch_formats::together::ClassLink;
use hunch_protocol::coach::PlayPerfectly;
use hunch_session::together::RoundSummary;
use hunch_text::msg;
use yew::prelude::*;

use crate::state::job::use_job;
use crate::widgets::chart::{Ink, decimal_bar};
use crate::widgets::figures::table;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: ClassLink,
    pub rounds: Vec<RoundSummary>,
}

#[component]
pub fn ClassChart(Props { class, rounds }: &Props) -> Html {
    let secrets = (0..class.rounds().into()).filter_map(|number| class.link().fixed_secret(number));
    let job = use_job(
        Some(PlayPerfectly(
            class.link().setup.settings,
            secrets.collect(),
        )),
        0,
    );
    let (mut perfect, mut is_exact) = (Vec::new(), true);
    for (guesses, exact) in job.reply.unwrap_or_default() {
        perfect.push(f64::from(guesses));
        is_exact &= exact;
    }
    let means = rounds.iter().filter_map(|round| round.mean());
    let most = means.chain(perfect.iter().copied()).fold(1.0, f64::max);
    let row = |(index, round): (usize, &RoundSummary)| {
        vec![
            say!("round-number", number = index + 1),
            round.mean().map_or_else(
                || say!("reply-not-found"),
                |mean| decimal_bar(Ink::Yours, mean, most),
            ),
            perfect
                .get(index)
                .map(|&guesses| decimal_bar(Ink::Perfect, guesses, most))
                .unwrap_or_default(),
        ]
    };
    let headings = vec![
        html! { <span class="spoken">{ say!("class-rounds") }</span> },
        say!("results-average"),
        if is_exact {
            say!("results-perfect")
        } else {
            say!("results-perfect-estimate")
        },
    ];
    html! {
        <div class="class-chart">{ table(msg!("results-chart"), headings, rounds.iter().enumerate().map(row).collect()) }</div>
    }
}
