use hunch_formats::Fields;
use hunch_formats::together::{Against, MatchLink, Name, Outcome, Score};
use hunch_rules::{SecretError, Status};
use hunch_session::together::{Match, MatchAction, MatchPhase, scores_by_opponent};
use hunch_session::{
    Assisted, Game, Marking, MemoryShelves, Refusal, Shelf, Shelves, Slot, Trouble,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{Both, Tab, at};

fn typed(text: &str) -> MatchAction {
    MatchAction::Enter(text.to_owned())
}

fn start(against: Against) -> Match {
    Match::start(&MatchLink::new(against), &mut at(25, 12))
}

/// Reloads after every step.
fn after(game: &Match, actions: impl IntoIterator<Item = MatchAction>) -> Match {
    actions.into_iter().fold(game.clone(), |game, action| {
        let next = game.apply(action, &mut at(25, 13)).unwrap();
        assert_eq!(
            Match::decode(&next.encode(), &next.link()),
            Ok(next.clone())
        );
        next
    })
}

fn entered(game: &Match, entries: &str) -> Match {
    after(game, entries.split(' ').map(typed))
}

#[test]
fn both_sides_get_the_same_number_of_turns() {
    let hidden = entered(&start(Against::Friend), "1234 5678");
    for (guesses, phase, last_chance) in [
        ("0123", MatchPhase::Guessing(1), false),
        ("5678", MatchPhase::Guessing(1), true),
        ("5678 0123", MatchPhase::Over(Outcome::Won), false),
        ("5678 1234", MatchPhase::Over(Outcome::Drawn), false),
        ("0123 1234", MatchPhase::Over(Outcome::Lost), false),
    ] {
        let game = entered(&hidden, guesses);
        assert_eq!((game.phase(), game.is_last_chance()), (phase, last_chance));
        let is_over = matches!(phase, MatchPhase::Over(_));
        assert_eq!(
            [0, 1].map(|side| game.shown_code(side).is_some()),
            [is_over; 2]
        );
    }
}

#[test]
fn play_again_swaps_the_start_and_keeps_the_score_and_the_names() {
    let al = Name::read("Al").unwrap();
    let named = after(&start(Against::Friend), [MatchAction::Name(1, al.clone())]);
    let second = after(&entered(&named, "1234 5678 5678 0123"), [MatchAction::Next]);
    assert_eq!(second.phase(), MatchPhase::Hiding(0));
    let second = entered(&second, "1234 5678");
    assert_eq!(second.phase(), MatchPhase::Guessing(1));

    let stopped = after(&entered(&second, "1234 5678"), [MatchAction::Stop]);
    let score = Score::default().with(Outcome::Won).with(Outcome::Drawn);
    assert_eq!(stopped.phase(), MatchPhase::Stopped(score));
    let anew = after(&stopped, [MatchAction::Next]);
    assert_eq!((anew.score().played(), &anew.names()[1]), (0, &al));
}

#[test]
fn the_computer_hides_first_and_guesses_only_in_its_turn() {
    let game = start(Against::Expert);
    let code = game.side(0).unwrap().round().secret().unwrap();
    let game = after(&game, [MatchAction::Pick]);
    let own = game.shown_code(0).unwrap();
    assert_eq!(game.shown_code(1), None);
    let refused = |game: &Match, action| game.apply(action, &mut at(25, 12)).unwrap_err();
    assert_eq!(
        refused(&game, MatchAction::Computed(own)),
        Refusal::OutOfTurn
    );
    assert_eq!(refused(&game, MatchAction::Hinted), Refusal::OutOfTurn);

    let game = entered(&game, &code.to_string());
    assert_eq!(game.phase(), MatchPhase::Thinking);
    assert_eq!(entered(&game, "1234").side(0), game.side(0));
    let game = after(&game, [MatchAction::Computed(own)]);
    assert_eq!(game.phase(), MatchPhase::Over(Outcome::Drawn));
}

#[test]
fn guesses_typed_while_the_computer_thinks_wait_for_their_turns_and_any_code_that_fits_stands_in() {
    let mut game = entered(&start(Against::Expert), "9876 1111 2222 3333");
    for played in 1..=3 {
        assert_eq!(game.side(0).unwrap().turns().len(), played);
        let guess = game.wants().unwrap().stand_in().and_then(Match::granted);
        game = after(&game, guess);
    }
    assert_eq!(
        (game.phase(), game.wants()),
        (MatchPhase::Guessing(0), None)
    );
}

#[test]
fn a_bad_code_is_refused_by_its_cause() {
    let refusal = start(Against::Friend).apply(typed("1123"), &mut at(25, 12));
    assert_eq!(refusal, Err(Refusal::Secret(SecretError::RepeatsADigit)));
}

#[test]
fn each_side_has_its_own_notes_and_its_own_review() {
    let game = entered(&start(Against::Friend), "1234 5678 0123");
    let game = after(&game, [MatchAction::Mark(0, Marking::Digit(7))]);
    assert_eq!(
        [0, 1].map(|side| game.side(side).unwrap().notes().all().len()),
        [1, 0]
    );
    assert_eq!(game.review(0, &mut at(25, 12)), None);

    let game = entered(&game, "1234");
    let status = |side| {
        game.review(side, &mut at(25, 12))
            .unwrap()
            .played
            .round
            .status()
    };
    assert_eq!([0, 1].map(status), [Status::GaveUp, Status::Won]);
}

#[test]
fn matches_are_counted_by_opponent() {
    let friends = entered(&start(Against::Friend), "1234 5678 0123");
    let easy = entered(&start(Against::Easy), "1234");
    let items = [&friends, &easy, &easy].map(|game| {
        let given_up = after(game, [MatchAction::GiveUp]);
        given_up.record().unwrap().item()
    });
    let [won, lost] = [Outcome::Won, Outcome::Lost].map(|outcome| Score::default().with(outcome));
    let expected = [
        (Against::Friend, won),
        (Against::Easy, lost.with(Outcome::Lost)),
    ];
    assert_eq!(scores_by_opponent(&items), expected);
}

#[test]
fn an_old_tab_takes_up_the_later_match_and_overwrites_nothing() {
    let slot = Slot::<Match>::new(MatchLink::new(Against::Friend));
    let [mut old, mut new, mut browser] = <[MemoryShelves; 3]>::default();
    let world = &mut at(25, 12);
    let stale = slot.open(&mut Both(&mut old, &mut browser), world).game;
    let shelves = &mut Both(&mut new, &mut browser);
    let game = slot.open(shelves, world).game;
    let game = slot
        .apply(&game, typed("1234"), shelves, world)
        .unwrap()
        .game;

    let kept = slot.apply(
        &stale,
        typed("9876"),
        &mut Both(&mut old, &mut browser),
        world,
    );
    assert_eq!(kept.unwrap().game, game);
}

#[test]
fn a_damaged_match_is_set_aside() {
    let mut shelves = MemoryShelves::default();
    shelves.set(Shelf::Browser, "hunch.sitting.mode=match", "v=1&side1=x");
    let kept =
        Slot::<Match>::new(MatchLink::new(Against::Steady)).open(&mut shelves, &mut at(25, 12));
    assert_eq!(kept.trouble, Some(Trouble::SetAside));
    assert_eq!(kept.game.phase(), MatchPhase::Hiding(0));
}

#[test]
fn two_friends_keep_their_names_and_score_through_other_settings() {
    let (browser, link, al) = (
        &mut MemoryShelves::default(),
        MatchLink::new(Against::Friend),
        Name::read("Al").unwrap(),
    );
    let mut first = Tab::on(Slot::<Match>::new(link), browser, &mut at(25, 12));
    first.act(
        [
            MatchAction::Name(1, al.clone()),
            typed("1234"),
            typed("5678"),
            MatchAction::GiveUp,
        ],
        browser,
    );
    let hinted = Tab::on(
        Slot::<Match>::new(MatchLink {
            hints: true,
            ..link
        }),
        browser,
        &mut at(25, 12),
    )
    .game;
    assert_eq!((&hinted.names()[1], hinted.score().lost), (&al, 1));
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(35), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_is_pressed_the_turns_alternate_and_each_match_counts_once(
        against in prop::sample::select(&["friend", "easy"][..]),
        presses in prop::collection::vec((0..12u8, 0..6u32), 0..80),
    ) {
        let link = MatchLink::read(&Fields::parse(&format!("length=3&digits=3&against={against}"))).unwrap();
        let (world, mut ended) = (&mut at(25, 12), 0);
        let mut game = Match::start(&link, world);
        for (kind, pick) in presses {
            let code = link.setup().settings.board.nth(pick);
            let action = match kind {
                0 => MatchAction::GiveUp,
                1 => MatchAction::Pick,
                2 => MatchAction::Mark(pick as usize, Marking::Digit(1)),
                3 | 4 => MatchAction::Next,
                5..8 => MatchAction::Computed(code),
                _ => typed(&code.to_string()),
            };
            let Ok(next) = game.apply(action, world) else { continue };
            game = next;
            ended += u32::from(game.record().is_some());
            let turns = |side: usize| game.side(side).map_or(0, |side| side.turns().len());
            prop_assert!(matches!(turns(game.starter()).checked_sub(turns(1 - game.starter())), Some(0 | 1)));
            prop_assert_eq!(game.score().played(), ended);
            prop_assert_eq!(Match::decode(&game.encode(), &link), Ok(game.clone()));
        }
    }
}
