use hunch_rules::{Answer, Board, Host, Move, Round, Status, Turn, Value, entry};

use crate::host::{read_host, write_host};
use crate::{Day, Fields, Mode, Pieces, SaveError, Setup};

/// Where a round's secret came from, which decides how the round is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Origin {
    /// Chance, a hider or a host.
    Free,
    /// A link's `secret` or `seed`.
    Seeded,
    /// A challenge.
    Challenge,
    /// A reviewed round, taken up again.
    Retry,
    /// The puzzle of this day.
    Daily(Day),
}

const ORIGINS: [Origin; 4] = [
    Origin::Free,
    Origin::Seeded,
    Origin::Challenge,
    Origin::Retry,
];
const ORIGIN_WORDS: &[&str] = &["free", "seeded", "challenge", "retry"];

/// A round with its circumstances, saved as its settings, its secret and its moves.
///
/// ```
/// use hunch_formats::Played;
/// use hunch_rules::Status;
///
/// let saved = "v=1&mode=solo&secret=35&moves=50,25,35&began=2026-12-25";
/// let played = Played::decode(saved).unwrap();
/// assert_eq!(played.round.status(), Status::Won);
/// assert_eq!(played.encode(), saved);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// Which game.
    pub mode: Mode,
    /// What its codes were drawn with.
    pub pieces: Pieces,
    /// The round itself.
    pub round: Round,
    /// Where its secret came from.
    pub origin: Origin,
    /// Whether a hint was taken.
    pub hinted: bool,
    /// The player's date when it began.
    pub began: Day,
}

impl Played {
    /// The round as a save of its own.
    pub fn encode(&self) -> String {
        let mut fields = Fields::versioned();
        self.write(&mut fields);
        fields.encode()
    }

    /// Reads the round in any save: its own, a sitting's or a record's.
    pub fn decode(text: &str) -> Result<Self, SaveError> {
        let fields = Fields::parse(text);
        fields.check_version()?;
        Self::read(&fields)
    }

    /// Its game and settings, with hints as that game usually has them.
    pub fn setup(&self) -> Setup {
        Setup {
            settings: self.round.settings(),
            pieces: self.pieces,
            ..Setup::usual(self.mode)
        }
    }

    /// Appends it to a save.
    pub fn write(&self, fields: &mut Fields) {
        fields.put("mode", &self.mode.word());
        self.setup().write(fields);
        let turns = self.round.turns();
        write_host(fields, self.round.host());
        if self.round.host() == Host::Player {
            fields.put_list("answers", &mut turns.iter().map(|t| answer_word(t.answer)));
        }
        fields.put_list("moves", &mut turns.iter().map(|t| t.guess.to_string()));
        if let Some(guess) = self.round.waiting() {
            fields.put("waiting", &guess);
        }
        if self.round.status() == Status::GaveUp {
            fields.put("gaveup", &1);
        }
        if self.hinted {
            fields.put("hinted", &1);
        }
        match (self.origin, ORIGINS.iter().position(|&o| o == self.origin)) {
            (Origin::Daily(day), _) => fields.put("daily", &day),
            (_, Some(index @ 1..)) => fields.put("origin", &ORIGIN_WORDS[index]),
            _ => {}
        }
        fields.put("began", &self.began);
        self.pieces.write(fields);
    }

    /// Reads it from a save.
    pub fn read(fields: &Fields) -> Result<Self, SaveError> {
        let mode = Mode::read(fields)?.ok_or(SaveError::Damaged("mode"))?;
        let (origin, round) = (read_origin(fields)?, read_round(mode, fields)?);
        Ok(Self {
            mode,
            pieces: Pieces::read(fields).on(round.settings().board),
            origin,
            round,
            hinted: fields.switch("hinted")? == Some(true),
            began: read_day(fields, "began")?,
        })
    }
}

pub(crate) fn read_day(fields: &Fields, name: &'static str) -> Result<Day, SaveError> {
    let day = fields.get(name).and_then(Day::parse);
    day.ok_or(SaveError::Damaged(name))
}

pub(crate) fn read_origin(fields: &Fields) -> Result<Origin, SaveError> {
    Ok(match fields.get("daily") {
        Some(_) => Origin::Daily(read_day(fields, "daily")?),
        None => ORIGINS[fields.word("origin", ORIGIN_WORDS)?.unwrap_or(0)],
    })
}

pub(crate) fn read_guesses(
    board: Board,
    fields: &Fields,
    name: &'static str,
) -> Result<Vec<Value>, SaveError> {
    let read = |text: &&str| board.read(text).map_err(|_| SaveError::Damaged(name));
    fields.list(name).iter().map(read).collect()
}

pub(crate) fn read_round(mode: Mode, fields: &Fields) -> Result<Round, SaveError> {
    let settings = Setup::read(mode, fields)?.settings;
    let guesses = |name| read_guesses(settings.board, fields, name);
    let host = match read_host(fields, mode)? {
        Some(host) => host,
        None => {
            let secret = settings
                .board
                .read_secret(fields.get("secret").unwrap_or_default());
            Host::Secret(secret.map_err(|_| SaveError::Damaged("secret"))?)
        }
    };
    let mut to_play = guesses("moves")?;
    let mut round = Round::new(settings, host);
    if host == Host::Player {
        let turns = pair_up(&to_play, &fields.list("answers"));
        let resumed = turns.and_then(|turns| Round::resume_hosted(settings, turns).ok());
        round = resumed.ok_or(SaveError::Damaged("answers"))?;
        to_play = guesses("waiting")?;
    }
    let gave_up = (fields.switch("gaveup")? == Some(true)).then_some(Move::GiveUp);
    for played in to_play.into_iter().map(Move::Guess).chain(gave_up) {
        round
            .apply(played)
            .map_err(|_| SaveError::Damaged("moves"))?;
    }
    Ok(round)
}

pub(crate) fn pair_up(guesses: &[Value], answers: &[&str]) -> Option<Vec<Turn>> {
    let mut turns = Vec::new();
    for (&guess, word) in guesses.iter().zip(answers) {
        let answer = read_answer(word)?;
        turns.push(Turn { guess, answer });
    }
    (guesses.len() == answers.len()).then_some(turns)
}

fn answer_word(answer: Answer) -> String {
    match answer {
        Answer::Low => "low".to_owned(),
        Answer::High => "high".to_owned(),
        Answer::Hit => "hit".to_owned(),
        Answer::Score { bulls, cows } => format!("{bulls}-{cows}"),
    }
}

fn read_answer(word: &str) -> Option<Answer> {
    match word {
        "low" => Some(Answer::Low),
        "high" => Some(Answer::High),
        "hit" => Some(Answer::Hit),
        _ => entry::code(word, 2).ok().map(|pair| Answer::Score {
            bulls: pair.digit(0),
            cows: pair.digit(1),
        }),
    }
}
