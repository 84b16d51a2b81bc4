//! The flow of Analyse. Its whole state is its link, so the address always holds the position.

use hunch_formats::{AnalyseLink, ClueLinkError, clues};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// These clues replace all the others.
    Paste(String),
    /// These clues follow the others.
    Add(String),
    /// The clue at this index goes.
    Remove(usize),
    /// The game has the digits from the first to the second.
    Digits(u8, u8),
    Repeats(bool),
}

impl Edit {
    /// The link after this edit. Whatever an address could not hold is refused.
    pub fn apply(self, link: &AnalyseLink) -> Result<AnalyseLink, ClueLinkError> {
        let mut link = link.clone();
        match self {
            Self::Paste(text) => link.clues = clues::read(&text)?,
            Self::Add(text) => link.clues = clues::read(&format!("{}{text}", as_text(&link)))?,
            Self::Remove(index) if index < link.clues.len() => drop(link.clues.remove(index)),
            Self::Remove(_) => {}
            Self::Digits(lowest, highest) => {
                (link.from, link.digits) =
                    (lowest, highest.saturating_add(1).saturating_sub(lowest));
            }
            Self::Repeats(repeats) => link.repeats = repeats,
        }
        AnalyseLink::parse(&link.query())
    }
}

/// The clues one to a line, so that a refusal's line is a clue's number.
pub fn as_text(link: &AnalyseLink) -> String {
    let line = |clue: &clues::Clue| format!("{}={},{}\n", clue.guess, clue.bulls, clue.cows);
    link.clues.iter().map(line).collect()
}

/// The first guessed digit that the game does not have. It may mean that the digits are set wrongly.
pub fn stray_digit(link: &AnalyseLink) -> Option<u8> {
    let mut guessed = link.clues.iter().flat_map(|clue| clue.guess.digits());
    guessed.find(|digit| !(link.from..link.from + link.digits).contains(digit))
}
