//! A round beside perfect play.

use hunch_formats::Played;
use hunch_protocol::{Node, action};
use hunch_rules::{Board, Host, Position, Status, Turn, Value};
use hunch_solver::{MoveReview, Review};
use hunch_text::words::{answer, earlier, grouped, guesses, title};

use super::{certainty, meaning_of_best};
use crate::charts::{LineChart, Series};
use crate::markup::{button, decimal, figures, group, line, table, words};

/// One line for the end of a round.
pub fn verdict(review: &Review) -> String {
    let player = if review.perfect_exact {
        "Perfect play"
    } else {
        "The coach, estimating"
    };
    let skill = match (review.moves.is_empty(), review.exact) {
        (true, _) => String::new(),
        (false, true) => format!(" · Skill: {}", review.skill),
        (false, false) => format!(" · Skill: about {}", review.skill),
    };
    format!("{player}: {}{skill}", guesses(review.perfect.len()))
}

pub fn report(played: &Played, secret: Value, review: &Review) -> Vec<Node> {
    let (settings, turns) = (played.round.settings(), played.round.turns());
    let sum = |part: fn(&MoveReview) -> f64| review.moves.iter().map(part).sum::<f64>();
    let skill = if turns.is_empty() {
        "–".to_owned()
    } else {
        review.skill.to_string()
    };
    let mut about = "Skill is how near each guess came to the best one, whatever the secret. \
        Luck is the guesses that the answers saved against average ones. "
        .to_owned();
    if played.round.host() == Host::Adversary {
        about += "The adversary leaves no room for good luck. ";
    }
    about += &meaning_of_best(&settings).unwrap_or_default();
    let known =
        matches!(played.round.host(), Host::Secret(_)) || played.round.status() == Status::Won;
    let condition = if known { "" } else { "supposing the " };
    let heading = words(&format!("{}, {condition}secret {secret} ", title(played)));
    let moves = review
        .moves
        .iter()
        .enumerate()
        .map(|(index, step)| one_move(turns, index, step));
    let perfect = review
        .perfect
        .iter()
        .map(|&turn| group("li", "", guess_and_answer(turn)));
    vec![
        group("p", "headline", vec![heading, certainty(review.exact)]),
        figures(&[
            ("Skill", skill),
            ("Guesses lost", decimal(sum(|step| step.lost))),
            ("Luck", signed(sum(|step| step.luck))),
        ]),
        line("p", "quiet", &about),
        narrowing(settings.board, review),
        line("h3", "", "Guess by guess"),
        group("ol", "moves", moves.collect()),
        group(
            "h3",
            "",
            vec![
                words("How perfect play finds it "),
                certainty(review.perfect_exact),
            ],
        ),
        group("ol", "moves perfect-line", perfect.collect()),
    ]
}

fn signed(number: f64) -> String {
    format!(
        "{}{}",
        if number >= 0.005 { "+" } else { "" },
        decimal(number)
    )
}

fn guess_and_answer(turn: Turn) -> Vec<Node> {
    vec![
        line("b", "", &turn.guess.to_string()),
        words(" "),
        line("span", "whole", &answer(turn)),
        words(" "),
    ]
}

fn one_move(turns: &[Turn], index: usize, step: &MoveReview) -> Node {
    let flawless = step.lost == 0.0 && step.chance_lost == 0.0;
    let mut headline = guess_and_answer(turns[index]);
    if !step.exact {
        headline.push(certainty(false));
    } else if flawless {
        headline.push(line("span", "tag exact", "Full marks"));
    }
    let lost = match step.lost {
        lost if lost > 0.0 && lost < 0.005 => "<0.01".to_owned(),
        lost => decimal(lost),
    };
    let mut parts = vec![
        group("p", "headline", headline),
        figures(&[
            (
                "Secrets",
                format!("{} → {}", grouped(step.before), grouped(step.after)),
            ),
            ("Best", step.best.to_string()),
            ("Lost", lost),
            ("Luck", signed(step.luck)),
        ]),
    ];
    let mut remark = |text: &str| parts.push(line("p", "remark", text));
    if step.beat_best {
        remark("Brilliant: repeating a digit here beats every guess of different digits.");
    }
    if step.chance_lost > 0.0 {
        remark(&format!(
            "It gave up {} points of the chance to win.",
            decimal(step.chance_lost * 100.0)
        ));
    }
    if let Some(ignored) = step.ignored {
        remark(&format!(
            "It could not win: {} had ruled it out.",
            earlier(turns, ignored)
        ));
    }
    let spoken = format!("Try again from guess {}", index + 1);
    parts.push(button(
        "Try again",
        &spoken,
        &format!("{}{index}", action::RETRY),
    ));
    group("li", "", parts)
}

fn narrowing(board: Board, review: &Review) -> Node {
    let all = board.count();
    let yours: Vec<u32> = [all]
        .into_iter()
        .chain(review.moves.iter().map(|step| step.after))
        .collect();
    let mut perfect = vec![all];
    let mut position = Position::after(board, &[]);
    for &turn in &review.perfect {
        position.narrow(turn);
        perfect.push(position.count());
    }
    let steps = yours.len().max(perfect.len());
    let cell =
        |left: &[u32], step: usize| words(&left.get(step).map_or("–".to_owned(), |&n| grouped(n)));
    let rows = (0..steps).map(|step| {
        vec![
            words(&step.to_string()),
            cell(&yours, step),
            cell(&perfect, step),
        ]
    });
    let height = |&left: &u32| f64::from(left).log2() / f64::from(all.max(2)).log2();
    let series = |name: &'static str, class: &'static str, left: &[u32]| Series {
        name,
        class,
        heights: left.iter().map(height).collect(),
    };
    let chart = LineChart {
        title: "Secrets left, on a scale of halvings",
        heights: [
            &if all < 100_000 {
                grouped(all)
            } else {
                "all".to_owned()
            },
            "1",
        ],
        steps: ["start", &guesses(steps - 1)],
        series: vec![
            series("This round", "yours", &yours),
            series("Perfect play", "perfect", &perfect),
        ],
    };
    chart.draw(table(
        "Secrets left",
        &["Guesses", "This round", "Perfect play"],
        rows.collect(),
    ))
}
