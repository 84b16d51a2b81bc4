use hunch_protocol::coach::{Rule, Step};
use hunch_protocol::hint::{Focus, Hint};
use hunch_protocol::walk::Walk;
use hunch_rules::{Answer, Board, Fact, Shape, Turn, Value};
use hunch_session::{Marking, Notes};

const SEVEN_IS_OUT: [Fact; 1] = [Fact::Out(7)];

fn step(digit: u8, steps: Vec<Step>) -> Step {
    Step {
        rule: Rule::Suppose,
        count: None,
        at_most: false,
        rows: Vec::new(),
        uses: Vec::new(),
        counted: Vec::new(),
        left: Vec::new(),
        gives: vec![Fact::Out(digit)],
        assumes: None,
        steps,
    }
}

/// A card that shows a digit to be out, with four pages behind it.
fn out(digit: u8) -> Hint {
    Hint::Step(step(digit, vec![step(0, Vec::new()); 4]))
}

fn turns(count: i32) -> Vec<Turn> {
    let turn = |guess| Turn {
        guess: Value::Number(guess),
        answer: Answer::Low,
    };
    (0..count).map(turn).collect()
}

fn notes(marking: Marking) -> Notes {
    Notes::default()
        .after(marking, Board::Codes(Shape::CLASSIC))
        .unwrap()
}

/// An open walk after one guess, which has been handed a card about 7.
fn walk(notes: &Notes) -> Walk {
    let mut walk = Walk::default();
    walk.follow(&turns(1), notes, true);
    walk.receive(out(7));
    walk
}

fn basis(walk: &Walk) -> [Vec<Fact>; 2] {
    let basis = walk.basis(Focus::All);
    [basis.notes, basis.shown]
}

#[test]
fn a_card_that_was_seen_stays_until_the_next_guess_or_a_reload() {
    let (mut walk, seen) = (
        walk(&Notes::default()),
        notes(Marking::Shown(SEVEN_IS_OUT.into())),
    );
    walk.follow(&turns(1), &seen, false);
    assert_eq!(
        (basis(&walk), walk.card()),
        ([vec![], vec![]], Some(&out(7)))
    );
    for mut walk in [walk, Walk::default()] {
        walk.follow(&turns(2), &seen, false);
        assert_eq!(
            (basis(&walk), walk.card()),
            ([vec![], SEVEN_IS_OUT.into()], None)
        );
    }
}

#[test]
fn marking_a_card_does_not_move_on_but_passing_it_does_once() {
    let (mut walk, marked) = (
        walk(&Notes::default()),
        notes(Marking::Write(SEVEN_IS_OUT.into())),
    );
    walk.follow(&turns(1), &marked, true);
    assert_eq!(basis(&walk), [[], []]);
    for _ in 0..2 {
        walk.pass();
        walk.follow(&turns(1), &marked, true);
        assert_eq!(basis(&walk), [SEVEN_IS_OUT; 2]);
    }
    assert_eq!(walk.card(), Some(&out(7)));
}

#[test]
fn a_wrong_note_is_passed_over_until_the_hint_is_opened_again() {
    let notes = notes(Marking::Write(vec![Fact::In(3), Fact::In(7)]));
    let mut walk = walk(&notes);
    walk.pass();
    walk.follow(&turns(1), &notes, true);
    assert_eq!(basis(&walk)[0], [Fact::In(3)]);
    walk.follow(&turns(1), &notes, false);
    assert_eq!((&basis(&walk)[0][..], walk.card()), (notes.all(), None));
}

#[test]
fn pages_go_round_and_belong_to_one_card() {
    let mut walk = walk(&Notes::default());
    for page in [Some(0), Some(1), Some(2), Some(3), None, Some(0)] {
        walk.turn_page();
        walk.receive(out(7));
        assert_eq!(walk.page(), page);
    }
    walk.receive(out(8));
    assert_eq!(walk.page(), None);
}
