//! The history as one JSON file.
//!
//! ```
//! use hunch_formats::{Record, export};
//!
//! let stored = "v=1&id=a1&ended=1798200000000&mode=solo&secret=35&moves=35&began=2026-12-25";
//! let history = [Record::decode(stored).unwrap()];
//! assert_eq!(export::read(export::write(&history).as_bytes()).unwrap(), history);
//! ```

use std::borrow::Cow;

use serde_json::{Map, Value, json};

use crate::{Fields, Record, SAVE_VERSION, SaveError};

/// The largest file that is read: 20 MB.
pub const MAX_BYTES: usize = 20_000_000;
const FORMAT: &str = "hunch-history";

/// Why a file cannot be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is larger than [`MAX_BYTES`].
    TooLarge,
    /// It stops being JSON here.
    NotJson {
        /// Counted from 1.
        line: usize,
        /// Counted from 1.
        column: usize,
    },
    /// It is JSON, but not a history.
    NotAHistory,
    /// It comes from a later version.
    Newer,
    /// A round in it makes no sense.
    Round {
        /// Counted from 1.
        number: usize,
        /// The field at fault.
        field: &'static str,
    },
}

/// The file for `records`, one round a line.
pub fn write(records: &[Record]) -> String {
    let line = |record: &Record| {
        let pairs = record.fields().0.into_iter().filter(|pair| pair.0 != "v");
        let object: Map<String, Value> = pairs.map(|(name, value)| (name, json!(value))).collect();
        format!("\n    {}", Value::Object(object))
    };
    let rounds = records.iter().map(line).collect::<Vec<_>>().join(",");
    format!(
        "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {SAVE_VERSION},\n  \"rounds\": [{rounds}\n  ]\n}}\n"
    )
}

/// Every round of a file, or the first reason to take none.
pub fn read(file: &[u8]) -> Result<Vec<Record>, ImportError> {
    if file.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = decode_text(file);
    let json = serde_json::from_str::<Value>(text.trim_start_matches('\u{FEFF}'));
    let json = json.map_err(|error| ImportError::NotJson {
        line: error.line(),
        column: error.column().max(1),
    })?;
    let version = scalar(&json["version"]).and_then(|text| text.parse::<u32>().ok());
    match (json["format"] == FORMAT, version, json["rounds"].as_array()) {
        (true, Some(SAVE_VERSION), Some(rounds)) => {
            rounds.iter().zip(1..).map(read_round).collect()
        }
        (true, Some(later), _) if later > SAVE_VERSION => Err(ImportError::Newer),
        _ => Err(ImportError::NotAHistory),
    }
}

/// Windows tools save as UTF-16, and say so with a byte-order mark.
fn decode_text(file: &[u8]) -> Cow<'_, str> {
    let unit: fn([u8; 2]) -> u16 = match file {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(file),
    };
    let units: Vec<u16> = file.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units).into()
}

/// Other tools may write a number or a switch without its quotes.
fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()),
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        Value::Bool(switch) => Some(switch.to_string()),
        Value::Array(items) => Some(
            items
                .iter()
                .map(scalar)
                .collect::<Option<Vec<_>>>()?
                .join(","),
        ),
        Value::Null | Value::Object(_) => None,
    }
}

fn read_round((round, number): (&Value, usize)) -> Result<Record, ImportError> {
    let mut fields = Fields::versioned();
    for (name, value) in round.as_object().into_iter().flatten() {
        if let Some(text) = scalar(value) {
            fields.put(name, &text);
        }
    }
    Record::read(&fields).map_err(|error| match error {
        SaveError::Damaged(field) => ImportError::Round { number, field },
        SaveError::Newer => ImportError::Newer,
    })
}
