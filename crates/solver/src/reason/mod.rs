//! Why the facts of a position hold, one small step at a time.

mod check;
mod claim;
mod counts;
mod infer;
mod known;
mod step;
mod suppose;

use std::cell::OnceCell;

use hunch_rules::{Answer, Board, Code, Position, Shape, Turn, Value};

use self::check::Census;
use self::counts::{Clue, Sum};
use self::infer::Inference;
pub(crate) use self::known::Facts;
pub use self::step::{Count, Rule, Step, WrongNote};
use crate::{Contradiction, Fact};

/// A turn that ruled nothing out can still make a step easier, so this many of them are kept.
const IDLE_CLUES: usize = 12;
/// What [`Census`] has room for. Every clue kept beyond the idle ones rules some secret out.
const MAX_CLUES: usize = 64;

/// Explains a position of Bulls and Cows.
///
/// ```
/// use hunch_rules::{Answer, Board, Shape, Turn};
/// use hunch_solver::{Fact, Reasoner, Rule};
///
/// let turns = [("1234", 1), ("5678", 3)].map(|(guess, cows)| Turn {
///     guess: Board::Codes(Shape::CLASSIC).read(guess).unwrap(),
///     answer: Answer::Score { bulls: 0, cows },
/// });
/// let reasoner = Reasoner::new(Shape::CLASSIC, &turns).unwrap();
/// let last = reasoner.steps(&[]).last().unwrap();
/// assert_eq!((last.rule, last.gives), (Rule::Add, vec![Fact::Out(0), Fact::Out(9)]));
/// ```
pub struct Reasoner {
    shape: Shape,
    clues: Vec<(usize, Turn)>,
    sums: Vec<Sum>,
    /// All that holds for every secret left.
    certain: Facts,
    census: OnceCell<Census>,
}

impl Reasoner {
    /// The reasoner for the position after `turns`.
    pub fn new(shape: Shape, turns: &[Turn]) -> Result<Self, Contradiction> {
        let board = Board::Codes(shape);
        crate::coach::check_guesses(board, turns)?;
        let mut position = Position::after(board, &[]);
        let (mut clues, mut idle) = (Vec::<(usize, Turn)>::new(), 0);
        for (row, &turn) in turns.iter().enumerate() {
            if clues.iter().any(|clue| clue.1 == turn) {
                continue;
            }
            let before = position.count();
            position.narrow(turn);
            idle += usize::from(position.count() == before);
            if position.count() < before || idle <= IDLE_CLUES {
                clues.push((row, turn));
            }
        }
        clues.truncate(MAX_CLUES);
        match position {
            Position::Codes(_, left) if !left.is_empty() => Ok(Self::with(shape, clues, &left)),
            _ => Err(Contradiction),
        }
    }

    /// The reasoner for `clues`, which are known to leave the secrets `left`.
    pub(crate) fn with(shape: Shape, clues: Vec<(usize, Turn)>, left: &[Code]) -> Self {
        let counted: Vec<Clue> = clues.iter().filter_map(read_clue).collect();
        Self {
            shape,
            sums: counts::sums(shape, &counted),
            clues,
            certain: Facts::shared_by(shape, left),
            census: OnceCell::new(),
        }
    }

    /// The steps from `notes` to all that is certain, each the easiest there is at its time.
    ///
    /// Only the notes that are certain are built on: a lucky guess proves nothing.
    pub fn steps(&self, notes: &[Fact]) -> impl Iterator<Item = Step> {
        self.steps_up_to(Rule::Check, notes)
    }

    /// The same steps, until one would be more difficult than `hardest`.
    pub(crate) fn steps_up_to(&self, hardest: Rule, notes: &[Fact]) -> impl Iterator<Item = Step> {
        let mut known = self.sound(notes);
        std::iter::from_fn(move || {
            let goals = Some(self.certain - known).filter(|goals| !goals.is_empty())?;
            let step = self.easiest(known, goals, hardest)?;
            known |= Facts::from_iter(step.gives.iter().copied()).closed(self.shape);
            Some(step)
        })
    }

    /// One of `notes` that the answers rule out: the one that is easiest to see through.
    ///
    /// A note that may yet be true is not wrong, so this tells nothing of the secret itself.
    pub fn wrong_note(&self, notes: &[Fact]) -> Option<WrongNote> {
        let opposites: Facts = notes.iter().filter_map(|note| note.opposite()).collect();
        let goals = opposites & self.certain;
        let first = goals.iter().next()?;
        let step = self.easiest(self.sound(notes), goals, Rule::Suppose);
        let gives = step.iter().flat_map(|step| step.gives.iter().copied());
        let shown = Facts::from_iter(gives).closed(self.shape) & goals;
        let note = shown.iter().next().unwrap_or(first).opposite()?;
        Some(WrongNote { note, step })
    }

    /// The secret, if only one is left and the sound ones of `notes` place all its digits.
    pub fn spelled_by(&self, notes: &[Fact]) -> Option<Code> {
        let known = self.sound(notes);
        let digit = |place| (0..10).find(|&digit| known.has(Fact::At { digit, place }));
        let digits: Option<Vec<u8>> = (0..self.shape.length()).map(digit).collect();
        Code::new(&digits?)
    }

    /// Whether all that is certain follows with at most one supposition, of any length.
    pub(crate) fn yields_to_one_supposition(&self) -> bool {
        let known = self.without_supposing(Facts::NONE);
        (self.certain - known).iter().any(|goal| {
            self.without_supposing(known | Facts::implied_by(self.shape, goal)) == self.certain
                && suppose::prove(self.shape, &self.sums, known, goal, usize::MAX).is_some()
        })
    }

    fn without_supposing(&self, mut known: Facts) -> Facts {
        while let Some(inference) = self.inferences(known).next() {
            known |= inference.gives.closed(self.shape);
        }
        known
    }

    fn sound(&self, notes: &[Fact]) -> Facts {
        (Facts::from_iter(notes.iter().copied()) & self.certain).closed(self.shape)
    }

    fn inferences(&self, known: Facts) -> impl Iterator<Item = Inference<'_>> {
        (self.sums.iter()).filter_map(move |sum| sum.infer(self.shape, &[known]))
    }

    /// The easiest step that shows one of `goals`, unless it is more difficult than `hardest`.
    fn easiest(&self, known: Facts, goals: Facts, hardest: Rule) -> Option<Step> {
        let allow = |rule: Rule| (rule.difficulty() <= hardest.difficulty()).then_some(());
        let reaches = |found: &Inference| !(found.gives.closed(self.shape) & goals).is_empty();
        if let Some(found) = (self.inferences(known).filter(reaches)).min_by_key(Inference::effort)
        {
            return allow(found.sum.rule).map(|()| found.step());
        }
        allow(Rule::Suppose)?;
        suppose::shortest(self.shape, &self.sums, known, goals - known).or_else(|| {
            allow(Rule::Check)?;
            let census = (self.census).get_or_init(|| Census::new(self.shape, &self.clues));
            census.easiest(goals)
        })
    }
}

fn read_clue(&(row, turn): &(usize, Turn)) -> Option<Clue> {
    let Value::Code(guess) = turn.guess else {
        return None;
    };
    let (bulls, cows) = match turn.answer {
        Answer::Score { bulls, cows } => (bulls, cows),
        _ => (guess.length(), 0),
    };
    Some(Clue {
        row,
        guess,
        bulls,
        cows,
    })
}
