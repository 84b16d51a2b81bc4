//! How a round begins.

use hunch_formats::{Link, Mode, Played, Stage, dice};
use hunch_rules::{Host, Round, Settings};

use crate::World;

/// The first stage of round `number`.
pub fn deal(link: &Link, number: u32, world: &mut dyn World) -> Stage {
    let settings = link.setup.settings;
    let host = match link.host(number).0 {
        Some(host) => host,
        None if link.setup.mode == Mode::Duel => return Stage::AskSecret,
        None => Host::Secret(dice::draw(settings.board, &mut || world.roll())),
    };
    begin(link, number, host, settings.budget, world)
}

/// The stage once it is known who answers. A duel does not begin without a budget.
pub fn begin(link: &Link, number: u32, host: Host, budget: Option<u8>, world: &dyn World) -> Stage {
    match (link.setup.mode, host, budget) {
        (Mode::Duel, Host::Secret(secret), None) => Stage::AskBudget(secret),
        (mode, ..) => Stage::Play(Played {
            mode,
            round: Round::new(
                Settings {
                    budget,
                    ..link.setup.settings
                },
                host,
            ),
            origin: link.host(number).1,
            hinted: false,
            began: world.now().today,
        }),
    }
}
