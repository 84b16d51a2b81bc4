use hunch_formats::{Day, Link};
use hunch_protocol::coach::{Question, Reply, Request};
use hunch_rules::{Answer, Position, Turn};
use hunch_solver::Coach;

fn last_reply(coach: &mut Coach, request: Request) -> Reply {
    let mut last = None;
    hunch_workers::coach::serve(coach, request, &mut |reply| last = Some(reply));
    last.unwrap()
}

#[test]
fn a_record_is_graded_and_one_that_makes_no_sense_is_refused() {
    let grade = |record: &str| last_reply(&mut Coach::new(), Request::Grade(record.to_owned()));
    let careless = grade("v=1&id=a&ended=1&began=2026-12-25&mode=solo&secret=35&moves=50,60,35");
    assert!(
        matches!(careless, Reply::Graded(grade) if grade.exact && grade.skill < 75),
        "{careless:?}"
    );
    assert_eq!(grade("v=1"), Reply::Failed);
}

/// The guesses that the computer needs, summed over all secrets left, and the most for any one.
fn play_out(coach: &mut Coach, question: &Question) -> (usize, usize) {
    let Reply::Advice(advice) = last_reply(coach, Request::Guess(question.clone())) else {
        panic!()
    };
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
            play_out(coach, &next)
        };
        (total, most) = (total + part.0, most.max(part.1));
    }
    (total, most)
}

#[test]
fn the_computer_finds_every_hidden_secret_as_fast_as_can_be() {
    for (query, total) in [("mode=solo", 580), ("mode=bulls", 26_274)] {
        let settings = Link::parse(query, Day::FIRST_DAILY).unwrap().setup.settings;
        assert_eq!(
            play_out(
                &mut Coach::new(),
                &Question {
                    settings,
                    turns: Vec::new()
                }
            ),
            (total, 7)
        );
    }
}
