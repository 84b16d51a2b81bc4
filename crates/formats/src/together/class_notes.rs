use std::collections::BTreeMap;

use super::{ClassLink, HandedIn, Name, RunId};
use crate::{Day, Fields, Item, Pieces, SaveError};

/// What a teacher has said about a class, as the history keeps it beside the replies.
///
/// ```
/// use hunch_formats::together::{ClassLink, ClassNotes, Name, RunId};
///
/// let mut notes = ClassNotes::new(ClassLink::parse("mode=class&seed=room-12").unwrap());
/// notes.name = Name::read("7B").unwrap();
/// notes.counted.insert(RunId(255), false);
/// assert_eq!(ClassNotes::of_item(&notes.item()), Ok(notes));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassNotes {
    /// The class.
    pub class: ClassLink,
    /// Empty until one is given.
    pub name: Name,
    /// Its date, if one was chosen.
    pub day: Option<Day>,
    /// The replies that the teacher chose to count, or to leave out.
    pub counted: BTreeMap<RunId, bool>,
    /// When the teacher started it, in milliseconds since 1970, or 0.
    pub started: u64,
    /// When they were last changed, in milliseconds since 1970. Of two copies, the later stands.
    pub changed: u64,
}

const CHOICES: [(&str, bool); 2] = [("in", true), ("out", false)];

impl ClassNotes {
    /// The kind of its [`Item`].
    pub const KIND: &str = "class";

    /// Notes that say nothing yet.
    pub fn new(class: ClassLink) -> Self {
        Self {
            class,
            name: Name::default(),
            day: None,
            counted: BTreeMap::new(),
            started: 0,
            changed: 0,
        }
    }

    /// The notes that list `class` from the time `now` on. They count as no change, so that any others
    /// that are stored, or that an import brings later, stand over them.
    pub fn started(class: ClassLink, now: u64) -> Self {
        Self {
            started: now,
            ..Self::new(class)
        }
    }

    /// The notes as they are stored. Their id is the [prefix](HandedIn::prefix) of the class's replies.
    pub fn item(&self) -> Item {
        let mut fields = Fields::versioned();
        fields.put("changed", &self.changed);
        fields.put("class", &self.class.id());
        if self.started > 0 {
            fields.put("started", &self.started);
        }
        fields.put("name", &self.name);
        fields.put_list("day", &mut self.day.iter().map(Day::to_string));
        for (name, choice) in CHOICES {
            let chosen = self.counted.iter().filter(|reply| *reply.1 == choice);
            fields.put_list(name, &mut chosen.map(|reply| reply.0.to_string()));
        }
        self.class.pieces().write(&mut fields);
        Item::new(Self::KIND, HandedIn::prefix(&self.class), fields.encode())
    }

    /// Reads stored notes.
    pub fn of_item(item: &Item) -> Result<Self, SaveError> {
        let fields = Fields::parse(&item.text);
        fields.check_version()?;
        let text = |name| fields.get(name).unwrap_or_default();
        let mut counted = BTreeMap::new();
        for (name, choice) in CHOICES {
            for id in fields.list(name) {
                let id = u64::from_str_radix(id, 16).or(Err(SaveError::Damaged(name)))?;
                counted.insert(RunId(id), choice);
            }
        }
        let day = |text| Day::parse(text).ok_or(SaveError::Damaged("day"));
        let mut class = ClassLink::parse(text("class")).or(Err(SaveError::Damaged("class")))?;
        class.draw_with(Pieces::read(&fields));
        Ok(Self {
            class,
            name: Name::read(text("name")).or(Err(SaveError::Damaged("name")))?,
            day: fields.get("day").map(day).transpose()?,
            counted,
            started: text("started").parse().unwrap_or(0),
            changed: (text("changed").parse()).or(Err(SaveError::Damaged("changed")))?,
        })
    }
}
