//! When the secret was not found: which answers conflict, if any, and which one the secret shows to be wrong.

use hunch_session::you_hide::{HideAction, Slip, YouHide};
use hunch_text::{hosting, msg, refusal};
use yew::prelude::*;

use crate::browser::words::say;
use crate::browser::{dom, keys};
use crate::play::guessing::typing;
use crate::play::palette::secret_keys;
use crate::state::game::Play;
use crate::widgets::button::{button, key_button};
use crate::widgets::field::{Typing, use_entry};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play<YouHide>,
    /// Asks anew for the answer at an index.
    pub change: Callback<usize>,
}

#[component]
pub fn SlipFinder(Props { play, change }: &Props) -> Html {
    let (game, session) = (play.game.clone(), &play.game.session);
    let (board, turns) = (session.link().setup.settings.board, session.turns());
    // This goes through a great many secrets at six places.
    let is_over = session.is_over();
    let conflict = use_memo(turns.to_vec(), |turns| {
        if is_over {
            Vec::new()
        } else {
            board.conflict(turns)
        }
    });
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
    html! {
        <div class="slip" role="group" aria-labelledby="finding" tabindex="-1" data-start="">
            if let Some(slip) = slip.filter(|slip| slip.index < turns.len()) {
                <p id="finding" aria-live="polite">{ say(&hosting::slip(turns, slip)) }</p>
                <div class="buttons">
                    { button("primary", say!("hide-correct-it"), play.on_click(HideAction::Correct(slip.index, slip.right.answer))) }
                </div>
            } else if is_over {
                <p id="finding">{ say!("hide-check-answers") }</p>
            } else {
                <p id="finding" aria-live="polite">{ say(&hosting::conflict(turns, &conflict)) }</p>
                <div class="buttons">
                    for &index in conflict.iter() {
                        { button("", say!("hide-change-guess", number = index + 1), change.reform(move |_| index)) }
                    }
                </div>
            }
            { entry.remark(None, None) }
            { secret_keys(entry.typed(), board, entry.pieces, Callback::from(|typed: String| keys::fill(&typed).unwrap_or(()))) }
            <div class="tools">
                { entry.field("field", "secret", say!("hide-slip-label"), typing, Html::default()) }
                { key_button("", "Enter", say!("hide-check"), entry.submit.reform(drop)) }
            </div>
        </div>
    }
}
