use hunch_formats::{Day, Item, Played, Summary};
use hunch_session::path::{Miss, News, Path, STEPS};
use hunch_session::statistics::{Direction, trend};
use hunch_session::step_opened_from;

const HALVING: &str = "mode=solo&host=adversary&moves=50,75,88,94,97,99,100";
const LOCK: &str = "mode=bulls&length=3&secret=042&moves=123,456,042&perfect=5";
const CLASSIC: &str = "mode=bulls&secret=7408&moves=1234,5678,7408&perfect=5";

const FOUR_OF_SIX: &str = "mode=bulls&digits=6&repeats&secret=0012&moves=0011,2233,0012&perfect=5";

fn record(number: usize, round: &str) -> String {
    format!("v=1&id=r{number}&ended={number}&began=2026-12-25&{round}")
}

fn summaries(rounds: &[&str]) -> Vec<Summary> {
    let read = |(number, round): (usize, &&str)| Summary::decode(&record(number, round)).unwrap();
    rounds.iter().enumerate().map(read).collect()
}

/// The steps that are done, counted from 1.
fn done(rounds: &[&str], items: &[Item]) -> Vec<usize> {
    let path = Path::of(&summaries(rounds), items);
    (1..=STEPS.len())
        .filter(|step| path.0[step - 1].finished_by.is_some())
        .collect()
}

fn puzzle(number: u32, level: u8, marks: &str) -> Item {
    Item::new(
        "puzzle",
        format!("p{number}"),
        format!("v=1&clues=123-0-0&level={level}&ended={number}{marks}"),
    )
}

#[test]
fn a_round_meets_the_steps_that_it_earns() {
    for (round, steps) in [
        (
            "mode=solo&secret=35&moves=35&hinted=1&origin=seeded",
            &[1][..],
        ),
        ("mode=solo&secret=35&moves=1&gaveup=1", &[]),
        ("mode=duel&guesses=7&secret=35&moves=35", &[]),
        ("mode=solo&host=player&moves=50&answers=hit", &[]),
        (HALVING, &[1, 2]),
        (&format!("{HALVING}&hinted=1"), &[1]),
        (&HALVING.replace("=50,", "=0,50,"), &[1]),
        (
            "mode=solo&max=1000&host=adversary&moves=500,750,875,938,969,985,993,997,999,1000",
            &[1, 3],
        ),
        (&format!("{LOCK}&skill=70"), &[6]),
        (&format!("{LOCK}&skill=69"), &[]),
        (LOCK, &[]),
        (&format!("{LOCK}&skill=100&hinted=1"), &[]),
        (&format!("{LOCK}&skill=100&origin=challenge"), &[]),
        (&format!("{LOCK}&skill=100&digits=7"), &[]),
        (&format!("{}&skill=100", LOCK.replace("123,", "")), &[]),
        (&format!("{CLASSIC}&skill=70&daily=2026-12-25"), &[8]),
        (&format!("{CLASSIC}&skill=100&origin=seeded"), &[]),
        (&format!("{FOUR_OF_SIX}&skill=70&look=pegs"), &[9]),
        (&format!("{FOUR_OF_SIX}&skill=69&look=pegs"), &[]),
        (&format!("{FOUR_OF_SIX}&skill=70"), &[]),
    ] {
        assert_eq!(done(&[round], &[]), steps, "{round}");
    }
}

#[test]
fn puzzles_count_when_they_are_clean_and_the_third_finishes_its_step() {
    let mut items = vec![
        puzzle(9, 2, ""),
        puzzle(1, 2, ""),
        puzzle(2, 2, "&hinted=1"),
        puzzle(3, 2, "&wrong=1"),
        puzzle(4, 6, ""),
    ];
    let path = Path::of(&[], &items);
    let last = &path.0[12];
    assert_eq!((path.0[4].count, path.done(), path.next()), (2, 0, Some(0)));
    assert_eq!((last.count, last.level), (1, 7));

    items.extend([puzzle(5, 2, ""), puzzle(10, 2, ""), puzzle(6, 7, "")]);
    let path = Path::of(&[], &items);
    assert_eq!(done(&[], &items), [5, 13]);
    assert_eq!(
        ["p9", "p10"].map(|id| path.news(id, None).map(|news| news.0)),
        [Some(4), None]
    );
}

#[test]
fn only_a_plain_match_against_a_strong_computer_counts() {
    let won = |marks: &str| {
        let text = format!("v=1&id=m&ended=1&mode=match&{marks}");
        done(&[], &[Item::new("match", "m", text)]) == [12]
    };
    assert!(won("outcome=won&turns=5") && won("against=expert&outcome=won&turns=3"));
    for marks in ["against=easy", "against=friend", "hints=on", "length=3"] {
        assert!(!won(&format!("{marks}&outcome=won&turns=5")), "{marks}");
    }
    assert!(!won("outcome=drawn&turns=5") && !won("outcome=won&turns=2"));
}

#[test]
fn the_trend_compares_older_wins_with_newer_and_counts_guesses_that_were_ruled_out() {
    let careless = "mode=solo&secret=30&moves=50,75,50,30&perfect=7&skill=40";
    let careful = "mode=solo&secret=30&moves=50,25,30&perfect=7&skill=95&good=1";
    let of = |rounds: &[&str]| {
        let replay =
            |index: usize| Some(Played::decode(&record(index, rounds[index])).unwrap().round);
        trend(&summaries(rounds), &replay)
    };
    let rising = [[careless; 10], [careful; 10]].concat();
    let stretches = of(&rising).stretches;
    let ends = [stretches[0], stretches[9]].map(|it| (it.stars, it.ruled_out, it.guesses));
    assert_eq!(ends, [(Some(1.0), 4, 8), (Some(3.0), 0, 6)]);
    let falling = Vec::from_iter(rising.iter().rev().copied());
    assert_eq!(
        [&rising[..], &falling, &rising[..6], &rising[8..13]].map(|rounds| of(rounds).direction),
        [
            Some(Direction::Better),
            Some(Direction::Worse),
            Some(Direction::Level),
            None
        ]
    );
    assert!(of(&[&format!("{careful}&hinted=1")]).stretches.is_empty());
    let dodged = |size: &str| of(&[&format!("mode=bulls&host=adversary&gaveup=1&{size}")]);
    assert_eq!(dodged("moves=0123").stretches.len(), 1);
    assert!(dodged("length=5&moves=01234").stretches.is_empty());
}

#[test]
fn the_week_runs_back_over_months_and_years() {
    let before = |day: &str| Day::parse(day).unwrap().previous().unwrap().to_string();
    assert_eq!(
        ["2027-01-01", "2028-03-01", "2026-12-25"].map(before),
        ["2026-12-31", "2028-02-29", "2026-12-24"]
    );
}

#[test]
fn the_last_step_is_a_win_without_a_hint_in_a_round_that_had_a_fib() {
    const CAUGHT: &str = "secret=35&fib=2&moves=50,25,35";
    for (round, meets) in [
        (CAUGHT, true),
        ("host=adversary&answers=low,high,hit&moves=50,75,35", true),
        ("secret=35&fib=3&moves=50,25,35", false),
        ("secret=35&fib=1&moves=50,35", false),
        ("secret=35&fib=2&moves=50,25&gaveup=1", false),
        (
            "guesses=11&secret=35&fib=2&moves=1,2,3,4,5,6,7,8,9,10,35",
            false,
        ),
        (&format!("{CAUGHT}&hinted=1"), false),
        (&format!("{CAUGHT}&origin=seeded"), false),
        (&format!("{CAUGHT}&max=60"), false),
    ] {
        let item = Item::new("fib", "a", format!("v=1&id=a&ended=1&{round}"));
        assert!(!item.is_damaged(), "{round}");
        assert_eq!(done(&[], &[item]) == [14], meets, "{round}");
    }
}

#[test]
fn a_game_at_a_step_says_what_it_meant_for_the_goal() {
    let news = |step: usize, rounds: &[&str]| {
        let id = format!("r{}", rounds.len() - 1);
        let news = Path::of(&summaries(rounds), &[]).news(&id, Some(step - 1));
        news.map(|news| news.1)
    };
    let missed = |miss| Some(News::Missed(miss));
    let (slow, good) = (
        HALVING.replace("=50,", "=0,50,"),
        format!("{LOCK}&skill=70"),
    );
    let lucky = format!("{}&skill=100", LOCK.replace("123,", ""));
    assert_eq!(news(2, &[HALVING]), Some(News::Finished));
    // That win finishes step 1, which is not what was asked.
    assert_eq!(news(2, &[&slow]), missed(Miss::Slow));
    assert_eq!(news(6, &[&good, &good]), Some(News::MetAgain));
    assert_eq!(
        news(6, &[&format!("{good}&hinted=1")]),
        missed(Miss::Hinted)
    );
    assert_eq!(
        news(6, &[&format!("{LOCK}&skill=69")]),
        missed(Miss::OneStar)
    );
    assert_eq!(news(6, &[&lucky]), missed(Miss::Lucky));
    assert_eq!(news(6, &[LOCK]), missed(Miss::Ungraded));
    assert_eq!(
        news(1, &["mode=solo&secret=35&moves=1&gaveup=1"]),
        missed(Miss::NotWon)
    );
    assert_eq!(news(6, &[HALVING]), None);

    let after = |step: usize, item: Item| {
        let path = Path::of(&[], std::slice::from_ref(&item));
        (
            path.news(&item.id, Some(step - 1)).map(|news| news.1),
            path.goal_address(step - 1),
        )
    };
    let level_seven = "mode=puzzle&level=7&step=13".to_owned();
    assert_eq!(
        after(13, puzzle(1, 6, "")),
        (Some(News::Counted), level_seven)
    );
    assert_eq!(
        after(4, puzzle(1, 1, "&wrong=1")).0,
        missed(Miss::WrongAnswer)
    );
    let drawn = Item::new(
        "match",
        "m",
        "v=1&id=m&ended=1&mode=match&outcome=drawn&turns=5",
    );
    assert_eq!(after(12, drawn).0, missed(Miss::Outraced));
}

#[test]
fn any_other_game_leads_on_only_from_a_step_that_it_finished() {
    let daily = format!("{CLASSIC}&skill=95&daily=2026-12-25");
    let path = Path::of(
        &summaries(&[&daily, "mode=duel&guesses=7&secret=35&moves=35"]),
        &[],
    );
    assert_eq!(path.news("r0", None), Some((7, News::Finished)));
    assert_eq!(
        (path.after(7), path.after(STEPS.len() - 1)),
        (Some(8), Some(0))
    );
    assert_eq!(path.news("r1", None), None);
}

#[test]
fn a_step_stays_with_its_own_game_only() {
    let (today, path) = (Day::parse("2026-12-25").unwrap(), Path::of(&[], &[]));
    for index in 0..STEPS.len() {
        assert_eq!(
            step_opened_from(&path.goal_address(index), today),
            Some(index)
        );
    }
    for address in [
        "mode=bulls",
        "mode=bulls&step=6",
        "secret=35&step=1",
        "step=0",
        "step=99",
        "step=x",
    ] {
        assert_eq!(step_opened_from(address, today), None, "{address}");
    }
}
