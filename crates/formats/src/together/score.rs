use std::cmp::Ordering;

/// How a match, or a round between friends, ended for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It did better.
    Won,
    /// The other side did.
    Lost,
    /// Neither did.
    Drawn,
}

impl Outcome {
    /// The outcome for the side that paid `own`, where less is better.
    pub fn by_cost<T: Ord>(own: T, other: T) -> Self {
        match own.cmp(&other) {
            Ordering::Less => Self::Won,
            Ordering::Equal => Self::Drawn,
            Ordering::Greater => Self::Lost,
        }
    }

    /// The same outcome, as the other side sees it.
    pub fn reversed(self) -> Self {
        match self {
            Self::Won => Self::Lost,
            Self::Lost => Self::Won,
            Self::Drawn => Self::Drawn,
        }
    }
}

/// One side's outcomes so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Score {
    /// Its wins.
    pub won: u32,
    /// The other side's.
    pub lost: u32,
    /// The draws.
    pub drawn: u32,
}

impl Score {
    /// The score after one more `outcome`.
    pub fn with(mut self, outcome: Outcome) -> Self {
        let count = match outcome {
            Outcome::Won => &mut self.won,
            Outcome::Lost => &mut self.lost,
            Outcome::Drawn => &mut self.drawn,
        };
        *count = count.saturating_add(1);
        self
    }

    /// The same score, as the other side sees it.
    pub fn reversed(self) -> Self {
        Self {
            won: self.lost,
            lost: self.won,
            ..self
        }
    }

    /// How many outcomes it counts.
    pub fn played(self) -> u32 {
        self.won
            .saturating_add(self.lost)
            .saturating_add(self.drawn)
    }
}
