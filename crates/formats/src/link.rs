use hunch_rules::{Board, Host, Value, entry};

use crate::host::{read_host, write_host};
use crate::{
    Challenge, Day, Fields, LinkError, Mode, Origin, Pieces, Problem, Setup, dice, pegs_link,
};

/// What a query string asks for: a game, its settings, and where its secrets come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game and its settings.
    pub setup: Setup,
    /// Where its secrets come from.
    pub source: Source,
}

/// Where a link's secrets come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// Chance, or in Duel the hider.
    Random,
    /// These, one a round.
    Secrets(Vec<Value>),
    /// The endless run that this seed names.
    Seed(String),
    /// A challenge's.
    Challenge(Challenge),
    /// The puzzle of this day.
    Daily(Day),
    /// Nowhere: the computer dodges.
    Adversary,
    /// The player's mind.
    Player,
}

const SOURCES: [&str; 5] = ["c", "daily", "secret", "seed", "host"];
/// A challenge fixes all of these, and a daily all but the last.
const FIXED: [&str; 8] = [
    "mode", "min", "max", "guesses", "length", "digits", "repeats", "strict",
];

impl Link {
    /// The most characters in a query.
    pub const MAX_CHARS: usize = crate::MAX_CHARS;
    /// The most secrets in a link.
    pub const MAX_SECRETS: usize = crate::MAX_SECRETS;
    /// The budget of a daily.
    pub const DAILY_GUESSES: u8 = 8;

    /// Reads a query string. A bare `daily` means `today`, and later days are refused.
    pub fn parse(query: &str, today: Day) -> Result<Self, LinkError> {
        Self::read(&Fields::of_link(query)?, today)
    }

    /// Reads a link's parameters, as [`Self::parse`] does.
    pub fn read(fields: &Fields, today: Day) -> Result<Self, LinkError> {
        let is_short = fields
            .one("mode")?
            .is_some_and(|mode| mode.eq_ignore_ascii_case("pegs"));
        let (fields, keys) = match is_short {
            true => (&pegs_link::spell_out(fields)?, Pieces::Pegs),
            false => (fields, Pieces::Digits),
        };
        let mut sources = SOURCES.into_iter().filter(|&name| match name {
            "daily" => is_daily(fields),
            _ => fields.get(name).is_some(),
        });
        match (sources.next(), sources.next()) {
            (Some(first), Some(second)) => Err(fields.refuse(second, Problem::SecondSource(first))),
            (Some("c"), _) => read_challenge(fields),
            (Some("daily"), _) => read_daily(fields, today),
            _ => read_free(fields, keys),
        }
    }

    /// The shortest query that opens the same game, without its `?`.
    pub fn query(&self) -> String {
        let spelled = self.fields();
        let Some(mut short) = pegs_link::shorten(self.setup, &spelled) else {
            return spelled.encode();
        };
        if let Source::Secrets(all) = &self.source {
            short.put_list("secret", &mut all.iter().map(|&it| Pieces::Pegs.keys(it)));
        }
        short.encode()
    }

    /// Its parameters in digits, with any `look` last.
    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        match &self.source {
            Source::Challenge(challenge) => fields.put("c", &challenge.encode(self.setup)),
            Source::Daily(day) => {
                fields.put("daily", day);
                self.setup.write_switches(&mut fields);
            }
            source => {
                let listed = matches!(source, Source::Secrets(_));
                let sized = self.setup.settings.board != Mode::Solo.usual_board();
                // Four-digit secrets with no mode would mean Bulls and Cows.
                if self.setup.mode != Mode::Solo || listed && sized {
                    fields.put("mode", &self.setup.mode.word());
                }
                self.setup.write(&mut fields);
            }
        }
        match &self.source {
            Source::Secrets(all) => {
                fields.put_list("secret", &mut all.iter().map(Value::to_string))
            }
            Source::Seed(seed) => fields.put("seed", seed),
            Source::Adversary => write_host(&mut fields, Host::Adversary),
            Source::Player => write_host(&mut fields, Host::Player),
            Source::Random | Source::Challenge(_) | Source::Daily(_) => {}
        }
        self.setup.pieces.write(&mut fields);
        fields
    }

    /// The secret of round `number`, counted from 0, if the link fixes it.
    pub fn fixed_secret(&self, number: u32) -> Option<Value> {
        let board = self.setup.settings.board;
        match &self.source {
            Source::Secrets(secrets) | Source::Challenge(Challenge { secrets, .. }) => {
                secrets.get(number as usize).copied()
            }
            Source::Seed(seed) => Some(dice::secret_for(board, &format!("seed/{number}/{seed}"))),
            Source::Daily(day) if number == 0 => {
                Some(dice::secret_for(board, &format!("daily/{day}")))
            }
            _ => None,
        }
    }

    /// Who answers in round `number`, if the link says, and how that round is filed.
    pub fn host(&self, number: u32) -> (Option<Host>, Origin) {
        let secret = self.fixed_secret(number).map(Host::Secret);
        match self.source {
            Source::Adversary => (Some(Host::Adversary), Origin::Free),
            Source::Player => (Some(Host::Player), Origin::Free),
            _ if secret.is_none() => (None, Origin::Free),
            Source::Daily(day) => (secret, Origin::Daily(day)),
            Source::Challenge(_) => (secret, Origin::Challenge),
            _ => (secret, Origin::Seeded),
        }
    }

    /// The same game for a room: hints are off, and listed secrets are wrapped in a challenge.
    pub fn for_class(&self) -> Self {
        let mut link = self.clone();
        link.setup.hints = false;
        if let Source::Secrets(secrets) = link.source {
            link.source = Source::Challenge(Challenge {
                secrets,
                to_beat: None,
            });
        }
        link
    }
}

fn read_challenge(fields: &Fields) -> Result<Link, LinkError> {
    // An `&` put into a code can leave a second `c` behind it.
    let code = fields.one("c").map_err(|_| Problem::Damaged);
    let decoded = code.and_then(|code| Challenge::decode(code.unwrap_or_default()));
    let (mut setup, challenge) = decoded.map_err(|problem| fields.refuse("c", problem))?;
    fields.refuse_any(&FIXED, Problem::FixedBy("c"))?;
    setup.pieces = Pieces::read(fields).on(setup.settings.board);
    match fields.switch("hints")? {
        Some(true) if !setup.hints => Err(fields.refuse("hints", Problem::FixedBy("c")))?,
        Some(hints) => setup.hints = hints,
        None => {}
    }
    let source = Source::Challenge(challenge);
    Ok(Link { setup, source })
}

/// The day that `daily` names, from the first daily to `today`.
pub(crate) fn read_daily_date(fields: &Fields, today: Day) -> Result<Day, LinkError> {
    let day = match fields.switch("daily") {
        Ok(_) => Some(today),
        Err(_) => fields.one("daily")?.and_then(Day::parse),
    };
    let day = day.filter(|day| (Day::FIRST_DAILY..=today).contains(day));
    day.ok_or_else(|| fields.refuse("daily", Problem::NoSuchDaily(today)))
}

/// Whether a link has a `daily` that is not switched off.
pub fn is_daily(fields: &Fields) -> bool {
    fields.get("daily").is_some() && fields.switch("daily") != Ok(Some(false))
}

fn read_daily(fields: &Fields, today: Day) -> Result<Link, LinkError> {
    fields.refuse_any(&FIXED[..FIXED.len() - 1], Problem::FixedBy("daily"))?;
    let day = read_daily_date(fields, today)?;
    let mut setup = Setup::read(Mode::Bulls, fields)?;
    setup.settings.budget = Some(Link::DAILY_GUESSES);
    let source = Source::Daily(day);
    Ok(Link { setup, source })
}

/// `keys` are the pieces that its secrets are written in.
fn read_free(fields: &Fields, keys: Pieces) -> Result<Link, LinkError> {
    let listed = fields.list("secret");
    if listed.len() > Link::MAX_SECRETS {
        return Err(fields.refuse("secret", Problem::TooManySecrets));
    }
    let ranged = fields.get("min").or(fields.get("max")).is_some();
    let four_digits = |text: &&str| entry::code(text, 4).is_ok();
    let implied = if !ranged && !listed.is_empty() && listed.iter().all(four_digits) {
        Mode::Bulls
    } else {
        Mode::Solo
    };
    let setup = Setup::read(Mode::read(fields)?.unwrap_or(implied), fields)?;
    let source = match (fields.one("seed")?, read_host(fields, setup.mode)?) {
        (Some(""), _) => return Err(fields.refuse("seed", Problem::Blank)),
        (Some(seed), _) => Source::Seed(seed.to_ascii_lowercase()),
        (_, Some(Host::Adversary)) => Source::Adversary,
        (_, Some(_)) => Source::Player,
        _ if fields.get("secret").is_none() => Source::Random,
        _ if listed.is_empty() => return Err(fields.refuse("secret", Problem::Blank)),
        _ => Source::Secrets(read_secrets(setup.settings.board, &listed, keys)?),
    };
    Ok(Link { setup, source })
}

fn read_secrets(board: Board, listed: &[&str], keys: Pieces) -> Result<Vec<Value>, LinkError> {
    let mut secrets = Vec::new();
    for &text in listed {
        let secret = keys
            .digits(text, board)
            .and_then(|it| board.read_secret(&it));
        secrets.push(secret.map_err(|error| LinkError {
            name: "secret",
            value: text.to_owned(),
            problem: Problem::NoSecret(board, error),
        })?);
    }
    Ok(secrets)
}
