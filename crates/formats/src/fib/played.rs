use hunch_rules::fib::{Host, LATEST_FIB, Round};
use hunch_rules::{Answer, Board, Status, Value};

use super::link::{read_size, write_size};
use crate::{Fields, Item, SaveError, Stamp};

/// A round of One Fib with its circumstances.
///
/// ```
/// use hunch_formats::Item;
/// use hunch_formats::fib::FibPlayed;
///
/// let item = Item::new("fib", "a1", "v=1&id=a1&ended=9&secret=35&fib=2&moves=50,25,35");
/// let played = FibPlayed::of_item(&item).unwrap();
/// assert_eq!(played.round.fib(), Some(1));
/// assert_eq!(played.item(), Some(item));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FibPlayed {
    /// The round itself.
    pub round: Round,
    /// Whether its secret came from a link's `secret` or `seed`.
    pub is_seeded: bool,
    /// Whether a hint was taken.
    pub hinted: bool,
    /// Its id and its end, once it is over.
    pub stamp: Option<Stamp>,
}

const ANSWERS: [(&str, Answer); 3] = [
    ("low", Answer::Low),
    ("high", Answer::High),
    ("hit", Answer::Hit),
];

impl FibPlayed {
    /// The kind of its [`Item`].
    pub const KIND: &str = "fib";

    /// The round as the history keeps it, once it is over.
    pub fn item(&self) -> Option<Item> {
        let id = &self.stamp.as_ref()?.id;
        Some(Item::new(Self::KIND, id, self.fields().encode()))
    }

    /// Reads a stored round.
    pub fn of_item(item: &Item) -> Result<Self, SaveError> {
        let played = Self::read(&Fields::parse(&item.text))?;
        match &played.stamp {
            None => Err(SaveError::Damaged("moves")),
            Some(stamp) if stamp.id != item.id => Err(SaveError::Damaged("id")),
            Some(_) => Ok(played),
        }
    }

    /// Its fields, to which a save adds its own.
    pub fn fields(&self) -> Fields {
        let (mut fields, round) = (Fields::versioned(), &self.round);
        self.stamp.iter().for_each(|stamp| stamp.write(&mut fields));
        write_size(&mut fields, round.range(), round.budget());
        if let Host::Secret { number, fib } = round.host() {
            fields.put("secret", &number);
            fields.put("fib", &fib);
        } else {
            // The adversary's answers are written too, so that reading them takes no search.
            let is_player = round.host() == Host::Player;
            fields.put("host", &if is_player { "player" } else { "adversary" });
            let word = |answer| ANSWERS.iter().find(|it| it.1 == answer);
            let words = round.turns().iter().filter_map(|turn| word(turn.answer));
            fields.put_list("answers", &mut words.map(|it| it.0.to_owned()));
        }
        fields.put_list(
            "moves",
            &mut round.turns().iter().map(|turn| turn.guess.to_string()),
        );
        fields.put_count("gaveup", (round.status() == Status::GaveUp).into());
        fields.put_count("hinted", self.hinted.into());
        if self.is_seeded {
            fields.put("origin", &"seeded");
        }
        fields
    }

    /// Reads the round in a save or an item.
    pub fn read(fields: &Fields) -> Result<Self, SaveError> {
        fields.check_version()?;
        let round = read_round(fields)?;
        let stamp = round.status().is_over().then(|| Stamp::read(fields));
        Ok(Self {
            round,
            is_seeded: fields.word("origin", &["seeded"])?.is_some(),
            hinted: fields.switch("hinted")? == Some(true),
            stamp: stamp.transpose()?,
        })
    }
}

fn read_round(fields: &Fields) -> Result<Round, SaveError> {
    let (range, budget) = read_size(fields)?;
    let needed = |name, least, most| {
        fields
            .number(name, least, most)?
            .ok_or(SaveError::Damaged(name))
    };
    let host = match fields.word("host", &["adversary", "player"])? {
        Some(index) => [Host::Adversary, Host::Player][index],
        None => Host::Secret {
            number: needed("secret", range.min(), range.max())?,
            fib: needed("fib", 0, LATEST_FIB.into())? as u8,
        },
    };
    let (moves, answers) = (fields.list("moves"), fields.list("answers"));
    let is_told = !matches!(host, Host::Secret { .. });
    if answers.len() != if is_told { moves.len() } else { 0 } {
        return Err(SaveError::Damaged("answers"));
    }
    let mut round = Round::new(range, budget, host);
    for (index, text) in moves.into_iter().enumerate() {
        let Ok(Value::Number(guess)) = Board::Numbers(range).read(text) else {
            return Err(SaveError::Damaged("moves"));
        };
        let played = match answers.get(index) {
            Some(&word) => {
                let told = ANSWERS.iter().find(|it| it.0 == word);
                round.answer(guess, told.ok_or(SaveError::Damaged("answers"))?.1)
            }
            None => round.guess(guess),
        };
        played.or(Err(SaveError::Damaged("moves")))?;
    }
    if fields.switch("gaveup")? == Some(true) {
        round.give_up().or(Err(SaveError::Damaged("gaveup")))?;
    }
    Ok(round)
}
