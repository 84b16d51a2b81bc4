//! All of the puzzles that the first screen can do without. It is downloaded later.

use hunch_formats::clues::Clue;
use hunch_formats::{AnalyseLink, ClueLinkError};
use hunch_session::puzzle::Unfit;
use hunch_text::{Message, clues, msg};
use yew::prelude::*;

use super::example::example;
use super::solved::{self, Solved};
use crate::browser::words::say;
use crate::browser::{address, dom, keys};
use crate::play::card::card;
use crate::play::table::use_heading;
use crate::widgets::sending::Sending;

part!(pub LATER as puzzling: fn(View) -> Html = draw, words ["puzzling", "clues", "links", "hints", "sending"]);

#[derive(Clone)]
pub enum View {
    /// These two cards have a way to close them. The first is a level's, and the second a query's.
    Example(u8, Callback<()>),
    Share(String, Callback<()>),
    Solved(solved::Props),
    Refused(ClueLinkError),
    Unfit(Vec<Clue>, Unfit),
}

fn draw(view: View) -> Html {
    match view {
        View::Example(level, close) => example(level, &close),
        View::Share(query, close) => card(
            say!("share"),
            html! { <Sending address={address::with_query(&query)} at_once=true /> },
            &close,
        ),
        View::Solved(props) => html! { <Solved ..props /> },
        View::Refused(error) => html! {
            <DeadEnd title={msg!("link-refused")} why={clues::link_refusal(&error)} query="mode=puzzle" way={msg!("puzzle-more")} />
        },
        View::Unfit(clues, Unfit(count)) => html! {
            <DeadEnd title={msg!("puzzle-unfit")} why={msg!("puzzle-fits", count = count)}
                query={AnalyseLink::new(clues).query()} way={msg!("puzzle-to-analyse")} />
        },
    }
}

#[derive(PartialEq, Properties)]
struct DeadEndProps {
    title: Message,
    why: Message,
    /// Where to go instead, and what that is called.
    query: AttrValue,
    way: Message,
}

#[component]
fn DeadEnd(
    DeadEndProps {
        title,
        why,
        query,
        way,
    }: &DeadEndProps,
) -> Html {
    use_heading("puzzle", msg!("game-puzzles"));
    use_effect_with((), |()| {
        dom::focus(".refused a");
        keys::release();
    });
    html! {
        <div class="refused">
            <h2>{ say(title) }</h2>
            <p role="alert">{ say(why) }</p>
            <a class="button primary" href={format!("./?{query}")}>{ say(way) }</a>
        </div>
    }
}
