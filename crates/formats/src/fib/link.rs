use hunch_rules::fib::{Host, LATEST_FIB, MOST_NUMBERS, least_budget};
use hunch_rules::{Board, Range, Value, entry};

use crate::dice::{self, Dice};
use crate::{Day, Fields, Link, LinkError, Mode, Problem, Setup, Source};

/// A link of `mode=fib`.
///
/// ```
/// use hunch_formats::Fields;
/// use hunch_formats::fib::FibLink;
///
/// let link = FibLink::read(&Fields::parse("?max=75&secret=35&fib=2")).unwrap();
/// assert_eq!(link.budget, 9);
/// assert_eq!(link.query(), "mode=fib&max=75&secret=35&fib=2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FibLink {
    /// The secrets that there can be.
    pub range: Range,
    /// The most guesses allowed.
    pub budget: u8,
    /// Whether it offers hints.
    pub hints: bool,
    /// Where its secrets come from: never from a challenge or a daily.
    pub source: Source,
    /// Which answer is false for each of the first listed secrets, counted from 1; 0 for none.
    pub fibs: Vec<u8>,
}

const FOREIGN: [&str; 6] = ["c", "daily", "strict", "length", "digits", "repeats"];

impl FibLink {
    /// Reads a link's parameters.
    pub fn read(fields: &Fields) -> Result<Self, LinkError> {
        fields.refuse_any(&FOREIGN, Problem::Foreign)?;
        let (range, budget) = read_size(fields)?;
        // Its sources are those of Higher or Lower.
        let mut solo = fields.clone();
        solo.0.retain(|field| field.0 != "mode");
        solo.put("mode", &Mode::Solo.word());
        let Link { setup, source } = Link::read(&solo, Day::FIRST_DAILY)?;
        Ok(Self {
            range,
            budget,
            hints: setup.hints,
            fibs: read_fibs(fields, &source)?,
            source,
        })
    }

    /// The shortest query that opens the same game, without its `?`.
    pub fn query(&self) -> String {
        let mut fields = Fields::default();
        fields.put("mode", &"fib");
        write_size(&mut fields, self.range, self.budget);
        let setup = Setup {
            hints: self.hints,
            ..Setup::usual(Mode::Solo)
        };
        let source = self.source.clone();
        fields.0.extend(Link { setup, source }.fields().0);
        fields.put_list("fib", &mut self.fibs.iter().map(u8::to_string));
        fields.encode()
    }

    /// Who answers in round `number`, counted from 0. `roll` draws what the link leaves open.
    pub fn host(&self, number: u32, roll: &mut dyn FnMut() -> u32) -> Host {
        let index = number as usize;
        match &self.source {
            Source::Adversary => Host::Adversary,
            Source::Player => Host::Player,
            Source::Seed(seed) => {
                let mut dice = Dice::new(format!("fib/{number}/{seed}").as_bytes());
                self.draw(None, None, &mut || dice.roll())
            }
            Source::Secrets(all) => self.draw(all.get(index), self.fibs.get(index), roll),
            _ => self.draw(None, None, roll),
        }
    }

    /// The same game for a friend, who is not to read its secrets in the link.
    pub fn without_secrets(&self) -> Self {
        let mut link = self.clone();
        if let Source::Secrets(_) = link.source {
            (link.source, link.fibs) = (Source::Random, Vec::new());
        }
        link
    }

    /// Whether the link gives the secret of round `number`.
    pub fn sets_secret(&self, number: u32) -> bool {
        match &self.source {
            Source::Secrets(all) => (number as usize) < all.len(),
            source => matches!(source, Source::Seed(_)),
        }
    }

    fn draw(
        &self,
        secret: Option<&Value>,
        fib: Option<&u8>,
        roll: &mut dyn FnMut() -> u32,
    ) -> Host {
        let number = match secret {
            Some(&Value::Number(number)) => number,
            _ => self.range.min() + dice::below(self.range.count(), roll) as i32,
        };
        let fib = fib
            .copied()
            .unwrap_or_else(|| dice::below(u32::from(LATEST_FIB) + 1, roll) as u8);
        Host::Secret { number, fib }
    }
}

/// The range and the budget.
pub(super) fn read_size(fields: &Fields) -> Result<(Range, u8), LinkError> {
    let settings = Setup::read(Mode::Solo, fields)?.settings;
    let Board::Numbers(range) = settings.board else {
        return Err(fields.refuse("mode", Problem::Foreign));
    };
    let (min, max, span) = (range.min(), range.max(), MOST_NUMBERS as i32 - 1);
    if range.count() > MOST_NUMBERS {
        return Err(match fields.get("max") {
            Some(_) => fields.refuse("max", Problem::NotBetween(min, min + span, None)),
            None => fields.refuse("min", Problem::NotBetween(max - span, max, None)),
        });
    }
    let given = fields.get("guesses").and(settings.budget);
    Ok((range, given.unwrap_or(least_budget(range))))
}

pub(super) fn write_size(fields: &mut Fields, range: Range, budget: u8) {
    let sizes = [
        ("min", range.min(), Range::CLASSIC.min()),
        ("max", range.max(), Range::CLASSIC.max()),
        ("guesses", budget.into(), least_budget(range).into()),
    ];
    for (name, value, _) in sizes.into_iter().filter(|size| size.1 != size.2) {
        fields.put(name, &value);
    }
}

fn read_fibs(fields: &Fields, source: &Source) -> Result<Vec<u8>, LinkError> {
    let listed = fields.list("fib");
    let secrets = match source {
        Source::Secrets(all) => all.len(),
        _ => 0,
    };
    if listed.is_empty() {
        fields.refuse_any(&["fib"], Problem::Blank)?;
    } else if listed.len() > secrets {
        return Err(fields.refuse("fib", Problem::NeedsOneEach("secret")));
    }
    let mut fibs = Vec::new();
    for text in listed {
        let read = entry::count(text, 0, LATEST_FIB);
        fibs.push(read.ok().flatten().ok_or_else(|| LinkError {
            name: "fib",
            value: text.to_owned(),
            problem: Problem::NotBetween(0, LATEST_FIB.into(), read.err()),
        })?);
    }
    Ok(fibs)
}
