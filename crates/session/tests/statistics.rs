use hunch_formats::{Day, Mode, Pieces, Summary};
use hunch_rules::{Board, Range};
use hunch_session::statistics::{Game, Hider, Kind, Streak, dailies, games};

fn december(day: i32) -> Day {
    Day::new(2026, 12, day).unwrap()
}

fn summaries(rounds: &[String]) -> Vec<Summary> {
    let read = |(n, round)| Summary::decode(&format!("v=1&id=r{n}&ended={n}&{round}")).unwrap();
    rounds.iter().enumerate().map(read).collect()
}

fn daily(day: i32, began: i32, won: bool) -> String {
    let ending = if won { "moves=0395" } else { "gaveup=1" };
    format!("mode=bulls&guesses=8&secret=0395&{ending}&daily=2026-12-{day}&began=2026-12-{began}")
}

fn solo(rounds: &[&str]) -> Vec<Game> {
    let whole = |round: &&str| format!("mode=solo&began=2026-12-25&{round}");
    let rounds: Vec<String> = rounds.iter().map(whole).collect();
    games(&summaries(&rounds), december(25))
}

fn streaks(today: i32, rounds: &[String]) -> (u32, u32) {
    let streak = games(&summaries(rounds), december(today))[0]
        .streak
        .unwrap();
    (streak.current, streak.best)
}

#[test]
fn the_streak_counts_dailies_won_on_their_own_day() {
    let run = [daily(20, 20, true), daily(21, 21, true)];
    let then = |next: String| [&run[..], &[next]].concat();
    assert_eq!(streaks(21, &run), (2, 2));
    assert_eq!(streaks(22, &run), (2, 2), "today is still open");
    assert_eq!(streaks(20, &run), (2, 2), "travel turned the date back");
    assert_eq!(streaks(23, &run), (0, 2), "a day was missed");
    let (given_up, late) = (then(daily(22, 22, false)), then(daily(22, 23, true)));
    assert_eq!(streaks(22, &given_up), (0, 2), "giving up is a loss");
    assert_eq!(streaks(23, &late), (0, 2), "a past day mends nothing");
    assert_eq!(streaks(23, &then(daily(23, 23, true))), (1, 2));
}

#[test]
fn a_daily_from_a_wrong_clock_is_left_out_of_the_streak() {
    for (day, won) in [(23, true), (31, true), (31, false)] {
        let rounds = [
            daily(day, day, won),
            daily(20, 20, true),
            daily(21, 21, true),
        ];
        assert_eq!(streaks(21, &rounds), (2, 2));
    }
}

#[test]
fn only_the_first_try_of_a_daily_counts() {
    let rounds = summaries(&[daily(20, 20, false), daily(20, 20, true)]);
    let game = &games(&rounds, december(20))[0];
    assert_eq!((game.kind, game.played, game.found), (Kind::Daily, 1, 0));
    let dailies = dailies(&rounds, december(20));
    let first = dailies.on(december(20)).unwrap();
    assert_eq!((first.id.as_str(), first.won), ("r0", false));
    assert_eq!(dailies.on(december(19)), None);
}

#[test]
fn set_secrets_and_hints_stay_out_of_the_averages() {
    let all = solo(&[
        "secret=35&max=50&moves=35",
        "secret=35&moves=50,35&skill=90&perfect=6",
        "secret=35&moves=1,2,3,35&skill=20&perfect=5",
        "secret=35&moves=35&hinted=1",
        "secret=35&moves=35&origin=seeded",
    ]);
    assert_eq!((all[0].played, all[0].found, all[0].set_aside), (4, 4, 2));
    assert_eq!(
        (all[0].average(), all[0].perfect_average()),
        (Some(3.0), Some(5.5))
    );
    let board = Board::Numbers(Range::new(1, 50).unwrap());
    let (mode, hider) = (Mode::Solo, Hider::Secret);
    assert_eq!(
        all[1].kind,
        Kind::Other {
            mode,
            pieces: Pieces::Digits,
            board,
            hider
        }
    );
}

#[test]
fn set_secrets_leave_the_free_streak_alone() {
    let all = solo(&[
        "secret=35&moves=35",
        "secret=35&moves=35&origin=seeded",
        "secret=35&gaveup=1&origin=challenge",
        "secret=35&moves=35",
    ]);
    let (current, best) = (2, 2);
    assert_eq!(all[0].streak, Some(Streak { current, best }));
}

#[test]
fn the_computers_finds_earn_the_player_no_streak_and_no_skill() {
    let game = &solo(&["host=player&answers=low,hit&moves=50,75&skill=100&perfect=2"])[0];
    assert!(game.kind.player_hides());
    assert_eq!((game.found, game.average()), (1, Some(2.0)));
    assert_eq!(
        (game.streak, game.skill.len(), game.perfect_average()),
        (None, 0, None)
    );
}

#[test]
fn a_round_given_up_has_no_skill() {
    let game = &solo(&["secret=35&moves=50&gaveup=1&skill=100&perfect=6"])[0];
    assert_eq!((game.played, game.skill.len()), (1, 0));
}

#[test]
fn a_long_history_of_skill_is_averaged() {
    let pair = [
        "secret=35&moves=35&skill=40&perfect=6",
        "secret=35&moves=35&skill=60&perfect=6",
    ];
    let skill = &solo(&pair.repeat(30))[0].skill;
    assert_eq!(skill.len(), 30);
    assert!(
        skill
            .iter()
            .all(|point| (point.rounds, point.skill) == (2, 50))
    );
}

#[test]
fn the_rounds_of_a_duel_are_neither_players_own() {
    let round = "mode=duel&guesses=3&secret=5&moves=5&began=2026-12-25&skill=100&perfect=6&exact=1"
        .to_owned();
    let duel = &games(&summaries(&[round]), Day::FIRST_DAILY)[0];
    assert_eq!(
        (
            duel.found,
            duel.streak,
            duel.skill.len(),
            duel.kind.is_own()
        ),
        (1, None, 0, false)
    );
}
