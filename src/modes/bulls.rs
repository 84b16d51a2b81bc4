use hunch_formats::Source;
use hunch_rules::{Host, Position};
use hunch_text::play;
use yew::prelude::*;

use super::ModeProps;
use crate::components::daily::Daily;
use crate::components::digit_board::{digit_board, possibilities};
use crate::components::table::table;
use crate::sitting::use_game;

#[component]
pub fn Bulls(props: &ModeProps) -> Html {
    let game = use_game(&props.route, &props.app);
    let round = game.played().map(|played| &played.round);
    // Up to a million secrets are sifted, so a note on a digit must not do it again.
    let turns = round
        .map(|round| round.turns().to_vec())
        .unwrap_or_default();
    let position = use_memo(turns, |turns| {
        Position::after(game.link.setup.settings.board, turns)
    });
    let Some(round) = round else {
        return Html::default();
    };
    let board = match round.host() {
        Host::Player => possibilities(&position),
        _ => digit_board(&game),
    };
    html! {
        <>
            { table(&game, play::prompt(round, position.count()), board, None) }
            if let Source::Daily(day) = game.link.source {
                <Daily {game} {day} />
            }
        </>
    }
}
