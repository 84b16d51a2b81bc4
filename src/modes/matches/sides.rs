//! The two boards of a match: side by side where there is room, and otherwise one tap apart.

use std::rc::Rc;

use hunch_formats::together::{Against, Outcome};
use hunch_rules::Value;
use hunch_session::Action;
use hunch_session::together::{Match, MatchPhase};
use hunch_text::matches as text;
use yew::prelude::*;

use crate::browser::words::{self, argument, say};
use crate::play::code_board::{CodeBoard, waiting_rows};
use crate::play::entry_row::entry_row;
use crate::play::lit::Lit;
use crate::state::game::Play;
use crate::widgets::field::Entry;
use crate::widgets::keypad::keep_focus;

/// `guesser` is the person whose board has the field.
#[hook]
pub fn use_sides(
    play: &Play<Match>,
    plays: &[Play; 2],
    entry: &Entry,
    guesser: usize,
    lit: Option<Rc<Lit>>,
) -> Html {
    let (game, phase) = (&play.game, play.game.phase());
    let is_over = matches!(phase, MatchPhase::Over(_));
    let usual = if phase == MatchPhase::Over(Outcome::Lost) {
        1
    } else {
        guesser
    };
    // A look at the other board lasts until the next key or turn.
    let moment = (
        game.number(),
        usual,
        plays[guesser].game.turns().len(),
        is_over,
        entry.typed().to_owned(),
    );
    let looked = use_state(|| None);
    let shown = match &*looked {
        Some((then, side)) if *then == moment => *side,
        _ => usual,
    };
    let tab = |side: usize| {
        let (looked, moment) = (looked.setter(), moment.clone());
        let wins = [game.score().won, game.score().lost][side];
        html! {
            <button type="button" class="side-tab" aria-pressed={(side == shown).to_string()}
                data-turn={(!is_over && side == guesser).then_some("")}
                onclick={move |_| looked.set(Some((moment.clone(), side)))} onmousedown={keep_focus}>
                <b>{ argument(text::side(game, side)) }</b>{ " " }
                <small>{ latest(game, side).unwrap_or_else(|| say!("match-wins", wins = wins)) }</small>
            </button>
        }
    };
    let board = |side: usize| {
        let (session, shape) = (&plays[side].game, game.link().shape);
        let mut board = CodeBoard::new(shape, game.link().pieces, session.turns(), session.notes());
        if let Some(Value::Code(code)) = game.shown_code(1 - side).filter(|_| is_over) {
            board.secret = Some(code);
        } else {
            let marker = plays[side].clone();
            board.mark = Some(Callback::from(move |marking| {
                marker.offer(Action::Mark(marking))
            }));
        }
        if side == guesser && !is_over {
            board.lit = lit.clone();
            board.below = html! { <>{ entry_row(entry, shape) }{ waiting_rows(shape, session.turns().len(), None) }</> };
        }
        html! {
            <div class="side-board column" role="group" aria-label={words::plain(game.link().pieces, text::side(game, side))} data-shown={(side == shown).then_some("")}>
                { board.view() }
            </div>
        }
    };
    // A friend's guess is in the prompt. The computer's is not, so that the player's own is heard only once.
    let heard = text::last_guess(game, 1).filter(|_| game.link().against != Against::Friend);
    html! {
        <div class="sides">
            { tab(0) }{ tab(1) }{ board(0) }{ board(1) }
            <p class="spoken" aria-live="polite">{ heard.as_ref().map(say) }</p>
        </div>
    }
}

/// What the computer is doing, for a phone, on which its board is out of sight.
fn latest(game: &Match, side: usize) -> Option<Html> {
    let is_computer = side == 1 && game.link().against != Against::Friend;
    match game.phase() {
        MatchPhase::Thinking if is_computer => Some(say!("match-thinking")),
        MatchPhase::Guessing(_) if is_computer => {
            let &turn = game.side(side)?.turns().last()?;
            let (bulls, cows) = hunch_text::names::score(turn)?;
            let count = |class: &'static str, count: u8| html! { <span {class}>{ words::text(count.to_string()) }<i /></span> };
            Some(html! {
                <span class="latest" aria-hidden="true">{ argument(turn.guess) }{ count("bulls", bulls) }{ count("cows", cows) }</span>
            })
        }
        _ => None,
    }
}
