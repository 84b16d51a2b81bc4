use std::rc::Rc;

use hunch_formats::dice::Dice;
use hunch_formats::{Day, Link};
use hunch_session::{
    Action, MemoryShelves, Moment, Refusal, Session, Shelf, Shelves, Slot, Trouble, World,
};

/// A seeded world whose clock stands still.
#[derive(Clone)]
pub struct Still(pub Dice, pub Moment);

pub fn at(day: i32, hour: u8) -> Still {
    let today = Day::new(2026, 12, day).unwrap();
    Still(
        Dice::new(&[day as u8, hour]),
        Moment {
            millis: (day as u64 * 24 + u64::from(hour)) * 3_600_000,
            today,
            hour,
        },
    )
}

impl World for Still {
    fn now(&self) -> Moment {
        self.1
    }

    fn roll(&mut self) -> u32 {
        self.0.roll()
    }
}

pub fn link(query: &str) -> Rc<Link> {
    Rc::new(Link::parse(query, at(25, 12).1.today).unwrap())
}

pub fn open(query: &str) -> Session {
    Session::new(link(query), &mut at(25, 12))
}

pub fn enter(text: &str) -> Action {
    Action::Enter(text.to_owned())
}

pub fn try_to(session: &Session, action: Action) -> Result<Session, Refusal> {
    session.apply(action, &mut at(25, 12))
}

pub fn after(session: &Session, actions: impl IntoIterator<Item = Action>) -> Session {
    actions
        .into_iter()
        .fold(session.clone(), |session, action| {
            try_to(&session, action).unwrap()
        })
}

pub fn erase(shelves: &mut dyn Shelves) {
    hunch_session::saves::erase_finished(shelves, at(25, 12).1.today);
}

/// A tab of a browser whose shared shelf the test passes in.
pub struct Tab {
    pub slot: Slot<Session>,
    pub session: Session,
    pub trouble: Option<Trouble>,
    own: MemoryShelves,
}

pub struct Both<'a>(pub &'a mut MemoryShelves, pub &'a mut MemoryShelves);

impl Both<'_> {
    fn side(&self, shelf: Shelf) -> &MemoryShelves {
        if shelf == Shelf::Browser {
            self.1
        } else {
            self.0
        }
    }

    fn side_mut(&mut self, shelf: Shelf) -> &mut MemoryShelves {
        if shelf == Shelf::Browser {
            self.1
        } else {
            self.0
        }
    }
}

impl Shelves for Both<'_> {
    fn get(&self, shelf: Shelf, key: &str) -> Option<String> {
        self.side(shelf).get(shelf, key)
    }

    fn set(&mut self, shelf: Shelf, key: &str, text: &str) -> bool {
        self.side_mut(shelf).set(shelf, key, text)
    }

    fn remove(&mut self, shelf: Shelf, key: &str) {
        self.side_mut(shelf).remove(shelf, key);
    }

    fn keys(&self, shelf: Shelf) -> Vec<String> {
        self.side(shelf).keys(shelf)
    }
}

impl Tab {
    pub fn open(query: &str, browser: &mut MemoryShelves) -> Self {
        Self::on(Slot::of(link(query)), browser, &mut at(25, 12))
    }

    pub fn on(slot: Slot<Session>, browser: &mut MemoryShelves, world: &mut Still) -> Self {
        let mut own = MemoryShelves::default();
        let kept = slot.open(&mut Both(&mut own, browser), world);
        Self {
            slot,
            session: kept.game,
            trouble: kept.trouble,
            own,
        }
    }

    pub fn reload(&mut self, browser: &mut MemoryShelves) {
        self.own
            .keys(Shelf::Page)
            .iter()
            .for_each(|key| self.own.remove(Shelf::Page, key));
        self.session = self
            .slot
            .open(&mut Both(&mut self.own, browser), &mut at(25, 13))
            .game;
    }

    pub fn start_over(&mut self, browser: &mut MemoryShelves) {
        self.slot
            .start_over(&mut Both(&mut self.own, browser), &mut at(25, 12));
        self.reload(browser);
    }

    pub fn act(&mut self, actions: impl IntoIterator<Item = Action>, browser: &mut MemoryShelves) {
        for action in actions {
            let kept = self.slot.apply(
                &self.session,
                action,
                &mut Both(&mut self.own, browser),
                &mut at(25, 12),
            );
            let kept = kept.unwrap();
            (self.session, self.trouble) = (kept.game, kept.trouble);
        }
    }

    pub fn guesses(&self) -> Vec<String> {
        self.session
            .turns()
            .iter()
            .map(|turn| turn.guess.to_string())
            .collect()
    }
}
