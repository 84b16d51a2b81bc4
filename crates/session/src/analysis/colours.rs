//! Which colours a game of pegs has.

use hunch_formats::{AnalyseLink, Pieces};

use super::Worksheet;

const MOST: usize = Pieces::COLOURS as usize;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Worksheet {
    fn uses(&self, colour: &str) -> bool {
        (self.rows.iter()).any(|row| row.guess.iter().any(|it| it == colour))
    }

    fn has(&self, colour: &str) -> bool {
        self.game.colours.iter().any(|it| it == colour)
    }

    /// The colours to choose from: the pegs, the player's own, and a letter for one more of those.
    pub fn offered_colours(&self) -> Vec<&str> {
        let is_own = |colour: &&str| self.has(colour) || self.uses(colour);
        let mut offered = Vec::from(AnalyseLink::PEGS);
        offered.extend(LETTERS.matches(|_| true).filter(is_own));
        let guessed = self.rows.iter().flat_map(|row| &row.guess);
        for name in self.game.colours.iter().chain(guessed) {
            if !offered.contains(&name.as_str()) && name.chars().all(char::is_alphabetic) {
                offered.push(name);
            }
        }
        offered.extend(LETTERS.matches(|_| true).find(|letter| !is_own(letter)));
        offered
    }

    /// A colour stays while a row has it, and a game has two to eight.
    pub fn can_toggle(&self, colour: &str) -> bool {
        match self.has(colour) {
            true => !self.uses(colour) && self.game.colours.len() > 2,
            false => self.game.colours.len() < MOST,
        }
    }

    pub(super) fn toggle(&mut self, colour: &str) {
        if self.can_toggle(colour) {
            self.choose(&|sheet, it| sheet.has(it) != (it == colour));
        }
    }

    fn choose(&mut self, is_chosen: &dyn Fn(&Self, &str) -> bool) {
        let sheet = self.clone();
        let mut colours = sheet.offered_colours();
        colours.retain(|colour| is_chosen(&sheet, colour));
        self.game.paint(&colours[..colours.len().min(MOST)]);
    }

    /// Gives the game the pegs and letters of its rows, and says whether it lacked any. An unknown
    /// word may be a slip, so it is only offered.
    pub(super) fn take_colours(&mut self, is_first_paste: bool) -> bool {
        let is_sure = |it: &str| it.len() == 1 || AnalyseLink::PEGS.contains(&it);
        let lacks = |it: &&str| is_sure(it) && self.uses(it) && !self.has(it);
        if !self.offered_colours().iter().any(lacks) {
            return false;
        }
        self.choose(&|sheet, it| is_sure(it) && sheet.uses(it) || !is_first_paste && sheet.has(it));
        // Most games have six colours, and the guesses may not show them all.
        let likely = match self.has("black") || self.has("white") {
            _ if self.has("A") => ["A", "B", "C", "D", "E", "F"],
            true => ["black", "white", "red", "green", "blue", "yellow"],
            false => ["red", "green", "blue", "yellow", "purple", "orange"],
        };
        for colour in likely {
            if self.game.colours.len() < likely.len() && !self.has(colour) {
                self.toggle(colour);
            }
        }
        true
    }
}
