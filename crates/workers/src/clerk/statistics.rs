//! The numbers of Statistics, derived from the records alone.

use std::collections::{BTreeMap, BTreeSet};

use hunch_formats::{Day, Mode, Origin, Played, Record};
use hunch_rules::{Host, Status};
use hunch_text::words;

/// The rounds of one game at one size.
#[derive(Debug, Default, PartialEq)]
pub struct Game {
    pub name: String,
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// Rounds that are kept out of all that follows.
    pub marked: u32,
    /// By number of guesses: the wins, and how many of their secrets perfect play needs it for.
    pub guess_counts: BTreeMap<u32, [u32; 2]>,
    /// Each graded round's day and skill, oldest first.
    pub skills: Vec<(Day, u8)>,
    /// Whether some grade is an estimate.
    pub estimated: bool,
}

/// `records` are oldest first.
pub fn games(records: &[Record], today: Day) -> Vec<Game> {
    let mut games: BTreeMap<(Option<Mode>, String), Game> = BTreeMap::new();
    let (mut tried, mut kept_up) = (BTreeSet::new(), BTreeSet::new());
    for record in records {
        let played = &record.played;
        let won = played.round.status() == Status::Won;
        let key = match played.origin {
            Origin::Daily(day) if !tried.insert(day) => continue,
            Origin::Daily(day) => {
                kept_up.extend((won && played.began == day).then(|| day.daily_number()));
                (None, "Daily".to_owned())
            }
            _ => (Some(played.mode), name(played)),
        };
        games.entry(key).or_default().add(record, won);
    }
    if let Some(daily) = games.get_mut(&(None, "Daily".to_owned())) {
        // After travel to the west, the latest daily can be tomorrow's.
        let latest = tried.last().map_or(today, |&last| last.max(today));
        let open = i32::from(!tried.contains(&latest));
        (daily.streak, daily.best_streak) = daily_streaks(&kept_up, latest.daily_number() - open);
    }
    games
        .into_iter()
        .map(|((_, name), game)| Game { name, ..game })
        .collect()
}

/// The run of consecutive numbers that ends at `last`, and the longest run.
fn daily_streaks(won: &BTreeSet<i32>, last: i32) -> (u32, u32) {
    let (mut run, mut current, mut best) = (0, 0, 0);
    for &number in won {
        run = if won.contains(&(number - 1)) {
            run + 1
        } else {
            1
        };
        best = best.max(run);
        current = if number == last { run } else { current };
    }
    (current, best)
}

fn name(played: &Played) -> String {
    let mut name = words::game(played.mode).to_owned();
    let board = played.round.settings().board;
    if board != played.mode.usual_board() {
        name += &format!(": {}", words::secrets(board));
    }
    name + match played.round.host() {
        Host::Secret(_) => "",
        Host::Adversary => " (adversary)",
        Host::Player => " (you hide)",
    }
}

impl Game {
    fn add(&mut self, record: &Record, won: bool) {
        let played = &record.played;
        self.played += 1;
        self.won += u32::from(won);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if played.hinted || !matches!(played.origin, Origin::Free | Origin::Daily(_)) {
            self.marked += 1;
            return;
        }
        let guesses = played.round.turns().len() as u32;
        if won {
            self.guess_counts.entry(guesses).or_default()[0] += 1;
        }
        if let Some(grade) = record.grade.filter(|_| guesses > 0) {
            self.skills.push((played.began, grade.skill));
            self.estimated |= !grade.exact;
            if won {
                self.guess_counts.entry(grade.perfect.into()).or_default()[1] += 1;
            }
        }
    }

    /// The mean guesses of a win: the player's for `column` 0, perfect play's for 1.
    pub fn average(&self, column: usize) -> Option<f64> {
        let (mut wins, mut guesses) = (0.0, 0.0);
        for (&count, rounds) in &self.guess_counts {
            wins += f64::from(rounds[column]);
            guesses += f64::from(rounds[column]) * f64::from(count);
        }
        (wins > 0.0).then(|| guesses / wins)
    }
}
