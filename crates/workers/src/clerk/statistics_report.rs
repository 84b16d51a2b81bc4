//! Statistics as the page draws them.

use hunch_formats::{Day, Record};
use hunch_protocol::{Node, action};
use hunch_rules::Status;
use hunch_text::words::{count, grouped, guesses, marks, title};

use super::statistics::{self, Game};
use crate::charts::{LineChart, Series, bar};
use crate::markup::{button, decimal, figures, group, line, table, words};

/// A longer history is averaged down to this many points.
const SKILL_POINTS: usize = 30;

/// `records` are oldest first, and the newest `listed` get a row.
pub fn draw(records: &[Record], unreadable: u32, today: Day, listed: usize) -> Vec<Node> {
    let mut nodes = Vec::new();
    if unreadable > 0 {
        let text = format!(
            "{} could not be read: damaged, or from a newer version. Nothing was overwritten.",
            count(unreadable, "saved round")
        );
        nodes.push(line("p", "notice", &text));
    }
    if records.is_empty() {
        nodes.push(line(
            "p",
            "quiet",
            "No rounds yet. Finish one and it appears here.",
        ));
        return nodes;
    }
    nodes.extend(statistics::games(records, today).iter().map(game));
    nodes.push(line("h3", "", "Past rounds"));
    nodes.push(group(
        "ul",
        "rounds",
        records.iter().rev().take(listed).map(round).collect(),
    ));
    if records.len() > listed {
        nodes.push(button("Show more", "Show more rounds", action::MORE));
    }
    nodes
}

fn game(game: &Game) -> Node {
    let average = |column: usize| game.average(column).map_or("–".to_owned(), decimal);
    let mut parts = vec![
        line("h3", "", &game.name),
        figures(&[
            ("Played", grouped(game.played)),
            ("Won", grouped(game.won)),
            ("Streak", grouped(game.streak)),
            ("Best streak", grouped(game.best_streak)),
            ("Average win", average(0)),
            ("Perfect play", average(1)),
        ]),
    ];
    if game.marked > 0 {
        let text = format!(
            "Kept out of averages and charts: {} seeded, sent or hinted.",
            grouped(game.marked)
        );
        parts.push(line("p", "quiet", &text));
    }
    if let Some(&most) = game.guess_counts.values().flatten().max() {
        let rows = game
            .guess_counts
            .iter()
            .map(|(guesses, &[yours, perfect])| {
                vec![
                    words(&grouped(*guesses)),
                    bar("yours", yours, most),
                    bar("perfect", perfect, most),
                ]
            });
        let caption = "Your wins, and perfect play on the same secrets";
        parts.push(table(
            caption,
            &["Guesses", "You", "Perfect play"],
            rows.collect(),
        ));
    }
    if game.skills.len() > 1 {
        parts.push(skill_chart(&game.skills));
    }
    if game.estimated {
        parts.push(line(
            "p",
            "quiet",
            "Some of the coach’s figures here are estimates.",
        ));
    }
    group("section", "game", parts)
}

fn skill_chart(skills: &[(Day, u8)]) -> Node {
    let (mut heights, mut rows) = (Vec::new(), Vec::new());
    for run in skills.chunks(skills.len().div_ceil(SKILL_POINTS)) {
        let mean = run.iter().map(|skill| usize::from(skill.1)).sum::<usize>() / run.len();
        heights.push(mean as f64 / 100.0);
        rows.push(
            [
                run[0].0.to_string(),
                run.len().to_string(),
                mean.to_string(),
            ]
            .map(Node::Text)
            .to_vec(),
        );
    }
    let chart = LineChart {
        title: "Skill over time",
        heights: ["100", "0"],
        steps: [
            &skills[0].0.to_string(),
            &skills[skills.len() - 1].0.to_string(),
        ],
        series: vec![Series {
            name: "Skill",
            class: "yours",
            heights,
        }],
    };
    chart.draw(table(
        "Skill, oldest first",
        &["From", "Rounds", "Skill"],
        rows,
    ))
}

fn round(record: &Record) -> Node {
    let played = &record.played;
    let outcome = match played.round.status() {
        Status::Won => "won in",
        Status::GaveUp => "gave up after",
        _ => "lost in",
    };
    let summary = format!(
        "{}, {outcome} {}",
        title(played),
        guesses(played.round.turns().len())
    );
    let mut details = vec![played.began.to_string()];
    details.extend(marks(played).into_iter().map(str::to_owned));
    if let Some(grade) = record.grade.filter(|_| !played.round.turns().is_empty()) {
        details.push(format!(
            "skill {}{}",
            if grade.exact { "" } else { "about " },
            grade.skill
        ));
    }
    let about = group(
        "p",
        "",
        vec![
            words(&summary),
            words(" "),
            line("small", "", &details.join(" · ")),
        ],
    );
    let review = format!("{}{}", action::REVIEW, record.encode());
    group(
        "li",
        "",
        vec![about, button("Open", &format!("Open {summary}"), &review)],
    )
}
