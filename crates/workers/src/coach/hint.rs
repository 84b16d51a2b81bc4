//! The two steps of a hint.

use hunch_protocol::Node;
use hunch_rules::{Settings, Turn};
use hunch_solver::{Advice, Fact};
use hunch_text::words::{answer, count, list};

use super::{certainty, meaning_of_best, rank};
use crate::charts::bar;
use crate::markup::{decimal, element, group, line, table, words};

const PLACES: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

pub fn facts(facts: &[Fact]) -> Node {
    let mut sentences = Vec::new();
    let (mut present, mut absent) = (Vec::new(), Vec::new());
    let mut barred: [Vec<String>; 6] = Default::default();
    for &fact in facts {
        match fact {
            Fact::Between(range) if range.count() == 1 => {
                sentences.push("Only one number is left.".to_owned());
            }
            Fact::Between(range) => {
                sentences.push(format!(
                    "The secret is from {} to {}.",
                    range.min(),
                    range.max()
                ));
            }
            Fact::At { digit, place } => {
                sentences.push(format!(
                    "The {} digit must be {digit}.",
                    PLACES[usize::from(place)]
                ));
            }
            Fact::In(digit) => present.push(digit.to_string()),
            Fact::Out(digit) => absent.push(digit.to_string()),
            Fact::NotAt { digit, place } => barred[usize::from(place)].push(digit.to_string()),
        }
    }
    for (digits, verb) in [(present, "must"), (absent, "cannot")] {
        if !digits.is_empty() {
            sentences.push(format!(
                "{} {verb} be in the secret.",
                list(&digits, " and ")
            ));
        }
    }
    for (digits, place) in barred.iter().zip(PLACES).filter(|pair| !pair.0.is_empty()) {
        sentences.push(format!(
            "The {place} digit is not {}.",
            list(digits, " or ")
        ));
    }
    if sentences.is_empty() {
        sentences.push("No single digit is certain yet.".to_owned());
    }

    group(
        "ul",
        "facts",
        sentences.iter().map(|text| line("li", "", text)).collect(),
    )
}

pub fn best(settings: &Settings, advice: &Advice) -> Node {
    let guess = advice.guess;
    let headline = vec![
        words(rank(advice.exact)),
        element(
            "output",
            &[("name", "best")],
            vec![words(&guess.to_string())],
        ),
        words(" "),
        certainty(advice.exact),
    ];
    let mut about = match advice.win_chance {
        Some(chance) => format!(
            "It keeps the best chance of a win: {}%. ",
            decimal(chance * 100.0)
        ),
        None => {
            let expected = decimal(advice.total as f64 / f64::from(advice.left));
            format!("From here it takes {expected} guesses on average. ")
        }
    };
    if let Some(range) = advice.equally_good.filter(|range| range.count() > 1) {
        about += &format!(
            "Any number from {} to {} is as good. ",
            range.min(),
            range.max()
        );
    }
    about += &meaning_of_best(settings).unwrap_or_default();
    let most = advice.split.iter().map(|part| part.1).max().unwrap_or(1);
    let rows = advice.split.iter().map(|&(given, left)| {
        vec![
            words(&answer(Turn {
                guess,
                answer: given,
            })),
            bar("yours", left, most),
        ]
    });
    let caption = format!("How it splits the {} left", count(advice.left, "secret"));
    let split = table(&caption, &["Answer", "Secrets"], rows.collect());
    group(
        "div",
        "best",
        vec![
            group("p", "headline", headline),
            line("p", "quiet", &about),
            split,
        ],
    )
}
