//! The walk through the hint of a position, card by card.

use hunch_formats::Note;
use hunch_rules::{Fact, Turn};
use hunch_session::Notes;

use crate::hint::{Basis, Focus, Hint};

#[derive(Default)]
pub struct Walk {
    turns: Option<Vec<Turn>>,
    /// From the cards of earlier positions, and those that were passed. A card that was not passed
    /// comes again until the next guess.
    shown: Vec<Fact>,
    /// The notes that the card is for.
    notes: Vec<Note>,
    /// Whether those stay as they are: marking a card must not move the hint on.
    is_held: bool,
    /// Wrong notes that have been pointed out since the hint was opened.
    excused: Vec<Note>,
    card: Option<Hint>,
    page: Option<usize>,
}

impl Walk {
    /// Follows the board, and whether the player has the hint open.
    pub fn follow(&mut self, turns: &[Turn], notes: &Notes, is_open: bool) {
        if self.turns.as_deref() != Some(turns) {
            *self = Self {
                turns: Some(turns.to_vec()),
                shown: notes.shown().to_vec(),
                ..Self::default()
            };
        }
        if !is_open {
            (self.excused, self.page) = (Vec::new(), None);
        }
        if !(is_open && self.is_held) {
            let heeded = notes
                .all()
                .iter()
                .filter(|note| !self.excused.contains(note));
            let heeded: Vec<Note> = heeded.copied().collect();
            if !is_open && heeded != self.notes {
                self.card = None;
            }
            self.notes = heeded;
        }
        self.is_held = is_open;
    }

    /// What the next card should build on: the player's notes, and what earlier cards have shown.
    pub fn basis(&self, focus: Focus) -> Basis {
        let (notes, shown) = (self.notes.clone(), self.shown.clone());
        Basis {
            notes,
            shown,
            focus,
        }
    }

    /// Takes the card for [`Walk::basis`].
    pub fn receive(&mut self, card: Hint) {
        if self.card.as_ref() != Some(&card) {
            (self.card, self.page) = (Some(card), None);
        }
    }

    /// Passes the card, which stays on show until the next has come.
    pub fn pass(&mut self) {
        if let Some(card) = &self.card {
            let mut gives = card.gives();
            self.excused.extend(
                self.notes
                    .iter()
                    .filter(|&&note| gives.contains(&note.opposite())),
            );
            gives.retain(|fact| !self.shown.contains(fact));
            self.shown.extend(gives);
            self.is_held = false;
        }
    }

    /// Goes to the card's next page, and from the last back to the card itself.
    pub fn turn_page(&mut self) {
        let (next, pages) = (
            self.page.map_or(0, |page| page + 1),
            self.card.as_ref().map_or(0, Hint::pages),
        );
        self.page = (next < pages).then_some(next);
    }

    pub fn card(&self) -> Option<&Hint> {
        self.card.as_ref()
    }

    pub fn page(&self) -> Option<usize> {
        self.page
    }
}
