//! The magic trick's controls: the player answers, and may fib once.

use hunch_rules::Answer;
use hunch_session::fib::{FibAction, OneFib};
use yew::prelude::*;

use crate::browser::dom;
use crate::play::chips::answer_class;
use crate::state::game::Play;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play<OneFib>,
}

#[component]
pub fn Answers(Props { play }: &Props) -> Html {
    let turns = play.game.round().turns();
    // The answers that were given when one was refused.
    let refused = use_state(|| None);
    let answer = |answer: Answer, label: Html| {
        let (act, refused, given) = (play.act.clone(), refused.setter(), turns.to_vec());
        let onclick = move |_| {
            refused.set(
                act.emit(FibAction::Answer(answer))
                    .err()
                    .map(|_| given.clone()),
            )
        };
        html! { <button type="button" class={answer_class(answer)} {onclick}>{ label }</button> }
    };
    // With the first answer taken back, the button is disabled and must not keep the focus.
    let take_back = play.on_click(FibAction::TakeBack).reform(|click| {
        dom::focus(".answers");
        click
    });
    html! {
        <>
            <div class="tools">
                <button type="button" class="plain" disabled={turns.is_empty()} onclick={take_back}>{ say!("hide-take-back") }</button>
            </div>
            <div class="why-asked">
                <div class="remark">
                    if refused.as_deref() == Some(turns) {
                        <p key="refused" role="alert">{ say!("fib-trick-impossible") }</p>
                    } else {
                        <p>{ say!("fib-trick-rule") }</p>
                    }
                </div>
            </div>
            <div class="answers stack tight" role="group" aria-label={words!("hide-your-answer")} tabindex="-1" data-start="">
                <div key={turns.len()} class="buttons">
                    { answer(Answer::Low, say!("too-low")) }
                    { answer(Answer::High, say!("too-high")) }
                    { answer(Answer::Hit, say!("correct")) }
                </div>
            </div>
        </>
    }
}
