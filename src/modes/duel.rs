use hunch_rules::Board;
use hunch_session::{Action, Phase, Session, Slot, duel};
use hunch_text::{duel as text, msg, names};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::words::{self, say};
use crate::play::coaching::use_hint;
use crate::play::company;
use crate::play::corner::corner;
use crate::play::guessing::{number_controls, typing, use_session_entry, with_more_ways};
use crate::play::number_board::number_board;
use crate::play::result::{Extras, is_won, result, stopped};
use crate::play::table::{Table, question};
use crate::state::game::{Play, use_rounds};
use crate::widgets::confirm::Confirm;
use crate::widgets::field::{Entry, Typing};
use crate::widgets::keypad::keypad;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Slot<Session>,
}

#[component]
pub fn Duel(Props { slot }: &Props) -> Html {
    let play = use_rounds(slot);
    let (entry, hint) = (use_session_entry(&play), use_hint(&play));
    let session = &play.game;

    let (board, controls) = match session.phase() {
        Phase::AskSecret => (seats(&play, true), ask_secret(session, &entry)),
        Phase::AskBudget => (seats(&play, false), ask_budget(session, &entry)),
        Phase::Guessing(round) => {
            let board = html! {
                <>
                    if round.turns().is_empty() && duel::is_played_by_pair(session.link()) {
                        <p class="hand-over">{ say(&text::hand_over(session)) }</p>
                    }
                    { number_board(session, None) }
                </>
            };
            (
                board,
                number_controls(&play, &entry, hint.button, text::aside(session)),
            )
        }
        Phase::Over(_) => {
            let headline =
                html! { <p class="headline">{ text::round_winner(session).as_ref().map(say) }</p> };
            let actions = html! { <p class="score">{ say(&text::score(session)) }</p> };
            (
                number_board(session, None),
                result(
                    &play,
                    Extras {
                        headline,
                        actions,
                        ..Extras::default()
                    },
                ),
            )
        }
        _ => (seats(&play, false), stopped(&play, new_pair(&play))),
    };
    html! {
        <Table tab="duel" title={names::screen(session)} layout="numbers" question={question(session)}
            prompt={text::prompt(session)} marks={names::marks_in_play(session)}
            won={is_won(session)} fresh={session.turns().is_empty()} corner={corner(&play)} board={company::around(&play, board)} hint={hint.panel} {controls} />
    }
}

fn ask_secret(session: &Session, entry: &Entry) -> Html {
    let typing = Typing {
        masked: true,
        ..typing(session.link().setup.settings.board)
    };
    html! {
        <>
            { with_more_ways(session, entry.remark(None, None)) }
            <div class="tools">{ entry.field("field", "secret", say!("duel-secret-label"), typing, Html::default()) }</div>
            { keypad(typing.signed, [""; 10], say!("duel-hide"), &entry.submit) }
        </>
    }
}

fn ask_budget(session: &Session, entry: &Entry) -> Html {
    let chance = match session.link().setup.settings.board {
        Board::Numbers(range) => Some(text::chance(
            range,
            duel::read_budget(entry.typed()).unwrap_or(range.halvings()),
        )),
        Board::Codes(_) => None,
    };
    html! {
        <>
            { entry.remark(chance, None) }
            <div class="tools">{ entry.field("field", "guesses", say!("duel-budget-label"), Typing::default(), Html::default()) }</div>
            { keypad(false, [""; 10], say!("duel-start"), &entry.submit) }
        </>
    }
}

/// The two players, with their roles and their score. While `naming`, their names can be typed.
fn seats(play: &Play, naming: bool) -> Html {
    let session = &play.game;
    let (points, stopped) = (session.sitting().tally.points, session.sitting().stopped);
    let in_front = if stopped {
        duel::leader(session)
    } else {
        Some(duel::hider(session))
    };
    html! {
        <div class="seats">
            for seat in 0..2 {
                <div class="seat" data-active={(in_front == Some(seat)).then_some("")}>
                    <b>{ if naming { say!("duel-player", seat = seat + 1) } else { say(&text::player(session, seat)) } }</b>
                    if !stopped {
                        <small>{ if seat == duel::hider(session) { say!("duel-role-hides") } else { say!("duel-role-guesses") } }</small>
                    }
                    <p class="points">
                        <span aria-hidden="true">{ words::text(points[seat].to_string()) }</span>
                        <span class="spoken">{ say!("duel-points", points = points[seat]) }</span>
                    </p>
                    if naming {
                        { name_field(play, seat) }
                    }
                </div>
            }
            if naming && points != [0, 0] {
                { new_pair(play) }
            } else if naming {
                <p class="quiet">{ say!("duel-about") }</p>
            }
        </div>
    }
}

fn name_field(play: &Play, seat: usize) -> Html {
    let named = play.clone();
    let oninput = move |event: InputEvent| {
        named.offer(Action::Name(
            seat,
            event.target_unchecked_into::<HtmlInputElement>().value(),
        ));
    };
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            dom::focus("#entry");
        }
    };
    // The session trims a name, which must not take away the space between two words as it is typed.
    let (id, saved) = (
        format!("name{}", seat + 1),
        &play.game.sitting().names[seat],
    );
    let typed = dom::find::<HtmlInputElement>(&format!("#{id}")).map(|input| input.value());
    let value = typed
        .filter(|typed| typed.trim() == saved)
        .unwrap_or_else(|| saved.clone());
    html! {
        <input {id} maxlength={duel::MAX_NAME_CHARS.to_string()} autocomplete="off" dir="auto" {value} {oninput} {onkeydown}
            aria-label={words!("duel-name-label", seat = seat + 1)} placeholder={words!("duel-name-placeholder")} />
    }
}

fn new_pair(play: &Play) -> Html {
    html! {
        <Confirm label={msg!("duel-new-pair")} question={msg!("duel-new-pair-question")} refusal={msg!("duel-keep-pair")}
            confirmed={play.on_click(Action::NewPair)} />
    }
}
