//! A plain checker of reasoning. It tries every code, and shares nothing with the reasoner.

use hunch_rules::{Answer, Shape, Turn, Value};
use hunch_solver::{Fact, Rule, Step};

fn digits(value: Value) -> Vec<u8> {
    value.to_string().bytes().map(|byte| byte - b'0').collect()
}

fn copies(code: &[u8], digit: u8) -> usize {
    code.iter().filter(|&&other| other == digit).count()
}

pub fn holds(fact: Fact, code: &[u8]) -> bool {
    match fact {
        Fact::In(digit) => code.contains(&digit),
        Fact::Out(digit) => !code.contains(&digit),
        Fact::At { digit, place } => code[usize::from(place)] == digit,
        Fact::NotAt { digit, place } => code[usize::from(place)] != digit,
        Fact::Least { digit, times } => copies(code, digit) >= times.into(),
        Fact::Most { digit, times } => copies(code, digit) <= times.into(),
    }
}

fn fits(guess: &[u8], answer: Answer, code: &[u8], repeats: bool) -> bool {
    let Answer::Score { bulls, cows } = answer else {
        return guess == code;
    };
    let right = || match repeats {
        true => (0..10).map(|d| copies(guess, d).min(copies(code, d))).sum(),
        false => guess.iter().filter(|digit| code.contains(digit)).count(),
    };
    guess.iter().zip(code).filter(|(a, b)| a == b).count() == bulls.into()
        && right() == (bulls + cows).into()
}

pub struct Checker {
    length: usize,
    digits: u8,
    repeats: bool,
    /// Every code, with a bit for each turn that it fits.
    codes: Vec<([u8; 6], u64)>,
}

impl Checker {
    pub fn new(shape: Shape, turns: &[Turn]) -> Self {
        let (length, repeats) = (usize::from(shape.length()), shape.repeats());
        let guesses: Vec<Vec<u8>> = turns.iter().map(|turn| digits(turn.guess)).collect();
        let mut codes = vec![([0; 6], 0)];
        for place in 0..length {
            let longer = |(code, _): ([u8; 6], u64)| {
                let free =
                    (0..shape.digits()).filter(move |d| repeats || !code[..place].contains(d));
                free.map(move |digit| {
                    let mut code = code;
                    code[place] = digit;
                    (code, 0)
                })
            };
            codes = codes.into_iter().flat_map(longer).collect();
        }
        for (code, rows) in &mut codes {
            for (row, (guess, turn)) in guesses.iter().zip(turns).enumerate() {
                *rows |= u64::from(fits(guess, turn.answer, &code[..length], repeats)) << row;
            }
        }
        Self {
            length,
            digits: shape.digits(),
            repeats,
            codes,
        }
    }

    /// The codes that fit `rows` and `facts`.
    pub fn fitting(&self, rows: &[usize], facts: &[Fact]) -> impl Iterator<Item = &[u8]> {
        let wanted: u64 = rows.iter().map(|row| 1 << row).sum();
        let codes = self
            .codes
            .iter()
            .filter(move |code| code.1 & wanted == wanted);
        let codes = codes.map(|code| &code.0[..self.length]);
        codes.filter(move |code| facts.iter().all(|&fact| holds(fact, code)))
    }

    pub fn proves(&self, rows: &[usize], uses: &[Fact], gives: &[Fact]) -> bool {
        (self.fitting(rows, uses)).all(|code| gives.iter().all(|&fact| holds(fact, code)))
    }

    /// Every fact that holds after the first so many `rows`, but for those that count copies.
    pub fn certain(&self, rows: usize) -> Vec<Fact> {
        let of_digit = |digit| {
            let places = (0..self.length as u8).map(move |place| Fact::At { digit, place });
            places.chain([Fact::In(digit)])
        };
        let facts = (0..self.digits).flat_map(of_digit);
        let left = Vec::from_iter(self.fitting(&Vec::from_iter(0..rows), &[]));
        (facts.flat_map(|fact| [fact, fact.opposite()]))
            .filter(|&fact| left.iter().all(|code| holds(fact, code)))
            .collect()
    }

    /// Whether `fact` is one of `known`, or follows from one of them without a word.
    pub fn follows(&self, known: &[Fact], fact: Fact) -> bool {
        known.iter().any(|&given| match (given, fact) {
            (Fact::At { digit, .. }, Fact::In(same)) => digit == same,
            (Fact::Out(digit), Fact::NotAt { digit: same, .. }) => digit == same,
            (Fact::At { digit, place }, Fact::NotAt { digit: d, place: p }) => {
                (place == p && digit != d) || (!self.repeats && digit == d && place != p)
            }
            (Fact::Least { digit, .. }, Fact::In(same)) => digit == same,
            (Fact::Out(digit), Fact::Most { digit: same, .. }) => digit == same,
            (Fact::Least { digit, times }, Fact::Least { digit: d, times: t }) => {
                digit == d && times >= t
            }
            (Fact::Most { digit, times }, Fact::Most { digit: d, times: t }) => {
                digit == d && times <= t
            }
            _ => given == fact,
        })
    }

    /// Panics unless `step` is sound and new after `known`, to which it then adds what it gives.
    pub fn confirm(&self, step: &Step, known: &mut Vec<Fact>) {
        assert!(
            step.uses.iter().all(|&used| self.follows(known, used)),
            "{step:?}"
        );
        assert!(!step.gives.is_empty(), "{step:?}");
        assert!(
            !step.gives.iter().any(|&new| self.follows(known, new)),
            "{step:?}"
        );
        assert!(self.proves(&step.rows, &step.uses, &step.gives), "{step:?}");
        match step.rule {
            Rule::Suppose => self.confirm_supposition(step),
            Rule::Check => (0..step.rows.len()).for_each(|spare| {
                let fewer = [&step.rows[..spare], &step.rows[spare + 1..]].concat();
                assert!(!self.proves(&fewer, &[], &step.gives), "{step:?}");
            }),
            Rule::Compare | Rule::Add => assert!(step.rows.len() <= 2, "{step:?}"),
            _ => assert!(step.rows.len() <= 1, "{step:?}"),
        }
        known.extend(&step.gives);
    }

    fn confirm_supposition(&self, step: &Step) {
        let assumed = step.assumes.unwrap();
        assert!(
            self.fitting(&[], &[assumed, step.gives[0]])
                .next()
                .is_none()
        );
        let mut known = [&step.uses[..], &[assumed]].concat();
        let (clash, chain) = step.steps.split_last().unwrap();
        for (index, inner) in chain.iter().enumerate() {
            assert!(inner.rule.difficulty() < Rule::Suppose.difficulty());
            self.confirm(inner, &mut known);
            let mut later = step.steps[index + 1..].iter().flat_map(|later| &later.uses);
            assert!(
                later.any(|&used| self.follows(&inner.gives, used)),
                "{step:?}"
            );
        }
        assert!(
            clash.uses.iter().all(|&used| self.follows(&known, used)),
            "{step:?}"
        );
        assert!(
            self.fitting(&clash.rows, &clash.uses).next().is_none(),
            "{step:?}"
        );
        let mut rows = step.steps.iter().flat_map(|inner| &inner.rows);
        assert!(rows.all(|row| step.rows.contains(row)), "{step:?}");
    }
}
