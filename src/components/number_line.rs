//! The range that is still possible, closing in on a line.

use hunch_rules::{Board, Position, Range, Turn, Value};
use yew::prelude::*;

use super::parts::element;

/// Older guesses get no tick.
const TICKS: usize = 12;
const WHOLE: u32 = 1000;

fn percent(thousandths: u32) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}

/// Where the stretch of `number` starts, in thousandths. It may be one past the range.
fn offset(all: Range, number: i32) -> u32 {
    (u64::from(number.abs_diff(all.min())) * u64::from(WHOLE) / u64::from(all.count())) as u32
}

fn rect(class: &'static str, start: u32, width: u32) -> Html {
    let values = [class, &percent(start), &percent(width), "44%", "22%", "4"];
    element(
        "rect".into(),
        &["class", "x", "width", "y", "height", "rx"],
        &values,
        Vec::new(),
    )
    .into()
}

fn label(class: &'static str, x: u32, y: &'static str, text: &str) -> Html {
    element(
        "text".into(),
        &["class", "x", "y"],
        &[class, &percent(x), y],
        vec![text.into()],
    )
    .into()
}

pub fn number_line(board: Board, turns: &[Turn]) -> Html {
    let (Board::Numbers(all), Position::Numbers(left)) = (board, Position::after(board, turns))
    else {
        return Html::default();
    };
    let (start, end) = left.map_or((0, 0), |left| {
        (offset(all, left.min()), offset(all, left.max() + 1))
    });
    let name = match left {
        None => "no number".to_owned(),
        Some(left) if left.count() == 1 => left.min().to_string(),
        Some(left) => format!("{} to {}", left.min(), left.max()),
    };
    let (anchor, x) = match start.midpoint(end) {
        ..350 => ("left start", start),
        651.. => ("left end", end),
        middle => ("left middle", middle),
    };
    let width = (end - start).max(if left.is_some() { 8 } else { 0 });
    let mut shapes = vec![
        rect("track", 0, WHOLE),
        rect("open", start.min(WHOLE - width), width),
        label(anchor, x, "32%", &name),
        label("start", 0, "96%", &all.min().to_string()),
        label("end", WHOLE, "96%", &all.max().to_string()),
    ];
    for turn in &turns[turns.len().saturating_sub(TICKS)..] {
        if let Value::Number(guess) = turn.guess
            && all.contains(guess)
            && !left.is_some_and(|left| left.contains(guess))
        {
            shapes.push(rect(
                "tick",
                offset(all, guess)
                    .midpoint(offset(all, guess + 1))
                    .saturating_sub(2),
                4,
            ));
        }
    }
    html! { <svg class="line" role="img" aria-label={format!("Still possible: {name}")}>{ shapes }</svg> }
}
