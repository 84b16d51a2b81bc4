use hunch_formats::{Day, Pieces};
use hunch_rules::{Code, Value};

/// A [`Message`]: `msg!("won-in", guesses = 3u32)`. The id is always written out, so that a test can
/// hold every call against the catalogue.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::Argument::from($value))),*],
        }
    };
}

/// A whole sentence or label, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// An amount. It chooses plural forms, and its thousands are grouped.
    Count(f64),
    /// Shown as it is: a name, or a number that is played with.
    Text(String),
    /// The digits of a code, or one of them, which may be drawn as pegs.
    Digits(Vec<u8>),
    /// The key that types a digit.
    Key(u8),
    Day(Day),
    Message(Message),
}

/// An argument as Fluent takes it.
pub enum Plain {
    Number(f64),
    Text(String),
}

/// In a sentence, pegs are the characters from this one on. Unicode keeps them for a program's own use.
const FIRST_PEG: char = '\u{fdd0}';

/// The digit of the peg that `character` stands for in a sentence.
pub fn peg_in_text(character: char) -> Option<u8> {
    let digit = u32::from(character).checked_sub(FIRST_PEG.into())?;
    u8::try_from(digit).ok().filter(|&digit| digit < 10)
}

/// The sentences of one language.
pub trait Catalogue {
    fn format(&self, id: &str, arguments: Vec<(&'static str, Plain)>) -> String;

    fn date(&self, day: Day) -> String;

    fn pieces(&self) -> Pieces {
        Pieces::Digits
    }

    fn plain(&self, argument: &Argument) -> Plain {
        let first = match self.pieces() {
            Pieces::Pegs => FIRST_PEG,
            _ => '0',
        };
        Plain::Text(match argument {
            Argument::Count(count) => return Plain::Number(*count),
            Argument::Text(text) => text.clone(),
            Argument::Digits(digits) => digits
                .iter()
                .filter_map(|&digit| (first..).nth(digit.into()))
                .collect(),
            Argument::Key(digit) => self.pieces().key(*digit).to_string(),
            Argument::Day(day) => self.date(*day),
            Argument::Message(inner) => self.say(inner),
        })
    }

    fn say(&self, message: &Message) -> String {
        let plain = |(name, argument): &(&'static str, Argument)| (*name, self.plain(argument));
        self.format(message.id, message.arguments.iter().map(plain).collect())
    }
}

macro_rules! argument_from {
    ($($kind:ty),* => |$value:ident| $argument:expr) => {
        $(impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        })*
    };
}

argument_from!(u8, u32, usize => |count| Self::Count(count as f64));
argument_from!(f64 => |count| Self::Count(count));
argument_from!(i32, char, &str => |value| Self::Text(value.to_string()));
argument_from!(Code => |code| Self::Digits(code.digits().collect()));
argument_from!(Value => |value| match value {
    Value::Number(number) => number.into(),
    Value::Code(code) => code.into(),
});
argument_from!(String => |text| Self::Text(text));
argument_from!(Day => |day| Self::Day(day));
argument_from!(Message => |message| Self::Message(message));

/// Whole sentences, one after another.
pub fn sentences(first: Message, more: impl IntoIterator<Item = Message>) -> Message {
    (more.into_iter()).fold(first, |text, next| {
        msg!("sentence-next", text = text, next = next)
    })
}

/// `1, 2 and 3`.
pub fn all_of<Item: Into<Argument>>(items: impl IntoIterator<Item = Item>) -> Argument {
    list(items.into_iter().map(Into::into).collect(), |list, item| {
        msg!("list-and", list = list, item = item)
    })
}

/// `1, 2 or 3`.
pub fn one_of<Item: Into<Argument>>(items: impl IntoIterator<Item = Item>) -> Argument {
    list(items.into_iter().map(Into::into).collect(), |list, item| {
        msg!("list-or", list = list, item = item)
    })
}

fn list(mut items: Vec<Argument>, close: fn(Argument, Argument) -> Message) -> Argument {
    let last = items.pop().unwrap_or(Argument::Text(String::new()));
    match items
        .into_iter()
        .reduce(|list, item| msg!("list-next", list = list, item = item).into())
    {
        Some(list) => close(list, last).into(),
        None => last,
    }
}
