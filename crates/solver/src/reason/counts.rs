//! The game and its answers as sums. Every rule short of supposing is one of them running tight.

use hunch_rules::{Answer, Code, Shape, Turn, Value};

use super::claim::Claim;
use super::{Count, Rule};

/// An answered guess.
#[derive(Clone, Copy)]
pub struct Clue {
    /// Its index among the turns.
    pub row: usize,
    pub guess: Code,
    pub bulls: u8,
    pub cows: u8,
}

impl Clue {
    pub fn read(&(row, turn): &(usize, Turn)) -> Option<Self> {
        let Value::Code(guess) = turn.guess else {
            return None;
        };
        let (bulls, cows) = match turn.answer {
            Answer::Score { bulls, cows } => (bulls, cows),
            _ => (guess.length(), 0),
        };
        Some(Self {
            row,
            guess,
            bulls,
            cows,
        })
    }
}

/// A claim, and what it adds to a sum when it is true. That may be less than nothing.
#[derive(Clone, Copy)]
pub struct Term {
    pub claim: Claim,
    pub weight: i8,
}

/// A sum that comes to at least `least`. A count makes two, of which one is negated.
pub struct Sum {
    pub rule: Rule,
    pub count: Count,
    pub at_most: bool,
    pub rows: Vec<usize>,
    pub terms: Vec<Term>,
    pub least: i8,
}

impl Sum {
    /// Comparing the places of guesses that differ in over two is too much under an assumption.
    pub fn is_plain(&self) -> bool {
        self.rule != Rule::Compare || self.count == Count::Right || self.terms.len() <= 4
    }
}

/// Terms and what they add up to.
struct Tally(Vec<Term>, i8);

impl Tally {
    fn of(claims: impl Iterator<Item = Claim>, total: u8) -> Self {
        let terms = claims.map(|claim| Term { claim, weight: 1 });
        Self(Vec::new(), total as i8).plus(&Self(terms.collect(), 0), 1)
    }

    fn plus(&self, other: &Self, sign: i8) -> Self {
        let mut terms = self.0.clone();
        for &Term { claim, weight } in &other.0 {
            let weight = sign * weight;
            match terms.iter_mut().find(|term| term.claim == claim) {
                Some(term) => term.weight += weight,
                None => terms.push(Term { claim, weight }),
            }
        }
        terms.retain(|term| term.weight != 0);
        Self(terms, self.1 + sign * other.1)
    }

    fn shares_with(&self, other: &Self) -> bool {
        (self.0.iter()).any(|term| other.0.iter().any(|theirs| theirs.claim == term.claim))
    }

    fn sum(&self, rule: Rule, count: Count, rows: &[usize], at_most: bool) -> Sum {
        let sign = if at_most { -1 } else { 1 };
        let Self(mut terms, least) = Self(Vec::new(), 0).plus(self, sign);
        // What is true comes first, since it often implies what is false.
        terms.sort_by_key(|term| term.weight < 0);
        Sum {
            rule,
            count,
            at_most,
            rows: rows.to_vec(),
            terms,
            least,
        }
    }
}

/// Every sum of a position, those of the easier rules first. Where secrets repeat digits, each copy
/// of a digit is a claim of its own, so that every count still adds up.
pub fn sums(shape: Shape, clues: &[Clue]) -> Vec<Sum> {
    let sums = Vec::new();
    let mut ledger = Ledger { shape, sums };
    for clue in clues {
        ledger.add_clue(clue);
    }
    ledger.add_game();
    for (index, last) in clues.iter().enumerate() {
        for first in &clues[..index] {
            ledger.add_comparisons(first, last);
            ledger.add_rest(&[*first, *last]);
        }
    }
    for clue in clues {
        ledger.add_rest(&[*clue]);
    }
    ledger.sums
}

const OF_A_CLUE: [Count; 3] = [Count::Right, Count::Bulls, Count::Cows];

struct Ledger {
    shape: Shape,
    sums: Vec<Sum>,
}

impl Ledger {
    fn tally(&self, clue: &Clue, count: Count) -> Tally {
        let tiles = clue.guess.digits().zip(0..);
        let tiles = tiles.filter(|tile| tile.0 < self.shape.digits());
        let right = clue.bulls + clue.cows;
        match count {
            Count::Bulls => Tally::of(tiles.map(|(d, place)| Claim::Bull(d, place)), clue.bulls),
            Count::Cows => Tally::of(tiles.map(|(d, place)| Claim::Cow(d, place)), clue.cows),
            _ if self.shape.repeats() => {
                let guessed = |digit| clue.guess.digits().filter(|&d| d == digit).count() as u8;
                Tally::of(
                    (0..self.shape.digits()).flat_map(|d| has(d, guessed(d))),
                    right,
                )
            }
            _ => Tally::of(tiles.map(|(d, _)| Claim::Has(d, 1)), right),
        }
    }

    /// The secret's digits, each up to so many `times`.
    fn length(&self, times: u8) -> Tally {
        let claims = (0..self.shape.digits()).flat_map(|digit| has(digit, times));
        Tally::of(claims, self.shape.length())
    }

    /// How many copies of a digit have a claim.
    fn times(&self) -> u8 {
        if self.shape.repeats() {
            self.shape.length()
        } else {
            1
        }
    }

    /// Where secrets repeat digits, a digit guessed twice may be a cow once or twice.
    fn adds_up(&self, clue: &Clue, count: Count) -> bool {
        count != Count::Cows || !(self.shape.repeats() && clue.guess.repeats_a_digit())
    }

    fn add_clue(&mut self, clue: &Clue) {
        for count in OF_A_CLUE {
            if self.adds_up(clue, count) {
                let (tally, rows) = (self.tally(clue, count), [clue.row]);
                self.sums.push(tally.sum(Rule::Needed, count, &rows, false));
                self.sums.push(tally.sum(Rule::Full, count, &rows, true));
            }
        }
    }

    fn add_game(&mut self) {
        let (shape, length) = (self.shape, self.length(self.times()));
        self.sums
            .push(length.sum(Rule::Full, Count::Length, &[], true));
        self.sums
            .push(length.sum(Rule::Needed, Count::Length, &[], false));
        for digit in 0..shape.digits() {
            let places = Tally::of((0..shape.length()).map(|at| Claim::Bull(digit, at)), 0);
            let spare = places.plus(&Tally::of(has(digit, self.times()), 0), -1);
            self.sums
                .push(spare.sum(Rule::Place, Count::Digit(digit), &[], false));
            if self.shape.repeats() {
                self.sums
                    .push(spare.sum(Rule::Full, Count::Digit(digit), &[], true));
            }
        }
        for place in 0..shape.length() {
            let digits = Tally::of((0..shape.digits()).map(|d| Claim::Bull(d, place)), 1);
            self.sums
                .push(digits.sum(Rule::Needed, Count::Place(place), &[], false));
        }
    }

    fn add_comparisons(&mut self, first: &Clue, last: &Clue) {
        for count in OF_A_CLUE {
            let (before, after) = (self.tally(first, count), self.tally(last, count));
            // Guesses with nothing in common tell as much one at a time.
            if self.adds_up(first, count) && self.adds_up(last, count) && before.shares_with(&after)
            {
                let (gain, rows) = (after.plus(&before, -1), [first.row, last.row]);
                (self.sums)
                    .extend([false, true].map(|most| gain.sum(Rule::Compare, count, &rows, most)));
            }
        }
    }

    /// The secret's digits, less the right digits of `clues`.
    fn add_rest(&mut self, clues: &[Clue]) {
        // Only guesses that could be secrets add up plainly enough to be followed, and copies only
        // where the guesses share no digit.
        let overlap = matches!(clues, [a, b] if a.guess.digit_set() & b.guess.digit_set() != 0);
        let copies = self.shape.repeats() && !overlap;
        let is_odd = |guess: Code| {
            (guess.repeats_a_digit() && !copies) || guess.digit_set() >> self.shape.digits() != 0
        };
        if clues.iter().any(|clue| is_odd(clue.guess)) {
            return;
        }
        let whole = self.length(if copies { self.times() } else { 1 });
        let right = |clue| self.tally(clue, Count::Right);
        let rest = (clues.iter()).fold(whole, |rest, clue| rest.plus(&right(clue), -1));
        let rows: Vec<usize> = clues.iter().map(|clue| clue.row).collect();
        self.sums
            .push(rest.sum(Rule::Add, Count::Right, &rows, true));
        if copies || !self.shape.repeats() {
            self.sums
                .push(rest.sum(Rule::Add, Count::Right, &rows, false));
        }
    }
}

/// A claim for each of the first so many copies of `digit`.
fn has(digit: u8, times: u8) -> impl Iterator<Item = Claim> {
    (1..=times).map(move |times| Claim::Has(digit, times))
}
