use super::{MatchLink, Outcome};
use crate::{Fields, Item, SaveError, Stamp};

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
