//! Seeded runs of any actions at all, in and out of turn.

use std::collections::HashSet;
use std::mem::discriminant;

use hunch_formats::{Note, dice};
use hunch_rules::{Answer, Position};
use hunch_session::{Action, Marking, Session, World};

use crate::support::*;

const LINKS: [&str; 14] = [
    "max=9&guesses=3",
    "secret=35,72",
    "seed=a&max=6&strict",
    "mode=duel&max=5",
    "mode=duel&seed=a&max=5",
    "mode=duel&secret=3,4&guesses=2",
    "daily",
    "mode=bulls&length=3&digits=4",
    "mode=bulls&length=3&digits=2&repeats&strict",
    "host=player&max=9&guesses=3",
    "host=player&max=20&strict",
    "host=adversary&max=9",
    "mode=bulls&length=3&digits=4&host=player",
    "mode=bulls&length=3&digits=4&host=adversary&guesses=3",
];

fn any_action(session: &Session, world: &mut Still) -> Action {
    let value = dice::draw(session.link().setup.settings.board, &mut || world.roll());
    let mut below = |bound: u32| (world.roll() % bound) as u8;
    let (digit, place) = (below(11), below(5));
    let score = Answer::Score {
        bulls: below(3),
        cows: below(4),
    };
    let answer = [Answer::Low, Answer::High, Answer::Hit, score, score][usize::from(below(5))];
    let texts = [
        "",
        "0",
        "2",
        "-1",
        "3.5",
        " <b>&=#% ",
        "李明\u{200b}",
        "1111",
        "a name that is far too long",
    ];
    let text = texts[usize::from(below(9))];
    match below(30) {
        0..=7 => enter(&value.to_string()),
        8 => enter(text),
        9 => Action::Guess(value),
        10..=13 => Action::Answer(answer),
        14 => Action::Correct(place.into(), answer),
        15 => Action::TakeBack,
        16 => Action::GiveUp,
        17 | 18 => Action::Mark(Marking::Tile { digit, place }),
        19 => Action::Mark(Marking::Cell { digit, place }),
        20 => Action::Mark(Marking::Digit(digit)),
        21 => Action::Mark(Marking::Write(vec![Note::At { digit, place }])),
        22 => Action::Mark(Marking::Erase(Note::In(digit))),
        23 => Action::Hinted,
        24 => Action::SecondTry,
        25 => Action::Name(place.into(), text.to_owned()),
        26 => [Action::NewPair, Action::Replay][usize::from(place % 2)].clone(),
        27 => Action::Stop,
        _ => Action::Next,
    }
}

#[test]
fn no_run_panics_and_a_save_at_any_step_changes_nothing() {
    let mut seen = HashSet::new();
    for query in LINKS {
        for hour in 0..6 {
            let mut world = at(25, hour);
            let mut session = Session::new(link(query), &mut world);
            for _ in 0..200 {
                let action = any_action(&session, &mut world);
                session = session.apply(action, &mut world).unwrap_or(session);
                let saved = session.encode();
                assert_eq!(
                    Session::read(&saved, link(query)).as_ref(),
                    Ok(&session),
                    "{query}: {saved}"
                );
                let board = session.link().setup.settings.board;
                assert_eq!(session.position(), &Position::after(board, session.turns()));
                seen.insert(format!("{:?}", discriminant(&session.phase())));
            }
        }
    }
    assert_eq!(seen.len(), 8, "the runs reach every phase");
}
