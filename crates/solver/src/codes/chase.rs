//! Play against the adversary. Its answers can be foreseen, so best play is a shortest line.

use hunch_rules::{Answer, Turn, Value};

use super::memo::{Known, key_within};
use super::scan::SCORE_STEPS;
use super::search::Search;
use super::space::Id;
use super::tutor::Tutor;
use crate::Contradiction;
use crate::adversary::Chase;
use crate::effort::Spent;

const SALT: u32 = 2;

impl Tutor<'_> {
    /// A shortest line from the position after `turns`, with a `share` of the work that is left.
    pub fn chase(&mut self, turns: &[Turn], share: f64) -> Result<Chase, Contradiction> {
        let (secrets, _) = self.space.after(turns);
        if secrets.is_empty() {
            return Err(Contradiction);
        }
        let mut search = self.search();
        let outer = search.meter.narrow(share);
        let mut line = search.greedy_line(&secrets);
        let exact = loop {
            match search.line_within(&secrets, line.len() as u32 - 1) {
                Ok(Some(shorter)) => line = shorter,
                Ok(None) => break true,
                Err(Spent) => break false,
            }
        };
        search.meter.widen(outer);
        Ok(Chase { line, exact })
    }
}

impl Search<'_, '_> {
    /// The turn that `guess` makes against the adversary, and the secrets that it leaves.
    fn dodged(&mut self, secrets: &[Id], guess: Id) -> (Turn, Vec<Id>) {
        self.meter
            .count(2 * SCORE_STEPS * (secrets.len() as u64 + 60));
        let guess = self.scanner.space.code(guess);
        let split = self.scanner.space.split(secrets, guess).into_iter();
        let largest = split.rev().max_by_key(|part| part.1.len());
        let (answer, left) = largest.unwrap_or((Answer::Hit, Vec::new()));
        let guess = Value::Code(guess);
        (Turn { guess, answer }, left)
    }

    fn largest_part(&self, secrets: &[Id], guess: Id) -> u32 {
        (self.scanner.sizes(secrets, guess).into_iter()).fold(0, u32::max)
    }

    /// The line in which each guess is the promising one that leaves the fewest secrets.
    fn greedy_line(&mut self, secrets: &[Id]) -> Vec<Turn> {
        let (mut line, mut left) = (Vec::new(), secrets.to_vec());
        while left.len() > 1 {
            let outer = self.meter.narrow(0.15);
            let mut pool = self.shortlist(&left);
            let price = SCORE_STEPS * left.len() as u64;
            pool.truncate((self.meter.left() / price).clamp(1, pool.len() as u64) as usize);
            self.meter.count(price * pool.len() as u64);
            self.meter.widen(outer);
            let guess = pool
                .into_iter()
                .min_by_key(|&g| self.largest_part(&left, g));
            let (turn, after) = self.dodged(&left, guess.unwrap_or(left[0]));
            line.push(turn);
            left = after;
        }
        line.push(self.dodged(&left, left[0]).0);
        line
    }

    /// A line that ends with a hit in at most `guesses`, if there is one.
    fn line_within(&mut self, secrets: &[Id], guesses: u32) -> Result<Option<Vec<Turn>>, Spent> {
        match (secrets, guesses) {
            (&[only], 1..) => return Ok(Some(vec![self.dodged(secrets, only).0])),
            _ if guesses <= 1 => return Ok(None),
            _ => {}
        }
        let key = key_within(secrets, guesses, SALT);
        if self.memo.get(key).is_some() {
            return Ok(None);
        }
        // No guess has more answers than the width, and the last but one must leave one secret.
        let width = self.first_look(secrets)?.width;
        let most_left = width.saturating_pow(guesses - 2);
        if secrets.len() as u32 > most_left.saturating_mul(width) {
            return Ok(None);
        }
        let mut order = Vec::new();
        for guess in self.worth_trying(secrets, width)? {
            self.meter.ask(SCORE_STEPS * (secrets.len() as u64 + 12))?;
            let left = self.largest_part(secrets, guess);
            if left <= most_left && left < secrets.len() as u32 {
                order.push((left, secrets.binary_search(&guess).is_err(), guess));
            }
        }
        order.sort_unstable();
        for (.., guess) in order {
            let (turn, left) = self.dodged(secrets, guess);
            if let Some(rest) = self.line_within(&left, guesses - 1)? {
                return Ok(Some([vec![turn], rest].concat()));
            }
        }
        let least = secrets.len() as u32;
        self.memo.put(
            key,
            Known {
                least,
                ..Known::default()
            },
        );
        Ok(None)
    }
}
