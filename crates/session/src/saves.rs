//! All the saves on the shelves: the one behind an address, those under way, and those that Erase takes.

use std::rc::Rc;

use hunch_formats::together::{Content, Reply};
use hunch_formats::{Day, Mode};

use crate::duel::Duel;
use crate::fib::OneFib;
use crate::puzzle::{self, Climb, DailyLock, Puzzles};
use crate::store::PREFIX;
use crate::together::device::{HANDED_IN, PUPIL};
use crate::together::friends::{self, OWN_BOARD};
use crate::together::letters::{OPENED, SENT, is_awaited};
use crate::together::{ClassRun, Friend, Match, NAME_KEY};
use crate::you_hide::YouHide;
use crate::{
    Game, MemoryShelves, Route, Series, Session, Shelf, Shelves, Slot, Standing, Store,
    step_opened_from,
};

/// Before the address of a game. It holds the number of the step that the game was last opened from.
const STEP: &str = "hunch.step.";

/// A game of any kind.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyGame {
    Rounds(Rc<Session>),
    Duel(Duel),
    YouHide(YouHide),
    Class(ClassRun),
    Fib(OneFib),
    Match(Match),
    Puzzles(Puzzles),
    Lock(DailyLock),
    Climb(Climb),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    /// The address that goes on with it.
    pub route: Route,
    pub game: AnyGame,
    pub store: Store,
    standing: Standing,
    /// When its last move was made, in milliseconds since 1970.
    moved: u64,
}

impl Saved {
    /// The saved game that `route` opens, if there is one.
    pub fn at(route: &Route, shelves: &dyn Shelves) -> Option<Self> {
        let series = match route {
            Route::Class(class, _) => {
                return Self::find(route, Slot::new(class.clone()), AnyGame::Class, shelves);
            }
            Route::Fib(link) => {
                return Self::find(route, Slot::new(link.clone()), AnyGame::Fib, shelves);
            }
            Route::Match(link) => {
                return Self::find(route, Slot::new(*link), AnyGame::Match, shelves);
            }
            Route::Puzzle(link) => {
                return Self::find(
                    route,
                    puzzle::slot(&link.source, shelves).ok()?,
                    AnyGame::Puzzles,
                    shelves,
                );
            }
            Route::Lock(link) => {
                return Self::find(route, Slot::new(link.day), AnyGame::Lock, shelves);
            }
            Route::Climb => return Self::find(route, Slot::new(()), AnyGame::Climb, shelves),
            Route::YouHide(_) => {
                return Self::find(
                    route,
                    Slot::new(Series::at(route)?),
                    AnyGame::YouHide,
                    shelves,
                );
            }
            Route::Rounds(_) | Route::Retry(..) | Route::Duel(_) | Route::Challenge(..) => {
                Series::at(route)?
            }
            Route::Reply(link) => match link.reply().ok()? {
                Reply {
                    id,
                    content: Content::Challenge(exchange),
                    ..
                } => friends::series(id, &exchange)?,
                _ => return None,
            },
            Route::Home
            | Route::Learn(_)
            | Route::Analyse(_)
            | Route::Results(_)
            | Route::Teachers
            | Route::Presenter(_)
            | Route::Worksheet(_) => return None,
        };
        match series.link.setup.mode {
            Mode::Duel => Self::find(route, Slot::new(series), AnyGame::Duel, shelves),
            _ => Self::find(
                route,
                Slot::new(series),
                |it| AnyGame::Rounds(Rc::new(it)),
                shelves,
            ),
        }
    }

    fn find<G: Game>(
        route: &Route,
        slot: Slot<G>,
        wrap: fn(G) -> AnyGame,
        shelves: &dyn Shelves,
    ) -> Option<Self> {
        let (game, moved) = slot.find(None, shelves)?;
        Some(Self {
            route: route.clone(),
            standing: game.standing(),
            game: wrap(game),
            store: slot.store,
            moved,
        })
    }

    /// Its round, if it has one. A class's is its pupil's alone, and is not handed out.
    pub fn session(&self) -> Option<&Rc<Session>> {
        match &self.game {
            AnyGame::Rounds(session) | AnyGame::YouHide(YouHide { session }) => Some(session),
            AnyGame::Duel(duel) => duel.session(),
            _ => None,
        }
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Where it goes on: its route, with the step that it was opened from.
    pub fn address(&self, shelves: &dyn Shelves) -> String {
        let mut address = self.route.to_string();
        if let Some(step) = shelves.kept(&format!("{STEP}{address}")) {
            address += &format!("&step={step}");
        }
        address.trim_start_matches('&').to_owned()
    }

    /// The friend who waits for its reply, if one does.
    pub fn waiting_friend(&self, shelves: &dyn Shelves) -> Option<Friend> {
        Some(Friend::at(&self.route)).filter(|friend| {
            self.session()
                .is_some_and(|it| is_awaited(friend, it, shelves))
        })
    }

    fn goes_on(&self, shelves: &dyn Shelves) -> bool {
        self.standing == Standing::UnderWay || self.waiting_friend(shelves).is_some()
    }
}

/// The games that this tab can go on with, the latest first. Second tries are not among them.
pub fn under_way(shelves: &dyn Shelves, today: Day) -> Vec<Saved> {
    let mut listed: Vec<Saved> = Vec::new();
    for key in Shelf::ALL.into_iter().flat_map(|shelf| shelves.keys(shelf)) {
        if let Some(mut saved) = saved_under(&key, shelves, shelves, today)
            && saved.goes_on(shelves)
            && !matches!(saved.route, Route::Retry(..))
            && !saved.store.is_put_away(shelves)
            && listed.iter().all(|other| other.store != saved.store)
        {
            // Until the round has begun, a reply has the last one's result to show.
            if let Route::Reply(link) = &mut saved.route {
                link.plays = saved.standing != Standing::Untouched;
            }
            listed.insert(
                listed.partition_point(|other| other.moved >= saved.moved),
                saved,
            );
        }
    }
    listed
}

/// Removes finished games, dailies among them, and what was kept for friends and teachers.
pub fn erase_finished(shelves: &mut dyn Shelves, today: Day) {
    const FOR_OTHERS: [&str; 7] = [NAME_KEY, OWN_BOARD, SENT, OPENED, HANDED_IN, PUPIL, STEP];
    // All are judged first: once it is forgotten that a reply was sent, its friend would seem to wait.
    let goes = |shelf: Shelf, key: &str| {
        // Each shelf is judged alone, since practice in this tab hides the result that it followed.
        let mut alone = MemoryShelves::default();
        let save = key.replacen(OPENED, PREFIX, 1);
        alone.set(shelf, &save, &shelves.get(shelf, &save).unwrap_or_default());
        match saved_under(&save, shelves, &alone, today) {
            Some(saved) if matches!(saved.route, Route::Reply(_)) => !saved.goes_on(shelves),
            Some(saved) => saved.standing == Standing::Finished,
            None => FOR_OTHERS.iter().any(|start| key.starts_with(start)),
        }
    };
    let going = Shelf::ALL.map(|shelf| {
        (
            shelf,
            Vec::from_iter(
                shelves
                    .keys(shelf)
                    .into_iter()
                    .filter(|key| goes(shelf, key)),
            ),
        )
    });
    for (shelf, keys) in going {
        keys.iter().for_each(|key| shelves.remove(shelf, key));
    }
}

/// The game that is saved under `key` `among` some shelves, at the address that opened it.
fn saved_under(key: &str, shelves: &dyn Shelves, among: &dyn Shelves, today: Day) -> Option<Saved> {
    let name = key.strip_prefix(PREFIX)?;
    let address = match (
        shelves.get(Shelf::Browser, &format!("{OPENED}{name}")),
        name.split_once('.'),
    ) {
        (Some(address), _) => address,
        (_, Some(("puzzle", source))) => format!("mode=puzzle&{source}"),
        (_, Some((tag, query))) if tag.starts_with("retry") => format!("{query}#{tag}"),
        _ => name.to_owned(),
    };
    Saved::at(&Route::parse(&address, today).ok()?, among).filter(|saved| saved.store.0 == key)
}

/// Has `route` open on a game to play, and not on the result of the last one. A daily keeps its result.
pub fn make_way(route: &Route, shelves: &mut dyn Shelves) {
    if let Some(saved) = Saved::at(route, shelves) {
        saved.store.make_way(shelves);
    }
}

/// Makes way for a link to `address`, and notes for Home whether that leads there from a step.
pub fn enter(address: &str, today: Day, shelves: &mut dyn Shelves) {
    let Ok(route) = Route::parse(address, today) else {
        return;
    };
    make_way(&route, shelves);
    let key = format!("{STEP}{route}");
    match step_opened_from(address, today) {
        Some(index) => shelves.keep(&key, &(index + 1).to_string()),
        None => (Shelf::ALL.into_iter()).for_each(|shelf| shelves.remove(shelf, &key)),
    }
}
