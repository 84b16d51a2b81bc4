use hunch_rules::{Answer, Code, Shape};

fn digits(code: Code) -> Vec<u8> {
    code.digits().collect()
}

fn answer(bulls: u8, cows: u8, length: usize) -> Answer {
    if usize::from(bulls) == length {
        Answer::Hit
    } else {
        Answer::Score { bulls, cows }
    }
}

fn each_digit_alone(guess: &[u8], secret: &[u8]) -> Answer {
    let (mut bulls, mut cows) = (0, 0);
    for (place, digit) in guess.iter().enumerate() {
        if *digit == secret[place] {
            bulls += 1;
        } else if secret.contains(digit) {
            cows += 1;
        }
    }
    answer(bulls, cows, secret.len())
}

fn each_secret_digit_once(guess: &[u8], secret: &[u8]) -> Answer {
    let misses: Vec<usize> = (0..guess.len())
        .filter(|&i| guess[i] != secret[i])
        .collect();
    let mut unmatched: Vec<u8> = misses.iter().map(|&i| secret[i]).collect();
    let mut cows = 0;
    for &place in &misses {
        if let Some(found) = unmatched.iter().position(|&d| d == guess[place]) {
            unmatched.remove(found);
            cows += 1;
        }
    }
    answer((guess.len() - misses.len()) as u8, cows, secret.len())
}

fn compare(shape: Shape, guesses: Shape, reference: fn(&[u8], &[u8]) -> Answer) -> u32 {
    let guesses: Vec<_> = guesses.secrets().map(|code| (code, digits(code))).collect();
    let mut pairs = 0;
    for secret in shape.secrets() {
        let plain = digits(secret);
        for (guess, guessed) in &guesses {
            assert_eq!(
                shape.score(*guess, secret),
                reference(guessed, &plain),
                "{guess} at {secret}"
            );
            pairs += 1;
        }
    }
    pairs
}

#[test]
fn classic_scoring_agrees_with_the_plain_rule_on_every_pair() {
    let any_four_digits = Shape::new(4, 10, true).unwrap();
    assert_eq!(
        compare(Shape::CLASSIC, any_four_digits, each_digit_alone),
        5_040 * 10_000
    );
}

#[test]
fn repeating_secrets_are_scored_as_in_mastermind() {
    for (length, digits) in [(4, 6), (6, 3), (3, 10)] {
        let shape = Shape::new(length, digits, true).unwrap();
        assert_eq!(
            compare(shape, shape, each_secret_digit_once),
            shape.count().pow(2)
        );
    }
}

#[test]
fn indices_and_enumeration_agree_and_ascend() {
    for (length, digits, repeats, count) in [
        (4, 10, false, 5_040),
        (3, 2, true, 8),
        (6, 6, false, 720),
        (5, 7, true, 16_807),
    ] {
        let shape = Shape::new(length, digits, repeats).unwrap();
        let listed: Vec<Code> = shape.secrets().collect();
        assert_eq!(shape.count(), count);
        assert_eq!(listed, (0..count).map(|i| shape.nth(i)).collect::<Vec<_>>());
        assert!(
            listed
                .windows(2)
                .all(|pair| pair[0].to_string() < pair[1].to_string())
        );
    }
}
