//! The command line, read as the link that says the same.

use hunch_formats::{Day, Fields, Link};
use hunch_text::{Message, links, msg};
use lexopt::{Arg, Parser};

const WITH_VALUE: [&str; 7] = ["mode", "min", "max", "length", "digits", "guesses", "seed"];
const SWITCHES: [&str; 2] = ["repeats", "strict"];

pub enum Wish {
    Play(Link),
    Help,
}

pub fn read(mut parser: Parser, today: Day) -> Result<Wish, Message> {
    let mut fields = Fields::default();
    let unknown = |option: String| msg!("terminal-unknown-option", option = option);
    while let Ok(Some(argument)) = parser.next() {
        let (name, value) = match argument {
            Arg::Long("help") | Arg::Short('h') => return Ok(Wish::Help),
            Arg::Long(name) if WITH_VALUE.contains(&name) => (name.to_owned(), parser.value().ok()),
            Arg::Long(name) if SWITCHES.contains(&name) => {
                (name.to_owned(), parser.optional_value())
            }
            Arg::Value(secret) => ("secret".to_owned(), Some(secret)),
            Arg::Short(digit @ '0'..='9') => {
                let rest = parser.optional_value().unwrap_or_default();
                (
                    "secret".to_owned(),
                    Some(format!("-{digit}{}", rest.display()).into()),
                )
            }
            Arg::Long(name) => return Err(unknown(format!("--{name}"))),
            Arg::Short(letter) => return Err(unknown(format!("-{letter}"))),
        };
        fields.put(&name, &value.unwrap_or_default().display());
    }
    Link::parse(&fields.encode(), today)
        .map(Wish::Play)
        .map_err(|error| links::refusal(&error))
}
