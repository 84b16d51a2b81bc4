use hunch_formats::{Day, Record};
use hunch_workers::clerk::statistics::{Game, games};

fn statistics(today: i32, rounds: &[String]) -> Vec<Game> {
    let record = |(n, round)| Record::decode(&format!("v=1&id=r{n}&ended={n}&{round}")).unwrap();
    let records: Vec<Record> = rounds.iter().enumerate().map(record).collect();
    games(&records, Day::new(2026, 12, today).unwrap())
}

fn daily(day: i32, began: i32, won: bool) -> String {
    let ending = if won { "moves=0395" } else { "gaveup=1" };
    format!("mode=bulls&guesses=8&secret=0395&{ending}&daily=2026-12-{day}&began=2026-12-{began}")
}

fn streaks(today: i32, rounds: &[String]) -> (u32, u32) {
    let daily = &statistics(today, rounds)[0];
    (daily.streak, daily.best_streak)
}

#[test]
fn the_streak_counts_dailies_won_on_their_own_day() {
    let run = [daily(20, 20, true), daily(21, 21, true)];
    let then = |next: String| [&run[..], &[next]].concat();
    assert_eq!(streaks(21, &run), (2, 2));
    assert_eq!(streaks(22, &run), (2, 2), "today is still open");
    assert_eq!(streaks(20, &run), (2, 2), "travel turned the date back");
    assert_eq!(streaks(23, &run), (0, 2), "a day was missed");
    assert_eq!(
        streaks(22, &then(daily(22, 22, false))),
        (0, 2),
        "giving up is a loss"
    );
    assert_eq!(
        streaks(23, &then(daily(22, 23, true))),
        (0, 2),
        "a past day mends nothing"
    );
    assert_eq!(streaks(23, &then(daily(23, 23, true))), (1, 2));
}

#[test]
fn only_the_first_try_of_a_daily_counts() {
    let game = &statistics(20, &[daily(20, 20, false), daily(20, 20, true)])[0];
    assert_eq!((game.played, game.won, game.streak), (1, 0, 0));
}

#[test]
fn seeded_and_hinted_rounds_stay_out_of_the_averages() {
    let rounds = [
        "moves=50,35&skill=90&perfect=6",
        "moves=1,2,3,35&skill=20&perfect=5",
        "moves=35&hinted=1",
        "moves=35&origin=seeded",
        "max=50&moves=35",
    ];
    let all = statistics(
        25,
        &rounds.map(|round| format!("mode=solo&secret=35&began=2026-12-25&{round}")),
    );
    assert_eq!((all[0].played, all[0].marked, all[0].streak), (4, 2, 4));
    assert_eq!(
        (all[0].average(0), all[0].average(1)),
        (Some(3.0), Some(5.5))
    );
    assert_eq!(all[1].name, "Higher or Lower: a whole number from 1 to 50");
}
