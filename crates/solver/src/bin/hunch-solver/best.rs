//! The `best` command.

use hunch_rules::{Answer, Board, Settings, Shape, ShapeError, Turn};
use hunch_solver::{Advice, Coach, Contradiction, Effort};

use crate::{Failure, number, words};

const LENGTHS: &str = "a number from 3 to 6";
const DIGITS: &str = "a number from 2 to 10";

pub fn run(arguments: &[&str]) -> Result<String, Failure> {
    let question = Question::read("best", arguments)?;
    let mut coach = if question.uses_book {
        Coach::new()
    } else {
        Coach::without_book()
    };
    let Advice {
        left,
        total,
        guess,
        exact,
        ..
    } = question.ask(&mut coach)?;
    Ok(format!(
        r#"{{"left":{left},"total":{total},"guess":"{guess}","exact":{exact}}}"#
    ))
}

pub struct Question {
    pub shape: Shape,
    strict: bool,
    pub turns: Vec<Turn>,
    effort: Effort,
    uses_book: bool,
}

impl Question {
    pub fn read(command: &str, arguments: &[&str]) -> Result<Self, Failure> {
        let (mut length, mut digits) = (Shape::CLASSIC.length(), Shape::CLASSIC.digits());
        let (mut repeats, mut strict, mut uses_book) = (false, false, true);
        let (mut effort, mut turns) = (Effort::UNLIMITED, Vec::new());
        let mut words = words(arguments);
        while let Some(word) = words.next() {
            match word {
                "--length" => length = number(word, words.next(), LENGTHS)?,
                "--digits" => digits = number(word, words.next(), DIGITS)?,
                "--effort" => {
                    effort = Effort::millis(number(word, words.next(), "a number of milliseconds")?)
                }
                "--repeats" => repeats = true,
                "--strict" => strict = true,
                "--no-book" => uses_book = false,
                _ if word.starts_with('-') => {
                    return Err(Failure::Usage(format!("{command} has no option {word}")));
                }
                _ => turns.push(word),
            }
        }
        let shape = Shape::new(length, digits, repeats).map_err(|error| {
            Failure::Usage(match error {
                ShapeError::Length => format!("--length needs {LENGTHS}, not {length}"),
                ShapeError::Digits => format!("--digits needs {DIGITS}, not {digits}"),
                ShapeError::TooFewDigits => {
                    format!("{digits} digits cannot fill {length} places without --repeats")
                }
            })
        })?;
        let turns = turns.into_iter().map(|text| read_turn(shape, text));
        Ok(Self {
            shape,
            strict,
            turns: turns.collect::<Result<_, _>>()?,
            effort,
            uses_book,
        })
    }

    pub fn ask(&self, coach: &mut Coach) -> Result<Advice, Failure> {
        let settings = Settings {
            board: Board::Codes(self.shape),
            budget: None,
            strict: self.strict,
        };
        let advice = coach.advise(&settings, &self.turns, self.effort, &mut |_| {});
        advice.map_err(contradiction)
    }
}

pub fn contradiction(error: Contradiction) -> Failure {
    Failure::Run(format!("{error}: no secret fits them all"))
}

fn read_turn(shape: Shape, text: &str) -> Result<Turn, Failure> {
    let length = shape.length();
    let refuse = |reason: &str| Failure::Usage(format!("{text:?} {reason}"));
    let malformed = || refuse("is not GUESS=BULLS,COWS, as in 0123=1,2");
    let (guess, score) = text.split_once('=').ok_or_else(malformed)?;
    let (bulls, cows) = score.split_once(',').ok_or_else(malformed)?;
    let count = |text: &str| text.parse::<u8>().map_err(|_| malformed());
    let (bulls, cows) = (count(bulls)?, count(cows)?);
    let guess = Board::Codes(shape).read(guess);
    let guess = guess.map_err(|_| refuse(&format!("needs a guess of {length} digits")))?;
    if bulls.saturating_add(cows) > length {
        return Err(refuse(&format!("has more than {length} bulls and cows")));
    }
    let answer = if bulls == length {
        Answer::Hit
    } else {
        Answer::Score { bulls, cows }
    };
    Ok(Turn { guess, answer })
}
