//! When the secret was not found: which answers conflict, if any, and which one the secret shows to be wrong.

use hunch_rules::Board;
use hunch_session::you_hide::{HideAction, Slip, YouHide};
use hunch_text::{hosting, msg, refusal};
use yew::prelude::*;

use crate::browser::words::say;
use crate::browser::{dom, keys};
use crate::play::guessing::typing;
use crate::play::palette::{secret_keys, secret_pegs};
use crate::state::game::Play;
use crate::widgets::button::{button, key_button};
use crate::widgets::field::{Typing, use_entry};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play<YouHide>,
    /// The indices of the answers that cannot all be true.
    pub conflict: Vec<usize>,
    /// Asks anew for the answer at an index.
    pub change: Callback<usize>,
}

#[component]
pub fn SlipFinder(
    Props {
        play,
        conflict,
        change,
    }: &Props,
) -> Html {
    let (game, session) = (play.game.clone(), &play.game.session);
    let (board, turns) = (session.link().setup.settings.board, session.turns());
    let is_over = session.is_over();
    let slip = use_state(|| None::<Slip>);
    let found = slip.setter();
    let check = Callback::from(move |text: String| {
        let slip = game.find_slip(&text).map_err(refusal::action)?;
        found.set(slip);
        slip.map(drop).ok_or_else(|| msg!("hide-no-slip").into())
    });
    let entry = use_entry(0, board, check);
    use_effect_with(*slip, move |slip| {
        if slip.is_some() || !is_over {
            dom::focus(".slip")
        }
    });
    let typing = Typing {
        unaided: true,
        ..typing(board)
    };
    let pegs = secret_pegs(entry.typed(), board, entry.pieces);
    let class = if pegs.is_some() {
        "field with-pegs"
    } else {
        "field"
    };
    html! {
        <>
            <div class="tools">
                { entry.field(class, "secret", say!("hide-slip-label"), typing, pegs.unwrap_or_default()) }
                { key_button("", "Enter", say!("hide-check"), entry.submit.reform(drop)) }
            </div>
            <div class="slip stack" role="group" aria-labelledby="finding" tabindex="-1" data-start="">
                { secret_keys(entry.typed(), board, entry.pieces, Callback::from(|typed: String| keys::fill(&typed).unwrap_or(()))) }
                { entry.remark(None, None) }
                if let Some(slip) = slip.filter(|slip| slip.index < turns.len()) {
                    <p id="finding" aria-live="polite">{ say(&hosting::slip(turns, slip)) }</p>
                    <div class="buttons">
                        { button("primary", say!("hide-correct-it"), play.on_click(HideAction::Correct(slip.index, slip.right.answer))) }
                    </div>
                } else if is_over {
                    <p id="finding">{ say!("hide-check-answers") }</p>
                } else {
                    // A board of codes lights those rows.
                    <p id="finding" class={matches!(board, Board::Codes(_)).then_some("spoken")} aria-live="polite">{ say(&hosting::conflict(turns, conflict)) }</p>
                    <div class="buttons">
                        for &index in conflict.iter() {
                            { button("", say!("hide-change-answer", number = index + 1), change.reform(move |_| index)) }
                        }
                    </div>
                }
            </div>
        </>
    }
}
