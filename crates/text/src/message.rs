use hunch_formats::Day;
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
    /// Shown as it is: a guess, a name, or a number that is played with.
    Text(String),
    Day(Day),
    Message(Message),
}

/// An argument as Fluent takes it.
pub enum Plain {
    Number(f64),
    Text(String),
}

/// The sentences of one language.
pub trait Catalogue {
    fn format(&self, id: &str, arguments: Vec<(&'static str, Plain)>) -> String;

    fn date(&self, day: Day) -> String;

    fn say(&self, message: &Message) -> String {
        let plain = |(name, argument): &(&'static str, Argument)| match argument {
            Argument::Count(count) => (*name, Plain::Number(*count)),
            Argument::Text(text) => (*name, Plain::Text(text.clone())),
            Argument::Day(day) => (*name, Plain::Text(self.date(*day))),
            Argument::Message(inner) => (*name, Plain::Text(self.say(inner))),
        };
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
argument_from!(i32, char, &str, Value, Code => |value| Self::Text(value.to_string()));
argument_from!(String => |text| Self::Text(text));
argument_from!(Day => |day| Self::Day(day));
argument_from!(Message => |message| Self::Message(message));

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
