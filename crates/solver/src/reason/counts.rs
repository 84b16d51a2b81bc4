//! The game and its answers as sums. Every rule short of supposing is one of them running tight.

use hunch_rules::{Code, Shape};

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

/// Every sum of a position, those of the easier rules first.
pub fn sums(shape: Shape, clues: &[Clue]) -> Vec<Sum> {
    let mut sums = Vec::new();
    for clue in clues {
        add_clue(&mut sums, shape, clue);
    }
    add_game(&mut sums, shape);
    for (index, last) in clues.iter().enumerate() {
        for first in &clues[..index] {
            add_comparisons(&mut sums, shape, first, last);
            add_rest(&mut sums, shape, &[*first, *last]);
        }
    }
    for clue in clues {
        add_rest(&mut sums, shape, &[*clue]);
    }
    sums
}

fn tally(shape: Shape, clue: &Clue, count: Count) -> Tally {
    let tiles = clue.guess.digits().zip(0..);
    let tiles = tiles.filter(|tile| tile.0 < shape.digits());
    match count {
        Count::Bulls => Tally::of(tiles.map(|(d, place)| Claim::Bull(d, place)), clue.bulls),
        Count::Cows => Tally::of(tiles.map(|(d, place)| Claim::Cow(d, place)), clue.cows),
        _ => Tally::of(tiles.map(|(d, _)| Claim::Has(d)), clue.bulls + clue.cows),
    }
}

fn length(shape: Shape) -> Tally {
    Tally::of((0..shape.digits()).map(Claim::Has), shape.length())
}

/// Where secrets repeat digits, a digit guessed twice may count once or twice.
fn adds_up(shape: Shape, clue: &Clue, count: Count) -> bool {
    count == Count::Bulls || !(shape.repeats() && clue.guess.repeats_a_digit())
}

const OF_A_CLUE: [Count; 3] = [Count::Right, Count::Bulls, Count::Cows];

fn add_clue(sums: &mut Vec<Sum>, shape: Shape, clue: &Clue) {
    for count in OF_A_CLUE {
        let (mut tally, exact) = (tally(shape, clue, count), adds_up(shape, clue, count));
        if exact || count == Count::Right {
            sums.push(tally.sum(Rule::Needed, count, &[clue.row], false));
            if !exact {
                tally.0.iter_mut().for_each(|term| term.weight = 1);
            }
            sums.push(tally.sum(Rule::Full, count, &[clue.row], true));
        }
    }
}

fn add_game(sums: &mut Vec<Sum>, shape: Shape) {
    sums.push(length(shape).sum(Rule::Full, Count::Length, &[], true));
    if !shape.repeats() {
        sums.push(length(shape).sum(Rule::Needed, Count::Length, &[], false));
    }
    for digit in 0..shape.digits() {
        let places = Tally::of((0..shape.length()).map(|at| Claim::Bull(digit, at)), 0);
        let spare = places.plus(&Tally::of([Claim::Has(digit)].into_iter(), 0), -1);
        sums.push(spare.sum(Rule::Place, Count::Digit(digit), &[], false));
    }
    for place in 0..shape.length() {
        let digits = Tally::of((0..shape.digits()).map(|d| Claim::Bull(d, place)), 1);
        sums.push(digits.sum(Rule::Needed, Count::Place(place), &[], false));
    }
}

fn add_comparisons(sums: &mut Vec<Sum>, shape: Shape, first: &Clue, last: &Clue) {
    for count in OF_A_CLUE {
        let (before, after) = (tally(shape, first, count), tally(shape, last, count));
        // Guesses with nothing in common tell as much one at a time.
        if adds_up(shape, first, count) && adds_up(shape, last, count) && before.shares_with(&after)
        {
            let (gain, rows) = (after.plus(&before, -1), [first.row, last.row]);
            sums.extend([false, true].map(|most| gain.sum(Rule::Compare, count, &rows, most)));
        }
    }
}

/// The secret's digits, less the right digits of `clues`.
fn add_rest(sums: &mut Vec<Sum>, shape: Shape, clues: &[Clue]) {
    // Only guesses that could be secrets add up plainly enough to be followed.
    let is_odd = |guess: Code| guess.repeats_a_digit() || guess.digit_set() >> shape.digits() != 0;
    if clues.iter().any(|clue| is_odd(clue.guess)) {
        return;
    }
    let right = |clue| tally(shape, clue, Count::Right);
    let rest = (clues.iter()).fold(length(shape), |rest, clue| rest.plus(&right(clue), -1));
    let rows: Vec<usize> = clues.iter().map(|clue| clue.row).collect();
    sums.push(rest.sum(Rule::Add, Count::Right, &rows, true));
    if !shape.repeats() {
        sums.push(rest.sum(Rule::Add, Count::Right, &rows, false));
    }
}
