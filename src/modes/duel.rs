//! Duel: the hider's two questions, and then the guesser's round.

use hunch_rules::{Board, SecretError};
use hunch_session::duel::{self, Duel, DuelAction, Stage};
use hunch_session::{Phase, Refusal, Series, Slot};
use hunch_text::{duel as text, msg, names, refusal};
use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::browser::words::{self, say};
use crate::play::coaching::use_hint;
use crate::play::company;
use crate::play::corner::{corner, more_ways};
use crate::play::guessing::{number_controls, typing, use_session_entry};
use crate::play::name_field::NameField;
use crate::play::number_board::number_board;
use crate::play::result::{Extras, is_won, result, stopped};
use crate::play::table::{Table, question};
use crate::state::game::{Play, use_game};
use crate::widgets::confirm::Confirm;
use crate::widgets::field::{Entry, Rejection, Typing, use_entry};
use crate::widgets::keypad::keypad;
use crate::widgets::padlock::Mood;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub series: Series,
}

#[component]
pub fn DuelGame(Props { series }: &Props) -> Html {
    let duel = use_game(&Slot::<Duel>::new(series.clone()));
    match duel.game.session() {
        Some(session) => {
            html! { <Guessing play={duel.inner(session, DuelAction::Play)} duel={duel.clone()} /> }
        }
        None => html! { <Hiding {duel} /> },
    }
}

#[derive(PartialEq, Properties)]
struct HidingProps {
    duel: Play<Duel>,
}

#[component]
fn Hiding(HidingProps { duel }: &HidingProps) -> Html {
    let (game, act) = (&duel.game, duel.act.clone());
    let (board, asks_secret) = (
        game.link.setup.settings.board,
        matches!(game.stage, Stage::AskSecret(_)),
    );
    let question = game.number().wrapping_mul(2) + u32::from(asks_secret);
    let accept = Callback::from(move |text: String| {
        act.emit(DuelAction::Answer(text)).map_err(|why| Rejection {
            why: refusal::action(why),
            // A masked number that is out of range cannot be seen, so it cannot be mended.
            clears: matches!(why, Refusal::Secret(error) if !matches!(error, SecretError::Entry(_))),
        })
    });
    let entry = use_entry(question, board, accept);
    let controls = if asks_secret {
        ask_secret(board, &entry)
    } else {
        ask_budget(board, &entry)
    };
    html! {
        <Table tab="duel" title={msg!("game-duel")} layout="numbers" {question} prompt={text::prompt(game)} fresh=true
            corner={if asks_secret { more_ways() } else { Html::default() }} board={seats(duel, asks_secret)} {controls} />
    }
}

#[derive(PartialEq, Properties)]
struct GuessingProps {
    duel: Play<Duel>,
    play: Play,
}

#[component]
fn Guessing(GuessingProps { duel, play }: &GuessingProps) -> Html {
    let (entry, hint) = (use_session_entry(play), use_hint(play));
    let (game, session) = (&duel.game, &play.game);
    let (board, controls) = match session.phase() {
        Phase::Guessing(round) => {
            let board = html! {
                <>
                    if round.turns().is_empty() && game.is_played_by_pair() { <p class="hand-over middle wrap inset">{ say(&text::hand_over(game)) }</p> }
                    { number_board(session, None) }
                </>
            };
            (
                board,
                number_controls(play, &entry, hint.button, text::aside(session)),
            )
        }
        Phase::Over(_) => {
            let headline = html! {
                <>
                    <p class="headline">{ text::round_winner(game).as_ref().map(say) }</p>
                    <p class="score quiet">{ say(&text::score(game)) }</p>
                </>
            };
            (
                number_board(session, None),
                result(
                    play,
                    Extras {
                        headline,
                        ..Extras::default()
                    },
                ),
            )
        }
        Phase::Stopped(_) => (seats(duel, false), stopped(play, new_pair(duel))),
    };
    html! {
        <Table tab="duel" title={names::screen(session)} layout="numbers" question={question(session)} prompt={text::prompt(game)}
            marks={names::marks_in_play(session)} won={is_won(session)} mood={Mood::after(session.round())} fresh={session.turns().is_empty()} corner={corner(play)}
            board={company::around(play, board)} hint={hint.panel} {controls} />
    }
}

fn ask_secret(board: Board, entry: &Entry) -> Html {
    let typing = Typing {
        masked: true,
        ..typing(board)
    };
    html! {
        <>
            <div class="tools">{ entry.field("field", "secret", say!("duel-secret-label"), typing, Html::default()) }</div>
            { entry.remark(None, None) }
            { keypad(typing.signed, [""; 10], say!("duel-hide"), &entry.submit) }
        </>
    }
}

fn ask_budget(board: Board, entry: &Entry) -> Html {
    let chance = match board {
        Board::Numbers(range) => Some(text::chance(
            range,
            duel::read_budget(entry.typed()).unwrap_or(range.halvings()),
        )),
        Board::Codes(_) => None,
    };
    html! {
        <>
            <div class="tools">{ entry.field("field", "guesses", say!("duel-budget-label"), Typing::default(), Html::default()) }</div>
            { entry.remark(chance, None) }
            { keypad(false, [""; 10], say!("duel-start"), &entry.submit) }
        </>
    }
}

/// The two players, with their roles and their score. While `naming`, their names can be typed.
fn seats(duel: &Play<Duel>, naming: bool) -> Html {
    let (game, stopped) = (&duel.game, duel.game.session().is_some());
    let in_front = if stopped {
        game.leader()
    } else {
        Some(game.hider())
    };
    html! {
        <div class="seats fit tight">
            for seat in 0..2 {
                <div class="seat inset" data-active={(in_front == Some(seat)).then_some("")}>
                    <b>{ if naming { say!("duel-player", seat = seat + 1) } else { say(&text::player(game, seat)) } }</b>
                    if !stopped { <small>{ if seat == game.hider() { say!("duel-role-hides") } else { say!("duel-role-guesses") } }</small> }
                    <p class="points">
                        <span aria-hidden="true">{ words::text(game.points[seat].to_string()) }</span>
                        <span class="spoken">{ say!("duel-points", points = game.points[seat]) }</span>
                    </p>
                    if naming { <NameField {seat} name={game.names[seat].clone()} rename={duel.act.reform(move |name| DuelAction::Name(seat, name))} /> }
                </div>
            }
            if naming && game.points != [0, 0] { <div class="across">{ new_pair(duel) }</div> } else if naming { <p class="quiet across">{ say!("duel-about") }</p> }
        </div>
    }
}

fn new_pair(duel: &Play<Duel>) -> Html {
    let confirmed = duel.on_click(DuelAction::NewPair);
    let confirmed = Callback::from(move |click| {
        confirmed.emit(click);
        duel::drop_hidden(&mut Storage);
    });
    html! { <Confirm label={msg!("duel-new-pair")} question={msg!("duel-new-pair-question")} refusal={msg!("duel-keep-pair")} {confirmed} /> }
}
