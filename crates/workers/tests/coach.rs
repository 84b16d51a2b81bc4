use hunch_formats::{Played, Record};
use hunch_protocol::{Node, Reply, Request};
use hunch_rules::{Answer, Move};
use hunch_solver::Coach;

fn text(node: &Node) -> String {
    match node {
        Node::Text(text) => text.clone(),
        Node::Element { children, .. } => children.iter().map(text).collect(),
    }
}

fn replies(request: Request) -> Vec<Reply> {
    let mut replies = Vec::new();
    hunch_workers::coach::serve(&mut Coach::new(), request, &mut |reply| replies.push(reply));
    replies
}

fn last_report(replies: &[Reply]) -> String {
    let report = replies.iter().rev().find_map(|reply| match reply {
        Reply::Report { nodes, .. } => Some(nodes),
        _ => None,
    });
    report.unwrap().iter().map(text).collect()
}

fn save(round: &str) -> String {
    format!("v=1&id=a&ended=1&began=2026-12-25&{round}")
}

#[test]
fn a_hint_words_what_is_certain() {
    let hint = last_report(&replies(Request::Hint(save(
        "mode=bulls&secret=7408&moves=1235,8047",
    ))));
    assert!(
        hint.contains("0, 4, 7 and 8 must be in the secret."),
        "{hint}"
    );
    assert!(
        hint.contains("the 9 secrets left") && hint.contains("Exact"),
        "{hint}"
    );
    assert!(hint.contains("four different digits"), "{hint}");
}

#[test]
fn a_tight_budget_is_hinted_as_a_chance() {
    let hint = last_report(&replies(Request::Hint(save(
        "mode=solo&guesses=5&secret=35",
    ))));
    assert!(hint.contains("chance of a win: 31.00%"), "{hint}");
}

#[test]
fn a_review_names_the_ignored_answer_and_grades_the_record() {
    let replies = replies(Request::Review {
        record: save("mode=solo&secret=35&moves=50,60,35"),
        full: true,
    });
    assert!(last_report(&replies).contains("guess 1 (50: Too high) had ruled it out"));
    let Some(Reply::Graded(record)) = replies.last() else {
        panic!("no grade")
    };
    let grade = Record::decode(record).unwrap().grade.unwrap();
    assert!(grade.exact && grade.skill < 75, "{grade:?}");
}

#[test]
fn a_round_that_makes_no_sense_is_refused() {
    assert!(matches!(
        replies(Request::Hint("v=1".to_owned()))[..],
        [Reply::Failed(_)]
    ));
}

/// The guesses that the computer needs, summed over all secrets left, and the most for any one.
fn play_out(coach: &mut Coach, played: &Played) -> (usize, usize) {
    let mut guess = None;
    hunch_workers::coach::serve(coach, Request::Guess(played.encode()), &mut |reply| {
        if let Reply::Text(text) = reply {
            guess = played.round.settings().board.read(&text).ok();
        }
    });
    let (mut total, mut most) = (0, 0);
    for (answer, _) in played.round.position().split(guess.unwrap()) {
        let mut next = played.clone();
        next.round.apply(Move::Guess(guess.unwrap())).unwrap();
        next.round.apply(Move::Answer(answer)).unwrap();
        let used = next.round.turns().len();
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
    for (mode, total) in [("solo", 580), ("bulls", 26_274)] {
        let played = Played::decode(&save(&format!("mode={mode}&host=player"))).unwrap();
        assert_eq!(play_out(&mut Coach::new(), &played), (total, 7));
    }
}
