//! Charts. Each stands in or beside a table with the same numbers. Their words are in `reports.ftl`.

use hunch_text::Message;
use yew::prelude::*;

use super::figures;
use crate::browser::words::{say, words};

/// The box that a line chart is drawn in, and the margin that keeps its dots inside.
const WIDTH: usize = 300;
const HEIGHT: usize = 100;
const MARGIN: usize = 4;

/// Whose numbers they are. Each has a colour and a kind of line.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Yours,
    Perfect,
}

impl Ink {
    fn class(self) -> &'static str {
        match self {
            Self::Yours => "ink-yours",
            Self::Perfect => "ink-perfect",
        }
    }
}

/// For a table's cell: `count`, and a bar of its share of `most`.
pub fn bar(ink: Ink, count: u32, most: u32) -> Html {
    labelled_bar(ink, figures::count(count), count, most)
}

pub fn labelled_bar(ink: Ink, label: Html, count: u32, most: u32) -> Html {
    let percent = (u64::from(count) * 100).div_ceil(most.max(1).into());
    html! {
        <span class="bar line">
            { label }
            <svg class={ink.class()} aria-hidden="true">
                <rect width={format!("{percent}%")} height="100%" rx="3" />
            </svg>
        </span>
    }
}

pub struct Series {
    pub name: Message,
    pub ink: Ink,
    /// From 0 at the bottom to 1 at the top, at even steps.
    pub heights: Vec<f64>,
}

pub struct LineChart {
    pub title: Message,
    /// The labels at the top and the bottom.
    pub heights: [Html; 2],
    /// The labels of the first step and the last.
    pub steps: [Html; 2],
    pub series: Vec<Series>,
}

impl LineChart {
    /// The chart, with `table` folded away beneath it.
    pub fn draw(self, table: Html) -> Html {
        let longest = self.series.iter().map(|series| series.heights.len()).max();
        let traces = self.series.iter().rev();
        let frame = format!("M0 {MARGIN}H{WIDTH}M0 {}H{WIDTH}", HEIGHT - MARGIN);
        html! {
            <figure class="chart">
                <figcaption>{ say(&self.title) }</figcaption>
                <div class="plot caption" role="img" aria-label={words(&self.title)} dir="ltr">
                    <div class="heights spread">for label in self.heights { <span>{ label }</span> }</div>
                    <svg viewBox={format!("0 0 {WIDTH} {HEIGHT}")}>
                        <path class="frame" d={frame} />
                        { for traces.map(|series| trace(series, longest.unwrap_or(0))) }
                    </svg>
                    <div class="along spread tight">for label in self.steps { <span dir="auto">{ label }</span> }</div>
                </div>
                if self.series.len() > 1 {
                    <p class="inks middle wrap">
                        for series in &self.series { <span class={series.ink.class()}>{ say(&series.name) }</span> }
                    </p>
                }
                <details><summary>{ say!("show-as-table") }</summary>{ table }</details>
            </figure>
        }
    }
}

fn trace(series: &Series, longest: usize) -> Html {
    let (mut stroke, mut dots) = (String::new(), String::new());
    for (step, height) in series.heights.iter().enumerate() {
        let x = MARGIN + step * (WIDTH - 2 * MARGIN) / (longest.max(2) - 1);
        let rise = height.clamp(0.0, 1.0) * (HEIGHT - 2 * MARGIN) as f64;
        let y = HEIGHT - MARGIN - rise.round() as usize;
        stroke += &format!("{}{x} {y}", if step == 0 { 'M' } else { 'L' });
        dots += &format!("M{x} {y}h0");
    }
    html! {
        <g class={series.ink.class()}>
            <path class="stroke" d={stroke} />
            <path class="dots" d={dots} />
        </g>
    }
}
