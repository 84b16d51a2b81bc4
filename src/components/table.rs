//! The layout that every game is played in, and where its focus goes.

use hunch_formats::Mode;
use hunch_rules::{Board, Host, Status};
use hunch_text::play::{self, Prompt};
use hunch_text::{duel, words};
use yew::prelude::*;

use super::guessing::{guess_field, tools};
use super::history::History;
use super::hosting::Hosting;
use super::memo::memo;
use super::outcome::Outcome;
use super::parts::{button, group, line};
use crate::app::Ask;
use crate::browser::dom;
use crate::sheets::Sheet;
use crate::sitting::Game;

/// Whatever waits for the player: the answers, the field or the result.
const START: &str = ".controls [data-start]";

#[derive(PartialEq, Properties)]
struct Props {
    game: Game,
    prompt: Prompt,
    board: Html,
    questions: Option<Html>,
}

/// `questions` stand in place of the field until the round begins.
pub fn table(game: &Game, prompt: Prompt, board: Html, questions: Option<Html>) -> Html {
    html! { <Table game={game.clone()} {prompt} {board} {questions} /> }
}

#[component]
fn Table(props: &Props) -> Html {
    let (game, sitting) = (&props.game, &props.game.sitting);
    let round = game.played().map(|played| &played.round);
    let status = round.map(|round| round.status());
    // The turn whose answer the hosting player is changing.
    let changing = use_state(|| None::<usize>);
    let stage = std::mem::discriminant(&sitting.stage);
    use_effect_with(
        (sitting.number, stage, status, sitting.stopped, *changing),
        |_| dom::focus(START),
    );
    // A hint or the notes can have scrolled the answer to a move off a small screen.
    let moves = round.map(|round| (round.turns().len(), round.waiting()));
    use_effect_with((sitting.number, stage, status, moves), |_| {
        if dom::is_scrolled() {
            dom::reveal(".prompt");
        }
    });

    let (prompt, controls) = match (round, &props.questions) {
        _ if sitting.stopped => (&play::summary(sitting.tally), start_again(game)),
        _ if sitting.stamp.is_some() => (&props.prompt, html! { <Outcome game={game.clone()} /> }),
        (Some(round), _) if round.host() == Host::Player => {
            let hosting = html! { <Hosting game={game.clone()} changing={*changing} change={changing.setter()} /> };
            (&props.prompt, hosting)
        }
        (Some(round), _) => (
            &props.prompt,
            group(
                "div",
                "guessing",
                vec![guess_field(game, round), tools(game, round)],
            ),
        ),
        (None, questions) => (&props.prompt, questions.clone().unwrap_or_default()),
    };
    let kind = match game.link.setup.settings.board {
        Board::Numbers(_) => "numbers",
        Board::Codes(_) => "codes",
    };
    let mood = match status {
        Some(Status::Won) if !sitting.stopped => "won",
        _ => "plain",
    };
    let score = duel::score(sitting).map(|score| line("p", "score", &score));
    html! {
        <div class="table" data-board={kind} data-mood={mood} onmousedown={keep_focus_in_field}>
            { heading(game) }
            <div class="prompt" role="status">
                { line("p", "lead", &prompt.lead) }
                { line("p", "say", &prompt.say) }
                { line("p", "meter", &prompt.meter) }
            </div>
            <History game={game.clone()} change={changing.setter()} />
            { group("div", "controls", vec![controls, score.unwrap_or_default()]) }
            { group("div", "board", vec![props.board.clone()]) }
            { invitations(game) }
        </div>
    }
}

/// So that Enter submits the guess, whichever on-page key was last clicked.
fn keep_focus_in_field(event: MouseEvent) {
    if dom::around(
        &event,
        ".keypad button, .digits button, .tools button, .entry button",
    )
    .is_some()
    {
        event.prevent_default();
        // Focus would raise the system keyboard over what was tapped.
        if dom::has_keypad() || !dom::is_touch_screen() {
            dom::focus_in_place("#entry");
        }
    }
}

fn heading(game: &Game) -> Html {
    let (title, marks) = match game.played() {
        Some(played) => (words::title(played), words::marks(played)),
        None => (words::game(Mode::Duel).to_owned(), Vec::new()),
    };
    let mut parts = vec![line("h1", "", &title)];
    parts.extend(marks.into_iter().map(|mark| line("span", "tag", mark)));
    group("div", "heading", parts)
}

fn start_again(game: &Game) -> Html {
    html! {
        <div class="result" role="group" aria-label="Play has ended" tabindex="-1" data-start="">
            { button("primary", "Start again", game.on_click(Game::next_round)) }
        </div>
    }
}

fn invitations(game: &Game) -> Html {
    let game = game.clone();
    memo(game.sitting.stamp.clone(), move || {
        let challenge = game.on_click(|game| {
            let finished = game.record().map(|record| record.played);
            game.app.emit(Ask::Open(Sheet::Challenge(finished)));
        });
        let class = game.on_click(|game| game.app.emit(Ask::Open(Sheet::class(&game.link))));
        let buttons = vec![
            button("plain", "Challenge a friend", challenge),
            button("plain", "For a class", class),
        ];
        group("div", "invitations", buttons)
    })
}
