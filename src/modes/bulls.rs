use hunch_formats::Source;
use hunch_rules::{Host, Position, Round, Turn};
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
    let sieve = use_mut_ref(|| None);
    let Some(round) = game.played().map(|played| &played.round) else {
        return Html::default();
    };
    let mut sieve = sieve.borrow_mut();
    let position = sift(&mut sieve, round);
    let board = match round.host() {
        Host::Player => possibilities(position),
        _ => digit_board(&game),
    };
    html! {
        <>
            { table(&game, play::prompt(round, position.count()), board, None) }
            if let Source::Daily(day) = game.link.source {
                <Daily game={game.clone()} {day} />
            }
        </>
    }
}

/// The round's position, carried on from the last render's: there can be a million secrets to sift.
fn sift<'a>(sieve: &'a mut Option<(Vec<Turn>, Position)>, round: &Round) -> &'a Position {
    let turns = round.turns();
    sieve.take_if(|(seen, _)| !turns.starts_with(seen));
    let (seen, position) = sieve.get_or_insert_with(|| (turns.to_vec(), round.position()));
    for &turn in &turns[seen.len()..] {
        position.narrow(turn);
        seen.push(turn);
    }
    position
}
