use hunch_rules::stars;

use crate::{Fields, SaveError};

/// The skill that two stars need, and three.
const TWO_STARS: u8 = 70;
const THREE_STARS: u8 = 90;

/// The coach's marks for a round. It is a cache: a review computes it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Grade {
    /// From 0 to 100.
    pub skill: u8,
    /// The guesses that perfect play needs for the same secret.
    pub perfect: u8,
    /// Whether both are exact.
    pub exact: bool,
    /// Whether every guess was good or better. A grade from before version 0.4.0 does not say.
    pub all_good: Option<bool>,
}

impl Grade {
    pub(crate) const FIELDS: [&str; 4] = ["skill", "perfect", "exact", "good"];

    /// The stars of a win in so many guesses.
    pub fn stars(self, guesses: usize, hinted: bool) -> u8 {
        let earned = match self.skill {
            THREE_STARS.. if self.all_good == Some(true) => 3,
            TWO_STARS.. => 2,
            _ => 1,
        };
        stars::kept(earned, guesses, hinted)
    }

    /// Whether it settles the stars. If not, its round is graded again.
    pub fn is_complete(self) -> bool {
        self.skill < THREE_STARS || self.all_good.is_some()
    }

    /// What a record holds once this grade has come after `old`. An estimate never replaces exact
    /// figures, and a second star is never taken back, since a step of the path may rest on it.
    pub fn after(self, old: Self) -> Self {
        let all_good = self.all_good;
        if old.exact && !self.exact {
            Self {
                all_good: old.all_good.or(all_good),
                ..old
            }
        } else if old.skill >= TWO_STARS && self.skill < TWO_STARS {
            Self { all_good, ..old }
        } else {
            self
        }
    }

    pub(crate) fn write(self, fields: &mut Fields) {
        let values = [self.skill, self.perfect, self.exact.into()];
        let values = values.into_iter().chain(self.all_good.map(u8::from));
        for (name, value) in Self::FIELDS.iter().zip(values) {
            fields.put(name, &value);
        }
    }

    pub(crate) fn read(fields: &Fields) -> Result<Option<Self>, SaveError> {
        let (exact, all_good) = (
            fields.switch("exact")? == Some(true),
            fields.switch("good")?,
        );
        let skill = fields.number("skill", 0, 100)?;
        let marks = skill.zip(fields.number("perfect", 1, 255)?);
        Ok(marks.map(|(skill, perfect)| Self {
            skill: skill as u8,
            perfect: perfect as u8,
            exact,
            all_good,
        }))
    }
}
