//! A class as rows of cells.

use std::cmp::Ordering;

use hunch_formats::Day;
use hunch_formats::together::{Attempt, Cell};
use hunch_rules::entry::is_invisible;

use super::method::Share;
use super::table::{ClassTable, Pupil, SortBy};

/// A column of the spreadsheet. Rounds count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Found,
    Guesses,
    FoundIn(u8),
    GuessesIn(u8),
    Hinted,
    Replayed,
    Counted,
    Method,
    MethodIn(u8),
}

impl ClassTable {
    /// The headings that `heading` words, and then a row for each pupil, by name.
    pub fn cells(
        &self,
        heading: &dyn Fn(Column) -> String,
        collate: &dyn Fn(&str, &str) -> Ordering,
    ) -> Vec<Vec<Cell>> {
        let rounds = 1..=self.class().rounds();
        let mut columns = vec![Column::Name, Column::Found, Column::Guesses];
        for round in rounds.clone() {
            columns.extend([Column::FoundIn(round), Column::GuessesIn(round)]);
        }
        columns.extend([
            Column::Hinted,
            Column::Replayed,
            Column::Counted,
            Column::Method,
        ]);
        columns.extend(rounds.map(Column::MethodIn));
        let row = |cell: &dyn Fn(Column) -> Cell| columns.iter().map(|&c| cell(c)).collect();
        // A spreadsheet shows the marks that isolate a number in Arabic as boxes.
        let mut rows = vec![row(&|it| Cell::Text(heading(it).replace(is_invisible, "")))];
        for (_, pupil) in self.sorted(SortBy::Name, collate) {
            rows.push(row(&|column| self.cell(pupil, column)));
        }
        rows
    }

    fn cell(&self, pupil: &Pupil, column: Column) -> Cell {
        let (attempts, index) = (&pupil.attempts, |number: u8| usize::from(number - 1));
        let percent = |it: Share| it.percent().map_or(Cell::Text(String::new()), Cell::Count);
        Cell::Count(match column {
            Column::Name => return Cell::Text(pupil.name.to_string()),
            Column::Found => attempts.iter().map(|it| u32::from(it.found())).sum(),
            Column::Guesses => (attempts.iter().map(Attempt::guesses)).fold(0, u32::saturating_add),
            Column::FoundIn(number) => attempts[index(number)].found().into(),
            Column::GuessesIn(number) => attempts[index(number)].guesses(),
            Column::Hinted => pupil.hinted().into(),
            Column::Replayed => pupil.replayed().into(),
            Column::Counted => self.counts(pupil).into(),
            Column::Method => return percent(pupil.share()),
            Column::MethodIn(number) => return percent(pupil.shares[index(number)]),
        })
    }

    /// The name of its file, for a class of this `day`. The browser mends what its system forbids.
    pub fn file_name(&self, day: Day) -> String {
        let name = match self.name().is_empty() {
            true => format!("class {}", self.tag()),
            false => self.name().to_string(),
        };
        format!("hunch-{}-{day}.csv", name.replace(' ', "-"))
    }
}
