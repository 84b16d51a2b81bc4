use hunch_rules::{Answer, Code, Shape};
use hunch_session::Look;
use hunch_session::reveal::revealed;

#[test]
fn a_spare_copy_of_a_colour_gets_no_mark() {
    let [guess, secret] = [[0, 0, 1, 1], [1, 0, 2, 5]].map(|digits| Code::new(&digits).unwrap());
    assert_eq!(
        revealed(Shape::new(4, 6, true).unwrap(), guess, secret),
        [Look::Open, Look::Here, Look::Elsewhere, Look::Open]
    );
}

#[test]
fn the_marks_add_up_to_the_answer() {
    let guesses = Shape::new(4, 5, true).unwrap();
    for shape in [guesses, Shape::new(4, 5, false).unwrap()] {
        for secret in shape.secrets() {
            for guess in guesses.secrets() {
                let looks = revealed(shape, guess, secret);
                let count = |look| looks.iter().filter(|&&each| each == look).count() as u8;
                let marked = match (count(Look::Here), count(Look::Elsewhere)) {
                    (4, _) => Answer::Hit,
                    (bulls, cows) => Answer::Score { bulls, cows },
                };
                assert_eq!(marked, shape.score(guess, secret), "{guess} at {secret}");
            }
        }
    }
}
