//! Where a link's sitting is kept.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use hunch_formats::{Link, Played, SaveError, Sitting, Source, Stage};
use hunch_text::saving;

use crate::browser::entropy;
use crate::browser::storage::Shelf;
use crate::route::Route;

thread_local! {
    /// Each key's latest save. Back and Forward lose no round even when nothing can be stored.
    static MEMORY: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

pub struct Slot {
    link: Rc<Link>,
    key: String,
    /// Whether the sitting outlasts its tab.
    lasting: bool,
    daily: bool,
    /// The first save only records what was opened.
    has_saved: Cell<bool>,
}

impl Slot {
    pub fn of(route: &Route) -> Self {
        let link = route.link.clone();
        let (name, lasting) = match link.source {
            _ if route.retry => (format!("retry.{}", link.query()), false),
            // One try a day, whatever switches the link has.
            Source::Daily(day) => (format!("daily={day}"), true),
            Source::Random | Source::Adversary | Source::Player => (link.query(), true),
            Source::Secrets(_) | Source::Seed(_) | Source::Challenge(_) => (link.query(), false),
        };
        Self {
            key: format!("hunch.sitting.{name}"),
            lasting,
            daily: matches!(link.source, Source::Daily(_)),
            has_saved: Cell::new(false),
            link,
        }
    }

    pub fn start_with(&self, played: Played) {
        self.save(&Sitting::new(Stage::Play(played)));
    }

    pub fn load(&self) -> Option<Sitting> {
        match self.own() {
            Some(own) if self.daily && own.number == 0 => self
                .shared()
                .filter(|shared| has_used_more_of_the_try(shared, &own))
                .or(Some(own)),
            own => own.or_else(|| self.shared()),
        }
    }

    /// Makes way for a first round, if the last has ended or a secret is set anew.
    pub fn start_over(&self) {
        let set_anew = matches!(self.link.source, Source::Secrets(_));
        let is_idle = |sitting: Sitting| set_anew || sitting.stamp.is_some();
        if self.own().is_some_and(is_idle) {
            self.forget_own();
        }
        if self.shared().is_some_and(is_idle) {
            Shelf::Browser.remove(&self.key);
        }
    }

    /// Goes back from the practice after a daily to its result, unless a round is under way.
    pub fn leave_practice(&self) {
        let is_idle = |own: Sitting| own.number > 0 && !own.is_under_way();
        if self.daily && self.own().is_some_and(is_idle) && self.shared().is_some() {
            self.forget_own();
        }
    }

    fn own(&self) -> Option<Sitting> {
        self.read(self.remembered().or_else(|| Shelf::Tab.get(&self.key))?)
    }

    fn shared(&self) -> Option<Sitting> {
        self.read(self.lasting.then(|| Shelf::Browser.get(&self.key))??)
    }

    fn read(&self, text: String) -> Option<Sitting> {
        Sitting::decode(&text, &self.link).ok()
    }

    fn forget_own(&self) {
        self.remember(None);
        Shelf::Tab.remove(&self.key);
    }

    /// Saves `sitting`, and gives what the player should know about that.
    pub fn save(&self, sitting: &Sitting) -> Option<&'static str> {
        let (text, last) = (sitting.encode(), self.remembered());
        let write = |shelf: Shelf| self.write(shelf, sitting, &text, last.as_deref());
        let mut notice = write(Shelf::Tab);
        // A daily's result stays, whatever follows it.
        if self.lasting && !(self.daily && (sitting.number > 0 || sitting.stopped)) {
            notice = write(Shelf::Browser).or(notice);
        }
        self.remember(Some(text));
        self.has_saved.set(true);
        notice
    }

    fn remember(&self, text: Option<String>) {
        MEMORY.with_borrow_mut(|memory| {
            memory.retain(|entry| entry.0 != self.key);
            if let Some(text) = text {
                memory.push((self.key.clone(), text));
            }
        });
    }

    fn remembered(&self) -> Option<String> {
        MEMORY
            .with_borrow(|memory| Some(memory.iter().find(|entry| entry.0 == self.key)?.1.clone()))
    }

    /// Whether the save of another tab stays. Reloading or stopping an old tab is no play.
    fn yields_to(&self, other: &Sitting, own: &Sitting) -> bool {
        !self.has_saved.get() || own.stopped || (self.daily && has_used_more_of_the_try(other, own))
    }

    /// Looks at what is there first, unless it is this page's own `last` save.
    fn write(
        &self,
        shelf: Shelf,
        sitting: &Sitting,
        text: &str,
        last: Option<&str>,
    ) -> Option<&'static str> {
        let mut notice = None;
        if let Some(found) = shelf
            .get(&self.key)
            .filter(|found| Some(found.as_str()) != last)
        {
            match Sitting::decode(&found, &self.link) {
                Ok(other) if shelf == Shelf::Browser && self.yields_to(&other, sitting) => {
                    return None;
                }
                Ok(_) => {}
                Err(SaveError::Newer) => return Some(saving::NEWER),
                Err(SaveError::Damaged(_)) => {
                    let aside = format!("hunch.damaged.{}.{}", entropy::roll(), self.key);
                    if !Shelf::Browser.set(&aside, &found) {
                        return Some(saving::LEFT_DAMAGED);
                    }
                    notice = Some(saving::SET_ASIDE);
                }
            }
        }
        if shelf.set(&self.key, text) {
            notice
        } else {
            Some(saving::ROUND_UNSAVED)
        }
    }
}

/// Whether a save of the daily stands over another tab's. The first to end does, and until then the
/// one that knows more.
fn has_used_more_of_the_try(save: &Sitting, other: &Sitting) -> bool {
    let used = |sitting: &Sitting| {
        let played = sitting.played()?;
        Some((played.round.turns().len(), played.hinted))
    };
    save.stamp.is_some() || (other.stamp.is_none() && used(save) > used(other))
}
