//! Plays every lesson to its end, and holds what it says against what the rules work out.

use hunch_formats::Note;
use hunch_rules::{Answer, Board, Position, Turn, Value};
use hunch_session::lesson::{Ask, Choice, Lesson, Point, Progress, Stage, right_digits};
use hunch_session::path::STEPS;
use hunch_text::{Catalogue, English, Message, lesson};

/// Each question of every lesson, with the answer that the rules give it. `HUNCH_REWRITE=1` writes it anew.
const TRANSCRIPT: &str = include_str!("lessons.txt");

fn english(message: &Message) -> String {
    let text = English::default().say(message);
    text.replace(['\u{2066}', '\u{2069}'], "")
        .replace('\u{a0}', " ")
}

/// Answers the question, or in a whole game makes one guess.
fn answer(lesson: &mut Lesson) {
    if lesson.question().ask.method().is_some() {
        lesson.help();
        return lesson.choose(Choice::Value(lesson.suggestion().unwrap()));
    }
    for choice in lesson.right().to_vec() {
        lesson.choose(choice);
    }
    assert_eq!(lesson.progress(), Progress::Found);
}

/// Every lesson as it stands before each of its questions and guesses, with the number of its step.
fn every_question() -> Vec<(usize, Lesson)> {
    let mut all = Vec::new();
    for (number, step) in (1..).zip(STEPS) {
        let mut lesson = Lesson::of(step.idea);
        while !lesson.is_finished() {
            assert!(
                !lesson.right().is_empty(),
                "step {number}, {:?}",
                lesson.at()
            );
            all.push((number, lesson.clone()));
            answer(&mut lesson);
            lesson.go_on();
        }
    }
    all
}

fn wrong_choices(lesson: &Lesson) -> Vec<Choice> {
    let (asked, board) = (lesson.asked(), lesson.task().board());
    let mut choices = asked.choices();
    if choices.is_empty() {
        let some = (0..board.count()).step_by(board.count() as usize / 9 + 1);
        choices = some.map(|index| Choice::Value(board.nth(index))).collect();
    }
    choices.retain(|&choice| !lesson.right().contains(&choice) && !asked.is_marked(choice));
    choices
}

#[test]
fn every_task_has_the_answer_that_its_sentence_asks_for() {
    let mut transcript = String::new();
    for (number, mut lesson) in every_question() {
        let [lead, ask] = [lesson::lead(&lesson), lesson::ask(&lesson)].map(|it| english(&it));
        let task = lesson.at().0 + 1;
        answer(&mut lesson);
        let outcome = lesson::outcome(&lesson).map(|outcome| outcome.1);
        let said = english(&outcome.or(lesson::remark(&lesson)).unwrap());
        transcript += &format!("{number}.{task} {lead} {ask} => {said}\n");
    }
    if std::env::var_os("HUNCH_REWRITE").is_some() {
        return std::fs::write("tests/lessons.txt", &transcript).unwrap();
    }
    for (said, expected) in transcript.lines().zip(TRANSCRIPT.lines()) {
        assert_eq!(said, expected);
    }
    assert_eq!(transcript.lines().count(), TRANSCRIPT.lines().count());
}

#[test]
fn what_was_found_does_not_depend_on_the_order_of_the_taps() {
    for (number, mut one) in every_question() {
        if one.question().ask.needs_all() {
            let mut other = one.clone();
            answer(&mut one);
            for choice in other.right().to_vec().into_iter().rev() {
                other.choose(choice);
            }
            assert_eq!(lesson::outcome(&one), lesson::outcome(&other), "{number}");
        }
    }
}

#[test]
fn a_digit_that_no_lit_row_has_is_not_explained_by_one() {
    let (_, mut lesson) = (every_question().into_iter())
        .find(|(number, lesson)| (*number, lesson.at()) == (7, (1, 0)))
        .unwrap();
    lesson.choose(Choice::Digit(0));
    let said = english(&lesson::remark(&lesson).unwrap());
    assert_eq!(said, "0 is not in a lit row. Look there first.");
}

fn score(turn: Turn) -> (u8, u8) {
    hunch_text::names::score(turn).unwrap()
}

fn digit_set(turn: Turn) -> u16 {
    match turn.guess {
        Value::Code(code) => code.digit_set(),
        Value::Number(_) => 0,
    }
}

#[test]
fn what_a_point_says_of_the_lit_rows_is_true() {
    for (number, lesson) in every_question() {
        let (asked, lit) = (lesson.asked(), lesson.asked().lit());
        let right = |row: usize| right_digits(&lit[row..=row]);
        let marked = |note: fn(u8) -> Note| {
            let digits = (0..10).filter(|&digit| digit_set(lit[0]) >> digit & 1 == 1);
            digits.filter(|&it| asked.known.contains(&note(it))).count() as u8
        };
        let length = lesson.task().secret().to_string().len() as u8;
        let unshared = || (digit_set(lit[0]) ^ digit_set(lit[1])).count_ones();
        let is_true = match lesson.question().lead {
            Point::TooLow => lit[0].answer == Answer::Low,
            Point::TooHigh => lit[0].answer == Answer::High,
            Point::NothingRight | Point::OutMeans => right(0) == 0,
            Point::JustEnough | Point::RightDigits => length - marked(Note::Out) == right(0),
            Point::NoRoom => marked(Note::In) == right(0),
            Point::NoCows => score(lit[0]).1 == 0,
            Point::NoBulls | Point::OnePlaceLeft => lit.iter().all(|&turn| score(turn).0 == 0),
            Point::StayAndMove => (score(lit[0]).1, score(lit[1]).0) == (0, 0),
            Point::FreePlace => marked(Note::In) + 1 == right(0),
            Point::Alike => unshared() == 2,
            Point::Gained => unshared() == 2 && right(1) == right(0) + 1,
            Point::Lost => unshared() == 2 && right(1) + 1 == right(0),
            Point::AddUp => unshared() == 8,
            Point::AllFound => unshared() == 8 && right_digits(&lit) == 4,
            Point::Missing => unshared() == 8 && right_digits(&lit) == 2,
            Point::Together => (right(0), right(1)) == (1, 3),
            Point::FivePlaces => (length, right_digits(&lit)) == (5, 4),
            Point::Suppose | Point::StillSupposing => lesson.question().suppose.is_some(),
            _ => true,
        };
        assert!(is_true, "step {number}, {:?}", lesson.at());
    }
}

#[test]
fn a_lesson_is_three_to_six_tasks_and_ends_with_a_whole_game_or_lock() {
    for step in STEPS {
        let tasks = Lesson::of(step.idea).tasks();
        assert!((3..=6).contains(&tasks.len()), "{:?}", step.idea);
        let last = tasks.last().unwrap();
        let ask = last.questions.last().unwrap().ask;
        assert!(ask.method().is_some(), "{:?}", step.idea);
        if ask == Ask::Unlock {
            assert_eq!(Position::after(last.board(), &last.turns()).count(), 1);
        }
    }
}

#[test]
fn a_mark_that_is_not_pretended_is_true_of_the_secret() {
    for (number, lesson) in every_question() {
        let Value::Code(secret) = lesson.task().secret() else {
            continue;
        };
        let is_true = |&note: &Note| note.holds(secret);
        let (all_true, supposed) = (
            lesson.notes().all().iter().all(is_true),
            lesson.question().suppose,
        );
        assert_eq!(
            all_true,
            supposed.is_none(),
            "step {number}, {:?}",
            lesson.at()
        );
    }
}

#[test]
fn a_wrong_choice_is_told_why_and_changes_nothing_and_after_two_the_answer_is_shown() {
    for (number, lesson) in every_question() {
        let (wrong, place) = (
            wrong_choices(&lesson),
            format!("step {number}, {:?}", lesson.at()),
        );
        let is_game = lesson.question().ask.method().is_some();
        assert!(is_game || !wrong.is_empty(), "{place}");
        for &choice in &wrong {
            let mut tried = lesson.clone();
            // A double tap is one mistake.
            tried.choose(choice);
            tried.choose(choice);
            assert_eq!(tried.slip().map(|slip| slip.0), Some(choice), "{place}");
            assert_eq!((tried.turns(), tried.suggestion()), (lesson.turns(), None));
            assert!(english(&lesson::remark(&tried).unwrap()).ends_with('.'));
            answer(&mut tried);
        }
        if let [first, second, ..] = wrong[..] {
            let mut tried = lesson.clone();
            tried.choose(first);
            tried.choose(second);
            match is_game {
                true => assert!(
                    tried
                        .right()
                        .contains(&Choice::Value(tried.suggestion().unwrap()))
                ),
                false => assert!(
                    tried.progress() == Progress::Shown && lesson::outcome(&tried).is_some()
                ),
            }
        }
    }
}

#[test]
fn where_one_answer_may_be_false_a_number_is_out_once_it_breaks_two() {
    use hunch_session::lesson::{Task, say, task};
    const STAGE: Stage = Stage::Fibbing {
        max: 10,
        fib: Some(0),
    };
    const TASKS: &[Task] = &[task(STAGE, "8", "4 6", &[say(Point::Bright, Ask::Out)])];
    let mut lesson = Lesson::with(TASKS);
    assert!(matches!(lesson.task().board(), Board::Numbers(_)));
    // "4 is too high" and "6 is too low": only 5 breaks both.
    assert_eq!(lesson.right(), [Choice::Value(Value::Number(5))]);
    answer(&mut lesson);
    assert_eq!(
        [3, 4, 5, 8].map(|it| lesson.doubts(it)),
        [Some(1), None, None, Some(1)]
    );
}
