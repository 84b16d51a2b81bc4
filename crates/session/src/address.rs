//! What the address bar says.

use hunch_formats::{Day, Drawn, Fields, Link, LinkError};

use crate::{Session, Slot, retry};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// Without its `?`.
    pub query: String,
    /// With its `#`, or empty.
    pub fragment: String,
    /// The day that a bare `daily` means.
    pub today: Day,
}

impl Address {
    /// From a query and perhaps a fragment.
    pub fn new(text: &str, today: Day) -> Self {
        let (query, fragment) = text.split_at(text.find('#').unwrap_or(text.len()));
        let query = query.strip_prefix('?').unwrap_or(query).to_owned();
        Self {
            query,
            fragment: fragment.to_owned(),
            today,
        }
    }

    /// In small letters, and empty if it names none.
    pub fn mode(&self) -> String {
        let fields = Fields::of_link(&self.query).unwrap_or_default();
        fields.get("mode").unwrap_or_default().to_ascii_lowercase()
    }

    /// Where its rounds are kept, if it is a link to one of the three games.
    pub fn rounds(&self) -> Result<Slot<Session>, LinkError> {
        let link = Drawn::<Link>::parse(&self.query, self.today)?.plain.into();
        Ok(match self.fragment.strip_prefix(retry::FRAGMENT) {
            Some(tag) => retry::slot(link, tag),
            None => Slot::of(link),
        })
    }
}
