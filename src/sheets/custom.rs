//! More ways: pictured presets, and under them the form.

use hunch_formats::together::{Against, MatchLink};
use hunch_formats::{Link, Mode, Pieces, Setup, Source};
use hunch_rules::Board;
use hunch_session::duel::{Duel, DuelAction};
use hunch_session::saves::{self, Saved};
use hunch_session::{Route, Series, Session, Slot, Standing};
use hunch_text::{Message, msg};
use yew::prelude::*;

use super::form::{Form, Mistake, Row};
use super::form_view::{Draft, use_draft};
use crate::browser::clock::Device;
use crate::browser::dom;
use crate::browser::pieces::drawn_with;
use crate::browser::storage::Storage;
use crate::nav;
use crate::play::door::{door, face};
use crate::play::pictures::{pegs, tiles};
use crate::widgets::button::button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

#[component]
pub fn Custom(Props { route }: &Props) -> Html {
    let usual = Link {
        setup: Setup::usual(Mode::Solo),
        source: Source::Random,
    };
    let start = || {
        Form::new(
            route
                .link()
                .filter(|_| !matches!(route, Route::Class(..)))
                .unwrap_or(&usual),
        )
    };
    // The form whose secret would end a duel that is under way.
    let doubted = use_state(|| None::<Form>);
    let doubt = doubted.setter();
    let draft = use_draft(
        start,
        Callback::from(move |form: Form| {
            doubt.set(Some(form.clone()).filter(ends_a_duel));
            if ends_a_duel(&form) {
                Ok(())
            } else {
                play(&form)
            }
        }),
    );
    let doubted = (*doubted).clone().filter(|form| *form == draft.form);
    use_effect_with(doubted.is_some(), |&asks| {
        if asks {
            dom::focus("#sheet .asking");
            dom::reveal_soon("#sheet .asking");
        }
    });
    html! {
        <div class="stack">
            { drawn_with(Pieces::Digits, presets(&draft)) }
            <h3>{ say!("custom-own") }</h3>
            { draft.rows(&[Row::Mode, Row::Host]) }
            { draft.rows(&[Row::Min, Row::Max, Row::Length, Row::Digits, Row::Colours, Row::Guesses]) }
            { draft.rows(&[Row::Repeats, Row::Strict, Row::Hints]) }
            if draft.form.has(Row::Secret) {
                <div>
                    { draft.rows(&[Row::Secret, Row::Seed]) }
                    <p class="quiet">{ say!("custom-secrets") }</p>
                </div>
            }
            if let Some(form) = doubted {
                <div class="asking card" role="group" aria-labelledby="asking" tabindex="-1">
                    <p id="asking">{ say!("duel-replace-question") }</p>
                    <div class="buttons">
                        { button("danger", say!("duel-replace"), Callback::from(move |_| drop(play(&form)))) }
                        { button("", say!("give-up-no"), Callback::from(|_| nav::close_sheet())) }
                    </div>
                </div>
            } else {
                { button("primary", say!("play"), draft.submit.reform(drop)) }
            }
        </div>
    }
}

/// A way to play fills in its row of the form, and so is for the game that the form holds. A size is a whole game.
fn presets(draft: &Draft) -> Html {
    let preset = |rows: &'static [(Row, &str)], picture: Html, name: Message, about: Message| {
        let draft = draft.clone();
        html! { <button type="button" class="door" onclick={move |_| draft.submit_with(rows)}>{ face(picture, name, about) }</button> }
    };
    let game = draft.form.mode();
    let picture = |low: i32, high: i32, faces: &str, classes: &[&'static str]| match game {
        _ if draft.form.pieces() == Pieces::Pegs => {
            pegs(&[low, high, 1, 0].map(|colour| colour as u8))
        }
        Mode::Bulls => tiles(faces, classes),
        _ => tiles(
            "3456",
            &["low", classes[0], classes[classes.len() - 1], "high"],
        ),
    };
    let mut contest = MatchLink::new(Against::default());
    if let Ok(Board::Codes(shape)) = draft.form.setup().map(|setup| setup.settings.board) {
        (contest.shape, contest.pieces) = (shape, draft.form.pieces());
    }
    html! {
        <div class="doors presets fit">
            if game != Mode::Duel {
                { preset(&[(Row::Host, "player")], picture(3, 7, "7408", &["here"]), msg!("way-you-hide"), msg!("way-you-hide-about")) }
                { preset(&[(Row::Host, "adversary")], picture(0, 5, "????", &["asked"]), msg!("way-adversary"), msg!("way-adversary-about")) }
            }
            { preset(&[(Row::Strict, "on")], picture(2, 5, "7408", &["open", "out"]), msg!("way-strict"), msg!("way-strict-about")) }
            { door("door", &contest.query(), face(tiles("12", &["low", "high"]), msg!("game-match"), msg!("preset-match-about"))) }
            { door("door", "max=1000", face(tiles("1000", &["open"]), msg!("preset-thousand"), msg!("game-solo"))) }
            { door("door", "mode=bulls&length=3", face(tiles("042", &["here", "open", "elsewhere"]), msg!("preset-lock"), msg!("game-bulls"))) }
            { door("door", "mode=pegs&colours=4&length=3", face(pegs(&[0, 3, 2]), msg!("preset-first-pegs"), msg!("preset-pegs-about", holes = 3u8, colours = 4u8))) }
            { door("door", "mode=pegs&colours=8&length=5", face(pegs(&[6, 4, 7, 5, 1]), msg!("preset-big-pegs"), msg!("preset-pegs-about", holes = 5u8, colours = 8u8))) }
        </div>
    }
}

/// The duel that the form's secret is to be hidden in, if it has one for a duel.
fn duel_of(form: &Form) -> Option<Link> {
    let link = form.link(&[]).ok().filter(|link| {
        link.setup.mode == Mode::Duel && matches!(link.source, Source::Secrets(_))
    })?;
    Some(Link {
        source: Source::Random,
        ..link
    })
}

fn ends_a_duel(form: &Form) -> bool {
    let saved = duel_of(form).and_then(|link| Saved::at(&Route::Duel(link), &Storage));
    saved.is_some_and(|saved| saved.standing() == Standing::UnderWay)
}

fn play(form: &Form) -> Result<(), Mistake> {
    let link = match (duel_of(form), form.link(&[])?) {
        // The other player can see the address, so the secret goes straight into the round.
        (Some(link), _) => {
            let (slot, hide) = (
                Slot::<Duel>::new(Series::of(link.clone())),
                DuelAction::Hide(form.secret()?),
            );
            let duel = slot.open(&mut Storage, &mut Device).game;
            slot.apply(&duel, hide, &mut Storage, &mut Device).ok();
            link
        }
        // A secret that is typed anew starts over.
        (
            _,
            link @ Link {
                source: Source::Secrets(_),
                ..
            },
        ) => {
            Slot::<Session>::new(Series::of(link.clone()))
                .store
                .forget_own(&mut Storage);
            link
        }
        (_, link) => {
            saves::make_way(&Route::of(link.clone()), &mut Storage);
            link
        }
    };
    nav::go(&link.query());
    Ok(())
}
