use crate::played::read_day;
use crate::{Day, Fields, Item, SaveError};

/// A daily lock that was opened, as the history keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opened {
    /// The lock's day.
    pub day: Day,
    /// The player's date at the first move, or at the end if that came too late for the streak.
    pub began: Day,
    /// How many wrong answers were given.
    pub wrong: u32,
    /// Whether a hint was shown.
    pub hinted: bool,
    /// When it was opened, in milliseconds since 1970.
    pub ended: u64,
}

impl Opened {
    /// The kind of its [`Item`], whose id is the day.
    pub const KIND: &str = "lock";

    /// The result as it is stored.
    pub fn item(&self) -> Item {
        let mut fields = Fields::versioned();
        fields.put("began", &self.began);
        fields.put_count("wrong", self.wrong);
        fields.put_count("hinted", self.hinted.into());
        fields.put("ended", &self.ended);
        Item::new(Self::KIND, self.day.to_string(), fields.encode())
    }

    /// Reads a stored result.
    pub fn of_item(item: &Item) -> Result<Self, SaveError> {
        let fields = Fields::parse(&item.text);
        fields.check_version()?;
        // One spelling, or a day could have two results.
        let day = Day::parse(&item.id)
            .filter(|day| *day >= Day::FIRST_DAILY && day.to_string() == item.id);
        let ended = fields.get("ended").and_then(|millis| millis.parse().ok());
        Ok(Self {
            day: day.ok_or(SaveError::Damaged("id"))?,
            began: read_day(&fields, "began")?,
            wrong: fields.count("wrong")?,
            hinted: fields.switch("hinted")? == Some(true),
            ended: ended.ok_or(SaveError::Damaged("ended"))?,
        })
    }

    /// The results among `items`. Those that cannot be read are left out.
    pub fn among(items: &[Item]) -> Vec<Self> {
        let locks = items.iter().filter(|item| item.kind == Self::KIND);
        locks.filter_map(|item| Self::of_item(item).ok()).collect()
    }

    /// Its stars.
    pub fn stars(&self) -> u8 {
        super::stars(self.wrong, self.hinted)
    }
}
