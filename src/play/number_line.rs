//! A line that zooms in: each answer lights a part of it, and the next line is that part, enlarged.

use hunch_rules::{Board, Position, Range, Turn};
use yew::prelude::*;

use crate::browser::words::text;

/// Older steps of the zoom are left out.
const STEPS: usize = 3;
const WHOLE: u64 = 1000;

pub fn view(all: Range, turns: &[Turn]) -> Html {
    let (mut ranges, mut position) = (vec![all], Position::after(Board::Numbers(all), &[]));
    for &turn in turns {
        position.narrow(turn);
        if let Position::Numbers(Some(left)) = position {
            ranges.push(left);
        }
    }
    ranges.dedup();
    let (first, left) = (
        ranges.len().saturating_sub(STEPS + 1),
        ranges[ranges.len() - 1],
    );
    html! {
        <div class="zoom column">
            for (index, pair) in ranges.windows(2).enumerate().skip(first) {
                <div key={index} class="step">{ step(pair[0], pair[1]) }</div>
            }
            <p key={ranges.len()} class="left tile">
                if left.count() == 1 {
                    { text(left.min().to_string()) }
                } else {
                    { say!("number-span", min = left.min(), max = left.max()) }
                }
            </p>
        </div>
    }
}

/// The line of `outer`, with `inner` lit and widening to the next line.
fn step(outer: Range, inner: Range) -> Html {
    let offset =
        |number: i32| u64::from(number.abs_diff(outer.min())) * WHOLE / u64::from(outer.count());
    let start = offset(inner.min()).min(WHOLE - 8);
    let end = offset(inner.max() + 1).max(start + 8);
    html! {
        <>
            <svg viewBox="0 0 1000 100" preserveAspectRatio="none">
                <path class="track" d="M0 0H1000V24H0z" />
                <path class="beam" d={format!("M{start} 24H{end}L1000 100H0z")} />
                <path class="open" d={format!("M{start} 0H{end}V24H{start}z")} />
            </svg>
            <p class="spread"><b>{ text(outer.min().to_string()) }</b><b>{ text(outer.max().to_string()) }</b></p>
        </>
    }
}
