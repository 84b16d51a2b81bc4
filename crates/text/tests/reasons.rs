//! The coach's sentences on seeded rounds. With `--nocapture` they print whole proofs and reviews.

use hunch_formats::dice::{self, Dice};
use hunch_protocol::coach::{Question, Reviewed, Verdict};
use hunch_protocol::hint::Hint;
use hunch_rules::{
    Answer, Board, Code, Host, Move, Position, Range, Round, Settings, Shape, Turn, Value,
};
use hunch_solver::{Coach, Critique, Effort, Fact, Focus, Lead, Puzzle, Reasoner, Step};
use hunch_text::{Catalogue, English, hints, names, reasons, review};

/// A won round of middling play. Where `repeating`, some guesses are any digits at all.
fn round(board: Board, dice: &mut Dice, repeating: bool) -> (Vec<Turn>, Value) {
    let secret = dice::draw(board, &mut || dice.roll());
    let (mut turns, mut left) = (Vec::<Turn>::new(), Position::after(board, &[]));
    while turns.last().is_none_or(|turn| turn.answer != Answer::Hit) {
        let guess = match (&left, dice.roll() % 8) {
            (Position::Codes(shape, _), 0) if repeating => {
                let digits =
                    (0..shape.length()).map(|_| (dice.roll() % u32::from(shape.digits())) as u8);
                Value::Code(Code::new(&digits.collect::<Vec<u8>>()).unwrap())
            }
            (_, 1..3) => dice::draw(board, &mut || dice.roll()),
            (Position::Codes(_, codes), _) => {
                Value::Code(codes[dice.roll() as usize % codes.len()])
            }
            (Position::Numbers(range), _) => {
                dice::draw(Board::Numbers(range.unwrap()), &mut || dice.roll())
            }
        };
        turns.push(Turn {
            guess,
            answer: board.answer(guess, secret),
        });
        left.narrow(turns[turns.len() - 1]);
    }
    (turns, secret)
}

fn steps(shape: Shape, turns: &[Turn]) -> Vec<Step> {
    Reasoner::new(shape, turns).unwrap().steps(&[])
}

fn print_board(english: &English, turns: &[Turn]) {
    for &turn in turns {
        println!("    {}  {}", turn.guess, english.say(&names::answer(turn)));
    }
}

#[test]
fn no_step_takes_more_than_45_words() {
    let (english, mut dice, mut long) = (English::default(), Dice::new(b"words"), Vec::new());
    for (length, digits, repeats, rounds) in [
        (3, 10, false, 60),
        (4, 10, false, 200),
        (4, 6, false, 40),
        (5, 10, false, 30),
        (6, 8, false, 30),
        (4, 6, true, 60),
        (6, 5, true, 20),
    ] {
        let shape = Shape::new(length, digits, repeats).unwrap();
        for _ in 0..rounds {
            let (turns, _) = round(Board::Codes(shape), &mut dice, true);
            for outer in (1..turns.len()).flat_map(|played| steps(shape, &turns[..played])) {
                for step in outer.steps.iter().chain([&outer]) {
                    let text = english.say(&reasons::step(step, &turns, shape).unwrap());
                    long.extend((text.split(' ').count() > 45).then_some(text));
                }
            }
        }
    }
    assert!(
        long.is_empty(),
        "{} such as {:#?}",
        long.len(),
        Vec::from_iter(long.iter().step_by(long.len() / 20 + 1))
    );
}

#[test]
fn twenty_proofs_name_every_guess_that_a_plain_step_cites() {
    let (english, mut dice) = (English::default(), Dice::new(b"proofs"));
    for number in 0..20 {
        let turns = match Puzzle::deal(1 + number / 2, number.into()) {
            Some(puzzle) => puzzle.clues,
            None => {
                let (turns, _) = round(Board::Codes(Shape::CLASSIC), &mut dice, true);
                turns[..(turns.len() - 1).min(4)].to_vec()
            }
        };
        let shape = Shape::new(turns[0].guess.to_string().len() as u8, 10, false).unwrap();
        println!("\nProof {}", number + 1);
        print_board(&english, &turns);
        for step in steps(shape, &turns) {
            let say = |step: &Step| english.say(&reasons::step(step, &turns, shape).unwrap());
            println!(
                "  [{}] {}",
                english.say(&reasons::technique(step.rule)),
                say(&step)
            );
            if let Some(chain) = reasons::chain(&step) {
                println!("      {}", english.say(&chain));
            }
            step.steps
                .iter()
                .for_each(|inner| println!("      - {}", say(inner)));
            for plain in step
                .steps
                .iter()
                .chain(step.steps.is_empty().then_some(&step))
            {
                let text = say(plain);
                assert!(
                    plain
                        .rows
                        .iter()
                        .all(|&row| text.contains(&turns[row].guess.to_string()))
                );
            }
        }
    }
}

/// The cards of a hint up to the guess, each as one line. What they show is added to `shown`.
fn cards(english: &English, shape: Shape, turns: &[Turn], shown: &mut Vec<Fact>) -> Vec<String> {
    let (reasoner, mut cards) = (Reasoner::new(shape, turns).unwrap(), Vec::new());
    loop {
        let (gives, hint) = match reasoner.lead(shown, Focus::Newest) {
            Lead::Step(step) => (step.gives.clone(), Hint::Step(step)),
            Lead::Few { codes, shared } => (shared.clone(), Hint::Few(codes, shared)),
            Lead::Guess { .. } => return cards,
        };
        shown.extend(gives);
        let card = hints::wording(&hint, None, &Question::of_clues(shape, turns.to_vec())).unwrap();
        let parts = [card.title]
            .into_iter()
            .chain(card.text)
            .chain(card.lines)
            .chain(card.ending);
        cards.push(Vec::from_iter(parts.map(|part| english.say(&part))).join(" | "));
    }
}

#[test]
fn no_hint_of_a_round_is_too_long_to_do_by_hand_or_comes_twice() {
    let (english, mut dice) = (English::default(), Dice::new(b"hints"));
    for shape in [Shape::CLASSIC, Shape::new(4, 6, true).unwrap()] {
        for _ in 0..15 {
            let (turns, _) = round(Board::Codes(shape), &mut dice, false);
            let (mut shown, mut said) = (Vec::new(), Vec::new());
            for played in 1..turns.len() {
                print_board(&english, &turns[played - 1..played]);
                for card in cards(&english, shape, &turns[..played], &mut shown) {
                    println!("  {card}");
                    assert!(
                        !card.contains("too long") && !said.contains(&card),
                        "{card}"
                    );
                    said.push(card);
                }
            }
            println!();
        }
    }
}

#[test]
fn every_card_says_what_it_rests_on() {
    let english = English::default();
    // After the `given` guesses, the player takes the coach's.
    let walk = |shape: Shape, secret: &str, given: &str| {
        let (mut question, mut shown) = (Question::of_clues(shape, Vec::new()), Vec::new());
        let (board, mut given, mut said) =
            (Board::Codes(shape), given.split_whitespace(), Vec::new());
        while question
            .turns
            .last()
            .is_none_or(|turn| turn.answer != Answer::Hit)
        {
            said.extend(cards(&english, shape, &question.turns, &mut shown));
            let advice = Coach::new().advise(
                &question.settings,
                &question.turns,
                Effort::THOUGHT,
                &mut |_| {},
            );
            let guess = given
                .next()
                .map_or(advice.unwrap().guess, |guess| board.read(guess).unwrap());
            let answer = board.answer(guess, board.read(secret).unwrap());
            question.turns.push(Turn { guess, answer });
        }
        said.iter().for_each(|card| println!("{card}"));
        said.join("\n")
    };
    let pegs = walk(Shape::new(4, 6, true).unwrap(), "5533", "");
    let five_is_in = pegs
        .lines()
        .find(|card| card.ends_with("So 5 is in."))
        .unwrap();
    assert!(five_is_in.contains("We know "), "{five_is_in}");
    let cows = walk(Shape::CLASSIC, "5297", "0123 1456 4278 2968 4890");
    assert!(cows.contains(", because ") && !cows.contains("not cows. "));
}

#[test]
fn digits_with_the_same_places_share_a_clause() {
    let say = |facts: &[Fact]| {
        let facts = reasons::facts::all(facts).unwrap();
        English::default().say(&hunch_text::msg!("step-so", facts = facts))
    };
    let barred = [6, 7, 8, 9].map(|digit| Fact::NotAt { digit, place: 3 });
    assert_eq!(say(&barred), "So 6, 7, 8 and 9 are not fourth.");
    let placed = [2, 3].map(|place| Fact::At { digit: 0, place });
    assert_eq!(say(&placed), "So 0 is third and fourth.");
    let limited = [0, 1].map(|digit| Fact::Most { digit, times: 1 });
    assert_eq!(say(&limited), "So 0 and 1 each appear at most once.");
}

#[test]
fn ten_reviews_have_an_opening_and_give_a_reason_for_every_loss() {
    let (english, mut dice) = (English::default(), Dice::new(b"reviews"));
    for number in 0..10 {
        let board = match number {
            ..3 => Board::Numbers(Range::CLASSIC),
            _ => Board::Codes(Shape::CLASSIC),
        };
        let settings = Settings {
            board,
            budget: None,
            strict: false,
        };
        let (turns, secret) = round(board, &mut dice, true);
        let mut played = Round::new(settings, Host::Secret(secret));
        for turn in &turns {
            played.apply(Move::Guess(turn.guess)).unwrap();
        }
        let review = Coach::new()
            .review(&settings, &turns, secret, Effort::millis(100), &mut |_| {})
            .unwrap();
        let critique = Critique::of(&settings, &turns, &review);
        let reviewed = Reviewed {
            review,
            critique,
            perfect_left: Vec::new(),
        };
        println!("\nReview {}", number + 1);
        print_board(&english, &turns);
        println!(
            "  {}",
            english.say(&review::opening(&played, &reviewed).unwrap())
        );
        for (index, remark) in reviewed.critique.remarks.iter().enumerate() {
            let reason = review::reason(&turns, index, &reviewed).map(|why| english.say(&why));
            assert_eq!(reason.is_none(), remark.verdict == Verdict::Best);
            let (word, reason) = (
                english.say(&review::verdict(remark.verdict)),
                reason.unwrap_or_default(),
            );
            println!("  - {}: {word}. {reason}", turns[index].guess);
            if remark.verdict == Verdict::Good {
                assert!(reason.contains("Tip: "), "{reason}");
            }
        }
    }
}
