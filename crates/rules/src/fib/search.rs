use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;

use super::{Counts, Position};
use crate::{Answer, Turn, Value};

/// Works out exactly how many guesses a position needs at worst, and remembers what it has found.
pub struct Search {
    side: usize,
    /// By the three counts; 0 until it is known.
    known: Vec<u8>,
}

impl Search {
    /// A search for positions of up to so many numbers.
    pub fn new(numbers: u32) -> Self {
        let side = numbers as usize + 1;
        let known = vec![0; side.div_ceil(2) * side * side];
        Self { side, known }
    }

    /// The fewest guesses that always find the secret, the winning one included.
    pub fn needs(&mut self, counts: Counts) -> u8 {
        let Counts {
            below,
            fitting,
            above,
        } = counts;
        if fitting == 0 {
            // The fib is spent, so this is plain halving.
            return (usize::BITS - counts.all().leading_zeros()) as u8;
        }
        // A position needs as many as its mirror image.
        let key = (below.min(above) * self.side + below.max(above)) * self.side + fitting;
        if self.known[key] == 0 {
            self.known[key] = 1 + self.needs_after_best(counts);
        }
        self.known[key]
    }

    /// The higher the guess, the easier "too low" gets and the harder "too high", so the best guess is
    /// where the two cross. A number that is out never does better than its neighbour that is in.
    fn needs_after_best(&mut self, counts: Counts) -> u8 {
        let (mut from, mut to, mut least) = (0, counts.all(), u8::MAX);
        while from < to {
            let index = from.midpoint(to);
            let [low, high] = split(counts, index).map(|part| self.needs(part));
            least = least.min(low.max(high));
            match low.cmp(&high) {
                Ordering::Greater => from = index + 1,
                Ordering::Less => to = index,
                Ordering::Equal => break,
            }
        }
        least
    }

    /// The guesses that it takes at worst, if `guess` is the first of them.
    pub fn needs_with(&mut self, position: &Position, guess: i32) -> u8 {
        let answer = self.dodge(position, guess);
        let guess = Value::Number(guess);
        match answer {
            Answer::Hit => 1,
            _ => 1 + self.needs(position.then(Turn { guess, answer }).counts()),
        }
    }

    /// The answer that needs most guesses, then the one that leaves most numbers, then too low.
    pub fn dodge(&mut self, position: &Position, guess: i32) -> Answer {
        let guess = Value::Number(guess);
        let [low, high] = [Answer::Low, Answer::High].map(|answer| {
            let counts = position.then(Turn { guess, answer }).counts();
            (self.needs(counts), counts.all())
        });
        match low.cmp(&high) {
            Ordering::Less => Answer::High,
            _ if low.1 == 0 => Answer::Hit,
            _ => Answer::Low,
        }
    }
}

/// What "too low" and "too high" leave, when the number at `index` is guessed.
pub(super) fn split(counts: Counts, index: usize) -> [Counts; 2] {
    let of = |below, fitting, above| Counts {
        below,
        fitting,
        above,
    };
    let (a, b, c) = (counts.below, counts.fitting, counts.above);
    let higher = counts.all() - 1 - index;
    if index < a {
        [of(a - 1 - index, b, c), of(index + b, 0, 0)]
    } else if higher < c {
        [of(b + higher, 0, 0), of(a, b, c - 1 - higher)]
    } else {
        let (under, over) = (index - a, higher - c);
        [of(under, over, c), of(a, under, over)]
    }
}
