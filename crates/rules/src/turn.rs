use core::fmt;

use crate::Code;

/// A guess or a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Value {
    /// In Higher or Lower and Duel.
    Number(i32),
    /// In Bulls and Cows.
    Code(Code),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Code(code) => code.fmt(f),
        }
    }
}

/// What a guess is told. The order is the adversary's order of preference among equals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    /// The guess is below the secret.
    Low,
    /// The guess is above the secret.
    High,
    /// A code that is not the secret.
    Score {
        /// Digits in the right place.
        bulls: u8,
        /// Digits that the secret has in another place.
        cows: u8,
    },
    /// The guess is the secret, in any game.
    Hit,
}

/// A guess with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Turn {
    /// What was guessed.
    pub guess: Value,
    /// What it was told.
    pub answer: Answer,
}
