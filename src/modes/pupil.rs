//! A class's link on a pupil's device: the run, or between two pupils the way to the next one.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use hunch_formats::together::ClassLink;
use hunch_formats::{Mode, Played, Record};
use hunch_rules::Status;
use hunch_session::together::{ClassAction, ClassRun, device};
use hunch_session::{Action, Game, Slot, Standing, World};
use hunch_text::{all_of, msg, names, play};
use yew::prelude::*;

use super::bulls::Bulls;
use super::higher_lower::HigherLower;
use crate::browser::clock::Device;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::browser::{address, dom, keys};
use crate::nav::{self, Sheet};
use crate::play::result::{Ending, stop};
use crate::play::table::use_heading;
use crate::state::game::{Play, catch_up, use_game};
use crate::widgets::button::{button, key_button};
use crate::widgets::confirm::Confirm;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: ClassLink,
    /// Whether it goes on from a round that has ended.
    pub goes_on: bool,
}

#[component]
pub fn Pupil(Props { class, goes_on }: &Props) -> Html {
    let run = use_game(&Slot::<ClassRun>::new(class.clone()));
    // Another window may be in view while this run is handed in.
    use_memo((), |()| {
        EventListener::new(&window(), "storage", |_| catch_up())
    });
    let (first, link) = (run.clone(), class.query());
    use_effect_with(*goes_on, move |&goes_on| {
        // A link that was written by hand may list its secrets.
        if goes_on || address::current().to_ascii_lowercase().contains("secret=") {
            address::replace(&link);
        }
        if goes_on {
            first.offer(ClassAction::Play(Action::Next));
        }
    });
    // These sheets are their pupil's, and a review ends with the rounds that it shows.
    use_effect_with(run.game.id, |_| {
        close("#sheet:is([data-name=review], [data-name=hand-in])")
    });
    use_effect_with(run.game.session.is_some(), |_| {
        close("#sheet[data-name=review]")
    });
    // A round's end is shown only to whoever played it here. Anyone else may be the next pupil.
    let played_here = use_mut_ref(|| None);
    let round = run
        .game
        .session
        .as_ref()
        .map(|session| (run.game.id, session.number()));
    let Some(session) = run
        .game
        .session
        .as_ref()
        .filter(|it| !it.is_over() || *played_here.borrow() == round && !it.is_stopped())
    else {
        return html! { <Covered {run} /> };
    };
    let (Play { game, act }, ending) = (run.inner(session, ClassAction::Play), Some(ending(&run)));
    let act = Callback::from(move |action| {
        played_here.replace(round);
        act.emit(action)
    });
    let (play, earlier) = (Play { game, act }, device::results(class, &Storage).len());
    html! {
        <>
            <div class="class-bar middle tight">
                if earlier > 0 { { button("compact", say!("device-earlier", results = earlier), hand_in()) } }
                <div key={run.game.id.0}>{ next_pupil(&run) }</div>
            </div>
            if class.link().setup.mode == Mode::Bulls { <Bulls key={run.game.id.0} {play} {ending} /> } else { <HigherLower key={run.game.id.0} {play} {ending} /> }
        </>
    }
}

fn close(sheet: &str) {
    if dom::find::<web_sys::Element>(sheet).is_some() {
        nav::close_sheet();
    }
}

/// What follows a round. There are no stars and no advice, and a review only after the last.
fn ending(run: &Play<ClassRun>) -> Html {
    let round = run.game.session.as_ref().map(|it| it.round());
    let won = round.is_some_and(|round| round.status() == Status::Won);
    let words = html! { <p class="reveal">{ round.filter(|_| !won).and_then(play::reveal).as_ref().map(say) }</p> };
    let asks_again = run.game.finished().is_none();
    let actions = html! {
        <>
            { way_on(run) }
            if asks_again { { stop(run.on_click(ClassAction::Play(Action::Stop))) } }
            { run.game.finished().map(reviews) }
        </>
    };
    Ending {
        won,
        words,
        actions,
        asks_again,
    }
    .view()
}

fn way_on(run: &Play<ClassRun>) -> Html {
    let Some(session) = (run.game.session.as_ref()).filter(|it| !it.is_last_round()) else {
        return button("", say!("hand-in"), hand_in());
    };
    let round = say!(
        "round-number-of",
        number = session.number() + 2,
        rounds = run.game.class.rounds()
    );
    let label = html! { <>{ say!("play-again") }{ " " }<span aria-hidden="true">{ "· " }{ round }</span></> };
    key_button(
        "",
        "y",
        label,
        run.on_click(ClassAction::Play(Action::Next)),
    )
}

fn reviews(rounds: Vec<&Played>) -> Html {
    let review = |(index, &played): (usize, &&Played)| {
        let label = match index + 1 {
            number if number == rounds.len() => say!("review"),
            number => say!("class-review-round", number = number),
        };
        let played = played.clone();
        let open = move |_| {
            let record = Record {
                stamp: Device.stamp(),
                played: played.clone(),
                grade: None,
            };
            nav::open(Sheet::Review(Rc::new(record)));
        };
        button("", label, Callback::from(open))
    };
    html! { { for rounds.iter().enumerate().map(review) } }
}

/// It asks first where it would drop a pupil's guesses.
fn next_pupil(run: &Play<ClassRun>) -> Html {
    let confirmed = run.on_click(ClassAction::NextPupil);
    match run.game.standing() {
        Standing::UnderWay => {
            html! { <Confirm label={msg!("next-pupil")} question={msg!("next-pupil-question")} refusal={msg!("next-pupil-no")} {confirmed} /> }
        }
        Standing::Untouched => button("compact", say!("next-pupil"), confirmed),
        Standing::Finished => key_button("primary", "Enter", say!("next-pupil"), confirmed),
    }
}

fn hand_in() -> Callback<MouseEvent> {
    Callback::from(|_| nav::open(Sheet::HandIn))
}

#[derive(PartialEq, Properties)]
struct CoveredProps {
    run: Play<ClassRun>,
}

/// It shows no board and offers no review, since the next pupil gets the same secrets.
#[component]
fn Covered(CoveredProps { run }: &CoveredProps) -> Html {
    let class = &run.game.class;
    use_heading("none", names::game(class.link().setup.mode));
    use_effect_with((), |()| dom::focus(".between button"));
    keys::use_catching_up();
    let results = device::results(class, &Storage);
    html! {
        <div class="between stack alone">
            if let Some(session) = &run.game.session {
                <h2>{ say!("class-round-done", number = session.number() + 1, rounds = class.rounds()) }</h2>
                <div class="actions">{ way_on(run) }</div>
                <p class="quiet">{ say!("class-not-you") }</p>
                { next_pupil(run) }
            } else {
                <h2>{ say!("device-free") }</h2>
                { next_pupil(run) }
                if !results.is_empty() {
                    <p>{ say!("device-results", names = all_of(results.iter().map(|reply| reply.name.as_str()))) }</p>
                    { button("", say!("hand-in"), hand_in()) }
                }
            }
        </div>
    }
}
