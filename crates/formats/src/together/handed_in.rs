use super::{Attempt, ClassLink, Content, Name, Reply, RunId};
use crate::dice::Dice;
use crate::{Fields, Item, Pieces, Problem, SaveError};

/// A pupil's reply as the teacher's history keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandedIn {
    /// The pupil's run.
    pub id: RunId,
    /// The pupil.
    pub name: Name,
    /// The class.
    pub class: ClassLink,
    /// One for each of its rounds.
    pub attempts: Vec<Attempt>,
    /// When the teacher got it, in milliseconds since 1970.
    pub received: u64,
}

impl HandedIn {
    /// The kind of its [`Item`].
    pub const KIND: &str = "reply";

    /// `reply` as it arrives at the time `received`, if it is for a class.
    pub fn new(reply: Reply, received: u64) -> Option<Self> {
        let Content::Class(class, attempts) = reply.content else {
            return None;
        };
        Some(Self {
            id: reply.id,
            name: reply.name,
            class,
            attempts,
            received,
        })
    }

    /// How the ids of all the items of `class` start. A hash stands in for its link, which can be long.
    pub fn prefix(class: &ClassLink) -> String {
        let mut dice = Dice::new(class.id().as_bytes());
        format!("{:08x}{:08x}/", dice.roll(), dice.roll())
    }

    /// The reply as it is stored.
    pub fn item(&self) -> Item {
        let content = Content::Class(self.class.clone(), self.attempts.clone());
        let mut fields = Fields::versioned();
        fields.put("received", &self.received);
        fields.put(
            "r",
            &Reply::new(self.id, self.name.clone(), content).encode(),
        );
        self.class.pieces().write(&mut fields);
        let id = format!("{}{}", Self::prefix(&self.class), self.id);
        Item::new(Self::KIND, id, fields.encode())
    }

    /// Reads a stored reply.
    pub fn of_item(item: &Item) -> Result<Self, SaveError> {
        let fields = Fields::parse(&item.text);
        fields.check_version()?;
        let received = fields.get("received").and_then(|ms| ms.parse().ok());
        let received = received.ok_or(SaveError::Damaged("received"))?;
        match Reply::decode(fields.get("r").unwrap_or_default(), Pieces::read(&fields)) {
            Err(Problem::Newer) => Err(SaveError::Newer),
            reply => (reply.ok().and_then(|reply| Self::new(reply, received)))
                .ok_or(SaveError::Damaged("r")),
        }
    }
}
