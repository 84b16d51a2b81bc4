//! A round beside the coach's play: the guess that mattered, a word for each, and the figures.

mod details;
mod moves;

use std::rc::Rc;

use hunch_formats::{Mode, Record};
use hunch_protocol::coach::{Review as Marks, Reviewed};
use hunch_rules::{Board, Host, Round, Status, Value};
use hunch_session::{Route, retry};
use hunch_text::{Message, msg, names, review};
use yew::prelude::*;

use crate::browser::clock::Device;
use crate::browser::pieces::drawn_with;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::nav;
use crate::play::best::{estimate_tag, searching};
use crate::play::verdict::use_review;
use crate::state::job::Work;
use crate::widgets::chart::{Ink, bar};
use crate::widgets::figures::{count, figures, table};
use crate::widgets::late::unavailable;

use moves::Moves;

pub fn view(record: Rc<Record>, route: &Route) -> Html {
    // A link that switched hints off keeps them off in a second try. Duel merely starts without.
    let hints = route
        .link()
        .is_none_or(|link| link.setup.hints || link.setup.mode == Mode::Duel);
    let played = record.played.clone();
    let replay = Callback::from(move |index| {
        if let Some(retry) = retry::open(&played, index, hints, &mut Storage, &mut Device) {
            nav::go(&retry.to_string());
        }
    });
    // A second try would leave a class's secret on the device.
    let replay = Some(replay).filter(|_| !matches!(route, Route::Class(..)));
    drawn_with(
        record.played.pieces,
        html! { <Review {record} {hints} {replay} /> },
    )
}

#[derive(PartialEq, Properties)]
struct Props {
    record: Rc<Record>,
    /// Whether a second try offers hints.
    hints: bool,
    /// Opens a second try, from before the turn at an index.
    replay: Option<Callback<usize>>,
}

#[component]
fn Review(
    Props {
        record,
        hints,
        replay,
    }: &Props,
) -> Html {
    let attempt = use_state(|| 0);
    let (reviewed, work) = use_review(Some(record), *attempt);
    let (played, round) = (&record.played, &record.played.round);
    let (reviewed, secret) = match (reviewed.zip(round.secret()), work) {
        (Some((reviewed, secret)), _) => (Rc::new(reviewed), secret),
        (None, Work::Unreachable) => {
            return unavailable(Callback::from(move |_| attempt.set(*attempt + 1)));
        }
        (None, Work::Done) => return html! { <p role="alert">{ say!("review-failed") }</p> },
        (None, _) => {
            return html! { <div class="stack"><p class="quiet">{ say!("hint-thinking") }</p>{ searching(work) }</div> };
        }
    };
    let (review, game) = (&reviewed.review, names::title(played));
    let subject = match matches!(round.host(), Host::Secret(_)) || round.status() == Status::Won {
        true => msg!("review-secret", game = game, secret = secret),
        false => msg!("review-supposed-secret", game = game, secret = secret),
    };
    let opening = review::opening(round, &reviewed).unwrap_or_else(|| msg!("review-no-guesses"));
    html! {
        <div class="review stack" data-exact={reviewed.grade().exact.then_some("")}>
            <p class="card opening">{ say(&opening) }</p>
            <p class="quiet">{ say(&subject) }{ estimate_tag(review.exact) }</p>
            { searching(work) }
            <div class="standing line wrap">
                { skill(round, &reviewed) }
                { race(round, review, secret) }
            </div>
            <p class="quiet">{ say!("review-about-race") }</p>
            if !round.turns().is_empty() {
                <h3>{ say!("review-guesses") }</h3>
                <Moves {record} reviewed={&reviewed} {hints} replay={replay.clone()} />
            }
            { details::view(round, &reviewed) }
        </div>
    }
}

fn skill(round: &Round, reviewed: &Reviewed) -> Html {
    let skill = match review::skill(round, reviewed) {
        Ok(skill) => skill,
        Err(why) => return html! { <p class="quiet">{ say(&why) }</p> },
    };
    let shown = match reviewed.review.exact {
        true => count(skill.into()),
        false => say!("review-skill-about", skill = skill),
    };
    figures([(msg!("review-skill"), shown)])
}

/// The guesses of this round beside those of other ways to play it.
fn race(round: &Round, review: &Marks, secret: Value) -> Html {
    let yours = if round.status() == Status::Won {
        msg!("review-race-yours")
    } else {
        msg!("review-race-unfinished")
    };
    let mut runners: Vec<(Message, u32)> = vec![(yours, round.turns().len() as u32)];
    let perfect = review.perfect.len() as u32;
    match (round.settings().board, secret) {
        (Board::Numbers(range), Value::Number(secret)) => {
            let last = if round.host() == Host::Adversary {
                range.max()
            } else {
                secret
            };
            runners.push((msg!("review-race-halving"), perfect));
            runners.push((msg!("review-race-counting"), last.abs_diff(range.min()) + 1));
        }
        _ if review.perfect_exact => runners.push((msg!("review-race-perfect"), perfect)),
        _ => runners.push((msg!("review-race-coach"), perfect)),
    }
    let most = runners.iter().fold(1, |most, runner| most.max(runner.1));
    let row = |(index, (name, guesses))| {
        vec![
            say(&name),
            bar(
                if index == 0 { Ink::Yours } else { Ink::Perfect },
                guesses,
                most,
            ),
        ]
    };
    table(
        msg!("review-race"),
        vec![say!("review-race-way"), say!("guesses")],
        runners.into_iter().enumerate().map(row).collect(),
    )
}
