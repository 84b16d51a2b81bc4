//! A teacher's classes, and how replies get into them.

use hunch_formats::together::{ClassLink, HandedIn, PasteTooLong, Reply, find_replies};
use hunch_formats::{Item, Problem};

use super::{ClassTable, Pupil};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gradebook {
    tables: Vec<ClassTable>,
    /// How many stored replies could not be read.
    pub unreadable: usize,
}

/// What became of some replies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// The new ones, as they are to be stored.
    pub added: Vec<Item>,
    /// How many had been counted before.
    pub known: usize,
    /// How many found their class full.
    pub turned_away: usize,
    /// How many answer a friend's challenge, and no class.
    pub for_a_friend: usize,
    /// The line and the fault of each link that could not be read.
    pub unread: Vec<(usize, Problem)>,
    /// The classes that they are for, in the order of their first replies.
    pub classes: Vec<ClassLink>,
}

enum Filed {
    Added,
    Known,
    Full,
}

impl Gradebook {
    pub fn of_items(items: &[Item]) -> Self {
        let mut book = Self::default();
        for item in items {
            match HandedIn::of_item(item) {
                // An import can overfill a class, and what is stored is never dropped.
                Ok(reply) => drop(book.file(reply, usize::MAX)),
                Err(_) => book.unreadable += 1,
            }
        }
        book
    }

    /// Takes in every reply in `text`, at the time `now`.
    pub fn paste(&mut self, text: &str, now: u64) -> Result<Intake, PasteTooLong> {
        let mut intake = Intake::default();
        for found in find_replies(text)? {
            match found.reply {
                Ok(reply) => self.take(reply, now, &mut intake),
                Err(problem) => intake.unread.push((found.line, problem)),
            }
        }
        Ok(intake)
    }

    /// Takes in a reply whose link was opened.
    pub fn open(&mut self, reply: Reply, now: u64) -> Intake {
        let mut intake = Intake::default();
        self.take(reply, now, &mut intake);
        intake
    }

    fn take(&mut self, reply: Reply, now: u64, intake: &mut Intake) {
        let Some(reply) = HandedIn::new(reply, now) else {
            intake.for_a_friend += 1;
            return;
        };
        if !intake.classes.contains(&reply.class) {
            intake.classes.push(reply.class.clone());
        }
        match self.file(reply.clone(), ClassTable::MAX_REPLIES) {
            Filed::Added => intake.added.push(reply.item()),
            Filed::Known => intake.known += 1,
            Filed::Full => intake.turned_away += 1,
        }
    }

    fn file(&mut self, reply: HandedIn, room: usize) -> Filed {
        let found = self.tables.iter().position(|t| t.class == reply.class);
        let index = found.unwrap_or_else(|| {
            self.tables.push(ClassTable::new(reply.class));
            self.tables.len() - 1
        });
        let table = &mut self.tables[index];
        if table.pupils.contains_key(&reply.id) {
            return Filed::Known;
        }
        if table.count() >= room {
            return Filed::Full;
        }
        let (id, name, attempts) = (reply.id, reply.name, reply.attempts);
        table.pupils.insert(id, Pupil { id, name, attempts });
        table.received = table.received.max(reply.received);
        Filed::Added
    }

    /// Every class that has a reply, the one with the latest first.
    pub fn tables(&self) -> Vec<&ClassTable> {
        let mut tables: Vec<&ClassTable> = self.tables.iter().collect();
        tables.sort_by_cached_key(|table| std::cmp::Reverse(table.received));
        tables
    }

    pub fn table(&self, class: &ClassLink) -> Option<&ClassTable> {
        self.tables.iter().find(|table| table.class == *class)
    }

    pub fn erase(&mut self, class: &ClassLink) {
        self.tables.retain(|table| table.class != *class);
    }
}
