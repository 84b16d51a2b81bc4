//! Where a link's session is kept, and which tab's save wins.

use std::rc::Rc;

use hunch_formats::{Link, Origin, Played, Sitting, Source, Stage};

use crate::deal::deal;
use crate::run::Run;
use crate::{Action, Refusal, Session, Shelf, Shelves, Trouble, World};

pub(crate) const PREFIX: &str = "hunch.sitting.";

/// A session that has been saved, as far as that was possible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub session: Session,
    pub trouble: Option<Trouble>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    link: Rc<Link>,
    key: String,
    reach: Reach,
}

/// Who sees a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reach {
    Tab,
    /// This tab, for one second try.
    Retry,
    /// Every new tab takes up the round that was last played in.
    Browser,
    /// All tabs share one try.
    Daily,
    /// All tabs share one run through a challenge, or through this many rounds.
    Run(Option<u8>),
}

impl Slot {
    pub fn new(link: Rc<Link>) -> Self {
        let (name, reach) = match link.source {
            // One try a day, whatever switches the link has.
            Source::Daily(day) => (format!("daily={day}"), Reach::Daily),
            Source::Random | Source::Adversary | Source::Player => (link.query(), Reach::Browser),
            Source::Secrets(_) | Source::Seed(_) => (link.query(), Reach::Tab),
            Source::Challenge(_) => (link.query(), Reach::Run(None)),
        };
        Self {
            key: format!("{PREFIX}{name}"),
            link,
            reach,
        }
    }

    /// For a second try. `tag` tells it from others with the same settings.
    pub fn for_retry(link: Rc<Link>, tag: &str) -> Self {
        Self {
            key: format!("{PREFIX}retry{tag}.{}", link.query()),
            link,
            reach: Reach::Retry,
        }
    }

    /// For a run, which ends after `rounds` if that is given. `name` tells it from others on the same link.
    pub(crate) fn for_run(link: Rc<Link>, name: &str, rounds: Option<u8>) -> Self {
        Self {
            key: format!("{PREFIX}{name}"),
            link,
            reach: Reach::Run(rounds),
        }
    }

    pub fn link(&self) -> &Rc<Link> {
        &self.link
    }

    pub fn is_retry(&self) -> bool {
        self.reach == Reach::Retry
    }

    /// The saved session, or a new one. Opening is no play, so it replaces no other tab's save.
    pub fn open(&self, shelves: &mut dyn Shelves, world: &mut dyn World) -> Kept {
        if matches!(self.reach, Reach::Run(_)) {
            self.leave_practice(shelves);
        }
        let mut session = self
            .load(shelves)
            .unwrap_or_else(|| Session::new(self.link.clone(), world));
        if let (Reach::Run(rounds), None) = (self.reach, &session.run) {
            session.run = Some(Run::start(rounds, world));
        }
        let untouched = session.turns().is_empty() && !session.is_over();
        // Nothing about a daily is fixed before a guess, so this link's switches hold.
        if untouched
            && session.daily().is_some()
            && let (Stage::Play(dealt), Ok(played)) =
                (deal(&self.link, 0, world), session.played_mut())
        {
            played.round = dealt.round;
        }
        if let (Reach::Retry, Ok(played)) = (self.reach, session.played_mut()) {
            played.origin = Origin::Retry;
        }
        self.catch_up(&mut session, shelves);
        self.keep(session, false, shelves, world)
    }

    /// Applies `action`, in the light of what other tabs have done, and saves the result.
    pub fn apply(
        &self,
        session: &Session,
        action: Action,
        shelves: &mut dyn Shelves,
        world: &mut dyn World,
    ) -> Result<Kept, Refusal> {
        let mut session = match self.further_run(session, shelves) {
            None => session.clone(),
            Some(later) if later.sitting.number == session.sitting.number && !later.is_over() => {
                later
            }
            // The action was meant for a round that another tab has finished.
            Some(later) => return Ok(self.keep(later, false, shelves, world)),
        };
        self.catch_up(&mut session, shelves);
        let session = session.apply(action, world)?;
        session.save_pair(shelves);
        let is_play = !session.sitting.stopped;
        Ok(self.keep(session, is_play, shelves, world))
    }

    /// The session that all tabs share, if there is one.
    pub(crate) fn saved(&self, shelves: &dyn Shelves) -> Option<Session> {
        self.decode(&self.shared_text(shelves)?)
    }

    /// Makes `session` the one that opens here.
    pub fn put(&self, session: Session, shelves: &mut dyn Shelves, world: &mut dyn World) -> Kept {
        self.keep(session, true, shelves, world)
    }

    /// Makes way for a first round, if the last has ended or a secret is set anew.
    pub fn start_over(&self, shelves: &mut dyn Shelves) {
        let set_anew = matches!(self.link.source, Source::Secrets(_));
        let is_idle = |sitting: Sitting| set_anew || sitting.stamp.is_some();
        if self
            .own(shelves)
            .and_then(|text| self.read(&text))
            .is_some_and(is_idle)
        {
            self.forget_own(shelves);
        }
        if self.reach == Reach::Browser && self.shared(shelves).is_some_and(is_idle) {
            shelves.remove(Shelf::Browser, &self.key);
        }
    }

    /// Goes back from the practice after a daily or a challenge to its result, unless a round is under way.
    pub fn leave_practice(&self, shelves: &mut dyn Shelves) {
        let is_practice = |number: u32| self.link.fixed_secret(number).is_none();
        let is_idle = |own: Sitting| is_practice(own.number) && !own.is_under_way();
        if matches!(self.reach, Reach::Daily | Reach::Run(_))
            && self
                .own(shelves)
                .and_then(|text| self.read(&text))
                .is_some_and(is_idle)
            && self.shared(shelves).is_some()
        {
            self.forget_own(shelves);
        }
    }

    /// The saved session, if there is one.
    pub fn load(&self, shelves: &dyn Shelves) -> Option<Session> {
        let shared = || self.saved(shelves);
        match self.own(shelves).and_then(|text| self.decode(&text)) {
            Some(own) if self.reach == Reach::Daily && own.daily().is_some() => {
                let stands = |shared: &Session| stands_over(&shared.sitting, &own);
                shared().filter(stands).or(Some(own))
            }
            Some(own) => self.further_run(&own, shelves).or(Some(own)),
            None => shared(),
        }
    }

    /// The run of `own`, if another tab has taken it further.
    fn further_run(&self, own: &Session, shelves: &dyn Shelves) -> Option<Session> {
        let shared = own.is_in_run().then(|| self.shared_text(shelves))??;
        let is_foreign = Some(&shared) != shelves.get(Shelf::Page, &self.key).as_ref();
        let other = is_foreign.then(|| self.decode(&shared))??;
        (other.step() > own.step()).then_some(other)
    }

    fn decode(&self, text: &str) -> Option<Session> {
        let mut session = Session::decode(text, self.link.clone()).ok()?;
        if let (Reach::Run(rounds), Some(run)) = (self.reach, &mut session.run) {
            run.rounds = rounds;
        }
        Some(session)
    }

    fn catch_up(&self, session: &mut Session, shelves: &dyn Shelves) {
        session.load_pair(shelves);
        if self.reach == Reach::Daily
            && session.daily().is_some()
            && !session.is_over()
            && let Some(shared) = self.shared(shelves)
        {
            let is_second = stands_over(&shared, session);
            if let Ok(played) = session.played_mut() {
                played.hinted |= shared.played().is_some_and(|other| other.hinted);
                if is_second {
                    played.origin = Origin::Retry;
                }
            }
        }
    }

    fn keep(
        &self,
        session: Session,
        is_play: bool,
        shelves: &mut dyn Shelves,
        world: &mut dyn World,
    ) -> Kept {
        let (text, last) = (session.encode(), shelves.get(Shelf::Page, &self.key));
        let shares = match self.reach {
            Reach::Tab | Reach::Retry => false,
            Reach::Browser => true,
            // A daily's result stays, whatever follows it.
            Reach::Daily => session.daily().is_some() && !session.sitting.stopped,
            Reach::Run(_) => session.is_in_run() && !session.sitting.stopped,
        };
        let mut trouble = None;
        for shelf in [Shelf::Tab]
            .into_iter()
            .chain(shares.then_some(Shelf::Browser))
        {
            // This page's own last save needs no second look.
            let foreign = shelves
                .get(shelf, &self.key)
                .filter(|found| Some(found) != last.as_ref());
            let foreign = foreign.map(|found| Sitting::decode(&found, &self.link));
            let yields = |other: &Sitting| {
                !is_play || (self.reach == Reach::Daily && stands_over(other, &session))
            };
            if shelf == Shelf::Browser && matches!(&foreign, Some(Ok(other)) if yields(other)) {
                continue;
            }
            let unreadable = foreign.and_then(Result::err);
            trouble = shelves
                .replace(shelf, &self.key, &text, unreadable, world)
                .or(trouble);
        }
        shelves.set(Shelf::Page, &self.key, &text);
        Kept { session, trouble }
    }

    fn own(&self, shelves: &dyn Shelves) -> Option<String> {
        shelves
            .get(Shelf::Page, &self.key)
            .or_else(|| shelves.get(Shelf::Tab, &self.key))
    }

    fn shared_text(&self, shelves: &dyn Shelves) -> Option<String> {
        matches!(self.reach, Reach::Browser | Reach::Daily | Reach::Run(_))
            .then(|| shelves.get(Shelf::Browser, &self.key))?
    }

    fn shared(&self, shelves: &dyn Shelves) -> Option<Sitting> {
        self.read(&self.shared_text(shelves)?)
    }

    fn read(&self, text: &str) -> Option<Sitting> {
        Sitting::decode(text, &self.link).ok()
    }

    fn forget_own(&self, shelves: &mut dyn Shelves) {
        shelves.remove(Shelf::Page, &self.key);
        shelves.remove(Shelf::Tab, &self.key);
    }
}

/// Whether another tab's try at a daily is the first one: it has ended, or has guesses that `own` lacks.
fn stands_over(other: &Sitting, own: &Session) -> bool {
    let lacks = |played: &Played| !own.turns().starts_with(played.round.turns());
    other.stamp.is_some() || other.played().is_some_and(lacks)
}
