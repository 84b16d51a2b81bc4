//! What the address asks for.

use std::rc::Rc;

use hunch_formats::{Day, Link, Mode, Origin, Played, Source};
use hunch_rules::{Host, Move, Round};

use crate::browser::{address, clock};
use crate::sitting::Slot;

/// Sets a round that was taken up from a review apart from the one that its link has going.
const RETRY: &str = "#retry";

#[derive(Clone, PartialEq)]
pub struct Route {
    pub link: Rc<Link>,
    pub retry: bool,
}

impl Route {
    /// The route of the address, or why its link is refused.
    pub fn current() -> Result<Self, String> {
        let held_day = address::note().and_then(|note| Day::parse(&note));
        let link = Link::parse(&address::query(), held_day.unwrap_or_else(clock::today));
        Ok(Self {
            link: Rc::new(link.map_err(|error| hunch_text::refusal::link(&error))?),
            retry: address::fragment() == RETRY,
        })
    }

    /// Keeps this address on `day` through a reload, so that midnight takes no round away.
    pub fn hold_day(day: Option<Day>) {
        address::set_note(&day.map(|day| day.to_string()).unwrap_or_default());
    }

    /// Sets up `played` as it stood before the turn at `index`, and gives the query that opens it.
    pub fn prepare_retry(played: &Played, index: usize) -> Option<String> {
        let (host, source) = match played.round.host() {
            Host::Adversary => (Host::Adversary, Source::Adversary),
            _ => (Host::Secret(played.round.secret()?), Source::Random),
        };
        let mut round = Round::new(played.round.settings(), host);
        for turn in played.round.turns().get(..index)? {
            round.apply(Move::Guess(turn.guess)).ok()?;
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
            began: clock::today(),
        };
        let link = Rc::new(Link {
            setup: retry.setup(),
            source,
        });
        let query = link.query() + RETRY;
        Slot::of(&Self { link, retry: true }).start_with(retry);
        Some(query)
    }
}
