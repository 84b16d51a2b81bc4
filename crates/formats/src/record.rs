use crate::{Fields, Played, SaveError};

/// What tells one finished round from all others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Unique: 1 to 64 ASCII letters, digits and hyphens.
    pub id: String,
    /// When the round ended, in milliseconds since 1970.
    pub ended: u64,
}

impl Stamp {
    pub(crate) fn write(&self, fields: &mut Fields) {
        fields.put("id", &self.id);
        fields.put("ended", &self.ended);
    }

    pub(crate) fn read(fields: &Fields) -> Result<Self, SaveError> {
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

/// The coach's verdict on a round. It is a cache: a review computes it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// From 0 to 100.
    pub skill: u8,
    /// The guesses that perfect play needs for the same secret.
    pub perfect: u8,
    /// Whether both are exact.
    pub exact: bool,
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

    pub(crate) fn fields(&self) -> Fields {
        let mut fields = Fields::versioned();
        self.stamp.write(&mut fields);
        self.played.write(&mut fields);
        if let Some(grade) = self.grade {
            fields.put("skill", &grade.skill);
            fields.put("perfect", &grade.perfect);
            fields.put("exact", &u8::from(grade.exact));
        }
        fields
    }

    pub(crate) fn read(fields: &Fields) -> Result<Self, SaveError> {
        fields.check_version()?;
        let played = Played::read(fields)?;
        if !played.round.status().is_over() {
            return Err(SaveError::Damaged("moves"));
        }
        let exact = fields.switch("exact")? == Some(true);
        let marks = fields
            .number("skill", 0, 100)?
            .zip(fields.number("perfect", 1, 255)?);
        Ok(Self {
            stamp: Stamp::read(fields)?,
            played,
            grade: marks.map(|(skill, perfect)| Grade {
                skill: skill as u8,
                perfect: perfect as u8,
                exact,
            }),
        })
    }
}
