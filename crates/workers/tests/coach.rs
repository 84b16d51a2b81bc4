use hunch_formats::{AnalyseLink, Day, Fields, Link};
use hunch_protocol::analysis::{Analyse, Analysis};
use hunch_protocol::coach::{
    Fact, FindBest, FindHabit, GradeRound, Habit, NextGuess, Question, ReviewRound, Reviewed,
};
use hunch_protocol::hint::{Basis, Focus, Hint, NextHint};
use hunch_protocol::{Ask, Heard};
use hunch_rules::{Answer, Position, Turn};
use hunch_session::analysis::Worksheet;
use hunch_workers::coach::{Desk, serve};

/// The last reply, unless the request failed.
fn ask<Request: Ask>(desk: &mut Desk, request: Request) -> Option<Request::Reply> {
    let mut last = None;
    serve(desk, &request.encode(), &mut |bytes| {
        last = Heard::decode(&bytes)
    });
    match last.unwrap() {
        Heard::Reply(reply) => Some(reply),
        _ => None,
    }
}

fn record(round: &str) -> String {
    format!("v=1&id=a&ended=1&began=2026-12-25&{round}")
}

fn review(desk: &mut Desk, round: &str) -> Reviewed {
    ask(desk, ReviewRound(record(round))).unwrap()
}

fn start(query: &str) -> Question {
    let settings = Link::parse(query, Day::FIRST_DAILY).unwrap().setup.settings;
    Question {
        settings,
        turns: Vec::new(),
        against_adversary: false,
    }
}

#[test]
fn a_record_is_graded_and_one_that_makes_no_sense_is_refused() {
    let grade = |record: String| ask(&mut Desk::default(), GradeRound(record));
    let careless = grade(record("mode=solo&secret=35&moves=50,60,35"));
    assert!(
        matches!(careless, Some(grade) if grade.exact && grade.skill < 75),
        "{careless:?}"
    );
    assert_eq!(grade("v=1".into()), None);
}

#[test]
fn an_estimate_is_one_figure_whatever_was_asked_before() {
    let round = "mode=bulls&length=5&secret=94027&moves=01234,56789,94027";
    let mut desk = Desk::default();
    ask(&mut desk, NextGuess(start("mode=bulls&length=5"), None));
    let graded = ask(&mut desk, GradeRound(record(round)));
    let afresh = review(&mut Desk::default(), round);
    assert!(!afresh.grade().exact);
    assert_eq!(graded, Some(afresh.grade()));
    assert_eq!(review(&mut desk, round), afresh);
}

#[test]
fn a_round_against_the_adversary_is_judged_against_it() {
    let reviewed = review(
        &mut Desk::default(),
        "mode=solo&host=adversary&moves=51,25,38,44,47,49,50",
    );
    assert_eq!((reviewed.grade().perfect, reviewed.grade().skill), (7, 100));
}

#[test]
fn the_habit_comes_from_the_rounds_that_can_be_read() {
    let rounds = vec![record("mode=solo&secret=4&moves=1,2,3,4"), "v=1".into()];
    let habit = ask(&mut Desk::default(), FindHabit(rounds))
        .unwrap()
        .unwrap();
    assert_eq!(
        (habit.habit, habit.rounds, habit.reviewed),
        (Habit::NotHalving, 1, 1)
    );
}

#[test]
fn with_nothing_to_deduce_a_hint_asks_what_the_best_guess_does_or_nothing() {
    let asks = |query: &str| {
        let (notes, shown, focus) = (Vec::new(), Vec::new(), Focus::Newest);
        let request = NextHint(
            start(query),
            Basis {
                notes,
                shown,
                focus,
            },
        );
        match ask(&mut Desk::default(), request) {
            Some(Hint::Ask {
                knows_all: true,
                purpose,
            }) => purpose,
            other => panic!("{other:?}"),
        }
    };
    for query in [
        "mode=bulls",
        "mode=bulls&digits=6&repeats",
        "mode=bulls&digits=6&repeats&guesses=10",
    ] {
        let best = ask(&mut Desk::default(), FindBest(start(query))).unwrap();
        assert_eq!(asks(query), Some(best.purpose), "{query}");
    }
    assert_eq!(asks("mode=bulls&length=5&digits=8&repeats"), None);
}

#[test]
fn an_analysis_answers_in_the_link_s_own_digits() {
    let analyse = |query: &str| {
        let link = AnalyseLink::read(&Fields::parse(query)).unwrap();
        let given = Worksheet::open(&link, "").0.given().unwrap();
        ask(&mut Desk::default(), Analyse(given))
    };
    let found = analyse("from=1&digits=6&repeats&clues=1234-0-0,5555-0-0");
    let Some(Analysis::Fitting(found)) = found else {
        panic!("{found:?}");
    };
    let (codes, steps, advice) = (
        found.codes,
        found.steps.unwrap(),
        found.best.unwrap().advice,
    );
    assert_eq!(found.count, 1);
    assert_eq!(
        (codes[0].to_string(), advice.guess.to_string()),
        ("6666".into(), "6666".into())
    );
    assert_eq!(steps[0].gives, [1, 2, 3, 4].map(Fact::Out));
    let found = analyse("from=1&digits=6&repeats&clues=6666-2-0");
    let Some(Analysis::Fitting(found)) = found else {
        panic!("{found:?}");
    };
    let twice = Fact::Least { digit: 6, times: 2 };
    assert!(found.steps.unwrap()[0].gives.contains(&twice));
    for (query, count) in [
        ("clues=1234-0-0", 360),
        ("from=1&clues=1234-0-0", 120),
        ("from=1&clues=0123-0-0", 360),
    ] {
        assert!(
            matches!(analyse(query), Some(Analysis::Fitting(found)) if found.count == count),
            "{query}"
        );
    }
    assert_eq!(
        analyse("clues=1234-0-0,5678-0-3,1290-2-1"),
        Some(Analysis::Conflict(vec![0, 2]))
    );
}

/// The guesses that the computer needs, summed over all secrets left, and the most for any one.
fn play_out(desk: &mut Desk, question: &Question) -> (usize, usize) {
    let advice = ask(desk, NextGuess(question.clone(), None)).unwrap();
    let (mut total, mut most) = (0, 0);
    for (answer, _) in Position::after(question.settings.board, &question.turns).split(advice.guess)
    {
        let mut next = question.clone();
        next.turns.push(Turn {
            guess: advice.guess,
            answer,
        });
        let used = next.turns.len();
        let part = if answer == Answer::Hit {
            (used, used)
        } else {
            play_out(desk, &next)
        };
        (total, most) = (total + part.0, most.max(part.1));
    }
    (total, most)
}

#[test]
fn the_computer_finds_every_hidden_secret_as_fast_as_can_be() {
    for (query, total) in [("mode=solo", 580), ("mode=bulls", 26_274)] {
        assert_eq!(play_out(&mut Desk::default(), &start(query)), (total, 7));
    }
}
