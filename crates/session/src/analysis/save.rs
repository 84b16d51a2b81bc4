//! What the address cannot hold, as a text that outlasts a reload: the fields, and rows that wait.

use hunch_formats::Fields;
use hunch_formats::clues::{self, Column};

use super::Worksheet;

impl Worksheet {
    pub fn save(&self) -> String {
        let mut fields = Fields::default();
        // The brackets keep the space at either end.
        let mut put = |name: &str, text: &str| fields.put(name, &format_args!("[{text}]"));
        put("text", &self.text);
        put("entry", &self.entry);
        put("source", &self.source);
        let column = |column| Column::ALL.iter().position(|&known| Some(known) == column);
        put(
            "columns",
            &digits(self.columns.map(|c| column(c).map(|at| at as u8))),
        );
        let found = clues::find(&self.source)
            .map(|paste| paste.rows)
            .unwrap_or_default();
        for (index, row) in self.rows.iter().enumerate() {
            let at = found
                .iter()
                .position(|found| Some(found) == row.found.as_ref());
            let (at, picks) = (at.map(|at| at.to_string()), row.picks.map(digits));
            let (at, picks) = (at.unwrap_or_default(), picks.unwrap_or_default());
            put(
                &format!("row{index}"),
                &format!("{at} {} {picks} {}", row.line, row.guess),
            );
        }
        fields.encode()
    }

    /// The worksheet of this address as it was `saved`. Anything else than a save is ignored.
    pub fn restore(query: &str, saved: &str) -> Self {
        let (opened, fields) = (Self::open(query), Fields::parse(saved));
        let get = |name: &str| fields.get(name)?.strip_prefix('[')?.strip_suffix(']');
        let restored = || {
            let mut sheet = opened.clone();
            (sheet.text, sheet.entry) = (get("text")?.into(), get("entry")?.into());
            (sheet.source, sheet.rows) = (get("source")?.into(), Vec::new());
            sheet.columns =
                numbers(get("columns")?)?.map(|at| Column::ALL.get(usize::from(at?)).copied());
            sheet.paste = clues::find(&sheet.source).ok();
            for row in (0..).map_while(|index| get(&format!("row{index}"))) {
                let [at, line, picks, guess] = *row.splitn(4, ' ').collect::<Vec<_>>() else {
                    return None;
                };
                let found = || {
                    sheet
                        .paste
                        .as_ref()?
                        .rows
                        .get(at.parse::<usize>().ok()?)
                        .cloned()
                };
                sheet.push(found(), guess.into(), numbers(picks));
                sheet.rows.last_mut()?.line = line.parse().ok()?;
            }
            Some(sheet)
        };
        restored().unwrap_or(opened)
    }
}

fn digits(pair: [Option<u8>; 2]) -> String {
    let digit = |number: Option<u8>| char::from_digit(number?.into(), 10);
    pair.map(|number| digit(number).unwrap_or('x'))
        .iter()
        .collect()
}

fn numbers(digits: &str) -> Option<[Option<u8>; 2]> {
    let numbers = digits.chars().map(|c| Some(c.to_digit(10)? as u8));
    numbers.collect::<Vec<_>>().try_into().ok()
}
