use hunch_rules::{Host, Status};

use crate::{Fields, Grade, Played, SaveError};

/// What tells one finished round from all others.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Stamp {
    /// Unique: 1 to 64 ASCII letters, digits and hyphens.
    pub id: String,
    /// When the round ended, in milliseconds since 1970.
    pub ended: u64,
}

impl Stamp {
    /// Appends it to a save.
    pub fn write(&self, fields: &mut Fields) {
        fields.put("id", &self.id);
        fields.put("ended", &self.ended);
    }

    /// Reads it from a save.
    pub fn read(fields: &Fields) -> Result<Self, SaveError> {
        let plain = |id: &&str| {
            (1..=64).contains(&id.len())
                && id.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-')
        };
        let id = fields.get("id").filter(plain);
        let ended = fields.get("ended").and_then(|ms| ms.parse().ok());
        Ok(Self {
            id: id.ok_or(SaveError::Damaged("id"))?.to_owned(),
            ended: ended.ok_or(SaveError::Damaged("ended"))?,
        })
    }
}

/// A finished round as the history keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its id and its end.
    pub stamp: Stamp,
    /// The round.
    pub played: Played,
    /// Its grade, once the coach has given one.
    pub grade: Option<Grade>,
}

impl Record {
    /// The record as it is stored.
    pub fn encode(&self) -> String {
        self.fields().encode()
    }

    /// Reads a stored record.
    pub fn decode(text: &str) -> Result<Self, SaveError> {
        Self::read(&Fields::parse(text))
    }

    /// A stored record with another grade. Its round is not played again.
    pub fn regrade(text: &str, grade: Grade) -> String {
        let mut fields = Fields::parse(text);
        fields
            .0
            .retain(|field| !Grade::FIELDS.contains(&field.0.as_str()));
        grade.write(&mut fields);
        fields.encode()
    }

    pub(crate) fn fields(&self) -> Fields {
        let mut fields = Fields::versioned();
        self.stamp.write(&mut fields);
        self.played.write(&mut fields);
        let round = &self.played.round;
        // Only a replay could tell how the adversary answered the last guess of a budget.
        if round.host() == Host::Adversary && round.guesses_left() == Some(0) {
            fields.put("found", &u8::from(round.status() == Status::Won));
        }
        if let Some(grade) = self.grade {
            grade.write(&mut fields);
        }
        fields
    }

    pub(crate) fn read(fields: &Fields) -> Result<Self, SaveError> {
        fields.check_version()?;
        let played = Played::read(fields)?;
        if !played.round.status().is_over() {
            return Err(SaveError::Damaged("moves"));
        }
        Ok(Self {
            grade: Grade::read(fields)?,
            stamp: Stamp::read(fields)?,
            played,
        })
    }
}
