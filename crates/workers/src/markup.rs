//! Building reports.

use hunch_protocol::{ATTRIBUTES, Node};

pub fn element(tag: &str, attributes: &[(&str, &str)], children: Vec<Node>) -> Node {
    let number = |&(name, value): &(&str, &str)| {
        let index = ATTRIBUTES.iter().position(|&known| known == name);
        debug_assert!(index.is_some(), "reports cannot set {name}");
        Some((index? as u8, value.to_owned()))
    };
    Node::Element {
        tag: tag.to_owned(),
        attributes: attributes.iter().filter_map(number).collect(),
        children,
    }
}

pub fn words(text: &str) -> Node {
    Node::Text(text.to_owned())
}

/// An element with a class, which may be empty.
pub fn group(tag: &str, class: &str, children: Vec<Node>) -> Node {
    let class = [("class", class)];
    element(
        tag,
        if class[0].1.is_empty() { &[] } else { &class },
        children,
    )
}

pub fn line(tag: &str, class: &str, text: &str) -> Node {
    group(tag, class, vec![words(text)])
}

/// `spoken` tells apart buttons with the same label, and starts with that label.
pub fn button(label: &str, spoken: &str, action: &str) -> Node {
    element(
        "button",
        &[("aria-label", spoken), ("data-action", action)],
        vec![words(label)],
    )
}

/// Headline numbers, each a label and a value.
pub fn figures(pairs: &[(&str, String)]) -> Node {
    let figure = |(label, value): &(&str, String)| {
        group(
            "div",
            "",
            vec![line("dt", "", label), line("dd", "", value)],
        )
    };
    group("dl", "figures", pairs.iter().map(figure).collect())
}

/// A table whose first column heads its rows.
pub fn table(caption: &str, heads: &[&str], rows: Vec<Vec<Node>>) -> Node {
    let head = |text: &&str| element("th", &[("scope", "col")], vec![words(text)]);
    let cell = |(column, content): (usize, Node)| match column {
        0 => element("th", &[("scope", "row")], vec![content]),
        _ => group("td", "", vec![content]),
    };
    let row = |cells: Vec<Node>| group("tr", "", cells.into_iter().enumerate().map(cell).collect());
    let heads = group("tr", "", heads.iter().map(head).collect());
    let parts = vec![
        line("caption", "", caption),
        group("thead", "", vec![heads]),
        group("tbody", "", rows.into_iter().map(row).collect()),
    ];
    group("table", "", parts)
}

/// Two decimal places, without the weight of float formatting.
pub fn decimal(number: f64) -> String {
    let hundredths = (number.abs() * 100.0).round() as u64;
    let sign = if number < 0.0 && hundredths > 0 {
        "−"
    } else {
        ""
    };
    format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100)
}
