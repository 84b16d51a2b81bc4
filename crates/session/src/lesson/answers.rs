//! What can be chosen, which choices are right, and what is wrong with the rest. All of it comes from
//! trying every secret against the rules.

use hunch_formats::Note;
use hunch_rules::{Answer, Board, Code, SecretError, Turn, Value};

use super::secrets::{code, fewest, holds, secrets, worst};
use super::{Ask, Method, Question, Task, right_digits};
use crate::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A number on the square, or a guess.
    Value(Value),
    Digit(u8),
    Place(u8),
    Row(usize),
    Count(u8),
    Answer(Answer),
    Note(Note),
}

/// What is wrong with a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// If this were the secret, the row would have another answer.
    Breaks(Value, usize),
    /// This number is not out.
    Possible(Value),
    /// This answer to the guess would leave so many, and another guess leaves fewer.
    Leaves(Turn, usize),
    /// If this held, the row could not have its answer.
    Clashes(Note, usize),
    /// The rows do not settle this. Where the whole board leaves it open, a code for which it fails.
    Unsure(Note, Option<Code>),
    /// The marks already say otherwise about this digit.
    Marked(u8),
    /// What the digit that was tapped really is.
    Tile(u8, Look),
    /// The last row gets another answer.
    Misscored,
    Miscounted,
    /// This digit is in every lit row.
    Shared(u8),
    /// Another digit is in more rows than this one.
    Rare(u8),
    /// This row can still have its answer.
    Holds(usize),
    /// The opening goes on with this guess.
    Opening(Value),
    NoSecret(Value, SecretError),
    /// This guess is on the board.
    Tried(Value),
    /// The answers are among the digits of the lit rows, and this one is not.
    Unlit(u8),
    /// This number is out, even if one answer is a fib.
    Out(Value),
    /// This guess misses its method's aim.
    Astray(Value),
}

/// A question as it stands.
pub struct Asked<'a> {
    pub task: &'a Task,
    pub question: &'a Question,
    pub turns: &'a [Turn],
    /// What was marked before it.
    pub known: &'a [Note],
}

impl Asked<'_> {
    /// The rows that it rests on.
    pub fn lit(&self) -> Vec<Turn> {
        self.rows().map(|row| self.turns[row]).collect()
    }

    fn rows(&self) -> impl Iterator<Item = usize> {
        (0..self.turns.len()).filter(|&row| self.question.rests_on(row))
    }

    /// Everything that can be tapped. A guess that is typed is not listed.
    pub fn choices(&self) -> Vec<Choice> {
        let (board, ask) = (self.task.board(), self.question.ask);
        let (length, digits) = match board {
            Board::Codes(shape) => (shape.length(), shape.digits()),
            Board::Numbers(_) => (0, 0),
        };
        // In the order of the keypad.
        let digits = (0..digits).map(|key| if digits == 10 { (key + 1) % 10 } else { key });
        let values = |values: Vec<Value>| values.into_iter().map(Choice::Value).collect();
        match (ask, board) {
            (Ask::Out | Ask::Fits("") | Ask::Fewest(""), Board::Numbers(_)) => {
                values(secrets(self.task, &[], &[]))
            }
            (Ask::Fits(list) | Ask::Fewest(list), _) => values(self.task.values(list)),
            (Ask::Out | Ask::In, _) => digits.map(Choice::Digit).collect(),
            (Ask::Changed | Ask::Busiest, _) => (digits.filter(|&digit| self.rows_with(digit) > 0))
                .map(Choice::Digit)
                .collect(),
            (Ask::InOrOut(digit), _) => {
                [Note::In(digit), Note::Out(digit)].map(Choice::Note).into()
            }
            (Ask::Place(_) | Ask::Barred(_) | Ask::Bulls | Ask::Cows, _) => {
                (0..length).map(Choice::Place).collect()
            }
            (Ask::Score(answers), _) => answers.iter().copied().map(Choice::Answer).collect(),
            (Ask::Total | Ask::Copies(_), _) => (0..=length).map(Choice::Count).collect(),
            (Ask::Broken, _) => (0..self.turns.len()).map(Choice::Row).collect(),
            (Ask::Unlock | Ask::Play(_), _) => Vec::new(),
        }
    }

    pub fn right(&self) -> Vec<Choice> {
        let (task, ask) = (self.task, self.question.ask);
        if let Some(method) = ask.method() {
            let guesses = method.guesses(task, self.turns);
            return guesses.into_iter().map(Choice::Value).collect();
        }
        let lit = self.lit();
        let left = secrets(
            task,
            if ask == Ask::Broken { &[] } else { &lit },
            self.known,
        );
        let mut choices = self.choices();
        let best = match ask {
            Ask::Fewest(_) => fewest(task, &lit, choices.iter().flat_map(value).collect()),
            _ => Vec::new(),
        };
        choices.retain(|&choice| match (choice, self.claim(choice)) {
            (_, Some(note)) => {
                !self.is_marked(choice) && left.iter().all(|&secret| holds(note, secret))
            }
            (Choice::Value(value), _) => match ask {
                Ask::Out => !self.is_marked(choice) && !left.contains(&value),
                Ask::Fewest(_) => best.contains(&value),
                _ => left.contains(&value),
            },
            (Choice::Place(place), _) => {
                let wanted = if ask == Ask::Bulls {
                    Look::Here
                } else {
                    Look::Elsewhere
                };
                self.tile(place).is_some_and(|tile| tile.1 == wanted)
            }
            (Choice::Answer(answer), _) => self.turns.last().is_some_and(|t| t.answer == answer),
            (Choice::Count(count), _) => match ask {
                Ask::Copies(colour) => left.iter().all(|&secret| {
                    digits_of(secret).filter(|&digit| digit == colour).count() == usize::from(count)
                }),
                _ => count == right_digits(&lit),
            },
            (Choice::Digit(digit), _) if ask == Ask::Changed => self.rows_with(digit) == 1,
            (Choice::Digit(digit), _) => {
                (0..10).all(|other| self.rows_with(other) <= self.rows_with(digit))
            }
            (Choice::Row(row), _) => {
                let fits = |secret: Value| task.board().fits(self.turns[row], secret);
                match task.peeks {
                    true => !fits(task.secret()),
                    false => !left.iter().copied().any(fits),
                }
            }
            (Choice::Note(_), None) => false,
        });
        choices
    }

    /// Whether `choice` only says what the board showed before the question.
    pub fn is_marked(&self, choice: Choice) -> bool {
        match (choice, self.question.ask) {
            (Choice::Value(value), Ask::Out) => {
                let earlier = (0..self.turns.len()).filter(|&row| !self.question.rests_on(row));
                let earlier = Vec::from_iter(earlier.map(|row| self.turns[row]));
                !self.task.allows(&earlier, value) || self.turns.iter().any(|t| t.guess == value)
            }
            _ => self
                .claim(choice)
                .is_some_and(|note| self.known.contains(&note)),
        }
    }

    /// The note that `choice` makes.
    pub fn claim(&self, choice: Choice) -> Option<Note> {
        Some(match (self.question.ask, choice) {
            (Ask::Out, Choice::Digit(digit)) => Note::Out(digit),
            (Ask::In, Choice::Digit(digit)) => Note::In(digit),
            (Ask::Place(digit), Choice::Place(place)) => Note::At { digit, place },
            (Ask::Barred(digit), Choice::Place(place)) => Note::NotAt { digit, place },
            (_, Choice::Note(note)) => note,
            _ => return None,
        })
    }

    /// Why `choice` is not among the right ones.
    pub fn slip(&self, choice: Choice) -> Slip {
        let is_unlit =
            |choice: &Choice| matches!(*choice, Choice::Digit(it) if self.rows_with(it) == 0);
        if let Some(note) = self.claim(choice) {
            return match self.against(note) {
                // The row's digits would not show why it clashes.
                Slip::Clashes(..) if is_unlit(&choice) && !self.right().iter().any(is_unlit) => {
                    Slip::Unlit(note.digit())
                }
                slip => slip,
            };
        }
        match (choice, self.question.ask) {
            (Choice::Value(value), Ask::Out) => Slip::Possible(value),
            (Choice::Value(value), _) => self.against_guess(value),
            (Choice::Place(place), _) => {
                (self.tile(place)).map_or(Slip::Misscored, |(digit, look)| Slip::Tile(digit, look))
            }
            (Choice::Digit(digit), Ask::Changed) => Slip::Shared(digit),
            (Choice::Digit(digit), _) => Slip::Rare(digit),
            (Choice::Row(row), _) => Slip::Holds(row),
            (Choice::Answer(_), _) => Slip::Misscored,
            (Choice::Count(_) | Choice::Note(_), _) => Slip::Miscounted,
        }
    }

    fn against(&self, note: Note) -> Slip {
        let mut left = secrets(self.task, &[], &[self.known, &[note]].concat());
        if left.is_empty() {
            let in_the_way = self.known.iter().find_map(|&known| match (known, note) {
                (Note::At { digit, place }, Note::At { place: p, .. }) if place == p => Some(digit),
                _ => None,
            });
            return Slip::Marked(in_the_way.unwrap_or(note.digit()));
        }
        for row in self.rows() {
            left.retain(|&secret| self.task.board().fits(self.turns[row], secret));
            if left.is_empty() {
                return Slip::Clashes(note, row);
            }
        }
        // Where one code is left, naming it would give the lock away.
        let open = secrets(self.task, self.turns, self.known);
        let example = open.iter().find(|&&secret| !holds(note, secret));
        Slip::Unsure(
            note,
            example.filter(|_| open.len() > 1).and_then(|&it| code(it)),
        )
    }

    fn against_guess(&self, guess: Value) -> Slip {
        let (task, ask) = (self.task, self.question.ask);
        let opening = ask
            .method()
            .and_then(|method| method.opening(task, self.turns));
        let halves = matches!(ask, Ask::Fewest(_) | Ask::Play(Method::Halve));
        let row = task.board().ruled_out_by(self.turns, guess);

        match (opening, task.board().check_secret(guess), row) {
            (Some(due), ..) => Slip::Opening(due),
            (_, Err(error), _) => Slip::NoSecret(guess, error),
            _ if self.turns.iter().any(|turn| turn.guess == guess) => Slip::Tried(guess),
            _ if task.fibs() > 0 && !task.allows(self.turns, guess) => Slip::Out(guess),
            _ if ask == Ask::Play(Method::Doubt) => Slip::Astray(guess),
            (.., Some(row)) if !(halves && task.allows(self.turns, guess)) => {
                Slip::Breaks(guess, row)
            }
            _ => {
                let (left, answer) = self.leaves(guess);
                Slip::Leaves(Turn { guess, answer }, left)
            }
        }
    }

    /// The most numbers that an answer to `guess` leaves, and that answer.
    pub fn leaves(&self, guess: Value) -> (usize, Answer) {
        worst(
            self.task,
            self.turns,
            &secrets(self.task, self.turns, &[]),
            guess,
        )
    }

    /// The digit in this place of the last row, and how it scores.
    pub fn tile(&self, place: u8) -> Option<(u8, Look)> {
        let guess = code(self.turns.last()?.guess)?;
        let looks = scored(guess, code(self.task.secret())?);
        guess.digits().zip(looks).nth(place.into())
    }

    fn rows_with(&self, digit: u8) -> usize {
        self.rows()
            .filter(|&row| has_digit(&self.turns[row], digit))
            .count()
    }
}

/// How each digit of `guess` scores, when each digit of `secret` is matched once.
pub fn scored(guess: Code, secret: Code) -> Vec<Look> {
    let pairs = || guess.digits().zip(secret.digits());
    let mut unmatched = Vec::from_iter(pairs().filter(|(a, b)| a != b).map(|pair| pair.1));
    let look = |(digit, hidden): (u8, u8)| match unmatched.iter().position(|&it| it == digit) {
        _ if digit == hidden => Look::Here,
        Some(index) => {
            unmatched.swap_remove(index);
            Look::Elsewhere
        }
        None => Look::Out,
    };
    pairs().map(look).collect()
}

pub fn has_digit(turn: &Turn, digit: u8) -> bool {
    digits_of(turn.guess).any(|other| other == digit)
}

fn digits_of(value: Value) -> impl Iterator<Item = u8> {
    code(value).into_iter().flat_map(Code::digits)
}

fn value(choice: &Choice) -> Option<Value> {
    match *choice {
        Choice::Value(value) => Some(value),
        _ => None,
    }
}
