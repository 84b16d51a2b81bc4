mod support;

use std::collections::{BTreeMap, HashSet};

use hunch_rules::*;
use proptest::prelude::*;

const NUMBERS: Board = Board::Numbers(Range::CLASSIC);
const CODES: Board = Board::Codes(Shape::CLASSIC);

fn round(board: Board, budget: Option<u8>, strict: bool, host: Host) -> Round {
    Round::new(
        Settings {
            board,
            budget,
            strict,
        },
        host,
    )
}

fn guess(round: &mut Round, text: &str) -> Result<(), MoveError> {
    round.apply(Move::Guess(round.settings().board.read(text).unwrap()))
}

fn score(bulls: u8, cows: u8) -> Answer {
    Answer::Score { bulls, cows }
}

fn boards() -> impl Strategy<Value = Board> {
    prop_oneof![
        (-50..50, 1..200).prop_map(|(min, n)| Board::Numbers(Range::new(min, min + n).unwrap())),
        (3..=4u8, 4..=7u8, any::<bool>())
            .prop_map(|(l, d, r)| Board::Codes(Shape::new(l, d, r).unwrap())),
        Just(CODES),
    ]
}

#[test]
fn the_last_guess_can_win_or_lose() {
    for (last, status) in [("35", Status::Won), ("0", Status::Lost)] {
        let mut round = round(NUMBERS, Some(2), false, Host::Secret(Value::Number(35)));
        guess(&mut round, "50").unwrap();
        guess(&mut round, last).unwrap();
        assert_eq!(round.status(), status);
        assert_eq!(guess(&mut round, "35"), Err(MoveError::OutOfTurn));
    }
}

#[test]
fn budgets_and_chances_follow_from_halving() {
    let widest = Range::new(-Range::LIMIT, Range::LIMIT).unwrap();
    assert_eq!(
        (
            Range::CLASSIC.usual_budget(),
            Range::new(1, 128).unwrap().usual_budget()
        ),
        (10, 11)
    );
    assert_eq!(
        (widest.count(), widest.usual_budget(), widest.middle()),
        (2_000_000_001, 34, 0)
    );
    assert_eq!(
        [1, 6, 7, 100].map(|k| Range::DUEL.findable(k)),
        [1, 63, 100, 100]
    );
}

#[test]
fn strict_play_refuses_at_no_cost_and_names_the_turn() {
    let mut round = round(NUMBERS, Some(10), true, Host::Secret(Value::Number(35)));
    guess(&mut round, "50").unwrap();
    guess(&mut round, "25").unwrap();
    for (text, doubt) in [
        ("20", Doubt::RuledOut(1)),
        ("50", Doubt::Tried(0)),
        ("0", Doubt::NoSecret(SecretError::Below(1))),
    ] {
        assert_eq!(guess(&mut round, text), Err(MoveError::Strict(doubt)));
    }
    assert_eq!(round.guesses_left(), Some(8));
}

#[test]
fn no_run_of_guesses_beats_the_adversary_in_fewer_than_seven() {
    // Its answer depends only on the position, so one round stands for all that reach the same.
    let mut rounds = vec![round(NUMBERS, None, false, Host::Adversary)];
    for played in 1..=7 {
        let mut seen = HashSet::new();
        let mut next = Vec::new();
        for before in &rounds {
            for number in 0..=101 {
                let mut after = before.clone();
                after.apply(Move::Guess(Value::Number(number))).unwrap();
                let Position::Numbers(Some(left)) = after.position() else {
                    panic!("no secret fits {after:?}")
                };
                if after.status() == Status::Won {
                    assert_eq!(played, 7);
                    return;
                }
                if seen.insert(left) {
                    next.push(after);
                }
            }
        }
        rounds = next;
    }
    panic!("seven guesses should be enough");
}

#[test]
fn impossible_answers_cannot_be_given() {
    let mut round = round(CODES, None, false, Host::Player);
    guess(&mut round, "1234").unwrap();
    assert_eq!(
        round.apply(Move::Answer(score(3, 1))),
        Err(MoveError::ImpossibleAnswer)
    );
    guess(&mut round, "1231").unwrap();
    assert_eq!(round.apply(Move::Answer(score(3, 1))), Ok(()));
    assert_eq!(round.turns().len(), 1);
}

#[test]
fn a_contradiction_holds_the_round_until_it_is_corrected() {
    let mut round = round(NUMBERS, Some(2), false, Host::Player);
    for (text, answer) in [("50", Answer::Low), ("30", Answer::Hit)] {
        guess(&mut round, text).unwrap();
        round.apply(Move::Answer(answer)).unwrap();
    }
    assert_eq!(round.status(), Status::Contradicted);
    assert_eq!(guess(&mut round, "60"), Err(MoveError::OutOfTurn));
    round.apply(Move::Correct(0, Answer::High)).unwrap();
    assert_eq!(
        (round.status(), round.secret()),
        (Status::Won, Some(Value::Number(30)))
    );
}

proptest! {
    #![proptest_config(support::seeded(300))]

    #[test]
    fn the_position_is_exactly_the_secrets_that_fit(board in boards(), secret: u32, picks: [u32; 3]) {
        let secret = board.nth(secret % board.count());
        let turns = picks.map(|pick| board.nth(pick % board.count())).map(|guess| Turn { guess, answer: board.answer(guess, secret) });
        let fitting = (0..board.count()).filter(|&i| board.ruled_out_by(&turns, board.nth(i)).is_none());
        prop_assert_eq!(Position::after(board, &turns).count() as usize, fitting.count());
    }

    #[test]
    fn the_adversary_keeps_the_most_and_shows_a_secret_that_fits(board in boards(), picks: [u32; 6]) {
        let mut round = round(board, None, false, Host::Adversary);
        for pick in picks {
            let (before, guess) = (round.position(), board.nth(pick % board.count()));
            if round.apply(Move::Guess(guess)).is_err() { break; }
            prop_assert_eq!(Some(round.position().count()), before.split(guess).iter().map(|part| part.1).max());
            prop_assert_eq!(round.status() == Status::Won, before.count() == 1 && before.middle() == Some(guess));
            prop_assert_eq!(board.ruled_out_by(round.turns(), round.secret().unwrap()), None);
        }
    }

    #[test]
    fn an_answer_is_taken_only_if_it_is_offered(board in boards(), pick: u32, bulls in 0..5u8, cows in 0..5u8) {
        let (mut round, guess) = (round(board, None, false, Host::Player), board.nth(pick % board.count()));
        round.apply(Move::Guess(guess)).unwrap();
        for answer in [Answer::Low, Answer::High, Answer::Hit, score(bulls, cows)] {
            prop_assert_eq!(round.clone().apply(Move::Answer(answer)).is_ok(), round.possible_answers(guess).contains(&answer));
        }
    }

    #[test]
    fn a_split_and_the_answers_offered_agree_with_scoring_each_secret(board in boards(), digits in proptest::array::uniform4(0..10u8)) {
        let guess = match board {
            Board::Numbers(_) => Value::Number(i32::from(digits[0]) * 20 - 50),
            Board::Codes(shape) => Value::Code(Code::new(&digits[..shape.length().into()]).unwrap()),
        };
        let mut sizes = BTreeMap::new();
        for index in 0..board.count() {
            *sizes.entry(board.answer(guess, board.nth(index))).or_insert(0) += 1;
        }
        let offered = round(board, None, false, Host::Player).possible_answers(guess);
        prop_assert_eq!(offered, Vec::from_iter(sizes.keys().copied()));
        prop_assert_eq!(Position::after(board, &[]).split(guess), Vec::from_iter(sizes));
    }

    #[test]
    fn a_hosted_round_keeps_its_position_through_corrections(board in boards(), picks: [(u32, usize, Option<usize>); 6]) {
        let mut round = round(board, None, false, Host::Player);
        for (pick, answer, corrected) in picks {
            let corrected = corrected.and_then(|index| index.checked_rem(round.turns().len()));
            let guess = corrected.map_or(board.nth(pick % board.count()), |index| round.turns()[index].guess);
            let offered = round.possible_answers(guess);
            let answer = offered[answer % offered.len()];
            let _ = match corrected {
                Some(index) => round.apply(Move::Correct(index, answer)),
                None => round.apply(Move::Guess(guess)).and_then(|()| round.apply(Move::Answer(answer))),
            };
            let position = Position::after(board, round.turns());
            prop_assert_eq!(round.status() == Status::Contradicted, position.count() == 0);
            prop_assert_eq!(round.position(), position);
            prop_assert_eq!(Round::resume_hosted(round.settings(), round.turns().to_vec()), Ok(round.clone()));
        }
    }

    #[test]
    fn one_wrong_answer_gives_a_smallest_conflict(board in boards(), secret: u32, picks: [u32; 6], wrong in 0..7usize, lie: usize) {
        let secret = board.nth(secret % board.count());
        let guesses = picks.iter().map(|pick| board.nth(pick % board.count())).chain([secret]);
        let mut turns: Vec<Turn> = guesses.map(|guess| Turn { guess, answer: board.answer(guess, secret) }).collect();
        let mut lies = round(board, None, false, Host::Player).possible_answers(turns[wrong].guess);
        lies.retain(|&answer| answer != turns[wrong].answer);
        turns[wrong].answer = lies[lie % lies.len()];
        let conflicts = |set: &[usize]| Position::after(board, &set.iter().map(|&i| turns[i]).collect::<Vec<_>>()).count() == 0;

        let found = board.conflict(&turns);
        prop_assert_eq!(found.is_empty(), !conflicts(&[0, 1, 2, 3, 4, 5, 6]));
        prop_assume!(!found.is_empty());
        prop_assert!(conflicts(&found) && found.contains(&wrong));
        // Every set with one member fewer, those within the reported one among them.
        for mask in (0..128u32).filter(|mask| mask.count_ones() as usize == found.len() - 1) {
            prop_assert!(!conflicts(&(0..7).filter(|i| mask >> i & 1 == 1).collect::<Vec<_>>()));
        }
    }
}
