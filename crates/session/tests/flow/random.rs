//! Seeded runs of any actions at all, in and out of turn.

use std::collections::HashSet;
use std::fmt::Debug;

use hunch_formats::together::Name;
use hunch_formats::{Link, Note, dice};
use hunch_rules::{Answer, Position};
use hunch_session::duel::{Duel, DuelAction};
use hunch_session::you_hide::{HideAction, YouHide};
use hunch_session::{Action, Game, Marking, MemoryShelves, Post, Route, Series, Session, World};

use crate::support::*;

const LINKS: [&str; 16] = [
    "mode=pegs&length=3&colours=2",
    "c=065zfzvp06baaavcq3gg",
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

fn any_action(link: &Link, world: &mut Still) -> Action {
    let value = dice::draw(link.setup.settings.board, &mut || world.roll());
    let mut below = |bound: u32| (world.roll() % bound) as u8;
    let (digit, place) = (below(11), below(5));
    let texts = [
        "",
        "0",
        "2",
        "-1",
        "3.5",
        " <b>&=#% ",
        "李明\u{200b}",
        "1111",
    ];
    match below(22) {
        0..=9 => enter(&value.to_string()),
        10 => enter(texts[usize::from(below(8))]),
        11 => Action::GiveUp,
        12 => Action::Mark(Marking::Tile { digit, place }),
        13 => Action::Mark(Marking::Cell { digit, place }),
        14 => Action::Mark(Marking::Digit(digit)),
        15 => Action::Mark(Marking::Write(vec![Note::At { digit, place }])),
        16 => Action::Mark(Marking::Erase(Note::In(digit))),
        17 => Action::Hinted,
        18 => Action::Replay,
        19 => Action::Stop,
        _ => Action::Next,
    }
}

fn in_duel(action: Action, roll: u32) -> DuelAction {
    match (action, roll % 16) {
        (Action::Enter(text), 0) => {
            DuelAction::Name(roll as usize / 16 % 3, Name::read(&text).unwrap())
        }
        (_, 1) => DuelAction::NewPair,
        (Action::Enter(text), 2..8) => DuelAction::Answer(text),
        (action, _) => DuelAction::Play(action),
    }
}

fn in_hiding(action: Action, roll: u32) -> HideAction {
    let score = Answer::Score {
        bulls: (roll >> 8) as u8 % 3,
        cows: (roll >> 16) as u8 % 4,
    };
    let answer = [Answer::Low, Answer::High, Answer::Hit, score, score][(roll >> 24) as usize % 5];
    match roll % 16 {
        0 => HideAction::TakeBack,
        1 => HideAction::Correct(roll as usize / 16 % 4, answer),
        2..8 => HideAction::Answer(answer),
        _ => HideAction::Play(action),
    }
}

/// Two tabs take turns at random.
fn walk<G: Game<Link = Series> + Debug>(
    query: &str,
    wrap: fn(Action, u32) -> G::Action,
    session: fn(&G) -> Option<&Session>,
) {
    let (browser, world, mut ids) = (
        &mut MemoryShelves::default(),
        &mut at(25, 1),
        HashSet::new(),
    );
    let mut tabs = [2, 3].map(|hour| Tab::<G>::on(slot(query), browser, &mut at(25, hour)));
    for _ in 0..600 {
        let tab = &mut tabs[usize::from(world.roll().is_multiple_of(5))];
        if world.roll().is_multiple_of(30) {
            tab.reload(browser);
        }
        tab.try_to(wrap(any_action(&link(query), world), world.roll()), browser)
            .ok();
        let saved = tab.game.encode();
        assert_eq!(
            (G::decode(&saved, tab.slot.link()).as_ref(), tab.trouble),
            (Ok(&tab.game), None),
            "{query}: {saved}"
        );
        if let Some(session) = session(&tab.game) {
            assert_eq!(
                session.position(),
                &Position::after(link(query).setup.settings.board, session.turns())
            );
        }
        for post in tab.results.drain(..) {
            if let Post::Round(record) = post {
                assert!(ids.insert(record.stamp.id), "{query}");
            }
        }
    }
    assert!(!ids.is_empty(), "{query}");
}

#[test]
fn no_run_panics_and_a_save_at_any_step_changes_nothing() {
    for query in LINKS {
        match route(query) {
            Route::Duel(_) => walk::<Duel>(query, in_duel, |duel| duel.session().map(|it| &**it)),
            Route::YouHide(_) => walk::<YouHide>(query, in_hiding, |hiding| Some(&hiding.session)),
            _ => walk::<Session>(query, |action, _| action, |session| Some(session)),
        }
    }
}
