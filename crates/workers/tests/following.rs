//! A pupil who does only what the lessons teach meets each step's goal most of the time.
//! `--nocapture` prints the shares.

use hunch_formats::dice::{self, Dice};
use hunch_rules::{
    Answer, Board, Host, Move, Range, Round, Settings, Shape, Status, Turn, Value, fib, stars,
};
use hunch_session::lesson::{Lesson, Method, Point, Stage, Task, task};
use hunch_session::path::{Goal, STEPS, Step};
use hunch_solver::{Coach, Effort, Puzzle, Reasoner, Rule, Strength};

const ROUNDS: u32 = 60;
/// No way of playing wins most single matches, so that lesson says to go again.
const MATCHES: u32 = 3;

/// Guesses at random among the guesses that the last task of a lesson accepts.
struct Pupil {
    method: Method,
    task: Task,
    dice: Dice,
}

impl Pupil {
    fn new(step: &Step, stage: Stage) -> Self {
        let last = Lesson::of(step.idea).tasks().last().unwrap();
        Self {
            method: last.questions[0].ask.method().unwrap(),
            task: task(stage, "", "", &[]),
            dice: Dice::new(format!("{:?}", step.idea).as_bytes()),
        }
    }

    fn secret(&mut self) -> Value {
        dice::draw(self.task.board(), &mut || self.dice.roll())
    }

    fn play(&mut self, host: Option<Host>, budget: Option<u8>) -> Round {
        let (board, strict) = (self.task.board(), false);
        let host = host.unwrap_or_else(|| Host::Secret(self.secret()));
        let mut round = Round::new(
            Settings {
                board,
                budget,
                strict,
            },
            host,
        );
        while !round.status().is_over() {
            let guesses = self.method.guesses(&self.task, round.turns());
            let guess = guesses[self.dice.roll() as usize % guesses.len()];
            round.apply(Move::Guess(guess)).unwrap();
        }
        round
    }

    fn wins_two_stars(&mut self, coach: &mut Coach, budget: Option<u8>) -> bool {
        let round = self.play(None, budget);
        let (turns, secret) = (round.turns(), round.secret().unwrap());
        let review = coach.review(
            &round.settings(),
            turns,
            secret,
            Effort::GLANCE,
            &mut |_| {},
        );
        round.status() == Status::Won && !stars::is_luck(turns.len()) && review.unwrap().skill >= 70
    }

    fn catches_a_fib(&mut self, number: i32, fib: u8) -> bool {
        let mut round = fib::Round::new(Range::CLASSIC, 10, fib::Host::Secret { number, fib });
        while !round.status().is_over() {
            let guesses = self.method.guesses(&self.task, round.turns());
            let Value::Number(guess) = guesses[self.dice.roll() as usize % guesses.len()] else {
                panic!("a code")
            };
            round.guess(guess).unwrap();
        }
        round.status() == Status::Won
            && round.fib().is_some()
            && !stars::is_luck(round.turns().len())
    }

    fn beats_steady(&mut self, coach: &mut Coach) -> bool {
        let own = self.play(None, None).turns().len();
        own < guesses_of(Strength::Steady, coach, self.secret()) && !stars::is_luck(own)
    }
}

fn guesses_of(strength: Strength, coach: &mut Coach, secret: Value) -> usize {
    let mut turns = Vec::<Turn>::new();
    while turns.last().is_none_or(|turn| turn.answer != Answer::Hit) {
        let guess = strength.guess(coach, Shape::CLASSIC, &turns).unwrap();
        let answer = Board::Codes(Shape::CLASSIC).answer(guess, secret);
        turns.push(Turn { guess, answer });
    }
    turns.len()
}

/// The reasoner's rules that the lessons of `steps` have a question on.
fn rules_taught(steps: &[Step]) -> Vec<Rule> {
    let tasks = steps.iter().flat_map(|step| Lesson::of(step.idea).tasks());
    let rule = |point: Point| match point {
        Point::NoRoom => Some(Rule::Full),
        Point::JustEnough => Some(Rule::Needed),
        Point::NoBulls => Some(Rule::Place),
        Point::Gained => Some(Rule::Compare),
        Point::AllFound => Some(Rule::Add),
        Point::Suppose => Some(Rule::Suppose),
        _ => None,
    };
    (tasks.flat_map(|task| task.questions))
        .flat_map(|it| rule(it.lead))
        .collect()
}

fn solves(level: u8, seed: u32, taught: &[Rule]) -> bool {
    let puzzle = Puzzle::deal(level, seed.into()).unwrap();
    let shape = Shape::new(puzzle.answer.length(), 10, false).unwrap();
    let (reasoner, mut notes) = (Reasoner::new(shape, &puzzle.clues).unwrap(), Vec::new());
    for step in reasoner.steps(&[]) {
        if reasoner.spelled_by(&notes).is_some() || !taught.contains(&step.rule) {
            break;
        }
        notes.extend(step.gives);
    }
    reasoner.spelled_by(&notes) == Some(puzzle.answer)
}

fn share(tries: u32, mut meets: impl FnMut(u32) -> bool) -> u32 {
    100 * (0..tries).filter(|&seed| meets(seed)).count() as u32 / tries
}

#[test]
fn following_a_lesson_meets_its_goal_two_times_in_three_or_more() {
    let mut short = Vec::new();
    for (index, step) in STEPS.iter().enumerate() {
        let (pupil, coach) = (|stage| Pupil::new(step, stage), &mut Coach::new());
        let won = |round: Round| round.status() == Status::Won;
        let percent = match step.goal {
            Goal::Win => {
                let mut pupil = pupil(Stage::Numbers(100));
                share(ROUNDS, |_| won(pupil.play(None, Some(10))))
            }
            Goal::Adversary { max, guesses } => {
                let mut pupil = pupil(Stage::Numbers(max));
                share(5, |_| {
                    won(pupil.play(Some(Host::Adversary), Some(guesses as u8)))
                })
            }
            Goal::Puzzles { levels, .. } => {
                let taught = rules_taught(&STEPS[..=index]);
                share(10, |seed| {
                    solves(levels[seed as usize % levels.len()], seed, &taught)
                })
            }
            Goal::Stars { length } => {
                let mut pupil = pupil(Stage::Digits(length));
                share(ROUNDS, |_| pupil.wins_two_stars(coach, None))
            }
            Goal::Pegs => {
                let mut pupil = pupil(Stage::Pegs);
                share(ROUNDS, |_| pupil.wins_two_stars(coach, Some(10)))
            }
            Goal::Fib => {
                let mut pupil = pupil(Stage::Fibbing {
                    max: 100,
                    fib: None,
                });
                // Every secret with every fib.
                share(700, |round| {
                    pupil.catches_a_fib(round as i32 / 7 + 1, (round % 7) as u8)
                })
            }
            Goal::Match => {
                let mut pupil = pupil(Stage::Digits(4));
                println!(
                    "one match: {}%",
                    share(ROUNDS, |_| pupil.beats_steady(coach))
                );
                share(ROUNDS, |_| (0..MATCHES).any(|_| pupil.beats_steady(coach)))
            }
        };
        println!("step {}: {percent}%", index + 1);
        short.extend((percent < 66).then_some((index + 1, percent)));
    }
    assert!(short.is_empty(), "steps and their percentages: {short:?}");
}

#[test]
fn even_best_play_wins_under_half_of_single_matches() {
    let (mut dice, coach) = (Dice::new(b"matches"), &mut Coach::new());
    let mut guesses = |strength| {
        let secret = dice::draw(Board::Codes(Shape::CLASSIC), &mut || dice.roll());
        guesses_of(strength, coach, secret)
    };
    let percent = share(200, |_| {
        guesses(Strength::Expert) < guesses(Strength::Steady)
    });
    println!("best play, one match: {percent}%");
    assert!(percent < 50);
}

#[test]
fn a_puzzle_needs_its_own_lesson() {
    for (level, lessons_before) in [(1, 3), (4, 9), (5, 10)] {
        let taught = rules_taught(&STEPS[..lessons_before]);
        assert!(
            share(5, |seed| solves(level, seed, &taught)) < 50,
            "level {level}"
        );
    }
}
