//! `mode=pegs`: a short way to write a link to the code game with `repeats`, drawn with pegs.

use hunch_rules::Board;

use crate::{Day, Drawn, Fields, Link, LinkError, Mode, Pieces, Problem, Source};

const USUAL_COLOURS: i32 = 6;

/// What means the same as in Bulls and Cows.
const ALIKE: [&str; 6] = ["length", "guesses", "strict", "hints", "host", "seed"];
const FOREIGN: [&str; 6] = ["digits", "repeats", "min", "max", "c", "daily"];

impl Drawn<Link> {
    /// Reads what [`Link::parse`] reads, and `mode=pegs` and `look=pegs`.
    ///
    /// ```
    /// use hunch_formats::{Day, Drawn, Link};
    ///
    /// let pegs = Drawn::<Link>::parse("mode=pegs&secret=1123", Day::FIRST_DAILY).unwrap();
    /// assert_eq!(pegs.plain.query(), "mode=bulls&digits=6&repeats&guesses=10&secret=0012");
    /// assert_eq!(pegs.query(), "mode=pegs&secret=1123");
    /// ```
    pub fn parse(query: &str, today: Day) -> Result<Self, LinkError> {
        let fields = Fields::of_link(query)?;
        let plain = match fields.one("mode") {
            Ok(Some(mode)) if mode.eq_ignore_ascii_case("pegs") => read(&fields, today)?,
            _ => Link::parse(query, today)?,
        };
        let pieces = Pieces::read(&fields).on(plain.setup.settings.board);
        Ok(Self { plain, pieces })
    }

    /// The shortest query that opens the same game, drawn the same way.
    pub fn query(&self) -> String {
        let (plain, settings) = (self.plain.query(), self.setup.settings);
        let (Pieces::Pegs, Board::Codes(shape)) = (self.pieces, settings.board) else {
            return plain;
        };
        if !shape.repeats()
            || settings.budget.is_none()
            || matches!(self.source, Source::Challenge(_))
        {
            return self.pieces.mark(&plain);
        }
        let mut fields = Fields::default();
        fields.put("mode", &"pegs");
        if i32::from(shape.digits()) != USUAL_COLOURS {
            fields.put("colours", &shape.digits());
        }
        let is_unusual = |(name, value): &(String, String)| {
            ALIKE.contains(&name.as_str())
                && (name != "guesses" || value.parse() != Ok(Pieces::USUAL_GUESSES))
        };
        fields
            .0
            .extend(Fields::parse(&plain).0.into_iter().filter(is_unusual));
        if let Source::Secrets(secrets) = &self.source {
            let keys = |&secret| self.pieces.keys(secret);
            fields.put_list("secret", &mut secrets.iter().map(keys));
        }
        fields.encode()
    }
}

fn read(given: &Fields, today: Day) -> Result<Link, LinkError> {
    if let Some(name) = FOREIGN.iter().find(|name| given.get(name).is_some()) {
        return Err(given.refuse(name, Problem::NotInGame(Mode::Bulls)));
    }
    let colours = given.number("colours", 2, Pieces::COLOURS.into())?;
    let mut fields = Fields::parse("mode=bulls&repeats");
    fields.put("digits", &colours.unwrap_or(USUAL_COLOURS));
    fields.0.extend(
        given
            .0
            .iter()
            .filter(|field| ALIKE.contains(&field.0.as_str()))
            .cloned(),
    );
    if given.get("guesses").is_none() {
        fields.put("guesses", &Pieces::USUAL_GUESSES);
    }
    let link = Link::parse(&fields.encode(), today)?;
    if given.get("secret").is_none() {
        return Ok(link);
    }
    let (board, mut secrets) = (link.setup.settings.board, String::new());
    for keys in given.list("secret") {
        let refuse = |error| LinkError {
            name: "secret",
            value: keys.to_owned(),
            problem: Problem::NoSecret(board, error),
        };
        secrets += &(Pieces::Pegs.digits(keys, board).map_err(refuse)? + ",");
    }
    fields.put("secret", &secrets);
    Link::parse(&fields.encode(), today).map_err(|error| given.refuse(error.name, error.problem))
}
