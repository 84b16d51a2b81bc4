//! What One Fib's rounds add up to.

use hunch_formats::Item;
use hunch_formats::fib::FibPlayed;
use hunch_rules::fib::{Host, Judged, MOST_NUMBERS, Search, Verdict};
use hunch_rules::{Range, Status};

/// The stars of a round whose guesses were `judged` so, if the player won it.
pub fn stars(played: &FibPlayed, judged: &[Judged]) -> Option<u8> {
    let is_own_win = played.round.status() == Status::Won && played.round.host() != Host::Player;
    let weak = judged.iter().filter(|it| it.verdict() == Verdict::Weak);
    let earned = 3 - weak.count().min(2) as u8;
    is_own_win.then(|| hunch_rules::stars::kept(earned, judged.len(), played.hinted))
}

/// The rounds in one range, against the lock or against the adversary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figures {
    pub range: Range,
    pub is_adversary: bool,
    pub played: u32,
    pub won: u32,
    /// The wins with no hint and no set secret.
    pub rated: u32,
    /// Those of them that got three stars.
    pub three_stars: u32,
    /// The guesses in all of them.
    pub guesses: u32,
}

/// The usual game comes first.
pub fn figures(items: &[Item]) -> Vec<Figures> {
    let (mut all, mut search) = (Vec::<Figures>::new(), Search::new(MOST_NUMBERS));
    for played in items.iter().flat_map(FibPlayed::of_item) {
        let round = &played.round;
        let (range, is_adversary) = (round.range(), round.host() == Host::Adversary);
        let known = all
            .iter()
            .position(|it| (it.range, it.is_adversary) == (range, is_adversary));
        let index = known.unwrap_or_else(|| {
            let is_usual = (range, is_adversary) == (Range::CLASSIC, false);
            let index = if is_usual { 0 } else { all.len() };
            all.insert(
                index,
                Figures {
                    range,
                    is_adversary,
                    played: 0,
                    won: 0,
                    rated: 0,
                    three_stars: 0,
                    guesses: 0,
                },
            );
            index
        });
        let figures = &mut all[index];
        figures.played += 1;
        figures.won += u32::from(round.status() == Status::Won);
        if !played.hinted
            && !played.is_seeded
            && let Some(stars) = stars(&played, &search.judge(round))
        {
            figures.rated += 1;
            figures.three_stars += u32::from(stars == 3);
            figures.guesses += round.turns().len() as u32;
        }
    }
    all
}
