use hunch_formats::Tally;
use hunch_rules::{Round, Value};

/// What is waiting for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase<'a> {
    /// Duel's hider is to give the secret.
    AskSecret,
    /// Duel's hider is to give the budget.
    AskBudget,
    /// The player is to guess.
    Guessing(&'a Round),
    /// The computer is to guess.
    Thinking(&'a Round),
    /// The hiding player is to answer this guess.
    Answering(&'a Round, Value),
    /// The hiding player is to change an answer, since no secret fits them all.
    Contradicted(&'a Round),
    /// The player is to say whether there is another round.
    Over(&'a Round),
    /// There was not.
    Stopped(Tally),
}
