use hunch_formats::Note;
use hunch_rules::{Answer, Turn, Value};
use hunch_session::walk::{Card, Walk};

/// A card that shows a digit to be out, with so many pages behind it.
#[derive(Clone, Debug, PartialEq)]
struct Out(u8, usize);

impl Card for Out {
    type Fact = u8;

    fn gives(&self) -> Vec<u8> {
        vec![self.0]
    }

    fn refutes(&self, note: Note) -> bool {
        note == Note::In(self.0)
    }

    fn pages(&self) -> usize {
        self.1
    }
}

fn turns(guesses: &[i32]) -> Vec<Turn> {
    let turn = |&guess| Turn {
        guess: Value::Number(guess),
        answer: Answer::Low,
    };
    guesses.iter().map(turn).collect()
}

/// A walk after one guess, which has been handed a card about 7.
fn walk(notes: &[Note], is_open: bool) -> Walk<Out> {
    let mut walk = Walk::default();
    walk.follow(&turns(&[1]), notes, is_open);
    walk.receive(Out(7, 2));
    walk
}

#[test]
fn a_card_that_was_seen_is_remembered_after_the_next_guess_and_until_the_next_round() {
    let mut walk = walk(&[], true);
    walk.follow(&turns(&[1]), &[], false);
    assert_eq!((walk.basis().1, walk.card()), (&[][..], Some(&Out(7, 2))));
    walk.follow(&turns(&[1, 2]), &[], false);
    assert_eq!((walk.basis().1, walk.card()), (&[7][..], None));
    walk.follow(&turns(&[1, 2, 3]), &[], false);
    assert_eq!(walk.basis().1, [7]);
    walk.follow(&turns(&[5]), &[], false);
    assert!(walk.basis().1.is_empty());
}

#[test]
fn a_card_that_was_fetched_but_never_opened_is_not_remembered() {
    let mut walk = walk(&[], false);
    walk.follow(&turns(&[1, 2]), &[], false);
    assert!(walk.basis().1.is_empty());
}

#[test]
fn marking_a_card_does_not_move_on_but_passing_it_does_once() {
    let (mut walk, marked) = (walk(&[], true), [Note::Out(7)]);
    walk.follow(&turns(&[1]), &marked, true);
    assert_eq!(walk.basis(), (&[][..], &[][..]));
    for _ in 0..2 {
        walk.pass();
        walk.follow(&turns(&[1]), &marked, true);
        assert_eq!(walk.basis(), (&marked[..], &[7][..]));
    }
    assert_eq!(walk.card(), Some(&Out(7, 2)));
}

#[test]
fn a_wrong_note_is_passed_over_until_the_hint_is_opened_again() {
    let notes = [Note::In(3), Note::In(7)];
    let mut walk = walk(&notes, true);
    walk.pass();
    walk.follow(&turns(&[1]), &notes, true);
    assert_eq!(walk.basis().0, [Note::In(3)]);
    walk.follow(&turns(&[1]), &notes, false);
    assert_eq!((walk.basis().0, walk.card()), (&notes[..], None));
}

#[test]
fn pages_go_round_and_belong_to_one_card() {
    let mut walk = walk(&[], true);
    for page in [Some(0), Some(1), None, Some(0)] {
        walk.turn_page();
        walk.receive(Out(7, 2));
        assert_eq!(walk.page(), page);
    }
    walk.receive(Out(8, 0));
    assert_eq!(walk.page(), None);
}
