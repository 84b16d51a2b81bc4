//! The three games in a terminal, on the same session and messages as the page.

mod console;
mod dialogue;
mod options;

use std::process::ExitCode;

use hunch_formats::Day;
use hunch_session::{Moment, World};
use hunch_text::{Catalogue, English, msg};

use console::Console;
use options::Wish;

/// Nothing is saved and there is no daily here, so the time does not matter.
const ANY_TIME: Moment = Moment {
    millis: 0,
    today: Day::FIRST_DAILY,
    hour: 0,
};

struct Machine;

impl World for Machine {
    fn now(&self) -> Moment {
        ANY_TIME
    }

    fn roll(&mut self) -> u32 {
        getrandom::u32().expect("the system has entropy")
    }
}

fn main() -> ExitCode {
    let mut console = Console::default();
    // The end of input and a closed pipe both end play quietly.
    let _ = match options::read(lexopt::Parser::from_env(), ANY_TIME.today) {
        Ok(Wish::Play(link)) => dialogue::play(link, &mut console, &mut Machine),
        Ok(Wish::Help) => console.line(&msg!("terminal-usage")),
        Err(why) => {
            eprintln!("hunch-terminal: {}", English::default().say(&why));
            return ExitCode::from(2);
        }
    };
    ExitCode::SUCCESS
}
