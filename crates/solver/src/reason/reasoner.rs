use hunch_rules::{Code, Shape, Turn};

use super::known::Facts;
use super::{Explainer, Finding, Rule, Step, WrongNote, suppose};
use crate::{Contradiction, Fact};

/// Explains a position of Bulls and Cows in plain [`Fact`]s. Where secrets repeat digits, an
/// [`Explainer`] needs far fewer steps of [`Rule::Check`].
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
pub struct Reasoner(Explainer);

impl Reasoner {
    /// The reasoner for the position after `turns`.
    pub fn new(shape: Shape, turns: &[Turn]) -> Result<Self, Contradiction> {
        Explainer::after(shape, turns, false).map(Self)
    }

    /// The reasoner for `clues`, which are known to leave the secrets `left`.
    pub(crate) fn with(shape: Shape, clues: Vec<(usize, Turn)>, left: &[Code]) -> Self {
        Self(Explainer::with(shape, clues, left, false))
    }

    /// The steps from `notes` to all that is certain, each the easiest there is at its time.
    ///
    /// Only the notes that are certain are built on: a lucky guess proves nothing.
    pub fn steps(&self, notes: &[Fact]) -> impl Iterator<Item = Step> {
        self.steps_up_to(Rule::Check, notes)
    }

    /// The same steps, until one would be more difficult than `hardest`.
    pub(crate) fn steps_up_to(&self, hardest: Rule, notes: &[Fact]) -> impl Iterator<Item = Step> {
        let steps = self.0.derive(self.0.sound(&findings(notes)), hardest);
        steps.map(|step| step.convert(Finding::fact))
    }

    /// One of `notes` that the answers rule out: the one that is easiest to see through.
    ///
    /// A note that may yet be true is not wrong, so this tells nothing of the secret itself.
    pub fn wrong_note(&self, notes: &[Fact]) -> Option<WrongNote> {
        let WrongNote { note, step } = self.0.wrong_note(&findings(notes))?;
        Some(WrongNote {
            note: note.fact()?,
            step: step.map(|step| step.convert(Finding::fact)),
        })
    }

    /// The secret, if only one is left and the sound ones of `notes` place all its digits.
    pub fn spelled_by(&self, notes: &[Fact]) -> Option<Code> {
        self.0.spelled_by(&findings(notes))
    }

    /// Whether all that is certain follows with at most one supposition, of any length.
    pub(crate) fn yields_to_one_supposition(&self) -> bool {
        let Explainer { shape, certain, .. } = self.0;
        let known = self.without_supposing(Facts::NONE);
        (certain - known).iter().any(|goal| {
            self.without_supposing(known | Facts::implied_by(shape, goal)) == certain
                && suppose::prove(shape, &self.0.sums, known, goal, usize::MAX).is_some()
        })
    }

    fn without_supposing(&self, mut known: Facts) -> Facts {
        while let Some(inference) = self.0.inferences(known).next() {
            known |= inference.gives.closed(self.0.shape);
        }
        known
    }
}

fn findings(facts: &[Fact]) -> Vec<Finding> {
    facts.iter().copied().map(Finding::from).collect()
}
