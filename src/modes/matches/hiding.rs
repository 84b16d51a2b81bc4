//! Before a match: who plays, at what size, and the field for a code.

use hunch_formats::together::{Against, MatchLink, Name};
use hunch_rules::Shape;
use hunch_session::Notes;
use hunch_session::together::{Match, MatchAction};
use hunch_text::{Message, matches as text, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::words::{self, argument, say};
use crate::browser::{dom, pieces};
use crate::nav;
use crate::play::code_board::code_keypad;
use crate::play::palette;
use crate::state::game::Play;
use crate::widgets::field::{Entry, Typing};

/// The two sides and their score, while `hider` hides a code or after the last match.
pub fn seats(play: &Play<Match>, hider: Option<usize>) -> Html {
    let (game, score) = (&play.game, play.game.score());
    let naming = hider.is_some() && game.link().against == Against::Friend;
    html! {
        <div class="seats" data-compact={(hider == Some(0)).then_some("")}>
            for (side, wins) in [score.won, score.lost].into_iter().enumerate() {
                <div class="seat" data-active={(hider == Some(side)).then_some("")}>
                    <b>{ if naming { say!("duel-player", seat = side + 1) } else { argument(text::side(game, side)) } }</b>
                    <p class="points">
                        <span aria-hidden="true">{ words::text(wins.to_string()) }</span>
                        <span class="spoken">{ say!("match-wins", wins = wins) }</span>
                    </p>
                    if naming {
                        { name_field(play, side) }
                    }
                </div>
            }
            if hider == Some(0) {
                { choices(game.link()) }
            }
        </div>
    }
}

fn name_field(play: &Play<Match>, side: usize) -> Html {
    let named = play.clone();
    let oninput = move |event: InputEvent| {
        if let Ok(name) = Name::read(&event.target_unchecked_into::<HtmlInputElement>().value()) {
            named.offer(MatchAction::Name(side, name));
        }
    };
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            dom::focus("#entry");
        }
    };
    // A name is trimmed, which must not take away the space between two words as it is typed.
    let (id, saved) = (format!("name{}", side + 1), &play.game.names()[side]);
    let typed = dom::find::<HtmlInputElement>(&format!("#{id}")).map(|input| input.value());
    let typed = typed.filter(|typed| Name::read(typed).as_ref() == Ok(saved));
    html! {
        <input {id} maxlength={Name::MAX_CHARS.to_string()} autocomplete="off" dir="auto" {oninput} {onkeydown}
            value={typed.unwrap_or_else(|| saved.to_string())}
            aria-label={words!("duel-name-label", seat = side + 1)} placeholder={words!("duel-name-placeholder")} />
    }
}

/// Each choice is another link, with a match and a score of its own.
fn choices(link: MatchLink) -> Html {
    let changed = |change: &dyn Fn(&mut MatchLink)| {
        let mut changed = link;
        change(&mut changed);
        pieces::keep(&changed.query())
    };
    let choice = |label: Html, is_chosen: bool, query: String| {
        html! { <a href={format!("./?{query}")} aria-current={is_chosen.then_some("true")}>{ label }</a> }
    };
    let row = |label: Message, choices: Vec<Html>| {
        html! {
            <div class="options" role="group" aria-label={words::words(&label)}>
                <small>{ say(&label) }</small>
                <div>{ for choices }</div>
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
        <div class="match-setup">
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
        palette::holes(entry.typed(), link.shape).filter(|_| pieces::are_pegs() && !typing.masked);
    let (class, behind) = match pegs {
        Some(holes) => ("field with-pegs", palette::row(&holes, link.shape)),
        None => ("field", Html::default()),
    };
    html! {
        <>
            { entry.remark(None, None) }
            <div class="tools">
                { entry.field(class, "secret", say!("match-code-label"), typing, behind) }
                // A new button for each hider, so that a double tap does not pick for both.
                <button key={format!("pick-{hider}")} type="button" class="pick" onclick={play.on_click(MatchAction::Pick)}>{ say!("match-pick") }</button>
            </div>
            { code_keypad(link.shape, &Notes::default(), say!("duel-hide"), entry) }
        </>
    }
}
