//! A plain checker of reasoning. It tries every code, and shares nothing with the explainer.

use hunch_rules::{Answer, Shape, Turn, Value};
use hunch_solver::{Finding, Rule, Step};

fn digits(value: Value) -> Vec<u8> {
    value.to_string().bytes().map(|byte| byte - b'0').collect()
}

fn copies(code: &[u8], digit: u8) -> usize {
    code.iter().filter(|&&other| other == digit).count()
}

/// A step of plain facts, as the checker takes it.
pub fn widened(step: &Step) -> Step<Finding> {
    step.convert(|fact| Some(fact.into()))
}

pub fn holds(fact: Finding, code: &[u8]) -> bool {
    match fact {
        Finding::In(digit) => code.contains(&digit),
        Finding::Out(digit) => !code.contains(&digit),
        Finding::At { digit, place } => code[usize::from(place)] == digit,
        Finding::NotAt { digit, place } => code[usize::from(place)] != digit,
        Finding::Least { digit, times } => copies(code, digit) >= times.into(),
        Finding::Most { digit, times } => copies(code, digit) <= times.into(),
        _ => false,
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
            repeats,
            codes,
        }
    }

    /// The codes that fit `rows` and `facts`.
    pub fn fitting(&self, rows: &[usize], facts: &[Finding]) -> impl Iterator<Item = &[u8]> {
        let wanted: u64 = rows.iter().map(|row| 1 << row).sum();
        let codes = self
            .codes
            .iter()
            .filter(move |code| code.1 & wanted == wanted);
        let codes = codes.map(|code| &code.0[..self.length]);
        codes.filter(move |code| facts.iter().all(|&fact| holds(fact, code)))
    }

    pub fn proves(&self, rows: &[usize], uses: &[Finding], gives: &[Finding]) -> bool {
        (self.fitting(rows, uses)).all(|code| gives.iter().all(|&fact| holds(fact, code)))
    }

    /// Whether `fact` is one of `known`, or follows from one of them without a word.
    pub fn follows(&self, known: &[Finding], fact: Finding) -> bool {
        known.iter().any(|&given| match (given, fact) {
            (Finding::At { digit, .. }, Finding::In(same)) => digit == same,
            (Finding::Out(digit), Finding::NotAt { digit: same, .. }) => digit == same,
            (Finding::At { digit, place }, Finding::NotAt { digit: d, place: p }) => {
                (place == p && digit != d) || (!self.repeats && digit == d && place != p)
            }
            (Finding::Least { digit, .. }, Finding::In(same)) => digit == same,
            (Finding::Out(digit), Finding::Most { digit: same, .. }) => digit == same,
            (Finding::Least { digit, times }, Finding::Least { digit: d, times: t }) => {
                digit == d && times >= t
            }
            (Finding::Most { digit, times }, Finding::Most { digit: d, times: t }) => {
                digit == d && times <= t
            }
            _ => given == fact,
        })
    }

    /// Panics unless `step` is sound and new after `known`, to which it then adds what it gives.
    pub fn confirm(&self, step: &Step<Finding>, known: &mut Vec<Finding>) {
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

    fn confirm_supposition(&self, step: &Step<Finding>) {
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
