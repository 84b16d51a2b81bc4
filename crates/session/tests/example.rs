use hunch_rules::{Answer, Board, Shape, Value};
use hunch_session::Look;
use hunch_session::example::secret_and_guess;
use hunch_session::reveal::revealed;

#[test]
fn the_example_is_a_round_of_the_game_on_screen() {
    let sizes = Shape::LENGTHS.flat_map(|length| Shape::DIGITS.map(move |digits| (length, digits)));
    for shape in sizes
        .flat_map(|(length, digits)| {
            [true, false].map(|repeats| Shape::new(length, digits, repeats))
        })
        .flatten()
    {
        let [secret, guess] = secret_and_guess(shape).unwrap();
        for code in [secret, guess] {
            assert_eq!(
                Board::Codes(shape).check_secret(Value::Code(code)),
                Ok(()),
                "{shape:?}"
            );
        }
        assert_eq!(
            revealed(shape, guess, secret)[..2],
            [Look::Elsewhere, Look::Here]
        );
        assert!(
            matches!(
                shape.score(guess, secret),
                Answer::Score {
                    bulls: 1..,
                    cows: 1..
                }
            ),
            "{shape:?}"
        );
    }
    assert_eq!(
        secret_and_guess(Shape::CLASSIC)
            .unwrap()
            .map(|code| code.to_string()),
        ["7219", "1234"]
    );
}
