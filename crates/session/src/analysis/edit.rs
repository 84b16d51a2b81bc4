//! What the player can do to a worksheet.

use hunch_formats::AnalyseLink;
use hunch_formats::clues::{self, Cause, Column, MAX_CLUES};

use super::{Fault, Picks, Row, Wait, Worksheet, palette, row};

/// A row is named by its index.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// The field for pastes now holds this. Nothing is read yet.
    Text(String),
    /// The field for a guess to add now holds this.
    Entry(String),
    /// The text's rows replace all others. One that is as it was keeps its corrections.
    Read,
    /// The entry follows the other rows, and those of a text that was not read yet.
    Add(Picks),
    Remove(usize),
    Guess(usize, String),
    Answer(usize, Picks),
    /// Opens the rows for correction, or closes them.
    Correct(bool),
    Columns([Option<Column>; 2]),
    /// The game has the digits from the first to the second.
    Digits(u8, u8),
    Colours(Option<u8>),
    Repeats(bool),
}

impl Worksheet {
    pub fn apply(&mut self, edit: Edit) {
        if !matches!(edit, Edit::Text(_)) {
            self.entry_fault = None;
        }
        match edit {
            Edit::Text(text) => self.text = text,
            Edit::Entry(entry) => self.entry = entry,
            Edit::Read => self.read(),
            Edit::Add(picks) => self.entry_fault = self.add(picks).err(),
            Edit::Remove(index) if index < self.rows.len() => drop(self.rows.remove(index)),
            Edit::Remove(_) => {}
            Edit::Guess(index, guess) => self.correct(index, |row| row.guess = guess),
            Edit::Answer(index, picks) => self.correct(index, |row| row.picks = Some(picks)),
            Edit::Correct(is_open) => self.is_correcting = is_open,
            Edit::Columns(columns) => self.columns = columns,
            Edit::Digits(lowest, highest) => {
                self.game.from = lowest.min(1);
                self.game.digits = highest.clamp(self.game.from + 1, 9) + 1 - self.game.from;
            }
            Edit::Colours(count) => {
                self.game.digits = count.map_or(10, |n| n.clamp(2, super::COLOURS))
            }
            Edit::Repeats(repeats) => self.game.repeats = repeats,
        }
    }

    /// Whether the rows are shown with their fields, and not as a board.
    pub fn shows_fields(&self) -> bool {
        self.is_correcting || self.link().is_err_and(|wait| wait != Wait::NoRows)
    }

    fn correct(&mut self, index: usize, change: impl FnOnce(&mut Row)) {
        self.is_correcting = true;
        self.rows.get_mut(index).map(change);
    }

    pub(super) fn read(&mut self) {
        let (mut before, doubt) = (std::mem::take(&mut self.rows), self.doubt().cloned());
        let order = self.paste.take().and_then(|paste| paste.columns.ok());
        (self.source, self.is_correcting, self.refusal) = (self.text.clone(), false, None);
        let paste = match clues::find(&self.text) {
            Ok(paste) => paste,
            Err(error) => return self.refusal = Some(error.into()),
        };
        let mut is_same_game = false;
        for (index, found) in paste.rows.iter().enumerate() {
            let is_same = |old: &Row| match &old.found {
                Some(old) => (&old.guess, &old.words) == (&found.guess, &found.words),
                None => (&old.guess, old.line) == (&found.guess, found.line),
            };
            let old = before.iter().position(is_same).map(|at| before.remove(at));
            is_same_game |= index == 0 && old.is_some();
            match old.filter(|old| old.found.is_some()) {
                Some(old) => self.push(Some(found.clone()), old.guess, old.picks),
                None => self.push(Some(found.clone()), found.guess.clone(), None),
            }
        }
        let has_same_heading = match &paste.columns {
            Ok(columns) => order == Some(*columns),
            Err(new) => doubt.is_some_and(|old| old.words == new.words),
        };
        if !(is_same_game && has_same_heading) {
            self.columns = paste
                .columns
                .as_ref()
                .map_or([None; 2], |all| all.map(Some));
        }
        let is_pegs = is_in_letters(&paste.rows[0].guess);
        if is_pegs != self.is_pegs || is_pegs && !is_same_game && !before.is_empty() {
            self.start_over(is_pegs);
        }
        self.paste = Some(paste);
    }

    /// Pegs may repeat, and how many colours they have is asked.
    fn start_over(&mut self, is_pegs: bool) {
        self.game = AnalyseLink::new(Vec::new());
        (self.game.repeats, self.is_pegs) = (is_pegs, is_pegs);
    }

    fn add(&mut self, picks: Picks) -> Result<(), Fault> {
        if self.text != self.source && clues::find(&self.text).is_ok() {
            self.read();
        }
        let is_pegs = if self.rows.is_empty() {
            is_in_letters(&self.entry)
        } else {
            self.is_pegs
        };
        // As in a text, a part that is left out is nought.
        let picks = if picks == [None; 2] {
            picks
        } else {
            picks.map(|pick| pick.or(Some(0)))
        };
        let palette = is_pegs.then(|| palette::of(self.entry.chars(), super::COLOURS));
        row::clue(
            &self.entry,
            picks,
            palette.as_deref(),
            row::model(&self.rows),
        )?;
        if self.rows.len() == MAX_CLUES {
            return Err(Fault::Clue(Cause::TooMany));
        }
        if is_pegs != self.is_pegs {
            self.start_over(is_pegs);
        }
        let guess: String = row::symbols(&std::mem::take(&mut self.entry).to_uppercase()).collect();
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        self.text += &match picks {
            [Some(bulls), Some(cows)] => format!("{guess}={bulls},{cows}\n"),
            _ => format!("{guess}\n"),
        };
        (self.source, self.refusal) = (self.text.clone(), None);
        let line = self.text.lines().count();
        let found = clues::find(&self.text)
            .ok()
            .and_then(|mut paste| paste.rows.pop());
        self.push(found.filter(|row| row.line == line), guess, Some(picks));
        Ok(())
    }
}

fn is_in_letters(guess: &str) -> bool {
    guess.contains(|c: char| c.is_ascii_alphabetic()) && !guess.contains(char::is_numeric)
}
