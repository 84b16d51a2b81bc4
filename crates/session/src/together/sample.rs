//! Made-up pupils, with whom a teacher can rehearse a lesson.

use hunch_formats::dice::{self, Dice};
use hunch_formats::together::{Attempt, ClassLink, HandedIn, Name, RunId};
use hunch_rules::{Board, Move, Position, Round, Value};

use super::{ClassTable, Pupil};

const PUPILS: u32 = 12;
/// Where a game has no budget, a pupil gives up after this many guesses.
const PATIENCE: usize = 14;

impl ClassTable {
    /// The same pupils whenever it is asked for `class`. `name` names each by a number from 1.
    pub fn sample(class: &ClassLink, name: &dyn Fn(u32) -> String) -> Self {
        let (mut table, mut dice) = (Self::new(class.clone()), Dice::new(class.id().as_bytes()));
        for number in 1..=PUPILS {
            let rounds = (0..).map_while(|round| class.round(round));
            let pupil = Pupil::new(HandedIn {
                id: RunId(number.into()),
                name: Name::read(&name(number)).unwrap_or_default(),
                class: class.clone(),
                attempts: rounds
                    .filter_map(|round| play(round, number % 4, &mut dice))
                    .collect(),
                received: 0,
            });
            table.pupils.insert(pupil.id, pupil);
        }
        table
    }
}

/// Plays `round` to its end, with `carelessness` guesses in four made without a method.
fn play(mut round: Round, carelessness: u32, dice: &mut Dice) -> Option<Attempt> {
    while !round.status().is_over() {
        let is_careless = dice.roll() % 4 < carelessness;
        let guess = match round.position() {
            Position::Numbers(left) if is_careless => {
                let left = left?;
                Value::Number(left.min() + (dice.roll() % left.count().div_ceil(4)) as i32)
            }
            Position::Codes(shape, _) if is_careless => {
                dice::draw(Board::Codes(shape), &mut || dice.roll())
            }
            Position::Codes(_, left) => Value::Code(left[dice.roll() as usize % left.len()]),
            left => left.middle()?,
        };
        let is_patient = round.turns().len() < PATIENCE;
        round
            .apply(if is_patient {
                Move::Guess(guess)
            } else {
                Move::GiveUp
            })
            .ok()?;
    }
    Attempt::of(&round)
}
