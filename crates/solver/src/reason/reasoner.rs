//! From what is known to all that is certain, by the easiest step each time.

use std::cell::OnceCell;

use hunch_rules::{Board, Code, Position, Shape, Turn};

use super::check::Census;
use super::counts::{self, Clue, Sum};
use super::infer::Inference;
use super::known::Facts;
use super::{Fact, Rule, Step, WrongNote, suppose};
use crate::Contradiction;

/// A turn that ruled nothing out can still make a step easier, so this many of them are kept.
const IDLE_CLUES: usize = 12;
/// What [`Census`] has room for. Every clue kept beyond the idle ones rules some secret out.
const MAX_CLUES: usize = 64;
/// This many codes can be compared at a glance.
const FEW: usize = 6;

/// Explains a position of Bulls and Cows, and counts the copies of a digit where secrets repeat
/// digits.
///
/// ```
/// use hunch_rules::{Answer, Board, Shape, Turn};
/// use hunch_solver::{Reasoner, Fact};
///
/// let shape = Shape::new(4, 6, true).unwrap();
/// let guess = Board::Codes(shape).read("1111").unwrap();
/// let turn = Turn { guess, answer: Answer::Score { bulls: 2, cows: 0 } };
/// let steps = Reasoner::new(shape, &[turn]).unwrap().steps(&[]);
/// assert_eq!(steps[0].gives, [Fact::Least { digit: 1, times: 2 }]);
/// ```
pub struct Reasoner {
    pub(super) shape: Shape,
    clues: Vec<(usize, Turn)>,
    pub(super) sums: Vec<Sum>,
    /// All that holds for every secret left.
    pub(super) certain: Facts,
    /// The last row that ruled something out, and all that was certain before it.
    pub(super) newest: (usize, Facts),
    /// The secrets left, if they are few.
    pub(super) few: Vec<Code>,
    census: OnceCell<Census>,
}

impl Reasoner {
    /// The reasoner for the position after `turns`.
    pub fn new(shape: Shape, turns: &[Turn]) -> Result<Self, Contradiction> {
        let board = Board::Codes(shape);
        crate::coach::check_guesses(board, turns)?;
        let mut position = Position::after(board, &[]);
        let (mut clues, mut idle) = (Vec::<(usize, Turn)>::new(), 0);
        let (mut certain, mut newest) = (Facts::NONE, (0, Facts::NONE));
        for (row, &turn) in turns.iter().enumerate() {
            if clues.iter().any(|clue| clue.1 == turn) {
                continue;
            }
            let before = position.count();
            position.narrow(turn);
            let narrowed = position.count() < before;
            if narrowed && let Position::Codes(_, left) = &position {
                (newest, certain) = ((row, certain), Facts::shared_by(shape, left));
            }
            idle += usize::from(!narrowed);
            if narrowed || idle <= IDLE_CLUES {
                clues.push((row, turn));
            }
        }
        clues.truncate(MAX_CLUES);
        match position {
            Position::Codes(_, left) if !left.is_empty() => Ok(Self {
                newest,
                ..Self::with(shape, clues, &left)
            }),
            _ => Err(Contradiction),
        }
    }

    /// `clues` are known to leave the secrets `left`.
    pub(crate) fn with(shape: Shape, clues: Vec<(usize, Turn)>, left: &[Code]) -> Self {
        let counted: Vec<Clue> = clues.iter().filter_map(Clue::read).collect();
        Self {
            shape,
            sums: counts::sums(shape, &counted),
            clues,
            certain: Facts::shared_by(shape, left),
            newest: (0, Facts::NONE),
            few: Vec::from(if left.len() <= FEW { left } else { &[] }),
            census: OnceCell::new(),
        }
    }

    /// The steps from the sound ones of `notes` to every certain [`Fact`], each the easiest
    /// there is at its time. A note that is not certain is not built on: a lucky guess proves nothing.
    ///
    /// That a digit is there at most so often is shown where one answer says so, and otherwise only
    /// if a later step rests on it. No count of a digit is shown by [`Rule::Check`].
    pub fn steps(&self, notes: &[Fact]) -> Vec<Step> {
        let known = self.sound(notes);
        let steps = self.derive(known, Rule::Check).collect();
        self.pruned(known, steps, |_, step| step.is_telling())
    }

    /// One of `notes` that the answers rule out: the one that is easiest to see through.
    ///
    /// A note that may yet be true is not wrong, so this tells nothing of the secret itself.
    pub fn wrong_note(&self, notes: &[Fact]) -> Option<WrongNote> {
        let opposites: Facts = notes.iter().map(|note| note.opposite()).collect();
        let goals = opposites & self.certain;
        let first = goals.iter().next()?;
        let step = self.easiest(self.sound(notes), goals, Rule::Suppose);
        let shown = step.as_ref().map_or(Facts::NONE, |step| self.shown(step)) & goals;
        let note = shown.iter().next().unwrap_or(first).opposite();
        Some(WrongNote { note, step })
    }

    /// The secret, if only one is left and the sound ones of `notes` place all its digits.
    pub fn spelled_by(&self, notes: &[Fact]) -> Option<Code> {
        let known = self.sound(notes);
        let digit = |place| (0..10).find(|&digit| known.has(Fact::At { digit, place }));
        let digits: Option<Vec<u8>> = (0..self.shape.length()).map(digit).collect();
        Code::new(&digits?)
    }

    /// Every step that follows from `known`, until one would be more difficult than `hardest`.
    pub(crate) fn derive(
        &self,
        mut known: Facts,
        hardest: Rule,
    ) -> impl Iterator<Item = Step> + use<'_> {
        std::iter::from_fn(move || {
            let goals = Some(self.certain - known).filter(|goals| !goals.is_empty())?;
            let step = self.easiest(known, goals, hardest)?;
            known |= self.shown(&step);
            Some(step)
        })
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

    /// Those of `steps`, which start from `known`, that are `wanted` or that such a one rests on.
    pub(super) fn pruned(
        &self,
        mut known: Facts,
        steps: Vec<Step>,
        wanted: impl Fn(usize, &Step) -> bool,
    ) -> Vec<Step> {
        let mut gains = Vec::new();
        for step in &steps {
            gains.push(self.shown(step) - known);
            known |= self.shown(step);
        }
        let (mut kept, mut cited) = (Vec::new(), Facts::NONE);
        for (index, mut step) in steps.into_iter().enumerate().rev() {
            let needed = cited & gains[index];
            if wanted(index, &step) || !needed.is_empty() {
                let reads_a_row = step.reads_a_row();
                step.gives.retain(|&fact| {
                    let is_cited = !(Facts::implied_by(self.shape, fact) & needed).is_empty();
                    reads_a_row || is_cited || !matches!(fact, Fact::Most { .. })
                });
                cited |= step.uses.iter().copied().collect();
                kept.push(step);
            }
        }
        kept.reverse();
        kept
    }

    /// What `step` gives, with what goes without saying.
    pub(super) fn shown(&self, step: &Step) -> Facts {
        Facts::from_iter(step.gives.iter().copied()).closed(self.shape)
    }

    pub(super) fn sound(&self, notes: &[Fact]) -> Facts {
        (Facts::from_iter(notes.iter().copied()) & self.certain).closed(self.shape)
    }

    pub(super) fn inferences(&self, known: Facts) -> impl Iterator<Item = Inference<'_>> {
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
        let plain = Some(goals.plain()).filter(|plain| !plain.is_empty())?;
        suppose::shortest(self.shape, &self.sums, known, goals - known).or_else(|| {
            allow(Rule::Check)?;
            let census = (self.census).get_or_init(|| Census::new(self.shape, &self.clues));
            census.easiest(plain)
        })
    }
}
