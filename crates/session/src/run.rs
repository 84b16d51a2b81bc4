//! One go at a friend's secrets, which a reply reports.

use hunch_formats::dice::Dice;
use hunch_formats::{Fields, Link, Played, SaveError, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub id: u64,
    /// Its last round before the current one, with that round's number.
    pub last: Option<(u32, Played)>,
}

impl Run {
    pub fn new(id: u64) -> Self {
        Self { id, last: None }
    }

    pub fn write(&self, fields: &mut Fields) {
        fields.put("run", &self.id);
        if let Some((number, played)) = &self.last {
            fields.put("done", number);
            fields.put("done0", &played.encode());
        }
    }

    /// Reads the run in a save of round `number`, if `link` is a challenge.
    pub fn read(fields: &Fields, link: &Link, number: u32) -> Result<Option<Self>, SaveError> {
        let Source::Challenge(challenge) = &link.source else {
            return Ok(None);
        };
        let id = match fields.get("run") {
            Some(id) => id.parse().or(Err(SaveError::Damaged("run")))?,
            // Version 0.1.0 had no replies. A finished round's own id is as good.
            None => Dice::new(fields.encode().as_bytes()).roll().into(),
        };
        let done = match fields.get("done") {
            Some(_) => fields.count("done")?,
            None => number.min(challenge.secrets.len() as u32).saturating_sub(1),
        };
        let played = fields.get("done0").map(Played::decode).transpose()?;
        Ok(Some(Self {
            id,
            last: played.map(|played| (done, played)),
        }))
    }
}
