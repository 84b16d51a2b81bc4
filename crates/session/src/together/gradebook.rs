//! A teacher's classes, and how replies get into them.

use hunch_formats::together::{ClassLink, ClassNotes, HandedIn, PasteTooLong, Reply, find_replies};
use hunch_formats::{Item, Problem};

use super::{ClassTable, Edit, Pupil};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gradebook {
    tables: Vec<ClassTable>,
    /// How many stored items could not be read.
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
    /// From replies and from notes on classes, in any order.
    pub fn of_items(items: &[Item]) -> Self {
        let mut book = Self::default();
        for item in items {
            let filed = match item.kind.as_str() {
                ClassNotes::KIND => ClassNotes::of_item(item).map(|notes| book.note(notes)),
                // An import can overfill a class, and what is stored is never dropped.
                _ => HandedIn::of_item(item).map(|reply| _ = book.file(reply, usize::MAX)),
            };
            book.unreadable += usize::from(filed.is_err());
        }
        book
    }

    fn note(&mut self, notes: ClassNotes) {
        let table = self.table_for(&notes.class);
        if notes.changed >= table.notes.changed {
            table.notes = ClassNotes {
                class: table.class().clone(),
                ..notes
            };
        }
    }

    /// Makes `edit` at the time `now`, and gives the item that keeps it.
    pub fn edit(&mut self, class: &ClassLink, edit: Edit, now: u64) -> Item {
        let table = self.table_for(class);
        table.edit(edit);
        let notes = &mut table.notes;
        // Later than the last change, even by a clock that was put back.
        notes.changed = now.max(notes.changed.saturating_add(1));
        notes.item()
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

    fn table_for(&mut self, class: &ClassLink) -> &mut ClassTable {
        let found = self.tables.iter().position(|table| table.is_of(class));
        let index = found.unwrap_or_else(|| {
            self.tables.push(ClassTable::new(class.clone()));
            self.tables.len() - 1
        });
        // Version 0.3.0 kept a reply without its pieces, and the class's notes with them.
        if class.pieces() > self.tables[index].pieces() {
            self.tables[index].notes.class = class.clone();
        }
        &mut self.tables[index]
    }

    fn file(&mut self, reply: HandedIn, room: usize) -> Filed {
        let table = self.table_for(&reply.class);
        if table.pupils.contains_key(&reply.id) {
            return Filed::Known;
        }
        if table.count() >= room {
            return Filed::Full;
        }
        table.pupils.insert(reply.id, Pupil::new(reply));
        Filed::Added
    }

    /// Every class, the one with the latest reply first.
    pub fn tables(&self) -> Vec<&ClassTable> {
        let mut tables: Vec<&ClassTable> = self.tables.iter().collect();
        tables.sort_by_cached_key(|table| std::cmp::Reverse(table.received()));
        tables
    }

    pub fn table(&self, class: &ClassLink) -> Option<&ClassTable> {
        self.tables.iter().find(|table| table.is_of(class))
    }

    pub fn erase(&mut self, class: &ClassLink) {
        self.tables.retain(|table| !table.is_of(class));
    }
}
