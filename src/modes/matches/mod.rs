//! Match: both sides hide a code, and they guess in turn.

mod hiding;
mod sides;

use std::rc::Rc;

use hunch_formats::together::{Against, MatchLink, Outcome};
use hunch_formats::{Link, Source};
use hunch_rules::Board;
use hunch_session::together::{Match, MatchAction, MatchPhase};
use hunch_session::{Action, Refusal, Session, Slot};
use hunch_text::{matches as text, msg, refusal};
use yew::prelude::*;

use crate::browser::clock::Device;
use crate::browser::words::say;
use crate::nav::{self, Sheet};
use crate::play::coaching::use_hint;
use crate::play::code_board::code_keypad;
use crate::play::corner::give_up;
use crate::play::guessing::remark;
use crate::play::note_grid::NoteGrid;
use crate::play::onward;
use crate::play::result::{Ending, ended, stop};
use crate::play::table::Table;
use crate::state::computer::use_computer;
use crate::state::game::{Play, use_game};
use crate::widgets::button::{button, key_button};
use crate::widgets::field::{Rejection, use_entry};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: MatchLink,
}

#[component]
pub fn MatchGame(&Props { link }: &Props) -> Html {
    let play = use_game(&Slot::<Match>::new(link));
    let is_standing_in = use_computer(&play).caveat.is_some();
    let (game, phase) = (&play.game, play.game.phase());
    let question = game.number().wrapping_mul(8) + question(phase);
    let act = play.act.clone();
    let accept = Callback::from(move |typed: String| {
        act.emit(MatchAction::Enter(typed))
            .map_err(|why| Rejection {
                why: refusal::action(why),
                // What is masked cannot be mended.
                clears: link.against == Against::Friend && matches!(why, Refusal::Secret(_)),
            })
    });
    let entry = use_entry(question, Board::Codes(link.shape), accept);
    // Hooks cannot wait for the codes to be hidden, so until then an empty round stands in.
    let empty = use_memo((), |()| {
        let (setup, source) = (link.setup(), Source::Random);
        Session::deal(Rc::new(Link { setup, source }), 0, &mut Device)
    });
    let plays = [0, 1].map(|side| side_of(&play, side, game.side(side).unwrap_or(&empty).clone()));
    let [own_hint, other_hint] = [use_hint(&plays[0]), use_hint(&plays[1])];
    let (guesser, hint) = match phase {
        MatchPhase::Guessing(1) => (1, other_hint),
        _ => (0, own_hint),
    };
    let boards = sides::use_sides(&play, &plays, &entry, guesser, hint.lit);

    let won = matches!(
        (phase, link.against),
        (MatchPhase::Over(Outcome::Won), _) | (MatchPhase::Over(Outcome::Lost), Against::Friend)
    );
    let (mut corner, mut side, mut panel) = Default::default();
    let (board, controls) = match phase {
        MatchPhase::Hiding(hider) => (
            hiding::seats(&play, Some(hider)),
            hiding::controls(&play, &entry, hider),
        ),
        MatchPhase::Guessing(_) | MatchPhase::Thinking => {
            let (own, shape) = (plays[guesser].clone(), link.shape);
            let notes = own.game.notes().clone();
            let aside = match is_standing_in {
                true => msg!("hide-without-coach"),
                false => msg!("secrets-possible", count = own.game.position().count()),
            };
            let controls = html! {
                <>
                    <div class="tools">
                        { remark(&own, &entry, aside) }
                        { hint.button }
                    </div>
                    { code_keypad(shape, &notes, say!("guess"), &entry) }
                </>
            };
            let mark = Callback::from(move |marking| own.offer(Action::Mark(marking)));
            side = html! { <NoteGrid {shape} {notes} {mark} /> };
            corner = html! { <key={guesser}>{ give_up(play.on_click(MatchAction::GiveUp)) }</> };
            panel = hint.panel;
            (boards, controls)
        }
        MatchPhase::Over(_) => (boards, result(&play, won)),
        MatchPhase::Stopped(_) => {
            let again = button("", say!("start-again"), play.on_click(MatchAction::Next));
            (hiding::seats(&play, None), ended(again))
        }
    };
    let is_playing = !matches!(phase, MatchPhase::Hiding(_) | MatchPhase::Stopped(_));
    let marks = Vec::from_iter(
        (is_playing && link.against != Against::Friend).then(|| text::opponent(link.against)),
    );
    html! {
        <Table tab="match" title={msg!("game-match")} layout={if is_playing { "match" } else { "codes" }} {question}
            prompt={text::prompt(game)} {marks} {won} {corner} {board} {side} hint={panel} {controls} />
    }
}

/// `game`, which is the round of `side`, as the boards and the hint take it.
fn side_of(play: &Play<Match>, side: usize, game: Rc<Session>) -> Play {
    let act = play.act.clone();
    let act = Callback::from(move |action: Action| match action {
        Action::Mark(marking) => act.emit(MatchAction::Mark(side, marking)),
        Action::Hinted => act.emit(MatchAction::Hinted),
        _ => Err(Refusal::OutOfTurn),
    });
    Play { game, act }
}

/// The player keeps the field while the computer thinks.
fn question(phase: MatchPhase) -> u32 {
    match phase {
        MatchPhase::Hiding(side) => side as u32,
        MatchPhase::Guessing(0) | MatchPhase::Thinking => 2,
        MatchPhase::Guessing(_) => 3,
        MatchPhase::Over(_) => 4,
        MatchPhase::Stopped(_) => 5,
    }
}

fn result(play: &Play<Match>, won: bool) -> Html {
    let review = |side: usize| {
        let game = play.game.clone();
        let open = Callback::from(move |_| {
            if let Some(record) = game.review(side, &mut Device) {
                nav::open(Sheet::Review(Rc::new(record)));
            }
        });
        button(
            "",
            say!("match-review", side = text::side(&play.game, side)),
            open,
        )
    };
    let id = play.game.record().map(|record| record.stamp.id);
    let words = html! {
        <>
            for hider in [1, 0] { <p>{ text::reveal(&play.game, hider).as_ref().map(say) }</p> }
            <p class="score headline">{ say(&text::score(&play.game)) }</p>
            { id.as_deref().map(onward::news) }
        </>
    };
    let actions = html! {
        <>
            { id.map(|id| onward::next_thing(&id, false)) }
            { key_button("", "y", say!("play-again"), play.on_click(MatchAction::Next)) }
            { stop(play.on_click(MatchAction::Stop)) }{ review(0) }{ review(1) }
        </>
    };
    Ending {
        won,
        words,
        actions,
        asks_again: true,
    }
    .view()
}
