/// How much work a question may take. It counts steps, not time, so answers are reproducible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort(u64);

impl Effort {
    /// About 30 ms in wasm: exact for the book and small positions.
    pub const GLANCE: Self = Self::millis(25);
    /// About a second in wasm.
    pub const THOUGHT: Self = Self::millis(1_000);
    /// About 15 seconds in wasm.
    pub const DEEP: Self = Self::millis(15_000);
    /// Whatever an exact answer takes. Early in a game of five or six places, that is too long.
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// The work of about this many milliseconds in wasm.
    pub const fn millis(millis: u32) -> Self {
        Self(millis as u64 * STEPS_PER_MILLI)
    }
}

/// Work is priced so that a step is about a nanosecond.
const STEPS_PER_MILLI: u64 = 1_000_000;
const REPORT_EVERY: u64 = 50 * STEPS_PER_MILLI;
/// Work with no limit and no other sign of progress is shown as half done after this much.
const LONG_WORK: f32 = 2e10;

/// The work allowed is used up.
#[derive(Debug)]
pub(crate) struct Spent;

/// Counts work against an [`Effort`] and reports progress.
pub(crate) struct Meter<'a> {
    effort: Effort,
    spent: u64,
    /// Where the task in hand must stop.
    stop: u64,
    next_report: u64,
    done: f32,
    progress: &'a mut dyn FnMut(f32),
}

impl<'a> Meter<'a> {
    pub fn new(effort: Effort, progress: &'a mut dyn FnMut(f32)) -> Self {
        Self {
            effort,
            spent: 0,
            stop: effort.0,
            next_report: REPORT_EVERY,
            done: 0.0,
            progress,
        }
    }

    /// The steps that the task in hand may still take.
    pub fn left(&self) -> u64 {
        self.stop.saturating_sub(self.spent)
    }

    /// Counts work that is done whatever is left.
    #[inline]
    pub fn count(&mut self, steps: u64) {
        self.spent += steps;
        if self.spent >= self.next_report {
            self.report();
        }
    }

    /// Counts work that is about to be done, unless it is too much.
    #[inline]
    pub fn ask(&mut self, steps: u64) -> Result<(), Spent> {
        if steps > self.left() {
            return Err(Spent);
        }
        self.count(steps);
        Ok(())
    }

    /// Starts a task with a `share` of what is left. [`Meter::widen`] takes the result to end it.
    pub fn narrow(&mut self, share: f64) -> u64 {
        let outer = self.stop;
        if self.effort != Effort::UNLIMITED {
            self.stop = self.spent + (self.left() as f64 * share) as u64;
        }
        outer
    }

    pub fn widen(&mut self, outer: u64) {
        self.stop = outer;
    }

    /// Notes that at least this share of the whole question is answered.
    pub fn reach(&mut self, share: f32) {
        self.done = self.done.max(share);
    }

    #[cold]
    fn report(&mut self) {
        let spent = self.spent as f32;
        self.reach(spent / (self.effort.0 as f32).min(spent + LONG_WORK));
        self.next_report = self.spent + REPORT_EVERY;
        (self.progress)(self.done.min(1.0));
    }
}
