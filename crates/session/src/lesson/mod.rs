//! The lesson that opens each step of the path: its tasks as data, and the one runner that plays them.
//! Nothing here is graded or saved.

mod answers;
mod fibbing;
mod marks;
mod method;
mod point;
mod secrets;
mod task;
mod tasks;

use hunch_formats::Note;
use hunch_rules::{Answer, Turn, Value};

pub use answers::{Asked, Choice, Slip, has_digit};
pub use fibbing::{Aim, is_taught};
pub use method::right_digits;
pub use point::Point;
pub use task::{Ask, Method, Question, Stage, Task, say, task};

use crate::path::Idea;

/// After this many wrong choices, the answer is shown.
const MOST_MISSES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Asking,
    /// The player found the answer.
    Found,
    /// The answer was shown.
    Shown,
}

/// A lesson under way.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    tasks: &'static [Task],
    /// The indices of the task and of its question.
    at: (usize, usize),
    turns: Vec<Turn>,
    /// What the task's earlier questions showed, each with what was supposed at the time.
    learnt: Vec<(Note, Option<Note>)>,
    /// What is marked as the question starts.
    known: Vec<Note>,
    right: Vec<Choice>,
    found: Vec<Choice>,
    misses: u8,
    slip: Option<(Choice, Slip)>,
    progress: Progress,
}

impl Lesson {
    pub fn of(idea: Idea) -> Self {
        Self::with(tasks::of(idea))
    }

    pub fn with(tasks: &'static [Task]) -> Self {
        Self::start(tasks, 0)
    }

    fn start(tasks: &'static [Task], task: usize) -> Self {
        let mut lesson = Self {
            tasks,
            at: (task, 0),
            turns: tasks[task].turns(),
            learnt: tasks[task].given.iter().map(|&note| (note, None)).collect(),
            known: Vec::new(),
            right: Vec::new(),
            found: Vec::new(),
            misses: 0,
            slip: None,
            progress: Progress::Asking,
        };
        lesson.pose();
        lesson
    }

    /// Puts the question afresh, on the board as it now is.
    fn pose(&mut self) {
        let suppose = self.question().suppose;
        (self.learnt).retain(|&(_, under)| under.is_none() || under == suppose);
        self.known = self.learnt.iter().map(|it| it.0).chain(suppose).collect();
        if let Ask::Play(_) = self.question().ask {
            self.known = secrets::plain_notes(self.task(), &self.turns);
        }
        self.right = self.asked().right();
        (self.found, self.misses, self.slip) = (Vec::new(), 0, None);
        self.progress = Progress::Asking;
    }

    pub fn tasks(&self) -> &'static [Task] {
        self.tasks
    }

    /// The indices of the task and of its question.
    pub fn at(&self) -> (usize, usize) {
        self.at
    }

    pub fn task(&self) -> &'static Task {
        &self.tasks[self.at.0]
    }

    pub fn question(&self) -> &'static Question {
        &self.task().questions[self.at.1]
    }

    pub fn asked(&self) -> Asked<'_> {
        Asked {
            task: self.task(),
            question: self.question(),
            turns: &self.turns,
            known: &self.known,
        }
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn right(&self) -> &[Choice] {
        &self.right
    }

    /// The right choices that were made or shown.
    pub fn found(&self) -> &[Choice] {
        &self.found
    }

    /// The last choice, if it was wrong, and why.
    pub fn slip(&self) -> Option<(Choice, Slip)> {
        self.slip
    }

    pub fn tasks_done(&self) -> usize {
        let is_last = self.at.1 + 1 == self.task().questions.len();
        self.at.0 + usize::from(is_last && self.progress != Progress::Asking)
    }

    pub fn is_finished(&self) -> bool {
        self.tasks_done() == self.tasks.len()
    }

    /// A guess that would do, once help is due. The player still enters it.
    pub fn suggestion(&self) -> Option<Value> {
        let is_due = self.progress == Progress::Asking && self.misses >= MOST_MISSES;
        // Where there is a choice, the secret itself would end the game and teach nothing.
        let secret = Choice::Value(self.task().secret());
        let (first, second) = self.right.split_at(self.right.len() / 2);
        let other = second.iter().chain(first).find(|&&choice| choice != secret);
        match *other.unwrap_or(&secret) {
            Choice::Value(guess) if is_due => Some(guess),
            _ => None,
        }
    }

    pub fn choose(&mut self, choice: Choice) {
        let (ask, asked) = (self.question().ask, self.asked());
        let is_offered = ask.method().is_some() || asked.choices().contains(&choice);
        let is_old = self.found.contains(&choice) || asked.is_marked(choice);
        if self.progress != Progress::Asking || !is_offered {
            return;
        }
        if is_old {
            // What was wrong with another choice would seem to be said of this one.
            self.slip = None;
            return;
        }
        if !self.right.contains(&choice) {
            // The second tap of a double tap is no second mistake.
            if self.slip.is_none_or(|slip| slip.0 != choice) {
                self.slip = Some((choice, asked.slip(choice)));
                self.miss(1);
            }
            return;
        }
        if let (Choice::Value(guess), Some(_)) = (choice, ask.method()) {
            let turn = self.task().turn(self.turns.len(), guess);
            self.turns.push(turn);
            if turn.answer != Answer::Hit {
                return self.pose();
            }
        }
        self.found.push(choice);
        self.slip = None;
        if !ask.needs_all() || self.found.len() == self.right.len() {
            self.progress = Progress::Found;
        }
    }

    /// Shows the answer, or in a whole game a guess that would do.
    pub fn help(&mut self) {
        if self.progress == Progress::Asking {
            self.slip = None;
            self.miss(MOST_MISSES);
        }
    }

    fn miss(&mut self, count: u8) {
        self.misses = self.misses.saturating_add(count);
        let ask = self.question().ask;
        if self.misses >= MOST_MISSES && ask.method().is_none() {
            let shown = if ask.needs_all() { self.right.len() } else { 1 };
            self.found = self.right.iter().copied().take(shown).collect();
            (self.slip, self.progress) = (None, Progress::Shown);
        }
    }

    /// Moves on from a question that is answered.
    pub fn go_on(&mut self) {
        if self.progress == Progress::Asking || self.is_finished() {
            return;
        }
        if self.tasks_done() > self.at.0 {
            *self = Self::start(self.tasks, self.at.0 + 1);
        } else {
            let suppose = self.question().suppose;
            let notes = self.notes_found();
            (self.learnt).extend(notes.into_iter().map(|note| (note, suppose)));
            self.at.1 += 1;
            self.pose();
        }
    }

    fn notes_found(&self) -> Vec<Note> {
        let asked = self.asked();
        self.found.iter().flat_map(|&it| asked.claim(it)).collect()
    }
}
