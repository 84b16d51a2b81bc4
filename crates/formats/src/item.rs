use serde::{Deserialize, Serialize};

/// Something that the history keeps beside its rounds, such as a solved puzzle or a pupil's reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    /// What it is: 1 to 32 small ASCII letters and hyphens.
    pub kind: String,
    /// Unique within its kind: 1 to 16,384 bytes. Ids that start alike can be listed together.
    pub id: String,
    /// A query string of up to 65,536 bytes, which only its kind's reader looks into.
    pub text: String,
}

impl Item {
    /// An item, which may yet be [malformed](Self::is_well_formed).
    pub fn new(kind: impl Into<String>, id: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            kind: kind.into(),
            id: id.into(),
            text: text.into(),
        }
    }

    /// Whether its parts are within their limits. No other item is stored or imported.
    pub fn is_well_formed(&self) -> bool {
        (1..=32).contains(&self.kind.len())
            && self
                .kind
                .bytes()
                .all(|b| b.is_ascii_lowercase() || b == b'-')
            && (1..=16_384).contains(&self.id.len())
            && self.text.len() <= 65_536
    }
}
