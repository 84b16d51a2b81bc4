//! Stars, the result's sentence, Review and Hint agree on each guess.

use hunch_formats::Record;
use hunch_protocol::coach::{FindBest, Question, ReviewRound, Reviewed, Verdict};
use hunch_protocol::{Ask, Heard};
use hunch_rules::{Board, Shape, Turn};
use hunch_text::{Catalogue, English, review, win};
use hunch_workers::coach::{Desk, serve};

fn ask<Request: Ask>(request: Request) -> Request::Reply {
    let mut last = None;
    serve(&mut Desk::default(), &request.encode(), &mut |bytes| {
        if let Some(Heard::Reply(reply)) = Heard::decode(&bytes) {
            last = Some(reply);
        }
    });
    last.unwrap()
}

struct Judged {
    stars: Option<u8>,
    sentence: String,
    opening: String,
    skill: Option<u8>,
    verdicts: Vec<Verdict>,
}

fn judge(round: &str) -> Judged {
    let record = format!("v=1&id=a&ended=1&began=2026-12-25&{round}");
    let played = Record::decode(&record).unwrap().played;
    let (reviewed, english): (Reviewed, _) = (ask(ReviewRound(record)), English::default());
    Judged {
        stars: win::stars(&played, reviewed.grade()),
        sentence: english.say(&win::sentence(&played, &reviewed).unwrap()),
        opening: english.say(&review::opening(&played.round, &reviewed).unwrap()),
        skill: review::skill(&played.round, &reviewed).ok(),
        verdicts: Vec::from_iter(
            reviewed
                .critique
                .remarks
                .iter()
                .map(|remark| remark.verdict),
        ),
    }
}

#[test]
fn a_guess_that_review_faults_is_the_one_that_the_result_names() {
    let judged = judge("mode=bulls&length=3&secret=508&moves=123,456,789,570,508");
    assert!(judged.verdicts[2] > Verdict::Good);
    assert_eq!(judged.stars, Some(2));
    assert!(
        judged.sentence.contains("789") && judged.opening.contains("789"),
        "{} {}",
        judged.sentence,
        judged.opening
    );
}

#[test]
fn a_round_of_good_guesses_is_called_so_in_both() {
    let judged = judge("mode=solo&secret=88&moves=35,68,84,92,88");
    assert_eq!((judged.stars, judged.verdicts[0]), (Some(3), Verdict::Good));
    assert!(judged.sentence.contains("every guess was a good one"));
    assert_eq!(judged.sentence, judged.opening);
}

#[test]
fn luck_gets_one_star_and_no_praise() {
    for moves in ["25", "50,25"] {
        let judged = judge(&format!("mode=solo&secret=25&moves={moves}"));
        assert_eq!(judged.stars, Some(1));
        assert!(judged.sentence.contains("luck"), "{}", judged.sentence);
        assert!(!judged.opening.contains("Flawless"));
    }
    for round in [
        "guesses=2&secret=35&moves=14,90",
        "guesses=3&secret=35&moves=14,90,35",
    ] {
        let judged = judge(&format!("mode=solo&min=0&max=99&{round}"));
        assert_eq!(judged.skill, None);
        assert!(
            judged.opening.contains("luck") && judged.stars < Some(3),
            "{round}"
        );
    }
}

#[test]
fn a_move_that_a_lesson_teaches_gets_a_tip() {
    // The first guess has every right digit, so the second can tell nothing.
    let judged = judge("mode=bulls&secret=1243&moves=1234,5678,1243");
    assert_eq!(judged.verdicts[1], Verdict::Wasted);
    assert!(
        judged
            .opening
            .starts_with("The coach has a tip for guess 2.")
    );
    assert!(judged.sentence.starts_with("A tip"));
}

#[test]
fn the_guesses_that_hint_names_are_the_best_ones_in_review() {
    let board = Board::Codes(Shape::CLASSIC);
    let secret = board.read("6852").unwrap();
    let mut question = Question::of_clues(Shape::CLASSIC, Vec::new());
    while question
        .turns
        .last()
        .is_none_or(|turn| turn.guess != secret)
    {
        let guess = ask(FindBest(question.clone())).advice.guess;
        let answer = board.answer(guess, secret);
        question.turns.push(Turn { guess, answer });
    }
    let moves = Vec::from_iter(question.turns.iter().map(|turn| turn.guess.to_string()));
    let judged = judge(&format!("mode=bulls&secret=6852&moves={}", moves.join(",")));
    assert_eq!(judged.verdicts, vec![Verdict::Best; moves.len()]);
    assert_eq!(judged.stars, Some(3));
}
