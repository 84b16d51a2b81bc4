//! Counts the stars of two players over 300 seeded rounds of classic Bulls and Cows. It fails unless
//! the third star tells them apart.

use std::process::ExitCode;

use hunch_formats::dice::{self, Dice};
use hunch_protocol::coach::{Critique, Question, Reviewed};
use hunch_rules::{Answer, Board, Position, Shape, Turn, Value, stars};
use hunch_solver::{Coach, Effort};

const ROUNDS: u32 = 300;

fn main() -> ExitCode {
    let mut coach = Coach::new();
    let mut choices = Dice::new(b"guesses");
    let fitting = count(&mut coach, |_, question| {
        match Position::after(question.settings.board, &question.turns) {
            Position::Codes(_, left) => Value::Code(left[choices.roll() as usize % left.len()]),
            Position::Numbers(_) => unreachable!("the game is one of codes"),
        }
    });
    let best = count(
        &mut coach,
        |coach,
         Question {
             settings, turns, ..
         }| {
            let advice = coach.advise(settings, turns, Effort::UNLIMITED, &mut |_| {});
            advice.expect("the secret fits").guess
        },
    );
    println!("player: lucky wins, and other wins with 1, 2 and 3 stars");
    println!("any code that fits: {fitting:?}\nthe coach: {best:?}");
    ExitCode::from(u8::from(
        4 * fitting[3] > ROUNDS || best[0] + best[3] < ROUNDS,
    ))
}

/// The lucky wins, and then the others by their stars.
fn count(coach: &mut Coach, mut player: impl FnMut(&mut Coach, &Question) -> Value) -> [u32; 4] {
    let (board, mut secrets, mut wins) =
        (Board::Codes(Shape::CLASSIC), Dice::new(b"secrets"), [0; 4]);
    for _ in 0..ROUNDS {
        let secret = dice::draw(board, &mut || secrets.roll());
        let mut question = Question::of_clues(Shape::CLASSIC, Vec::new());
        while (question.turns.last()).is_none_or(|turn| turn.answer != Answer::Hit) {
            let guess = player(coach, &question);
            let answer = board.answer(guess, secret);
            question.turns.push(Turn { guess, answer });
        }
        let Question {
            settings, turns, ..
        } = question;
        let review = coach.review(&settings, &turns, secret, Effort::THOUGHT, &mut |_| {});
        let review = review.expect("the secret fits");
        let reviewed = Reviewed {
            critique: Critique::of(&settings, &turns, &review),
            review,
            perfect_left: Vec::new(),
        };
        let earned = reviewed.grade().stars(turns.len(), false);
        wins[if stars::is_luck(turns.len()) {
            0
        } else {
            earned.into()
        }] += 1;
    }
    wins
}
