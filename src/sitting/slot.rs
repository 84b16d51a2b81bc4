//! Where a link's sitting is kept.

use std::cell::RefCell;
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
            link,
        }
    }

    pub fn start_with(&self, played: Played) {
        self.save(&Sitting::new(Stage::Play(played)));
    }

    pub fn load(&self) -> Option<Sitting> {
        let read = |text: Option<String>| Sitting::decode(&text?, &self.link).ok();
        let own = read(self.remembered().or_else(|| Shelf::Tab.get(&self.key)));
        let shared = || read(Shelf::Browser.get(&self.key).filter(|_| self.lasting));
        match own {
            // Another tab may have used the day's try.
            Some(own) if self.daily && own.number == 0 => shared()
                .filter(|shared| shared.stamp.is_some())
                .or(Some(own)),
            own => own.or_else(shared),
        }
    }

    /// Saves `sitting`, and gives what the player should know about that.
    pub fn save(&self, sitting: &Sitting) -> Option<&'static str> {
        let (text, last) = (sitting.encode(), self.remembered());
        let mut notice = self.write(Shelf::Tab, &text, last.as_deref());
        if self.lasting && !(self.daily && sitting.number > 0) {
            notice = self
                .write(Shelf::Browser, &text, last.as_deref())
                .or(notice);
        }
        MEMORY.with_borrow_mut(|memory| {
            memory.retain(|entry| entry.0 != self.key);
            memory.push((self.key.clone(), text));
        });
        notice
    }

    fn remembered(&self) -> Option<String> {
        MEMORY
            .with_borrow(|memory| Some(memory.iter().find(|entry| entry.0 == self.key)?.1.clone()))
    }

    /// Looks at what is there first, unless it is this page's own `last` save.
    fn write(&self, shelf: Shelf, text: &str, last: Option<&str>) -> Option<&'static str> {
        let mut notice = None;
        if let Some(found) = shelf
            .get(&self.key)
            .filter(|found| Some(found.as_str()) != last)
        {
            match Sitting::decode(&found, &self.link) {
                Ok(other) if self.daily && shelf == Shelf::Browser && other.stamp.is_some() => {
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
