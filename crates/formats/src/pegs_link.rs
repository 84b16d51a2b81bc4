//! `mode=pegs`: a short way to write a link to the code game with `repeats`, drawn with pegs.

use hunch_rules::Board;

use crate::{Fields, LinkError, Mode, Pieces, Problem, Setup};

const USUAL_COLOURS: u8 = 6;
/// What means the same as in Bulls and Cows.
const ALIKE: [&str; 6] = ["length", "guesses", "strict", "hints", "host", "seed"];
const FOREIGN: [&str; 6] = ["digits", "repeats", "min", "max", "c", "daily"];

/// The parameters of Bulls and Cows that mean the same as those `given`.
pub fn spell_out(given: &Fields) -> Result<Fields, LinkError> {
    given.refuse_any(&FOREIGN, Problem::NotInGame(Mode::Bulls))?;
    let colours = given.number("colours", 2, Pieces::COLOURS.into())?;
    let mut fields = Fields::parse("mode=bulls&repeats&look=pegs");
    fields.put("digits", &colours.unwrap_or(USUAL_COLOURS.into()));
    if given.get("guesses").is_none() {
        fields.put("guesses", &Pieces::USUAL_GUESSES);
    }
    for (name, value) in &given.0 {
        if name == "secret" || ALIKE.contains(&name.as_str()) {
            fields.put(name, value);
        }
    }
    Ok(fields)
}

/// The short form of the parameters `spelled` of a game of `setup`, less its secrets, if it has one.
pub fn shorten(setup: Setup, spelled: &Fields) -> Option<Fields> {
    let (Pieces::Pegs, Board::Codes(shape)) = (setup.pieces, setup.settings.board) else {
        return None;
    };
    let budget = setup
        .settings
        .budget
        .filter(|_| shape.repeats() && spelled.get("c").is_none())?;
    let mut fields = Fields::parse("mode=pegs");
    if shape.digits() != USUAL_COLOURS {
        fields.put("colours", &shape.digits());
    }
    for (name, value) in &spelled.0 {
        if ALIKE.contains(&name.as_str()) && (name != "guesses" || budget != Pieces::USUAL_GUESSES)
        {
            fields.put(name, value);
        }
    }
    Some(fields)
}
