//! The search against one that follows the definition: every guess, with no bounds.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use hunch_rules::{Answer, Board, Code, Position, Settings, Shape, Turn, Value};
use hunch_solver::{Coach, book};

use crate::support::*;

/// Sets of the position's secrets are bit masks.
struct Exhaustive {
    strict: bool,
    /// Each guess as the secret that it hits, if any, and the secrets that give each other answer.
    guesses: Vec<(u64, Vec<u64>)>,
    totals: HashMap<u64, u64>,
}

fn split(shape: Shape, secrets: &[Code], guess: Code) -> (u64, Vec<u64>) {
    let mut parts = BTreeMap::new();
    for (index, &secret) in secrets.iter().enumerate() {
        *parts.entry(shape.score(guess, secret)).or_insert(0) |= 1 << index;
    }
    let hit = parts.remove(&Answer::Hit).unwrap_or(0);
    (
        hit,
        BTreeSet::from_iter(parts.into_values())
            .into_iter()
            .collect(),
    )
}

impl Exhaustive {
    fn new(shape: Shape, strict: bool, secrets: &[Code]) -> Self {
        let guesses: BTreeSet<_> = shape
            .secrets()
            .map(|guess| split(shape, secrets, guess))
            .collect();
        Self {
            strict,
            guesses: guesses.into_iter().collect(),
            totals: HashMap::new(),
        }
    }

    /// `None` for a guess that is not allowed or that leaves the position as it is.
    fn cost(&mut self, set: u64, guess: usize) -> Option<u64> {
        let (hit, parts) = &self.guesses[guess];
        if self.strict && hit & set == 0 || parts.iter().any(|part| part & set == set) {
            return None;
        }
        let totals = (0..parts.len()).map(|part| self.total(self.guesses[guess].1[part] & set));
        Some(u64::from(set.count_ones()) + totals.sum::<u64>())
    }

    fn total(&mut self, set: u64) -> u64 {
        if set.count_ones() < 3 {
            return [0, 1, 3][set.count_ones() as usize];
        }
        if let Some(&total) = self.totals.get(&set) {
            return total;
        }
        let total = (0..self.guesses.len())
            .filter_map(|guess| self.cost(set, guess))
            .min()
            .unwrap();
        self.totals.insert(set, total);
        total
    }
}

fn check(coach: &mut Coach, settings: &Settings, turns: &[Turn]) {
    let advice = exact(coach, settings, turns);
    let (Board::Codes(shape), Value::Code(guess)) = (settings.board, advice.guess) else {
        panic!("this game has no codes");
    };
    let secrets = codes_left(settings, turns);
    let all = u64::MAX >> (64 - secrets.len());
    let mut plain = Exhaustive::new(shape, settings.strict, &secrets);
    let total = plain.total(all);
    let mut cost = |guess| {
        let index = plain.guesses.binary_search(&split(shape, &secrets, guess));
        plain.cost(all, index.unwrap())
    };
    let context = format!("{settings:?} {turns:?}");
    assert_eq!(
        (advice.total, cost(guess)),
        (total, Some(total)),
        "{context}"
    );
    let a_best_guess_can_win = secrets.iter().any(|&secret| cost(secret) == Some(total));
    assert_eq!(secrets.contains(&guess), a_best_guess_can_win, "{context}");
    assert_eq!(
        advice.split,
        Position::after(settings.board, turns).split(advice.guess)
    );
}

#[test]
fn random_small_positions_agree() {
    let mut dice = Dice(1);
    for (settings, most, rounds) in [
        (CLASSIC, 15, 40),
        (STRICT, 64, 30),
        (game(3, 6, false), 40, 30),
        (game(3, 10, true), 20, 30),
        (game(4, 5, false), 40, 15),
        (game(4, 4, true), 30, 20),
        (game(4, 10, true), 12, 15),
        (
            Settings {
                strict: true,
                ..game(4, 6, true)
            },
            64,
            20,
        ),
        (game(5, 5, false), 30, 15),
        (game(5, 7, false), 13, 15),
        (game(6, 3, true), 17, 15),
        (game(6, 6, false), 17, 15),
    ] {
        let mut coach = Coach::without_book();
        for _ in 0..rounds {
            check(&mut coach, &settings, &dice.position(&settings, most));
        }
    }
}

#[test]
fn whole_small_games_agree() {
    let no_repeats =
        [(3, 3), (3, 4), (3, 5), (4, 4)].map(|(length, digits)| game(length, digits, false));
    let repeats =
        [(3, 2), (3, 4), (4, 2), (5, 2), (6, 2)].map(|(length, digits)| game(length, digits, true));
    for settings in no_repeats.into_iter().chain(repeats) {
        for strict in [false, true] {
            check(&mut Coach::new(), &Settings { strict, ..settings }, &[]);
        }
    }
}

/// Tries every secret as the guess. Of openings that the book names alike, it tries one.
fn strict_total(
    turns: &mut Vec<Turn>,
    secrets: &[Code],
    known: &mut HashMap<Vec<Code>, usize>,
) -> usize {
    if secrets.len() < 3 {
        return 2 * secrets.len() - 1;
    }
    if let Some(&total) = known.get(secrets) {
        return total;
    }
    let (mut tried, mut total) = (BTreeSet::new(), usize::MAX);
    for &code in secrets {
        let guess = Value::Code(code);
        turns.push(Turn {
            guess,
            answer: Answer::Score { bulls: 0, cows: 0 },
        });
        let is_new = book::name(true, turns).is_none_or(|name| tried.insert(name));
        turns.pop();
        if !is_new {
            continue;
        }
        let mut parts: BTreeMap<Answer, Vec<Code>> = BTreeMap::new();
        for &secret in secrets.iter().filter(|&&secret| secret != code) {
            parts
                .entry(Shape::CLASSIC.score(code, secret))
                .or_default()
                .push(secret);
        }
        let mut cost = secrets.len();
        for (answer, part) in parts {
            turns.push(Turn { guess, answer });
            cost += strict_total(turns, &part, known);
            turns.pop();
        }
        total = total.min(cost);
    }
    known.insert(secrets.to_vec(), total);
    total
}

#[test]
#[ignore = "takes over a minute"]
fn the_whole_strict_classic_game_agrees() {
    let total = strict_total(
        &mut Vec::new(),
        &codes_left(&STRICT, &[]),
        &mut HashMap::new(),
    );
    assert_eq!(total, 26_688);
}
