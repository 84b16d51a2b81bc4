//! A puzzle as it is saved, and the progress that the solved ones add up to.

use hunch_rules::{Code, Fact, entry};

use crate::clues::{self, Clue};
use crate::{Fields, Item, Note, PuzzleLink, SaveError};

/// A puzzle and what has been done about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Its clues: one or more, all of one length.
    pub clues: Vec<Clue>,
    /// Its level, unless it was shared.
    pub level: Option<u8>,
    /// The player's notes.
    pub notes: Vec<Note>,
    /// What its hints have shown.
    pub shown: Vec<Fact>,
    /// Whether a hint was shown.
    pub hinted: bool,
    /// How many wrong answers were given.
    pub wrong: u32,
    /// The last answer given.
    pub answer: Option<Code>,
    /// When it was solved, in milliseconds since 1970.
    pub solved: Option<u64>,
}

impl Attempt {
    /// The kind of the history's items that are solved puzzles.
    pub const KIND: &str = "puzzle";

    /// A puzzle that has just been dealt or opened.
    pub fn new(clues: Vec<Clue>, level: Option<u8>) -> Self {
        Self {
            clues,
            level,
            notes: Vec::new(),
            shown: Vec::new(),
            hinted: false,
            wrong: 0,
            answer: None,
            solved: None,
        }
    }

    /// Whether it was solved with no hint and no wrong answer.
    pub fn is_clean(&self) -> bool {
        self.solved.is_some() && !self.hinted && self.wrong == 0
    }

    /// What the history keeps of it, once it is solved. Its clues are its id, so it counts once.
    pub fn item(&self) -> Option<Item> {
        let kept = Self {
            notes: Vec::new(),
            shown: Vec::new(),
            ..self.clone()
        };
        (self.solved).map(|_| Item::new(Self::KIND, clues::write(&self.clues), kept.encode()))
    }

    /// The attempt as it is stored.
    pub fn encode(&self) -> String {
        let mut fields = Fields::versioned();
        fields.put("clues", &clues::write(&self.clues));
        fields.put_list("level", &mut self.level.iter().map(u8::to_string));
        fields.put_list("notes", &mut self.notes.iter().map(Note::to_string));
        fields.put_list("shown", &mut self.shown.iter().map(Fact::to_string));
        if self.hinted {
            fields.put("hinted", &1);
        }
        fields.put_count("wrong", self.wrong);
        fields.put_list("answer", &mut self.answer.iter().map(Code::to_string));
        fields.put_list("ended", &mut self.solved.iter().map(u64::to_string));
        fields.encode()
    }

    /// Reads a stored attempt.
    pub fn decode(text: &str) -> Result<Self, SaveError> {
        let fields = Fields::parse(text);
        fields.check_version()?;
        let clues = clues::parse(fields.get("clues").unwrap_or_default());
        let clues = clues.map_err(|_| SaveError::Damaged("clues"))?;
        let level = fields.number("level", 1, PuzzleLink::TOP_LEVEL.into())?;
        let notes: Option<Vec<Note>> = fields.list("notes").into_iter().map(Note::parse).collect();
        let answer = fields
            .get("answer")
            .map(|text| entry::code(text, clues[0].guess.length()));
        let solved = fields.get("ended").map(str::parse);
        Ok(Self {
            level: level.map(|level| level as u8),
            notes: notes.ok_or(SaveError::Damaged("notes"))?,
            shown: fields
                .list("shown")
                .into_iter()
                .filter_map(Fact::parse)
                .collect(),
            hinted: fields.switch("hinted")? == Some(true),
            wrong: fields.count("wrong")?,
            answer: answer
                .transpose()
                .map_err(|_| SaveError::Damaged("answer"))?,
            solved: solved
                .transpose()
                .map_err(|_| SaveError::Damaged("ended"))?,
            clues,
        })
    }
}

/// The puzzles solved at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Solves {
    /// All of them.
    pub solved: u32,
    /// Those with no hint and no wrong answer.
    pub clean: u32,
}

/// The puzzles solved, by level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress([Solves; 1 + PuzzleLink::TOP_LEVEL as usize]);

impl Progress {
    /// This many clean solves suggest the next level.
    pub const TO_MOVE_UP: u32 = 3;

    /// The sum of the solved puzzles among `items`. Those that cannot be read are left out.
    pub fn of(items: &[Item]) -> Self {
        let mut progress = Self::default();
        let puzzles = items.iter().filter(|item| item.kind == Attempt::KIND);
        for attempt in puzzles.filter_map(|item| Attempt::decode(&item.text).ok()) {
            let solves = &mut progress.0[usize::from(attempt.level.unwrap_or(0))];
            solves.solved += u32::from(attempt.solved.is_some());
            solves.clean += u32::from(attempt.is_clean());
        }
        progress
    }

    /// The solves at `level`, or with `None` those of shared puzzles.
    pub fn at(&self, level: Option<u8>) -> Solves {
        (self.0.get(usize::from(level.unwrap_or(0))).copied()).unwrap_or_default()
    }

    /// The level to suggest after `level`, once that has been mastered.
    pub fn after(&self, level: u8) -> Option<u8> {
        let mastered = self.at(Some(level)).clean >= Self::TO_MOVE_UP;
        (mastered && level < PuzzleLink::TOP_LEVEL).then(|| level + 1)
    }
}
