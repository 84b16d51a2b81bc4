use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serde_json::{Value, from_str};

use super::{FORMAT, FileError, MAX_BYTES};
use crate::{Fields, Item, Record, SAVE_VERSION, SaveError};

/// All that a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    /// Its rounds.
    pub records: Vec<Record>,
    /// What was kept beside them.
    pub items: Vec<Item>,
}

/// Every round and item of a file, or the first reason to take none. After each round, `progress`
/// hears the percentage that has been read.
pub fn read(text: &str, progress: &mut dyn FnMut(u8)) -> Result<Contents, FileError> {
    if text.len() > MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    // Windows tools start a file with a byte-order mark.
    let outline = Outline::read(text.trim_start_matches('\u{feff}'))?;
    Ok(Contents {
        records: outline.records(progress)?,
        items: outline.items()?,
    })
}

/// A file's members, still as text: a tree of the whole would take many times its size.
struct Outline<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Outline<'a> {
    fn read(text: &'a str) -> Result<Self, FileError> {
        from_str(text).map(Self).map_err(|_| match from_str(text) {
            Ok(IgnoredAny) => FileError::NotAHistory,
            Err(error) => FileError::NotJson(error.line(), error.column().max(1)),
        })
    }

    fn scalar(&self, name: &str) -> Option<String> {
        scalar(from_str(self.0.get(name)?.get()).ok()?)
    }

    fn list(&self, name: &str) -> Option<Vec<&'a RawValue>> {
        from_str(self.0.get(name)?.get()).ok()
    }

    fn records(&self, progress: &mut dyn FnMut(u8)) -> Result<Vec<Record>, FileError> {
        let ours = self.scalar("format").is_some_and(|format| format == FORMAT);
        let version = self.scalar("version").and_then(|text| text.parse().ok());
        let (version, rounds) = match (ours, version, self.list("rounds")) {
            (true, Some(version @ 1..=SAVE_VERSION), Some(rounds)) => (version, rounds),
            (true, Some(later), _) if later > SAVE_VERSION => return Err(FileError::Newer),
            _ => return Err(FileError::NotAHistory),
        };
        let mut records = Vec::new();
        for (round, number) in rounds.iter().zip(1..) {
            records.push(read_round(round, version).map_err(|error| match error {
                SaveError::Damaged(field) => FileError::Round(number, field.to_owned()),
                SaveError::Newer => FileError::Newer,
            })?);
            progress((number * 100 / rounds.len()) as u8);
        }
        Ok(records)
    }

    fn items(&self) -> Result<Vec<Item>, FileError> {
        if !self.0.contains_key("items") {
            return Ok(Vec::new());
        }
        let read = |(item, number): (&RawValue, usize)| {
            let item = from_str(item.get()).ok().filter(Item::is_well_formed);
            item.filter(|item| !item.is_damaged())
                .ok_or(FileError::Item(number))
        };
        let items = self.list("items").ok_or(FileError::NotAHistory)?;
        items.into_iter().zip(1..).map(read).collect()
    }
}

/// Other tools may write a number or a switch without its quotes.
fn scalar(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()),
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        Value::Bool(switch) => Some(switch.to_string()),
        Value::Array(items) => {
            let items: Option<Vec<_>> = items.into_iter().map(scalar).collect();
            items.map(|items| items.join(","))
        }
        Value::Null | Value::Object(_) => None,
    }
}

fn read_round(round: &RawValue, version: u32) -> Result<Record, SaveError> {
    let mut fields = Fields::default();
    fields.put("v", &version);
    let members: BTreeMap<String, Value> = from_str(round.get()).unwrap_or_default();
    let field = |(name, value)| Some((name, scalar(value)?));
    fields.0.extend(members.into_iter().filter_map(field));
    Record::read(&fields)
}
