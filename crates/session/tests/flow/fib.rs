//! One Fib's flow: rounds, stars, the trick, tabs and figures.

use hunch_formats::Item;
use hunch_formats::fib::FibPlayed;
use hunch_rules::fib::{Host, Search};
use hunch_rules::{Answer, Range, Status};
use hunch_session::fib::{FibAction, Figures, OneFib, figures, stars};
use hunch_session::{Game, MemoryShelves, Post, Refusal, Route, Slot, Tally};
use proptest::prelude::*;

use crate::support::*;

pub fn fib_slot(query: &str) -> Slot<OneFib> {
    match route(&format!("mode=fib&{query}")) {
        Route::Fib(link) => Slot::new(link),
        other => panic!("{other:?}"),
    }
}

fn start(query: &str) -> OneFib {
    OneFib::start(fib_slot(query).link(), &mut at(25, 12))
}

pub fn guess(number: i32) -> FibAction {
    FibAction::Enter(number.to_string())
}

/// Plays `first`, and then the coach's guesses to the end.
fn coached(game: &OneFib, first: &[i32]) -> OneFib {
    let mut game = after(game, first.iter().copied().map(guess));
    while let Some(advice) = game.advice() {
        game = after(&game, [guess(advice.guess)]);
    }
    game
}

fn stars_of(game: &OneFib) -> Option<u8> {
    stars(game.played(), &Search::new(120).judge(game.round()))
}

#[test]
fn the_coach_wins_every_round_with_three_stars_unless_it_is_luck() {
    for (secret, fib) in (1..=100).map(|secret| (secret, secret % 7)) {
        let won = coached(&start(&format!("secret={secret}&fib={fib}")), &[]);
        let is_luck = won.round().turns().len() <= 2;
        assert_eq!(
            stars_of(&won),
            Some(if is_luck { 1 } else { 3 }),
            "{secret}"
        );
    }
    let won = coached(&start("host=adversary"), &[]);
    assert_eq!((stars_of(&won), won.round().turns().len()), (Some(3), 10));
}

#[test]
fn each_weak_guess_costs_a_star_and_a_hint_costs_two() {
    let game = start("secret=35&fib=0");
    assert_eq!(stars_of(&coached(&game, &[1])), Some(2));
    assert_eq!(stars_of(&coached(&game, &[1, 2])), Some(1));
    assert_eq!(stars_of(&coached(&game, &[1, 2, 3])), Some(1));
    assert_eq!(
        stars_of(&coached(&after(&game, [FibAction::Hinted]), &[])),
        Some(1)
    );
    assert_eq!(stars_of(&after(&game, [FibAction::GiveUp])), None);
    assert_eq!(
        coached(&start("host=adversary"), &[1]).round().status(),
        Status::Lost
    );
}

#[test]
fn what_is_no_guess_costs_nothing_and_the_fib_shows_only_at_the_end() {
    let game = after(&start("secret=35&fib=1"), [guess(50)]);
    let refused = try_to(&game, FibAction::Enter("3.5".into()));
    assert!(matches!(refused, Err(Refusal::Entry(_))));
    for action in [
        FibAction::Answer(Answer::Hit),
        FibAction::TakeBack,
        FibAction::Next,
    ] {
        assert_eq!(try_to(&game, action), Err(Refusal::OutOfTurn));
    }
    assert_eq!(game.shown_fib(), None);
    assert_eq!(
        after(&game, [FibAction::Enter(" ３５ ".into())]).shown_fib(),
        Some(0)
    );
}

/// The player thinks of `secret`, and lies in answer number `fib`.
fn perform(secret: i32, fib: usize) -> OneFib {
    let mut game = start("host=player");
    while let Some(asked) = game.advice() {
        let is_fib = game.round().turns().len() + 1 == fib;
        let answer = match asked.guess {
            guess if guess == secret => Answer::Hit,
            guess if (guess < secret) != is_fib => Answer::Low,
            _ => Answer::High,
        };
        game = after(&game, [FibAction::Answer(answer)]);
    }
    game
}

#[test]
fn the_trick_finds_every_number_in_ten_and_names_the_lie() {
    for (secret, fib) in (1..=100).flat_map(|secret| (0..10).map(move |fib| (secret, fib))) {
        let game = perform(secret, fib);
        let round = game.round();
        assert_eq!((round.status(), round.secret()), (Status::Won, secret));
        let told = (1..round.turns().len()).contains(&fib);
        assert_eq!(game.shown_fib(), told.then(|| fib - 1));
    }
}

#[test]
fn the_trick_can_be_taken_back_and_leaves_nothing_in_the_history() {
    let found = perform(35, 2);
    let reopened = after(&found, [FibAction::TakeBack]);
    assert_eq!((found.tally().won, reopened.tally()), (1, Tally::default()));
    assert_eq!(reopened.advice().map(|asked| asked.guess), Some(35));
    assert_eq!(found.results(&reopened), []);

    let mut game = start("host=player");
    let refusal = loop {
        match try_to(&game, FibAction::Answer(Answer::Low)) {
            Ok(next) => game = next,
            Err(refusal) => break refusal,
        }
    };
    assert_eq!(refusal, Refusal::ImpossibleAnswer);
}

#[test]
fn listed_secrets_run_out_and_can_be_replayed() {
    let second = after(&start("secret=35,72&fib=2,0"), [guess(35), FibAction::Next]);
    assert_eq!(second.round().host(), Host::Secret { number: 72, fib: 0 });
    let stopped = after(&second, [FibAction::GiveUp, FibAction::Stop]);
    assert_eq!(
        stopped.tally(),
        Tally {
            played: 2,
            won: 1,
            best: 1
        }
    );
    assert!(!after(&stopped, [FibAction::Next]).played().is_seeded);
    assert_eq!(
        after(&stopped, [FibAction::Replay]),
        start("secret=35,72&fib=2,0")
    );
}

#[test]
fn two_tabs_play_one_round_and_keep_it_once() {
    let browser = &mut MemoryShelves::default();
    let mut open = || Tab::on(fib_slot("seed=room-12"), browser, &mut at(25, 12));
    let (mut first, mut second) = (open(), open());
    first.act([guess(0)], browser);
    second.act([guess(101), FibAction::GiveUp], browser);
    assert_eq!(second.game.round().turns().len(), 2);
    first.act([FibAction::GiveUp], browser);
    assert_eq!(first.results, []);
    assert_eq!(
        second.results,
        [Post::Item(second.game.played().item().unwrap())]
    );
}

#[test]
fn an_answer_in_an_older_tab_is_not_given_to_another_guess() {
    let browser = &mut MemoryShelves::default();
    let mut open = || Tab::on(fib_slot("host=player"), browser, &mut at(25, 12));
    let (mut first, mut second) = (open(), open());
    first.act([FibAction::Answer(Answer::Low)], browser);
    second.act([FibAction::Answer(Answer::Hit)], browser);
    assert_eq!(second.game, first.game);
}

#[test]
fn figures_count_each_kind_of_round_and_rate_only_the_players_own_wins() {
    let item = |text: &str| Item::new("fib", "a", format!("v=1&id=a&ended=1&{text}"));
    let items = [
        "max=3&host=adversary&answers=low,high,hit&moves=2,3,1",
        "secret=37&fib=0&moves=50,29,37",
        "secret=35&fib=0&moves=35",
        "secret=35&fib=0&moves=50,35&hinted=1",
        "secret=35&fib=0&moves=35&origin=seeded",
        "secret=35&fib=0&gaveup=1",
        "damaged",
    ];
    let usual = Figures {
        range: Range::CLASSIC,
        is_adversary: false,
        played: 5,
        won: 4,
        rated: 2,
        three_stars: 1,
        guesses: 4,
    };
    let small = Figures {
        range: Range::new(1, 3).unwrap(),
        is_adversary: true,
        played: 1,
        won: 1,
        rated: 1,
        three_stars: 1,
        guesses: 3,
    };
    assert_eq!(figures(&items.map(item)), [usual, small]);
}

fn any_action() -> impl Strategy<Value = FibAction> {
    use FibAction::*;
    let others = vec![
        Hinted,
        TakeBack,
        GiveUp,
        Stop,
        Next,
        Replay,
        Answer(hunch_rules::Answer::Low),
        Answer(hunch_rules::Answer::High),
        Answer(hunch_rules::Answer::Hit),
    ];
    prop_oneof![(-1..12).prop_map(guess), prop::sample::select(others)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: prop::test_runner::RngSeed::Fixed(35), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_state_is_read_back_from_its_save_and_every_result_from_its_item(
        query in prop::sample::select(&["max=9", "max=9&seed=a", "max=9&secret=3,4&fib=1", "max=9&host=adversary", "max=9&host=player&guesses=4"][..]),
        actions in prop::collection::vec(any_action(), 0..40),
    ) {
        let mut game = start(query);
        for action in actions {
            let Ok(next) = try_to(&game, action) else { continue };
            prop_assert_eq!(&OneFib::decode(&next.encode(), next.link()).unwrap(), &next);
            for post in next.results(&game) {
                prop_assert!(matches!(post, Post::Item(item) if FibPlayed::of_item(&item).as_ref() == Ok(next.played())));
            }
            game = next;
        }
    }
}
