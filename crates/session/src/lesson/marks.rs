//! What a lesson's board shows: the marks so far, and why the last choice was wrong.

use hunch_rules::{Answer, Turn, Value};

use super::answers::scored;
use super::secrets::code;
use super::{Ask, Choice, Lesson, Progress, Slip, Stage};
use crate::{Look, Marking, Notes};

impl Lesson {
    /// What is marked. A note that clashes with a row is shown too, so that the clash can be seen.
    pub fn notes(&self) -> Notes {
        let mut notes = [self.known.clone(), self.notes_found()].concat();
        if let Some((_, Slip::Clashes(note, _))) = self.slip {
            notes.push(note);
        }
        let written = Notes::default().after(Marking::Write(notes), self.task().board());
        written.unwrap_or_default()
    }

    /// How each tile of `row` looks.
    pub fn looks(&self, row: usize) -> Vec<Look> {
        let (task, turn) = (self.task(), self.turns[row]);
        let (Some(guess), Some(secret)) = (code(turn.guess), code(task.secret())) else {
            return Vec::new();
        };
        let is_won = self.turns.last().is_some_and(|it| it.answer == Answer::Hit);
        let is_answered = self.progress != Progress::Asking;
        let against = match (self.slip.map(|slip| slip.1), self.found.first()) {
            (Some(Slip::Breaks(tried, broken)), _) if broken == row => code(tried),
            (Some(Slip::Misscored), _) => Some(secret),
            _ if is_won || (task.peeks && is_answered) => Some(secret),
            (_, Some(&Choice::Value(fitting))) => code(fitting),
            _ => None,
        };
        if let Some(against) = against {
            return scored(guess, against);
        }
        let notes = self.notes();
        let look = |((place, digit), truth): ((u8, u8), Look)| {
            let tapped = Choice::Place(place);
            let is_tapped =
                self.found.contains(&tapped) || self.slip.is_some_and(|s| s.0 == tapped);
            match task.peeks && is_tapped {
                true => truth,
                false => notes.look(digit, place, task.stage == Stage::Pegs),
            }
        };
        let tiles = (0..).zip(guess.digits()).zip(scored(guess, secret));
        tiles.map(look).collect()
    }

    /// The row whose answer cannot be true.
    pub fn broken_row(&self) -> Option<usize> {
        match (self.slip, self.found.first()) {
            (Some((_, Slip::Breaks(_, row) | Slip::Clashes(_, row))), _) => Some(row),
            (_, Some(&Choice::Row(row))) => Some(row),
            _ => None,
        }
    }

    /// The rows whose answers are on show, and then that of a guess that is being tried out.
    pub fn turns_on_show(&self) -> Vec<Turn> {
        let mut turns = self.turns.clone();
        match (self.question().ask, self.slip) {
            (_, Some((_, Slip::Leaves(tried, _)))) => turns.push(tried),
            (Ask::Score(_), _) if self.progress == Progress::Asking => drop(turns.pop()),
            _ => {}
        }
        turns
    }

    /// How many answers `number` is shown to break, or `None` if it is shown to be out.
    pub fn doubts(&self, number: i32) -> Option<usize> {
        let (task, number) = (self.task(), Value::Number(number));
        let mut turns = self.turns_on_show();
        let is_open = self.progress == Progress::Asking && self.question().ask == Ask::Out;
        if is_open && !self.found.contains(&Choice::Value(number)) {
            let earlier = (0..turns.len()).filter(|&row| !self.question().rests_on(row));
            turns = earlier.map(|row| self.turns[row]).collect();
        }
        let board = task.board();
        let broken = turns.iter().filter(|&&turn| !board.fits(turn, number));
        task.allows(&turns, number).then(|| broken.count())
    }
}
