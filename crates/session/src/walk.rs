//! The walk through a hint, card by card. It lasts for a round, and remembers what it has shown.

use hunch_formats::Note;
use hunch_rules::Turn;

/// What a hint shows at one time.
pub trait Card: Clone + PartialEq {
    type Fact: Copy + PartialEq;

    /// What it shows to be true.
    fn gives(&self) -> Vec<Self::Fact>;

    fn refutes(&self, note: Note) -> bool;

    /// How many pages lie behind it.
    fn pages(&self) -> usize;
}

pub struct Walk<C: Card> {
    turns: Vec<Turn>,
    /// From the cards that were passed, and those that were seen before an earlier guess.
    shown: Vec<C::Fact>,
    /// From the cards seen since the last guess. One that was not passed comes again until then.
    seen: Vec<C::Fact>,
    /// The notes that the card is for.
    notes: Vec<Note>,
    /// Whether those stay as they are: marking a card must not move the hint on.
    is_held: bool,
    /// Wrong notes that have been pointed out since the hint was opened.
    excused: Vec<Note>,
    card: Option<C>,
    page: Option<usize>,
}

impl<C: Card> Default for Walk<C> {
    fn default() -> Self {
        Self {
            turns: Vec::new(),
            shown: Vec::new(),
            seen: Vec::new(),
            notes: Vec::new(),
            is_held: false,
            excused: Vec::new(),
            card: None,
            page: None,
        }
    }
}

impl<C: Card> Walk<C> {
    /// Follows the board, and whether the player has the hint open.
    pub fn follow(&mut self, turns: &[Turn], notes: &[Note], is_open: bool) {
        if turns != self.turns {
            let mut next = Self {
                turns: turns.to_vec(),
                ..Self::default()
            };
            if turns.starts_with(&self.turns) {
                remember(&mut next.shown, [&self.shown[..], &self.seen].concat());
            }
            *self = next;
        }
        if !is_open {
            (self.excused, self.page) = (Vec::new(), None);
        }
        if !(is_open && self.is_held) {
            let heeded = notes.iter().filter(|note| !self.excused.contains(note));
            let heeded: Vec<Note> = heeded.copied().collect();
            if !is_open && heeded != self.notes {
                self.card = None;
            }
            self.notes = heeded;
        }
        self.is_held = is_open;
        self.see();
    }

    /// What the next card should build on: the player's notes, and what earlier cards have shown.
    pub fn basis(&self) -> (&[Note], &[C::Fact]) {
        (&self.notes, &self.shown)
    }

    /// Takes the card for [`Walk::basis`].
    pub fn receive(&mut self, card: C) {
        if self.card.as_ref() != Some(&card) {
            (self.card, self.page) = (Some(card), None);
        }
        self.see();
    }

    /// Passes the card, which stays on show until the next has come.
    pub fn pass(&mut self) {
        if let Some(card) = &self.card {
            remember(&mut self.shown, card.gives());
            self.excused
                .extend(self.notes.iter().filter(|&&note| card.refutes(note)));
            self.is_held = false;
        }
    }

    /// Goes to the card's next page, and from the last back to the card itself.
    pub fn turn_page(&mut self) {
        let (next, pages) = (
            self.page.map_or(0, |page| page + 1),
            self.card.as_ref().map_or(0, C::pages),
        );
        self.page = (next < pages).then_some(next);
    }

    pub fn card(&self) -> Option<&C> {
        self.card.as_ref()
    }

    pub fn page(&self) -> Option<usize> {
        self.page
    }

    fn see(&mut self) {
        if let Some(card) = self.card.as_ref().filter(|_| self.is_held) {
            remember(&mut self.seen, card.gives());
        }
    }
}

fn remember<Fact: PartialEq>(known: &mut Vec<Fact>, facts: Vec<Fact>) {
    for fact in facts {
        if !known.contains(&fact) {
            known.push(fact);
        }
    }
}
