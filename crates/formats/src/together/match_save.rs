use super::{MatchLink, Name, Outcome, Score};
use crate::{Fields, Item, SaveError, Stamp};

/// A run of matches on one link: all that a reload must bring back. Side 0 is the player's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchSave {
    /// Counts every change, so that of two tabs' saves the later is known.
    pub step: u32,
    /// The match's number, counted from 0.
    pub number: u32,
    /// The score of side 0, with this match once it has ended.
    pub score: Score,
    /// The sides' names, each empty until given.
    pub names: [Name; 2],
    /// Each side's guesses, as a [`Sitting`](crate::Sitting)'s save, once the other has hidden a code.
    pub sides: [Option<String>; 2],
    /// Whether the players have said that was the last match.
    pub stopped: bool,
}

const COUNTS: [&str; 5] = ["step", "round", "won", "lost", "drawn"];
const NAMES: [&str; 2] = ["name1", "name2"];
const SIDES: [&str; 2] = ["side1", "side2"];

impl MatchSave {
    /// The save as it is stored.
    pub fn encode(&self) -> String {
        let mut fields = Fields::versioned();
        let Score { won, lost, drawn } = self.score;
        let counts = [self.step, self.number, won, lost, drawn];
        for (name, count) in COUNTS.iter().zip(counts).filter(|pair| pair.1 > 0) {
            fields.put(name, &count);
        }
        for side in 0..2 {
            if !self.names[side].is_empty() {
                fields.put(NAMES[side], &self.names[side]);
            }
            if let Some(sitting) = &self.sides[side] {
                fields.put(SIDES[side], sitting);
            }
        }
        if self.stopped {
            fields.put("stopped", &1);
        }
        fields.encode()
    }

    /// Reads a stored save.
    pub fn decode(text: &str) -> Result<Self, SaveError> {
        let fields = Fields::parse(text);
        fields.check_version()?;
        let [step, number, won, lost, drawn] = COUNTS.map(|name| fields.count(name));
        let [first, second] = NAMES.map(|name| {
            Name::read(fields.get(name).unwrap_or_default()).map_err(|_| SaveError::Damaged(name))
        });
        Ok(Self {
            step: step?,
            number: number?,
            score: Score {
                won: won?,
                lost: lost?,
                drawn: drawn?,
            },
            names: [first?, second?],
            sides: SIDES.map(|name| fields.get(name).map(str::to_owned)),
            stopped: fields.switch("stopped")? == Some(true),
        })
    }
}

/// A finished match as the history keeps it.
///
/// ```
/// use hunch_formats::Item;
/// use hunch_formats::together::{Against, MatchRecord, Outcome};
///
/// let text = "v=1&id=a1&ended=1798200000000&mode=match&against=easy&outcome=won&turns=6";
/// let item = Item::new("match", "a1", text);
/// let record = MatchRecord::of_item(&item).unwrap();
/// assert_eq!((record.link.against, record.outcome), (Against::Easy, Outcome::Won));
/// assert_eq!(record.item(), item);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchRecord {
    /// Its id and its end.
    pub stamp: Stamp,
    /// Its opponent and its size.
    pub link: MatchLink,
    /// How it ended for side 0.
    pub outcome: Outcome,
    /// The guesses that side 0 made.
    pub turns: u32,
}

const OUTCOMES: [Outcome; 3] = [Outcome::Won, Outcome::Lost, Outcome::Drawn];
const OUTCOME_WORDS: &[&str] = &["won", "lost", "drawn"];

impl MatchRecord {
    /// The kind of its [`Item`].
    pub const KIND: &str = "match";

    /// The record of a match.
    pub fn new(stamp: Stamp, link: MatchLink, outcome: Outcome, turns: u32) -> Self {
        Self {
            stamp,
            link,
            outcome,
            turns,
        }
    }

    /// The record as it is stored.
    pub fn item(&self) -> Item {
        let mut fields = Fields::versioned();
        self.stamp.write(&mut fields);
        self.link.write(&mut fields);
        fields.put("outcome", &OUTCOME_WORDS[self.outcome as usize]);
        fields.put("turns", &self.turns);
        Item::new(Self::KIND, &self.stamp.id, fields.encode())
    }

    /// Reads a stored record.
    pub fn of_item(item: &Item) -> Result<Self, SaveError> {
        let fields = Fields::parse(&item.text);
        fields.check_version()?;
        let outcome = fields.word("outcome", OUTCOME_WORDS)?;
        Ok(Self {
            stamp: Stamp::read(&fields)?,
            link: MatchLink::read(&fields)?,
            outcome: OUTCOMES[outcome.ok_or(SaveError::Damaged("outcome"))?],
            turns: fields.count("turns")?,
        })
    }
}
