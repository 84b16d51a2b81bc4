//! A player's notes on a code, made as on paper.

use hunch_formats::{Fields, Note, SaveError};
use hunch_rules::{Board, Fact};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// In order and each once. They may be wrong, but never contradict each other outright.
    pub(crate) own: Vec<Note>,
    /// What hints have shown, so that none shows it again. It is not drawn.
    pub(crate) shown: Vec<Fact>,
}

/// A change to the notes. The first three step through what can be said, and back to nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Marking {
    /// A tap on a played digit: out, in but elsewhere, here.
    Tile { digit: u8, place: u8 },
    /// A digit as a whole: in, out.
    Digit(u8),
    /// A digit in one place: not here, here.
    Cell { digit: u8, place: u8 },
    /// Writes these down, in place of whatever they contradict.
    Write(Vec<Note>),
    /// Rubs this out.
    Erase(Note),
    /// Remembers that a hint has shown these.
    Shown(Vec<Fact>),
}

/// What the notes say of a digit that stands in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Open,
    /// It is not in the code.
    Out,
    /// It is not in this place, and may or may not be in the code.
    NotHere,
    /// It is in the code, perhaps in this place.
    In,
    /// It is in the code, in another place.
    Elsewhere,
    Here,
}

impl Notes {
    pub fn all(&self) -> &[Note] {
        &self.own
    }

    pub fn shown(&self) -> &[Fact] {
        &self.shown
    }

    pub fn has(&self, note: Note) -> bool {
        self.own.contains(&note)
    }

    /// What is noted of `digit`, wherever it stands.
    pub fn digit(&self, digit: u8) -> Look {
        let is_placed = |note: &Note| matches!(*note, Note::At { digit: d, .. } if d == digit);
        match self.has(Note::In(digit)) {
            true if self.own.iter().any(is_placed) => Look::Here,
            true => Look::In,
            false if self.has(Note::Out(digit)) => Look::Out,
            false => Look::Open,
        }
    }

    /// What is noted of `digit` in `place`, with what follows from the digits that are placed.
    pub fn look(&self, digit: u8, place: u8, repeats: bool) -> Look {
        let bars = |note: &Note| match *note {
            Note::NotAt { digit: d, place: p } => d == digit && p == place,
            Note::At { digit: d, place: p } => p == place || (d == digit && !repeats),
            _ => false,
        };
        match (self.digit(digit), self.own.iter().any(bars)) {
            _ if self.has(Note::At { digit, place }) => Look::Here,
            (Look::Out, _) => Look::Out,
            (Look::Open, true) => Look::NotHere,
            (Look::Open, false) => Look::Open,
            (_, true) => Look::Elsewhere,
            (_, false) => Look::In,
        }
    }

    /// The notes after `marking`, unless it names a digit or a place that no code of `board` has.
    pub fn after(&self, marking: Marking, board: Board) -> Option<Self> {
        let Board::Codes(shape) = board else {
            return None;
        };
        let (mut notes, repeats) = (self.clone(), shape.repeats());
        match marking {
            Marking::Tile { digit, place } => match self.look(digit, place, repeats) {
                Look::Open | Look::NotHere => notes.write(Note::Out(digit), repeats),
                Look::Out | Look::In => {
                    notes.write(Note::In(digit), repeats);
                    notes.write(Note::NotAt { digit, place }, repeats);
                }
                Look::Elsewhere => notes.write(Note::At { digit, place }, repeats),
                Look::Here => {
                    notes.erase(Note::At { digit, place });
                    if notes.digit(digit) != Look::Here {
                        notes.own.retain(|note| note.digit() != digit);
                    }
                }
            },
            Marking::Digit(digit) => match self.digit(digit) {
                Look::Open => notes.write(Note::In(digit), repeats),
                Look::Out => notes.own.retain(|note| note.digit() != digit),
                _ => notes.write(Note::Out(digit), repeats),
            },
            Marking::Cell { digit, place } => match self.look(digit, place, repeats) {
                Look::Open | Look::In => notes.write(Note::NotAt { digit, place }, repeats),
                Look::Here => notes.erase(Note::At { digit, place }),
                _ => notes.write(Note::At { digit, place }, repeats),
            },
            Marking::Write(all) => all.into_iter().for_each(|note| notes.write(note, repeats)),
            Marking::Erase(note) => notes.erase(note),
            Marking::Shown(facts) => {
                (notes.shown).extend(facts.iter().filter(|fact| !self.shown.contains(fact)))
            }
        }
        let fits = |note: &Note| match *note {
            Note::In(digit) | Note::Out(digit) => digit < 10,
            Note::At { digit, place } | Note::NotAt { digit, place } => {
                digit < 10 && place < shape.length()
            }
            Note::Least { .. } | Note::Most { .. } => false,
        };
        notes.own.iter().all(fits).then_some(notes)
    }

    fn write(&mut self, new: Note, repeats: bool) {
        self.own.retain(|&old| {
            old != new && !rules_out(new, old, repeats) && !rules_out(old, new, repeats)
        });
        self.own
            .insert(self.own.partition_point(|&old| old < new), new);
        if let Note::At { digit, .. } = new {
            self.write(Note::In(digit), repeats);
        }
    }

    /// A digit that is no longer in has no place either.
    fn erase(&mut self, gone: Note) {
        let rests_on_it =
            |note: Note| matches!(note, Note::At { digit, .. } if gone == Note::In(digit));
        self.own.retain(|&note| note != gone && !rests_on_it(note));
    }

    pub(crate) fn save(&self, fields: &mut Fields) {
        fields.put_list("notes", &mut self.own.iter().map(Note::to_string));
        fields.put_list("shown", &mut self.shown.iter().map(Fact::to_string));
    }

    /// Reads the notes in a save. Up to version 0.3.0, those on whole digits were the lists `in` and `out`.
    pub(crate) fn read(fields: &Fields) -> Result<Self, SaveError> {
        let mut notes = Self {
            shown: fields
                .list("shown")
                .into_iter()
                .filter_map(Fact::parse)
                .collect(),
            ..Self::default()
        };
        for (name, start) in [("in", "in"), ("out", "out"), ("notes", "")] {
            for word in fields.list(name) {
                notes.write(
                    Note::parse(&format!("{start}{word}"))
                        .filter(|note| !note.counts_copies())
                        .ok_or(SaveError::Damaged(name))?,
                    true,
                );
            }
        }
        Ok(notes)
    }
}

fn rules_out(one: Note, other: Note, repeats: bool) -> bool {
    match (one, other) {
        (Note::Out(out), Note::In(digit) | Note::At { digit, .. }) => out == digit,
        (Note::At { digit, place }, Note::NotAt { digit: d, place: p }) => (digit, place) == (d, p),
        (Note::At { digit, place }, Note::At { digit: d, place: p }) => {
            place == p || (digit == d && !repeats)
        }
        _ => false,
    }
}
