use hunch_session::{Action, Game, Look, Marking, Series, Session};

use crate::support::*;

fn tap(session: &Session, digit: u8, place: u8) -> Session {
    after(session, [Action::Mark(Marking::Tile { digit, place })])
}

#[test]
fn taps_mark_a_digit_out_elsewhere_here_and_nothing() {
    let mut session = open("secret=7408");
    for looks in [
        [Look::Out; 2],
        [Look::Elsewhere, Look::In],
        [Look::Here, Look::Elsewhere],
        [Look::Open; 2],
    ] {
        session = tap(&session, 7, 0);
        assert_eq!(
            [0, 1].map(|place| session.notes().look(7, place, false)),
            looks
        );
    }
    assert_eq!(session, open("secret=7408"));
}

#[test]
fn a_place_holds_one_digit() {
    let place = |session: &Session, digit| tap(&tap(&tap(session, digit, 0), digit, 0), digit, 0);
    let session = place(&place(&open("secret=7408"), 7), 4);
    assert_eq!(
        [4, 7, 1].map(|digit| session.notes().look(digit, 0, false)),
        [Look::Here, Look::Elsewhere, Look::NotHere]
    );
}

#[test]
fn notes_on_whole_digits_open_from_their_first_format() {
    let saved = "v=1&in=3,9&out=1&mode=bulls&secret=0395&moves=0123,4567&hinted=1&began=2026-12-25";
    let session = Session::decode(saved, &Series::of(link("mode=bulls"))).unwrap();
    assert_eq!(
        [3, 1, 2].map(|digit| session.notes().digit(digit)),
        [Look::In, Look::Out, Look::Open]
    );
    assert!(
        tap(&session, 3, 3)
            .encode()
            .ends_with("&notes=in3,in9,out1,not34")
    );
}

#[test]
fn with_repeats_clearing_one_place_of_a_digit_leaves_the_other() {
    let mut session = open("mode=bulls&digits=6&repeats&secret=1123");
    let looks = |session: &Session| [0, 1].map(|place| session.notes().look(1, place, true));
    for place in [0, 0, 0, 1, 1] {
        session = tap(&session, 1, place);
    }
    assert_eq!(looks(&session), [Look::Here; 2]);
    session = tap(&session, 1, 0);
    assert_eq!(looks(&session), [Look::In, Look::Here]);
    assert_eq!(looks(&tap(&session, 1, 1)), [Look::Open; 2]);
}
