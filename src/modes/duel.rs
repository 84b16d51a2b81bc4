use hunch_formats::Stage;
use hunch_rules::entry::{self, EntryError};
use hunch_rules::{Board, Range, SecretError, Settings};
use hunch_text::{duel, refusal};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::ModeProps;
use crate::browser::clock;
use crate::components::field::{Field, Question, Refusal};
use crate::components::number_line::number_line;
use crate::components::table::table;
use crate::sitting::{Action, Game, seats, use_game};

#[component]
pub fn Duel(props: &ModeProps) -> Html {
    let game = use_game(&props.route, &props.app);
    let board = game.link.setup.settings.board;
    let Board::Numbers(range) = board else {
        return Html::default();
    };
    let [hider, guesser] = seats(game.sitting.number).map(|seat| duel::player(&game.sitting, seat));
    let (prompt, questions) = match &game.sitting.stage {
        Stage::AskSecret => (
            duel::ask_secret(&hider, &guesser, range),
            Some(ask_secret(&game)),
        ),
        Stage::AskBudget(_) => (
            duel::ask_budget(&hider, &guesser),
            Some(ask_budget(&game, range)),
        ),
        Stage::Play(played) => (duel::prompt(&played.round, range, &guesser), None),
    };
    let turns = game.played().map(|played| played.round.turns());
    table(
        &game,
        prompt,
        number_line(board, turns.unwrap_or_default()),
        questions,
    )
}

fn ask_secret(game: &Game) -> Html {
    let (board, hider) = (game.link.setup.settings.board, game.clone());
    let submit = Callback::from(move |text: String| {
        let secret = board.read_secret(&text).map_err(|error| Refusal {
            why: refusal::secret(error),
            clear: !matches!(error, SecretError::Entry(_)),
        })?;
        hider.act(Action::Hide(secret, clock::today()));
        Ok(())
    });
    let question = Question {
        masked: true,
        ..Question::new("secret", "Secret number".to_owned(), "Hide", board)
    };
    html! { <><Field key="secret" {question} {submit} /><div key="names" class="names">{ name(game, 0) }{ name(game, 1) }</div></> }
}

fn read_budget(text: &str) -> Result<u8, String> {
    match entry::count(text, 1, Settings::MAX_BUDGET) {
        Ok(Some(budget)) => Ok(budget),
        Ok(None) | Err(EntryError::TooLarge) => Err(refusal::BUDGET.to_owned()),
        Err(error) => Err(refusal::entry(error)),
    }
}

fn ask_budget(game: &Game, range: Range) -> Html {
    let hider = game.clone();
    let submit = Callback::from(move |text: String| {
        hider.act(Action::Allow(read_budget(&text)?, clock::today()));
        Ok(())
    });
    let note = Callback::from(move |text: String| {
        Some(duel::chance(
            range,
            read_budget(&text).unwrap_or(range.halvings()),
        ))
    });
    let question = Question::new(
        "guesses",
        "Number of guesses".to_owned(),
        "Start",
        Board::Numbers(Range::DUEL),
    );
    html! { <Field key="guesses" {question} {submit} {note} /> }
}

fn name(game: &Game, seat: usize) -> Html {
    let named = game.clone();
    let oninput = move |event: InputEvent| {
        named.act(Action::Name(
            seat,
            event.target_unchecked_into::<HtmlInputElement>().value(),
        ));
    };
    html! {
        <label>
            { format!("Name of player {} (optional)", seat + 1) }
            <input maxlength="20" autocomplete="off" value={game.sitting.names[seat].clone()} {oninput} />
        </label>
    }
}
