use std::rc::Rc;

use hunch_formats::{Link, Mode, Origin, Played, Setup, Sitting, Source, Stage};
use hunch_rules::{Host, Move, Round};

use crate::{Notes, Session, World};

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
