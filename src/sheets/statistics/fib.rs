//! One Fib in Statistics.

use std::rc::Rc;

use hunch_formats::Item;
use hunch_rules::Range;
use hunch_session::fib::{self, Figures};
use hunch_text::msg;
use yew::prelude::*;

use crate::widgets::figures::{count, decimal, figures};

pub fn view(items: &Rc<Vec<Item>>) -> Option<Html> {
    (!items.is_empty()).then(|| html! { <Rounds {items} /> })
}

#[derive(PartialEq, Properties)]
struct Props {
    items: Rc<Vec<Item>>,
}

/// A component, so that the rounds are judged only once they are chosen.
#[component]
fn Rounds(Props { items }: &Props) -> Html {
    html! { for kind in &fib::figures(items) { { tiles(kind) } } }
}

fn tiles(kind: &Figures) -> Html {
    let mut all = vec![
        (msg!("stats-played"), count(kind.played)),
        (msg!("stats-won"), count(kind.won)),
    ];
    if kind.rated > 0 {
        all.push((msg!("lock-three-stars"), count(kind.three_stars)));
        all.push((
            msg!("stats-average"),
            decimal(f64::from(kind.guesses) / f64::from(kind.rated)),
        ));
    }
    html! {
        <>
            if kind.is_adversary || kind.range != Range::CLASSIC {
                <p class="dotted quiet">
                    if kind.is_adversary { { say!("way-adversary") }{ " " } }
                    if kind.range != Range::CLASSIC { { say!("number-span", min = kind.range.min(), max = kind.range.max()) } }
                </p>
            }
            { figures(all) }
            if kind.won > kind.rated {
                <p class="quiet">{ say!("stats-set-aside", rounds = kind.won - kind.rated) }</p>
            }
        </>
    }
}
