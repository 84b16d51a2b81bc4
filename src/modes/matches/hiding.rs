//! Before a match: who plays, at what size, and the field for a code.

use hunch_formats::Pieces;
use hunch_formats::together::{Against, MatchLink};
use hunch_rules::Shape;
use hunch_session::Notes;
use hunch_session::together::{Match, MatchAction};
use hunch_text::{Message, matches as text, msg};
use yew::prelude::*;

use crate::browser::words::{self, argument, say};
use crate::nav;
use crate::play::code_board::code_keypad;
use crate::play::entry_row::typed_tiles;
use crate::play::name_field::NameField;
use crate::state::game::Play;
use crate::widgets::field::{Entry, Typing};

/// The two sides and their score, while `hider` hides a code or after the last match.
pub fn seats(play: &Play<Match>, hider: Option<usize>) -> Html {
    let (game, score) = (&play.game, play.game.score());
    let naming = hider.is_some() && game.link().against == Against::Friend;
    html! {
        <div class="seats fit tight" data-compact={(hider == Some(0)).then_some("")}>
            for (side, wins) in [score.won, score.lost].into_iter().enumerate() {
                <div class="seat inset" data-active={(hider == Some(side)).then_some("")}>
                    <b>{ if naming { say!("duel-player", seat = side + 1) } else { argument(text::side(game, side)) } }</b>
                    <p class="points">
                        <span aria-hidden="true">{ words::text(wins.to_string()) }</span>
                        <span class="spoken">{ say!("match-wins", wins = wins) }</span>
                    </p>
                    if naming {
                        <NameField seat={side} name={game.names()[side].clone()} rename={play.act.reform(move |name| MatchAction::Name(side, name))} />
                    }
                </div>
            }
            if hider == Some(0) {
                { choices(game.link()) }
            }
        </div>
    }
}

/// Each choice is another link, with a match and a score of its own.
fn choices(link: MatchLink) -> Html {
    let changed = |change: &dyn Fn(&mut MatchLink)| {
        let mut changed = link;
        change(&mut changed);
        changed.query()
    };
    let choice = |label: Html, is_chosen: bool, query: String| {
        html! { <a href={format!("./?{query}")} aria-current={is_chosen.then_some("true")}>{ label }</a> }
    };
    let row = |label: Message, choices: Vec<Html>| {
        html! {
            <div class="options line wrap" role="group" aria-label={words::words_in(link.pieces, &label)}>
                <small>{ say(&label) }</small>
                <div class="inset">{ for choices }</div>
            </div>
        }
    };
    let against = |against: Against| changed(&|link| link.against = against);
    let is_pair = link.against == Against::Friend;
    let opponents = vec![
        choice(
            say!("match-computer"),
            !is_pair,
            against(if is_pair {
                Against::default()
            } else {
                link.against
            }),
        ),
        choice(
            say(&text::opponent(Against::Friend)),
            is_pair,
            against(Against::Friend),
        ),
    ];
    let strengths = [Against::Easy, Against::Steady, Against::Expert].map(|each| {
        choice(
            say(&text::opponent(each)),
            each == link.against,
            against(each),
        )
    });
    let shapes = Shape::LENGTHS
        .filter_map(|length| Shape::new(length, link.shape.digits(), link.shape.repeats()).ok());
    let sizes = shapes.map(|shape| {
        choice(
            words::text(shape.length().to_string()),
            shape == link.shape,
            changed(&|link| link.shape = shape),
        )
    });
    let switched = changed(&|link| link.hints = !link.hints);
    html! {
        <div class="match-setup stack quiet across">
            { row(msg!("match-opponent"), opponents) }
            if !is_pair {
                { row(msg!("match-strength"), strengths.into()) }
            }
            { row(msg!("match-places"), sizes.collect()) }
            <label class="check">
                { say!("match-hints") }
                <input type="checkbox" checked={link.hints} onchange={move |_| nav::go(&switched)} />
            </label>
        </div>
    }
}

pub fn controls(play: &Play<Match>, entry: &Entry, hider: usize) -> Html {
    let link = play.game.link();
    let typing = Typing {
        masked: link.against == Against::Friend,
        ..Typing::default()
    };
    let pegs =
        typed_tiles(entry, link.shape).filter(|_| link.pieces == Pieces::Pegs && !typing.masked);
    let (class, behind) = match pegs {
        Some(pegs) => ("field with-pegs", pegs),
        None => ("field", Html::default()),
    };
    html! {
        <>
            <div class="tools">
                { entry.field(class, "secret", say!("match-code-label"), typing, behind) }
                // A new button for each hider, so that a double tap does not pick for both.
                <button key={format!("pick-{hider}")} type="button" class="pick" onclick={play.on_click(MatchAction::Pick)}>{ say!("match-pick") }</button>
            </div>
            { entry.remark(None, None) }
            { code_keypad(link.shape, &Notes::default(), say!("duel-hide"), entry) }
        </>
    }
}
