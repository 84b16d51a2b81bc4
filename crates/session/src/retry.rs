//! A second try at a reviewed round. It lives at an address of its own, which ends in `#retry-TAG`.

use std::rc::Rc;

use hunch_formats::{Link, Mode, Origin, Played, Setup, Sitting, Source, Stage};
use hunch_rules::{Host, Move, Round};

use crate::series::{Purpose, Series};
use crate::{Notes, Session, Shelf, Shelves, Slot, World};

pub const FRAGMENT: &str = "#retry";
/// Has a class go on to its next round as it opens.
pub const GO_ON: &str = "#next";

/// `tag` tells it from other second tries with the same settings.
pub fn slot(link: Rc<Link>, tag: &str) -> Slot<Session> {
    let (key, purpose) = (format!("retry{tag}.{}", link.query()), Purpose::Retry);
    Slot::new(Series { link, key, purpose })
}

/// Saves `retry`, and gives its address. It leads back to the `class` with this query, if any.
pub fn open(
    retry: Session,
    class: Option<&str>,
    shelves: &mut dyn Shelves,
    world: &mut dyn World,
) -> String {
    let (link, tag) = (retry.link().clone(), format!("-{}", world.roll()));
    slot(link.clone(), &tag).put(retry, shelves, world);
    if let Some(class) = class {
        for shelf in [Shelf::Page, Shelf::Tab] {
            shelves.set(shelf, &format!("hunch.class{FRAGMENT}{tag}"), class);
        }
    }
    format!("{}{FRAGMENT}{tag}", link.query())
}

/// The query of the class that the second try at `fragment` leads back to.
pub fn class_of(fragment: &str, shelves: &dyn Shelves) -> Option<String> {
    let key = format!("hunch.class{fragment}");
    let query = (shelves.get(Shelf::Page, &key)).or_else(|| shelves.get(Shelf::Tab, &key))?;
    Some(query.trim_start_matches('?').to_owned())
}

impl Session {
    /// A second try at `played`, from before the turn at `index`. There is none where no secret fits.
    pub fn retry(played: &Played, index: usize, hints: bool, world: &dyn World) -> Option<Self> {
        let (host, source) = match played.round.host() {
            Host::Adversary => (Host::Adversary, Source::Adversary),
            _ => (Host::Secret(played.round.secret()?), Source::Random),
        };
        let mut round = Round::new(played.round.settings(), host);
        for turn in played.round.turns().get(..index)? {
            // Strict play refuses a guess that rested on an answer since corrected. It is left out.
            round.apply(Move::Guess(turn.guess)).ok();
        }
        let retry = Played {
            mode: if played.mode == Mode::Duel {
                Mode::Solo
            } else {
                played.mode
            },
            round,
            origin: Origin::Retry,
            hinted: false,
            began: world.now().today,
        };
        let link = Link {
            setup: Setup {
                hints,
                ..retry.setup()
            },
            source,
        };
        let is_open = !retry.round.status().is_over();
        is_open.then(|| {
            Self::resume(
                Rc::new(link),
                Sitting::new(Stage::Play(retry)),
                Notes::default(),
            )
        })
    }
}
