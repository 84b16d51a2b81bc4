use std::collections::BTreeMap;

use serde_json::{json, to_string};

use super::FORMAT;
use crate::{Fields, Item, SAVE_VERSION, Summary};

/// More than a file takes besides its lines.
const FRAME_BYTES: usize = 128;
const INDENT: &str = "\n    ";

/// The files for `stored` records, oldest first, and for `items`: as many as it takes to keep each
/// within `limit` bytes. Records that have no [`Summary`] are left out.
pub fn write<'a>(
    stored: impl IntoIterator<Item = &'a str>,
    items: &[Item],
    limit: usize,
) -> Vec<String> {
    let dated_line = |text| {
        let fields = Fields::parse(text);
        Some((Summary::read(&fields).ok()?.stamp, round_line(&fields)))
    };
    let mut rounds: Vec<_> = stored.into_iter().filter_map(dated_line).collect();
    rounds.sort_unstable_by(|(a, _), (b, _)| (a.ended, &a.id).cmp(&(b.ended, &b.id)));

    let (mut files, mut file) = (Vec::new(), File::default());
    for (_, line) in rounds {
        files.extend(file.make_room(&line, limit));
        append(&mut file.rounds, &line);
    }
    for item in items {
        let line = json!(item).to_string();
        files.extend(file.make_room(&line, limit));
        append(&mut file.items, &line);
    }
    files.push(file.finish());
    files
}

#[derive(Default)]
struct File {
    rounds: String,
    items: String,
}

impl File {
    /// Starts afresh and gives the finished file, if `line` would take it past `limit`.
    fn make_room(&mut self, line: &str, limit: usize) -> Option<String> {
        let used = self.rounds.len() + self.items.len();
        let full = used > 0 && FRAME_BYTES + used + line.len() > limit;
        full.then(|| std::mem::take(self).finish())
    }

    fn finish(self) -> String {
        let Self { rounds, mut items } = self;
        if !items.is_empty() {
            items = format!(",\n  \"items\": [{items}\n  ]");
        }
        format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {SAVE_VERSION},\n  \"rounds\": [{rounds}\n  ]{items}\n}}\n"
        )
    }
}

fn append(list: &mut String, line: &str) {
    list.extend([if list.is_empty() { "" } else { "," }, INDENT, line]);
}

fn round_line(fields: &Fields) -> String {
    let pairs = fields.0.iter().filter(|(name, _)| name != "v");
    let object: BTreeMap<_, _> = pairs.map(|(name, value)| (name, value)).collect();
    to_string(&object).unwrap_or_default()
}
