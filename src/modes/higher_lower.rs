use hunch_text::play;
use yew::prelude::*;

use super::ModeProps;
use crate::components::number_line::number_line;
use crate::components::table::table;
use crate::sitting::use_game;

#[component]
pub fn HigherLower(props: &ModeProps) -> Html {
    let game = use_game(&props.route, &props.app);
    let Some(round) = game.played().map(|played| &played.round) else {
        return Html::default();
    };
    let prompt = play::prompt(round, round.position().count());
    let board = number_line(round.settings().board, round.turns());
    table(&game, prompt, board, None)
}
