use std::collections::BTreeMap;

use hunch_formats::{Day, Mode, Origin, Pieces, Summary};
use hunch_rules::{Board, Host, Status};
use serde::{Deserialize, Serialize};

use super::{Streak, dailies};

/// A longer history's skill is averaged down to this many points.
const SKILL_POINTS: usize = 30;

/// Which rounds are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Daily,
    Other {
        mode: Mode,
        pieces: Pieces,
        board: Board,
        hider: Hider,
    },
}

/// Who answered the guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hider {
    Secret,
    Adversary,
    /// The player did, and the computer guessed.
    Player,
}

/// The rounds of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub kind: Kind,
    pub played: u32,
    /// The rounds in which the secret was found: by the computer, when the player hides.
    pub found: u32,
    /// There is none where the guesses were not one player's.
    pub streak: Option<Streak>,
    /// Rounds with a hint or a set secret, which are kept out of all that follows.
    pub set_aside: u32,
    /// By number of guesses, ascending.
    pub finds: Vec<Finds>,
    /// Oldest first.
    pub skill: Vec<SkillPoint>,
    /// Whether some grade is an estimate.
    pub estimated: bool,
}

/// How often a secret took so many guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finds {
    pub guesses: u32,
    /// As it was played.
    pub actual: u32,
    /// With perfect play on the same secrets.
    pub perfect: u32,
}

/// The mean skill of a run of rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkillPoint {
    pub from: Day,
    pub rounds: u32,
    pub skill: u8,
}

/// Whether the round's grade would say something about the player.
pub fn is_gradable(round: &Summary) -> bool {
    round.host != Host::Player && round.status != Status::GaveUp
}

/// The daily, then each game from its usual size on. `rounds` are oldest first.
pub fn games(rounds: &[Summary], today: Day) -> Vec<Game> {
    let dailies = dailies(rounds, today);
    let mut games = BTreeMap::new();
    for round in rounds {
        if let Origin::Daily(day) = round.origin
            && dailies
                .on(day)
                .is_none_or(|first| first.id != round.stamp.id)
        {
            continue;
        }
        let kind = Kind::of(round);
        let game = games.entry(kind.rank()).or_insert_with(|| Game::new(kind));
        game.add(round);
    }
    let finish = |mut game: Game| {
        if game.kind == Kind::Daily {
            game.streak = Some(dailies.streak);
        }
        game.skill = thinned(&game.skill);
        game
    };
    games.into_values().map(finish).collect()
}

impl Kind {
    pub fn of(round: &Summary) -> Self {
        let hider = match round.host {
            Host::Secret(_) => Hider::Secret,
            Host::Adversary => Hider::Adversary,
            Host::Player => Hider::Player,
        };
        let (mode, board) = (round.mode, round.settings.board);
        match round.origin {
            Origin::Daily(_) => Self::Daily,
            _ => Self::Other {
                mode,
                pieces: round.pieces,
                board,
                hider,
            },
        }
    }

    pub fn pieces(self) -> Pieces {
        match self {
            Self::Other { pieces, .. } => pieces,
            Self::Daily => Pieces::Digits,
        }
    }

    /// Whether the guesses were the computer's.
    pub fn player_hides(self) -> bool {
        matches!(self, Self::Other { hider, .. } if hider == Hider::Player)
    }

    /// Whether the guesses were one player's. In Duel they are two players' by turns.
    pub fn is_own(self) -> bool {
        !self.player_hides()
            && !matches!(
                self,
                Self::Other {
                    mode: Mode::Duel,
                    ..
                }
            )
    }

    fn rank(self) -> Option<(Mode, Pieces, Hider, bool, [i32; 3])> {
        let Self::Other {
            mode,
            pieces,
            board,
            hider,
        } = self
        else {
            return None;
        };
        let size = match board {
            Board::Numbers(range) => [range.max(), range.min(), 0],
            Board::Codes(code) => {
                [code.length(), code.digits(), code.repeats().into()].map(i32::from)
            }
        };
        Some((mode, pieces, hider, board != pieces.usual_board(mode), size))
    }
}

impl Game {
    /// The mean guesses that finding the secret took.
    pub fn average(&self) -> Option<f64> {
        self.mean(|finds| finds.actual)
    }

    /// The same for perfect play.
    pub fn perfect_average(&self) -> Option<f64> {
        self.mean(|finds| finds.perfect)
    }

    fn mean(&self, rounds: fn(&Finds) -> u32) -> Option<f64> {
        let count: u32 = self.finds.iter().map(rounds).sum();
        let guesses = |finds| f64::from(rounds(finds)) * f64::from(finds.guesses);
        (count > 0).then(|| self.finds.iter().map(guesses).sum::<f64>() / f64::from(count))
    }

    fn new(kind: Kind) -> Self {
        Self {
            kind,
            played: 0,
            found: 0,
            streak: kind.is_own().then(Streak::default),
            set_aside: 0,
            finds: Vec::new(),
            skill: Vec::new(),
            estimated: false,
        }
    }

    fn add(&mut self, round: &Summary) {
        let found = round.status == Status::Won;
        let unseen = matches!(round.origin, Origin::Free | Origin::Daily(_));
        self.played += 1;
        self.found += u32::from(found);
        if let Some(streak) = self.streak.as_mut().filter(|_| unseen) {
            streak.add(found);
        }
        if round.hinted || !unseen {
            self.set_aside += 1;
            return;
        }
        if found {
            self.finds_in(round.guesses).actual += 1;
        }
        if let Some(grade) = round
            .grade
            .filter(|_| is_gradable(round) && self.kind.is_own())
        {
            self.skill.push(SkillPoint {
                from: round.began,
                rounds: 1,
                skill: grade.skill,
            });
            self.estimated |= !grade.exact;
            if found {
                self.finds_in(grade.perfect.into()).perfect += 1;
            }
        }
    }

    fn finds_in(&mut self, guesses: u32) -> &mut Finds {
        let index = self.finds.partition_point(|finds| finds.guesses < guesses);
        if self.finds.get(index).is_none_or(|f| f.guesses != guesses) {
            let (actual, perfect) = (0, 0);
            self.finds.insert(
                index,
                Finds {
                    guesses,
                    actual,
                    perfect,
                },
            );
        }
        &mut self.finds[index]
    }
}

fn thinned(points: &[SkillPoint]) -> Vec<SkillPoint> {
    let mean = |run: &[SkillPoint]| SkillPoint {
        from: run[0].from,
        rounds: run.len() as u32,
        skill: (run.iter().map(|p| usize::from(p.skill)).sum::<usize>() / run.len()) as u8,
    };
    let run = points.len().div_ceil(SKILL_POINTS).max(1);
    points.chunks(run).map(mean).collect()
}
