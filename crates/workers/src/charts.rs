//! Charts. Each stands in or beside a table with the same numbers.

use hunch_protocol::Node;
use hunch_text::words::grouped;

use crate::markup::{element, group, line, words};

const LEFT: u32 = 46;
const RIGHT: u32 = 350;
const TOP: u32 = 12;
const BOTTOM: u32 = 112;

/// A table cell: `count`, and a bar of its share of `most`.
pub fn bar(class: &str, count: u32, most: u32) -> Node {
    let percent = (u64::from(count) * 100).div_ceil(most.max(1).into());
    let width = format!("{percent}%");
    let fill = element("rect", &[("width", &width), ("height", "100%")], vec![]);
    let picture = element(
        "svg",
        &[("class", class), ("aria-hidden", "true")],
        vec![fill],
    );
    group(
        "span",
        "bar",
        vec![line("span", "", &grouped(count)), picture],
    )
}

pub struct Series {
    pub name: &'static str,
    pub class: &'static str,
    /// From 0 at the bottom to 1 at the top, at even steps from the left.
    pub heights: Vec<f64>,
}

pub struct LineChart<'a> {
    pub title: &'a str,
    /// The labels at the top and the bottom.
    pub heights: [&'a str; 2],
    /// The labels at the left and the right.
    pub steps: [&'a str; 2],
    pub series: Vec<Series>,
}

impl LineChart<'_> {
    /// The chart, with `table` folded away beneath it.
    pub fn draw(&self, table: Node) -> Node {
        let frame = format!("M{LEFT} {TOP}H{RIGHT}M{LEFT} {BOTTOM}H{RIGHT}");
        let mut shapes = vec![
            element("path", &[("class", "frame"), ("d", &frame)], vec![]),
            label(self.heights[0], "end", LEFT - 8, TOP + 4),
            label(self.heights[1], "end", LEFT - 8, BOTTOM + 4),
            label(self.steps[0], "start", LEFT, BOTTOM + 20),
            label(self.steps[1], "end", RIGHT, BOTTOM + 20),
        ];
        let longest = self.series.iter().map(|series| series.heights.len()).max();
        for series in self.series.iter().rev() {
            shapes.push(trace(series, longest.unwrap_or(0)));
        }
        let picture = [
            ("viewBox", "0 0 360 138"),
            ("role", "img"),
            ("aria-label", self.title),
        ];
        let key = self
            .series
            .iter()
            .map(|series| line("span", series.class, series.name));
        let parts = vec![
            line("figcaption", "", self.title),
            element("svg", &picture, shapes),
            group("p", "key", key.collect()),
            group(
                "details",
                "",
                vec![line("summary", "", "Show as a table"), table],
            ),
        ];
        group("figure", "chart", parts)
    }
}

fn label(text: &str, anchor: &str, x: u32, y: u32) -> Node {
    let (x, y) = (x.to_string(), y.to_string());
    element(
        "text",
        &[("class", anchor), ("x", &x), ("y", &y)],
        vec![words(text)],
    )
}

fn trace(series: &Series, longest: usize) -> Node {
    let (mut stroke, mut dots) = (String::new(), String::new());
    for (step, height) in series.heights.iter().enumerate() {
        let x = LEFT as usize + step * (RIGHT - LEFT) as usize / (longest.max(2) - 1);
        let y = BOTTOM - (height.clamp(0.0, 1.0) * f64::from(BOTTOM - TOP)).round() as u32;
        stroke += &format!("{}{x} {y}", if step == 0 { 'M' } else { 'L' });
        dots += &format!("M{x} {y}h0");
    }
    let path = |class: &str, d: &str| element("path", &[("class", class), ("d", d)], vec![]);
    group(
        "g",
        series.class,
        vec![path("stroke", &stroke), path("dots", &dots)],
    )
}
