use hunch_rules::{Turn, Value};

use crate::Fact;

/// A technique of reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rule {
    /// A count is already met, so the rest do not count.
    Full,
    /// Only just enough candidates remain for a count.
    Needed,
    /// A digit that is in has one place left, or a digit has none.
    Place,
    /// Two counts of one kind differ by all that their guesses differ in.
    Compare,
    /// Two guesses, or one where few digits are left, settle the digits that they lack.
    Add,
    /// An assumption leads, by the rules above, to a count that cannot be met.
    Suppose,
    /// No code fits some guesses without the fact.
    Check,
}

impl Rule {
    /// Its name on the command line.
    pub fn word(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Needed => "needed",
            Self::Place => "place",
            Self::Compare => "compare",
            Self::Add => "add",
            Self::Suppose => "suppose",
            Self::Check => "check",
        }
    }

    /// From 0, for the rules that look at one guess at a time, to 3.
    pub fn difficulty(self) -> u8 {
        match self {
            Self::Full | Self::Needed | Self::Place => 0,
            Self::Compare | Self::Add => 1,
            Self::Suppose => 2,
            Self::Check => 3,
        }
    }
}

/// What a step counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Count {
    /// The digits of a guess that are in the secret: its bulls and cows together.
    Right,
    /// The bulls of a guess.
    Bulls,
    /// The cows of a guess.
    Cows,
    /// The digits of the secret.
    Length,
    /// The one digit in this place.
    Place(u8),
    /// The places left for this digit, which are as many as its copies.
    Digit(u8),
}

/// One step of reasoning: `gives` holds in every code that fits `rows` and `uses`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    /// Its technique.
    pub rule: Rule,
    /// What it counts, unless it supposes or checks.
    pub count: Option<Count>,
    /// Whether it argues from the most that a count allows, and not from the least that it needs.
    /// A comparison says that the last of its rows cannot get further ahead of the first.
    pub at_most: bool,
    /// The turns that it cites, as ascending indices.
    pub rows: Vec<usize>,
    /// The facts that it cites. They were known before it.
    pub uses: Vec<Fact>,
    /// The digits that those facts are cited for: the ones that meet its count, or that cannot.
    pub counted: Vec<u8>,
    /// The digits that may still count, where it argues from the least that a count needs: each as
    /// often as it may.
    pub left: Vec<u8>,
    /// What it shows. The last of a supposition's steps shows nothing: its count cannot be met.
    pub gives: Vec<Fact>,
    /// What a supposition assumes: the opposite of what it gives.
    pub assumes: Option<Fact>,
    /// Where the assumption leads.
    pub steps: Vec<Step>,
}

impl Step {
    /// Whether it needs nothing but the right digits of one guess, and copies already counted.
    pub(super) fn reads_a_row(&self) -> bool {
        self.count == Some(Count::Right)
            && self.rule.difficulty() == 0
            && self.uses.iter().all(|used| used.counts_copies())
    }

    /// Whether it is worth showing for its own sake. Most limits on a digit's copies are not,
    /// and nor is counting the places that it is known to have.
    pub(super) fn is_telling(&self) -> bool {
        let is_limit = |fact: &Fact| matches!(fact, Fact::Most { .. });
        let recounts = matches!(
            (self.count, self.gives.first()),
            (Some(Count::Digit(_)), Some(Fact::Least { .. }))
        );
        self.reads_a_row() || !(recounts || self.gives.iter().all(is_limit))
    }

    /// The tiles that it rests on, as indices of a turn and a place: those of its rows that hold a
    /// digit which it speaks of. Where it adds a row up, or speaks of none of its digits, that is all.
    /// A step that cites no row rests on the first row that has each of its digits.
    pub fn tiles(&self, turns: &[Turn]) -> Vec<(usize, u8)> {
        let inner = self.steps.iter().flat_map(|step| &step.gives);
        let facts = self.uses.iter().chain(&self.gives).chain(inner);
        let digits = facts.map(|fact| fact.digit()).chain(self.counted.clone());
        let mut spoken = digits.fold(0u16, |set, digit| set | 1 << digit);
        let mut tiles = Vec::new();
        for (row, turn) in turns.iter().enumerate() {
            let (Value::Code(guess), is_cited) = (turn.guess, self.rows.contains(&row)) else {
                continue;
            };
            if is_cited || self.rows.is_empty() {
                let whole = is_cited && (self.rule == Rule::Add || guess.digit_set() & spoken == 0);
                let is_lit = |&place: &u8| whole || spoken >> guess.digit(place) & 1 == 1;
                tiles.extend((0..guess.length()).filter(is_lit).map(|place| (row, place)));
            }
            if self.rows.is_empty() {
                spoken &= !guess.digit_set();
            }
        }
        tiles
    }
}

/// A note that the answers rule out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct WrongNote {
    /// The note.
    pub note: Fact,
    /// Why, if one step from the sound notes shows it.
    pub step: Option<Step>,
}
