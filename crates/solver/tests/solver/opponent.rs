use hunch_rules::{Answer, Board, Position, Shape, Turn, Value};
use hunch_solver::{Coach, Contradiction, Strength};

const STRENGTHS: [Strength; 3] = [Strength::Expert, Strength::Steady, Strength::Easy];

/// The guesses that `strength` needs, summed over the secrets of `position`. Each guess is checked
/// against what that strength promises.
fn total(strength: Strength, coach: &mut Coach, position: &Position, turns: &mut Vec<Turn>) -> u32 {
    let &Position::Codes(shape, _) = position else {
        panic!("a match is played with codes");
    };
    let guess = strength.guess(coach, shape, turns).unwrap();
    let heeded = match strength {
        Strength::Easy => &turns[turns.len().saturating_sub(2)..],
        Strength::Steady => &turns[..],
        _ => &[],
    };
    assert_eq!(Board::Codes(shape).ruled_out_by(heeded, guess), None);
    assert!(turns.iter().all(|turn| turn.guess != guess), "{turns:?}");

    let mut sum = position.count();
    for (answer, _) in position.split(guess) {
        if answer != Answer::Hit {
            let (turn, mut left) = (Turn { guess, answer }, position.clone());
            left.narrow(turn);
            turns.push(turn);
            sum += total(strength, coach, &left, turns);
            turns.pop();
        }
    }
    sum
}

fn totals(shape: Shape) -> [u32; 3] {
    let all = Position::after(Board::Codes(shape), &[]);
    STRENGTHS.map(|strength| total(strength, &mut Coach::new(), &all, &mut Vec::new()))
}

fn play(strength: Strength, coach: &mut Coach, secret: Value) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    while turns.last().is_none_or(|turn| turn.answer != Answer::Hit) {
        let guess = strength.guess(coach, Shape::CLASSIC, &turns).unwrap();
        let answer = Board::Codes(Shape::CLASSIC).answer(guess, secret);
        turns.push(Turn { guess, answer });
    }
    turns
}

#[test]
fn the_strengths_are_in_order_against_every_secret() {
    assert_eq!(totals(Shape::CLASSIC), [26_274, 27_764, 69_431]);

    let [expert, steady, easy] = totals(Shape::new(3, 5, true).unwrap());
    assert!(expert < steady && steady < easy, "{expert} {steady} {easy}");
}

#[test]
fn secrets_that_give_the_same_answers_get_the_same_guesses() {
    let board = Board::Codes(Shape::CLASSIC);
    for strength in STRENGTHS {
        let (mut coach, mut other_coach) = (Coach::new(), Coach::new());
        let mut compared = 0;
        for index in (0..5_000).step_by(50) {
            let one = play(strength, &mut coach, board.nth(index));
            let other = play(strength, &mut other_coach, board.nth(index + 1));
            let alike = one
                .iter()
                .zip(&other)
                .take_while(|(a, b)| a.answer == b.answer);
            for turn in 0..=alike.count() {
                assert_eq!(one[turn].guess, other[turn].guess);
                compared += usize::from(turn > 0);
            }
        }
        assert!(compared > 20, "{strength:?} was compared {compared} times");
    }
}

#[test]
fn answers_that_fit_no_code_are_refused() {
    let guess = Board::Codes(Shape::CLASSIC).read("0123").unwrap();
    let answer = Answer::Score { bulls: 3, cows: 1 };
    for strength in STRENGTHS {
        let next = strength.guess(&mut Coach::new(), Shape::CLASSIC, &[Turn { guess, answer }]);
        assert_eq!(next, Err(Contradiction));
    }
}
