use hunch_formats::dice::Dice;
use hunch_formats::{Day, Link};
use hunch_session::{
    Action, Game, Kept, MemoryShelves, Moment, Post, Refusal, Route, Series, Session, Shelf,
    Shelves, Slot, Trouble, World,
};

/// A seeded world whose clock stands still.
#[derive(Clone, Debug)]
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

pub fn link(query: &str) -> Link {
    Link::parse(query, at(25, 12).1.today).unwrap()
}

pub fn route(address: &str) -> Route {
    Route::parse(address, at(25, 12).1.today).unwrap()
}

pub fn slot<G: Game<Link = Series>>(address: &str) -> Slot<G> {
    Slot::new(Series::at(&route(address)).unwrap())
}

/// The addresses that Home lists.
pub fn listed(shelves: &dyn Shelves) -> Vec<String> {
    let games = hunch_session::saves::under_way(shelves, at(25, 12).1.today);
    games
        .into_iter()
        .map(|game| game.route.to_string())
        .collect()
}

pub fn open(query: &str) -> Session {
    Session::start(&Series::of(link(query)), &mut at(25, 12))
}

pub fn enter(text: &str) -> Action {
    Action::Enter(text.to_owned())
}

pub fn try_to<G: Game>(session: &G, action: G::Action) -> Result<G, Refusal> {
    session.apply(action, &mut at(25, 12))
}

pub fn after<G: Game>(session: &G, actions: impl IntoIterator<Item = G::Action>) -> G {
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
pub struct Tab<G: Game = Session> {
    pub slot: Slot<G>,
    pub game: G,
    pub trouble: Option<Trouble>,
    pub results: Vec<Post>,
    pub own: MemoryShelves,
    pub world: Still,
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
        Self::on(slot(query), browser, &mut at(25, 12))
    }

    pub fn guesses(&self) -> Vec<String> {
        self.game
            .turns()
            .iter()
            .map(|turn| turn.guess.to_string())
            .collect()
    }
}

impl<G: Game> Tab<G> {
    pub fn on(slot: Slot<G>, browser: &mut MemoryShelves, world: &mut Still) -> Self {
        let (mut own, mut world) = (MemoryShelves::default(), world.clone());
        // Each tab rolls its own dice.
        world.0 = Dice::new(format!("{browser:?}{world:?}").as_bytes());
        let Kept {
            game,
            trouble,
            results,
        } = slot.open(&mut Both(&mut own, browser), &mut world);
        Self {
            slot,
            game,
            trouble,
            results,
            own,
            world,
        }
    }

    pub fn reload(&mut self, browser: &mut MemoryShelves) {
        for key in self.own.keys(Shelf::Page) {
            self.own.remove(Shelf::Page, &key);
        }
        self.game = self
            .slot
            .open(&mut Both(&mut self.own, browser), &mut self.world)
            .game;
    }

    /// The player comes back to it from another tab.
    pub fn show(&mut self, browser: &mut MemoryShelves) {
        if let Some(newer) =
            self.slot
                .newer(&self.game, &Both(&mut self.own, browser), &mut self.world)
        {
            self.game = newer;
        }
    }

    pub fn through_door(&mut self, browser: &mut MemoryShelves) {
        self.slot.store.make_way(&mut Both(&mut self.own, browser));
        self.reload(browser);
    }

    pub fn try_to(
        &mut self,
        action: G::Action,
        browser: &mut MemoryShelves,
    ) -> Result<(), Refusal> {
        let kept = self.slot.apply(
            &self.game,
            action,
            &mut Both(&mut self.own, browser),
            &mut self.world,
        )?;
        (self.game, self.trouble) = (kept.game, kept.trouble);
        self.results.extend(kept.results);
        Ok(())
    }

    pub fn act(
        &mut self,
        actions: impl IntoIterator<Item = G::Action>,
        browser: &mut MemoryShelves,
    ) {
        actions
            .into_iter()
            .for_each(|action| self.try_to(action, browser).unwrap());
    }
}
