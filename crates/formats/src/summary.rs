use hunch_rules::{Answer, Host, Settings, Status};
use serde::{Deserialize, Serialize};

use crate::host::read_host;
use crate::played::{pair_up, read_day, read_guesses, read_origin, read_round};
use crate::{Day, Fields, Grade, Mode, Origin, Pieces, SaveError, Setup, Stamp};

/// What it takes to count a [`Record`](crate::Record). Reading one never lists a board's secrets,
/// as replaying a round that has no secret does.
///
/// ```
/// use hunch_formats::Summary;
/// use hunch_rules::Status;
///
/// let stored = "v=1&id=a1&ended=1798200000000&mode=solo&secret=35&moves=50,35&began=2026-12-25";
/// let summary = Summary::decode(stored).unwrap();
/// assert_eq!((summary.status, summary.guesses), (Status::Won, 2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Its id and its end.
    pub stamp: Stamp,
    /// Which game.
    pub mode: Mode,
    /// Its rules.
    pub settings: Settings,
    /// What its codes were drawn with.
    pub pieces: Pieces,
    /// Who answered.
    pub host: Host,
    /// Where its secret came from.
    pub origin: Origin,
    /// Whether a hint was taken.
    pub hinted: bool,
    /// The player's date when it began.
    pub began: Day,
    /// How it ended.
    pub status: Status,
    /// The guesses made.
    pub guesses: u32,
    /// Its grade, once the coach has given one.
    pub grade: Option<Grade>,
}

impl Summary {
    /// Reads a stored record.
    pub fn decode(text: &str) -> Result<Self, SaveError> {
        Self::read(&Fields::parse(text))
    }

    pub(crate) fn read(fields: &Fields) -> Result<Self, SaveError> {
        fields.check_version()?;
        let mode = Mode::read(fields)?.ok_or(SaveError::Damaged("mode"))?;
        let Setup {
            settings, pieces, ..
        } = Setup::read(mode, fields)?;
        let (host, status, guesses) = match written_ending(mode, settings, fields)? {
            Some(ending) => ending,
            None => {
                let round = read_round(mode, fields)?;
                (round.host(), round.status(), round.turns().len())
            }
        };
        if !status.is_over() {
            return Err(SaveError::Damaged("moves"));
        }
        Ok(Self {
            stamp: Stamp::read(fields)?,
            mode,
            settings,
            pieces,
            host,
            origin: read_origin(fields)?,
            hinted: fields.switch("hinted")? == Some(true),
            began: read_day(fields, "began")?,
            status,
            guesses: guesses as u32,
            grade: Grade::read(fields)?,
        })
    }
}

/// The host, status and guesses of a round that has no secret, if its fields tell them. A round
/// with a secret is left to the rules, which only compare each guess with it.
fn written_ending(
    mode: Mode,
    settings: Settings,
    fields: &Fields,
) -> Result<Option<(Host, Status, usize)>, SaveError> {
    let Some(host) = read_host(fields, mode)? else {
        return Ok(None);
    };
    let guesses = read_guesses(settings.board, fields, "moves")?;
    let spent = settings.budget.map(usize::from) == Some(guesses.len());
    let found = match host {
        Host::Player => {
            let turns = pair_up(&guesses, &fields.list("answers"));
            let turns = turns.ok_or(SaveError::Damaged("answers"))?;
            Some(turns.last().is_some_and(|turn| turn.answer == Answer::Hit))
        }
        _ if spent => fields.switch("found")?,
        _ => Some(!guesses.is_empty()),
    };
    let status = match found {
        _ if fields.switch("gaveup")? == Some(true) => Status::GaveUp,
        Some(true) => Status::Won,
        Some(false) if spent => Status::Lost,
        _ => return Ok(None),
    };
    Ok(Some((host, status, guesses.len())))
}
