use hunch_rules::{Host, Move, Round, Settings, Status, Value};

/// A finished round against a set secret, as a reply carries it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    round: Round,
    secret: Value,
    left_out: u32,
    /// Whether a hint was taken.
    pub hinted: bool,
    /// Whether the player had played this secret before.
    pub replayed: bool,
}

impl Attempt {
    /// The most guesses that are kept. Of a longer round, those before the last are left out.
    pub const MAX_GUESSES: usize = Settings::MAX_BUDGET as usize;

    /// The attempt that `round` was, if it is over and had a set secret.
    pub fn of(round: &Round) -> Option<Self> {
        let (Host::Secret(secret), true) = (round.host(), round.status().is_over()) else {
            return None;
        };
        let mut guesses: Vec<Value> = round.turns().iter().map(|turn| turn.guess).collect();
        let left_out = guesses.len().saturating_sub(Self::MAX_GUESSES);
        if left_out > 0 {
            guesses.drain(Self::MAX_GUESSES - 1..guesses.len() - 1);
        }
        let start = Round::new(round.settings(), Host::Secret(secret));
        Self::play(start, &guesses, left_out as u32)
    }

    /// Plays `guesses` by the rules. A round that they leave open was given up.
    pub(super) fn play(mut round: Round, guesses: &[Value], left_out: u32) -> Option<Self> {
        let has_room = guesses.len() == Self::MAX_GUESSES && round.settings().budget.is_none();
        if guesses.len() > Self::MAX_GUESSES || (left_out > 0 && !has_room) {
            return None;
        }
        for &guess in guesses {
            round.apply(Move::Guess(guess)).ok()?;
        }
        if !round.status().is_over() {
            round.apply(Move::GiveUp).ok()?;
        }
        Some(Self {
            secret: round.secret()?,
            round,
            left_out,
            hinted: false,
            replayed: false,
        })
    }

    /// The round, with the guesses that were kept.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Its secret.
    pub fn secret(&self) -> Value {
        self.secret
    }

    /// How many guesses were left out before the last.
    pub fn left_out(&self) -> u32 {
        self.left_out
    }

    /// How many guesses were made.
    pub fn guesses(&self) -> u32 {
        self.left_out
            .saturating_add(self.round.turns().len() as u32)
    }

    /// Whether the secret was found.
    pub fn found(&self) -> bool {
        self.round.status() == Status::Won
    }
}
