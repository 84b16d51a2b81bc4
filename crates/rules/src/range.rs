/// The whole numbers from `min` to `max`, both included. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "crate::wire::Ends", into = "crate::wire::Ends")
)]
pub struct Range {
    min: i32,
    max: i32,
}

impl Range {
    /// No range and no guess lies further from zero than this.
    pub const LIMIT: i32 = 1_000_000_000;
    /// Higher or Lower's usual range, 1 to 100.
    pub const CLASSIC: Self = Self { min: 1, max: 100 };
    /// Duel's usual range, 0 to 99.
    pub const DUEL: Self = Self { min: 0, max: 99 };

    /// The range, unless it is empty or reaches past [`Range::LIMIT`].
    pub fn new(min: i32, max: i32) -> Option<Self> {
        (-Self::LIMIT <= min && min <= max && max <= Self::LIMIT).then_some(Self { min, max })
    }

    /// The least number.
    pub const fn min(self) -> i32 {
        self.min
    }

    /// The greatest number.
    pub const fn max(self) -> i32 {
        self.max
    }

    /// How many numbers it holds.
    pub const fn count(self) -> u32 {
        self.max.abs_diff(self.min) + 1
    }

    /// Whether `number` is one of them.
    pub const fn contains(self, number: i32) -> bool {
        self.min <= number && number <= self.max
    }

    /// The middle number, or the lower of the middle two.
    pub const fn middle(self) -> i32 {
        self.min + ((self.count() - 1) / 2) as i32
    }

    /// The guesses that halving needs for the hardest secret.
    pub const fn halvings(self) -> u8 {
        (u32::BITS - self.count().leading_zeros()) as u8
    }

    /// Higher or Lower's budget when none is set: 10, or three more than halving needs.
    pub fn usual_budget(self) -> u8 {
        (self.halvings() + 3).max(10)
    }

    /// How many of its secrets perfect play finds within `guesses`.
    pub const fn findable(self, guesses: u8) -> u32 {
        if guesses >= self.halvings() {
            self.count()
        } else {
            (1 << guesses) - 1
        }
    }
}
