//! What the page says in a duel.

use hunch_formats::Sitting;
use hunch_rules::{Answer, Range, Round, Status};

use crate::play::{Prompt, guess_between};
use crate::words::guesses;

/// `Player 2`, or `Player 2 (their name)`. `seat` counts from 0.
pub fn player(sitting: &Sitting, seat: usize) -> String {
    match sitting.names[seat].trim() {
        "" => format!("Player {}", seat + 1),
        name => format!("Player {} ({name})", seat + 1),
    }
}

/// Duel's score, once there is one.
pub fn score(sitting: &Sitting) -> Option<String> {
    let [first, second] = sitting.tally.points;
    let (one, two) = (player(sitting, 0), player(sitting, 1));
    (first + second > 0).then(|| format!("Score: {one} has {first}, {two} has {second}."))
}

pub fn ask_secret(hider: &str, guesser: &str, range: Range) -> Prompt {
    Prompt {
        lead: format!("{hider}, it is your turn to hide."),
        say: format!(
            "Choose a secret number from {} to {}.",
            range.min(),
            range.max()
        ),
        meter: format!("{guesser} looks away"),
    }
}

pub fn ask_budget(hider: &str, guesser: &str) -> Prompt {
    Prompt {
        lead: format!("{hider}, the secret is hidden."),
        say: "How many guesses will you allow?".to_owned(),
        meter: format!("{guesser} gets from 1 to 100"),
    }
}

pub fn prompt(round: &Round, range: Range, guesser: &str) -> Prompt {
    let (lead, say) = match (round.status(), round.turns().last()) {
        (Status::GaveUp, _) => (String::new(), "You gave up.".to_owned()),
        (_, None) => (
            "Hand over: the secret is set.".to_owned(),
            guess_between(range),
        ),
        (status, Some(turn)) => {
            let guessed = format!("You guessed {}.", turn.guess);
            let answer = match turn.answer {
                Answer::Low => "Your guess was less than the secret number.",
                Answer::High => "Your guess was greater than the secret number.",
                _ => "You guessed the secret number :-)",
            };
            match status {
                Status::Lost => (
                    format!("{}: {answer}", turn.guess),
                    "Sorry you are out of guesses :-(".to_owned(),
                ),
                _ => (guessed, answer.to_owned()),
            }
        }
    };
    let meter = format!(
        "{guesser}, guesses remaining: {}",
        round.guesses_left().unwrap_or(0)
    );
    Prompt { lead, say, meter }
}

pub fn chance(range: Range, budget: u8) -> String {
    let (found, all) = (range.findable(budget), range.count());
    let share = match u64::from(found) * 100 / u64::from(all) {
        0 => "under 1".to_owned(),
        percent => (percent as u32).to_string(),
    };
    format!(
        "With {}, perfect play wins {share}% of the time.",
        guesses(budget.into())
    )
}
