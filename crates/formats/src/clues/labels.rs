//! What the labels of a paste mean, as far as that is known without asking.

use serde::{Deserialize, Serialize};

/// A question about more labels than this is no help.
const MOST_ASKED: usize = 4;

/// What a label counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Meaning {
    /// Those in the right place.
    Bulls,
    /// Those in another place.
    Cows,
    /// Bulls and cows together.
    Right,
    /// What is wrong, or anything else that adds nothing.
    Nothing,
}

/// One count of an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// Its number, or how often its mark is written.
    pub count: u8,
    /// Its words or its mark. A bare number has the number of its column, from `1`.
    pub label: String,
    /// `None` until the player says.
    pub meaning: Option<Meaning>,
}

impl Part {
    /// A count with its label.
    pub fn new(count: u8, label: &str, meaning: Option<Meaning>) -> Self {
        let label = label.to_owned();
        Self {
            count,
            label,
            meaning,
        }
    }

    /// Its column, if it is a bare number.
    pub fn column(&self) -> Option<u8> {
        self.label.parse().ok()
    }

    pub(super) fn is_strange(&self) -> bool {
        self.meaning.is_none() && self.column().is_none()
    }
}

/// A guess, with what the text says of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    /// The guess and its answer as they were written.
    pub words: String,
    /// For each place a digit, a colour's English name, or another capital or word.
    pub guess: Vec<String>,
    /// Its answer. It has no parts if it does not fit the pattern.
    pub parts: Vec<Part>,
}

impl Row {
    /// Its bulls and its cows, which may be more than it has places.
    pub fn score(&self) -> Option<[u8; 2]> {
        score(&self.parts)
    }
}

/// The bulls and cows of an answer, unless a label is not known or the counts disagree.
pub fn score(parts: &[Part]) -> Option<[u8; 2]> {
    let mut counts = [None; 4];
    for part in parts {
        let meaning = part.meaning?;
        if counts[meaning as usize].replace(part.count).is_some() && meaning != Meaning::Nothing {
            return None;
        }
    }
    match counts {
        [None, None, None, None] | [None, None, Some(1..), _] => None,
        [bulls, cows, None, _] => Some([bulls.unwrap_or(0), cows.unwrap_or(0)]),
        [bulls, cows, Some(right), _] => {
            let bulls = bulls.or(right.checked_sub(cows.unwrap_or(0)))?;
            let rest = right.checked_sub(bulls)?;
            (cows.unwrap_or(rest) == rest).then_some([bulls, rest])
        }
    }
}

/// Trusts the letters of `1A2B` only where they agree, and takes the answer from each row that does
/// not fit the pattern.
pub fn settle(rows: &mut [Row]) {
    let is_letter = |part: &Part| part.label.parse().is_ok_and(char::is_lowercase);
    let all = || rows.iter().flat_map(|row| &row.parts);
    let mut letters = Vec::<&Part>::new();
    for part in all().filter(|part| is_letter(part)) {
        if letters.iter().all(|letter| letter.label != part.label) {
            letters.push(part);
        }
    }
    let count = |meaning| letters.iter().filter(|it| it.meaning == meaning).count();
    let has_b = letters.iter().any(|letter| letter.label == "b");
    let (bulls, cows) = (count(Some(Meaning::Bulls)), count(Some(Meaning::Cows)));
    let (is_trusted, b) = match (bulls, cows, count(None)) {
        (1, 0, 1) if has_b => (true, Some(Meaning::Cows)),
        (0, 1, 1) if has_b => (true, Some(Meaning::Bulls)),
        (1, 1, _) => (!has_b, None),
        (bulls, cows, _) => (bulls + cows == 1 && !all().any(Part::is_strange), None),
    };
    for part in rows.iter_mut().flat_map(|row| &mut row.parts) {
        if is_letter(part) {
            let own = b.filter(|_| part.label == "b");
            part.meaning = own.or(part.meaning).filter(|_| is_trusted);
        }
    }
    keep_pattern(rows);
}

/// Strange labels are a pattern if they come again, or if most rows have some.
fn keep_pattern(rows: &mut [Row]) {
    let strange = |row: &Row| {
        let parts = row.parts.iter().filter(|part| part.is_strange());
        Vec::from_iter(parts.map(|part| part.label.clone()))
    };
    let all = Vec::from_iter(rows.iter().map(strange));
    let comes_again = |label: &String| all.iter().filter(|it| it.contains(label)).count() > 1;
    let has_pattern = all.iter().flatten().any(comes_again);
    let is_usual = 2 * all.iter().filter(|labels| !labels.is_empty()).count() > all.len();
    let mut asked = Vec::new();
    for (row, labels) in rows.iter_mut().zip(&all).filter(|it| !it.1.is_empty()) {
        let new = Vec::from_iter(labels.iter().filter(|label| !asked.contains(label)));
        let fits = match has_pattern {
            true => labels.len() == 1 || labels.iter().any(comes_again),
            false => is_usual,
        };
        match fits && asked.len() + new.len() <= MOST_ASKED {
            true => asked.extend(new),
            false => row.parts.clear(),
        }
    }
}
