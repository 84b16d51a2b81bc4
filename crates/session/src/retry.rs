//! A second try at a reviewed round. It lives at an address of its own, which ends in `#retry-TAG`.

use hunch_formats::{Link, Mode, Origin, Played, Setup, Source};
use hunch_rules::{Host, Move, Round};

use crate::{Route, Series, Session, Shelves, Slot, World};

/// Saves a second try at `played`, from before the turn at `index`, and gives its address. There is
/// none where no secret fits.
pub fn open(
    played: &Played,
    index: usize,
    hints: bool,
    shelves: &mut dyn Shelves,
    world: &mut dyn World,
) -> Option<Route> {
    let (host, source) = match played.round.host() {
        Host::Adversary => (Host::Adversary, Source::Adversary),
        _ => (Host::Secret(played.round.secret()?), Source::Random),
    };
    let mut round = Round::new(played.round.settings(), host);
    for turn in played.round.turns().get(..index)? {
        // Strict play refuses a guess that rested on an answer since corrected. It is left out.
        round.apply(Move::Guess(turn.guess)).ok();
    }
    if round.status().is_over() {
        return None;
    }
    let mode = if played.mode == Mode::Duel {
        Mode::Solo
    } else {
        played.mode
    };
    let setup = Setup {
        mode,
        hints,
        ..played.setup()
    };
    let route = Route::Retry(Link { setup, source }, format!("-{}", world.roll()));
    let series = Series::at(&route)?;
    let mut retry = Session::begin(series.link.clone(), 0, round, world);
    retry.played.origin = Origin::Retry;
    Slot::new(series).put(retry, shelves, world);
    Some(route)
}
