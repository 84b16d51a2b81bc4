//! What the player can do to a worksheet.

use hunch_formats::clues::{self, Cause, MAX_CLUES, Meaning, Row};
use hunch_formats::{AnalyseLink, Pieces};
use hunch_rules::Code;

use super::{Pasted, Refusal, Worksheet, answer};

/// A row is named by its index.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// The field for pastes now holds this.
    Text(String),
    /// Adds the rows of the field's text, and empties the field.
    Paste,
    /// Takes the last paste's rows away, and puts its text back in the field.
    Undo,
    /// Answers the question: what each label counts. With no meanings, their rows wait one by one.
    Explain(Vec<Meaning>),
    /// Turns the last paste's bare numbers round.
    Swap,
    /// Adds a row, which waits for its answer.
    Add(Code),
    Guess(usize, Code),
    Answer(usize, [u8; 2]),
    Remove(usize),
    /// Removes every row, and keeps the game's settings.
    Clear,
    /// Only while there is no row.
    Pieces(Pieces),
    Places(u8),
    /// The game has the digits from the first to the second.
    Digits(u8, u8),
    /// Gives the game this colour, or takes it away.
    Colour(String),
    Repeats(bool),
}

impl Worksheet {
    pub fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        match edit {
            Edit::Text(text) => self.text = text,
            Edit::Paste if self.text.trim().is_empty() && !self.rows.is_empty() => {}
            Edit::Paste => self.paste()?,
            Edit::Undo => self.undo(),
            Edit::Explain(meanings) => self.explain(&meanings),
            Edit::Swap => {
                let pasted = self.rows.iter_mut().filter(|row| row.line > 0);
                for parts in pasted.filter_map(|row| row.parts.first_chunk_mut()) {
                    let [first, second] = parts;
                    if first.column().is_some() {
                        std::mem::swap(&mut first.meaning, &mut second.meaning);
                    }
                }
            }
            Edit::Add(_) if self.rows.len() >= MAX_CLUES => Err(too_many())?,
            Edit::Add(guess) => _ = self.add(guess),
            Edit::Guess(at, _) | Edit::Answer(at, _) | Edit::Remove(at)
                if at >= self.rows.len() => {}
            Edit::Guess(at, guess) => self.rows[at].guess = self.symbols(guess),
            Edit::Answer(at, score) => self.rows[at].parts = answer(score),
            Edit::Remove(at) => _ = self.rows.remove(at),
            Edit::Clear => (self.rows, self.pasted) = (Vec::new(), None),
            Edit::Pieces(pieces) if self.rows.is_empty() => self.start(pieces),
            Edit::Pieces(_) => {}
            Edit::Places(places) => self.places = places,
            Edit::Digits(lowest, highest) => {
                self.game.from = lowest.min(1);
                self.game.digits = highest.clamp(self.game.from + 1, 9) + 1 - self.game.from;
            }
            Edit::Colour(colour) => self.toggle(&colour),
            Edit::Repeats(repeats) => self.game.repeats = repeats,
        }
        self.asks_colours &= !self.rows.is_empty();
        Ok(())
    }

    /// Pegs have six colours that may repeat, until the player says otherwise.
    fn start(&mut self, pieces: Pieces) {
        if pieces != self.game.pieces() {
            self.game = AnalyseLink::new(String::new());
            if pieces == Pieces::Pegs {
                self.game.paint(&AnalyseLink::PEGS[..6]);
                self.game.repeats = true;
            }
        }
    }

    fn paste(&mut self) -> Result<(), Refusal> {
        let mut paste = clues::find(&self.text).map_err(Refusal::Clues)?;
        let symbols = || paste.rows.iter().flat_map(|row| &row.guess);
        let digits = symbols().filter(|it| it.parse::<u8>().is_ok()).count();
        let pieces = if 2 * digits >= symbols().count() {
            Pieces::Digits
        } else {
            Pieces::Pegs
        };
        // A game is often pasted again once it has gone on.
        let is_same =
            |a: &Row, b: &Row| a.guess == b.guess && a.score().is_some() && a.score() == b.score();
        let found = paste.rows.len();
        (paste.rows).retain(|new| !self.rows.iter().any(|old| is_same(old, new)));
        if pieces != self.game.pieces() && !self.rows.is_empty() {
            return Err(Refusal::OtherPieces);
        } else if self.rows.len() + paste.rows.len() > MAX_CLUES {
            return Err(too_many());
        }
        // This paste's labels may mean something else than the last one's.
        self.explain(&[]);
        self.rows.iter_mut().for_each(|row| row.line = 0);
        self.pasted = Some(Pasted {
            text: std::mem::take(&mut self.text),
            heading: paste.heading,
            skipped: paste.skipped + found - paste.rows.len(),
            game_before: self.game.clone(),
        });
        let (was_pegs, is_first) = (self.game.pieces() == Pieces::Pegs, self.rows.is_empty());
        self.start(pieces);
        self.rows.extend(paste.rows);
        if pieces == Pieces::Pegs {
            self.asks_colours = self.take_colours(is_first) || !was_pegs;
        }
        Ok(())
    }

    fn undo(&mut self) {
        let Some(pasted) = self.pasted.take() else {
            return;
        };
        self.rows.retain(|row| row.line == 0);
        self.text = [pasted.text, std::mem::take(&mut self.text)]
            .join("\n")
            .trim_end()
            .into();
        // A row that was added since may need the paste's colours.
        let game = std::mem::replace(&mut self.game, pasted.game_before);
        if self
            .rows
            .iter()
            .flat_map(|row| &row.guess)
            .any(|it| self.digit(it).is_none())
        {
            self.game = game;
        }
        self.asks_colours = false;
    }

    fn explain(&mut self, meanings: &[Meaning]) {
        let labels = Vec::from_iter(self.asked().iter().map(|asked| asked.1.label.clone()));
        for row in self.rows.iter_mut().filter(|row| row.line > 0) {
            for part in &mut row.parts {
                if let Some(at) = labels.iter().position(|label| *label == part.label) {
                    part.meaning = meanings.get(at).copied();
                }
            }
            if row.parts.iter().any(|part| part.meaning.is_none()) {
                row.parts.clear();
            }
        }
        self.asks_colours = false;
    }
}

fn too_many() -> Refusal {
    Refusal::Clues(Cause::TooMany.into())
}
