use hunch_rules::Value;

use crate::{Fields, Link, Mode, Played, SaveError, Stamp};

/// A run of rounds on one link: all that a reload must bring back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    /// The round's number, counted from 0.
    pub number: u32,
    /// Where that round stands.
    pub stage: Stage,
    /// Its stamp, once it has ended.
    pub stamp: Option<Stamp>,
    /// The player's notes on each digit.
    pub marks: [Mark; 10],
    /// The rounds finished since play last started.
    pub tally: Tally,
    /// Whether the player has said that was the last round.
    pub stopped: bool,
    /// The duellists' names, each empty until given.
    pub names: [String; 2],
}

/// How far a round has got. Only Duel has the first two stages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The hider is asked for a secret.
    AskSecret,
    /// The hider gave this secret, and is asked for a budget.
    AskBudget(Value),
    /// The round is under way or over.
    Play(Played),
}

/// What the player has noted about a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    /// Nothing.
    #[default]
    Open,
    /// It is in the secret.
    In,
    /// It is not.
    Out,
}

/// The sum of some finished rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The rounds finished.
    pub played: u32,
    /// Those in which the secret was found.
    pub won: u32,
    /// The fewest guesses in a win, or 0.
    pub best: u32,
    /// In Duel, the rounds that each player has taken.
    pub points: [u32; 2],
}

const COUNTS: [&str; 6] = ["round", "played", "won", "best", "points1", "points2"];
const NAMES: [&str; 2] = ["name1", "name2"];
const MARKS: [(&str, Mark); 2] = [("in", Mark::In), ("out", Mark::Out)];

impl Sitting {
    /// A first round at `stage`.
    pub fn new(stage: Stage) -> Self {
        Self {
            number: 0,
            stage,
            stamp: None,
            marks: Default::default(),
            tally: Tally::default(),
            stopped: false,
            names: Default::default(),
        }
    }

    /// The round, once it is under way.
    pub fn played(&self) -> Option<&Played> {
        match &self.stage {
            Stage::Play(played) => Some(played),
            Stage::AskSecret | Stage::AskBudget(_) => None,
        }
    }

    /// Whether its round has had a guess and not yet ended.
    pub fn is_under_way(&self) -> bool {
        let guessed = |played: &Played| !played.round.turns().is_empty();
        self.stamp.is_none() && self.played().is_some_and(guessed)
    }

    /// The sitting as it is stored.
    pub fn encode(&self) -> String {
        let mut fields = Fields::versioned();
        let Tally {
            played,
            won,
            best,
            points,
        } = self.tally;
        let counts = [self.number, played, won, best, points[0], points[1]];
        for (name, count) in COUNTS.iter().zip(counts).filter(|pair| pair.1 > 0) {
            fields.put(name, &count);
        }
        for (field, name) in NAMES
            .iter()
            .zip(&self.names)
            .filter(|pair| !pair.1.is_empty())
        {
            fields.put(field, name);
        }
        for (name, mark) in MARKS {
            let digits = (0..10).filter(|&digit| self.marks[digit] == mark);
            fields.put_list(name, &mut digits.map(|digit| digit.to_string()));
        }
        if self.stopped {
            fields.put("stopped", &1);
        }
        if let Some(stamp) = &self.stamp {
            stamp.write(&mut fields);
        }
        match &self.stage {
            Stage::AskSecret => fields.put("ask", &"secret"),
            Stage::AskBudget(secret) => {
                fields.put("ask", &"guesses");
                fields.put("secret", secret);
            }
            Stage::Play(played) => played.write(&mut fields),
        }
        fields.encode()
    }

    /// Reads a sitting that was stored for `link`.
    pub fn decode(text: &str, link: &Link) -> Result<Self, SaveError> {
        let fields = Fields::parse(text);
        fields.check_version()?;
        let mut sitting = Self::new(read_stage(&fields, link)?);
        let count = |index: usize| fields.count(COUNTS[index]);
        sitting.number = count(0)?;
        sitting.tally = Tally {
            played: count(1)?,
            won: count(2)?,
            best: count(3)?,
            points: [count(4)?, count(5)?],
        };
        sitting.names = NAMES.map(|name| fields.get(name).unwrap_or_default().to_owned());
        for (name, mark) in MARKS {
            for digit in fields.list(name) {
                let &[digit @ b'0'..=b'9'] = digit.as_bytes() else {
                    return Err(SaveError::Damaged(name));
                };
                sitting.marks[usize::from(digit - b'0')] = mark;
            }
        }
        if sitting.played().is_some_and(|p| p.round.status().is_over()) {
            sitting.stamp = Some(Stamp::read(&fields)?);
            sitting.stopped = fields.switch("stopped")? == Some(true);
        }
        Ok(sitting)
    }
}

fn read_stage(fields: &Fields, link: &Link) -> Result<Stage, SaveError> {
    let board = link.setup.settings.board;
    match fields.word("ask", &["secret", "guesses"])? {
        Some(_) if link.setup.mode != Mode::Duel => Err(SaveError::Damaged("ask")),
        Some(0) => Ok(Stage::AskSecret),
        Some(_) => {
            let secret = board.read_secret(fields.get("secret").unwrap_or_default());
            secret
                .map(Stage::AskBudget)
                .map_err(|_| SaveError::Damaged("secret"))
        }
        None => {
            let played = Played::read(fields)?;
            if played.mode != link.setup.mode || played.round.settings().board != board {
                return Err(SaveError::Damaged("mode"));
            }
            Ok(Stage::Play(played))
        }
    }
}
