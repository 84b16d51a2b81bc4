use csv::{QuoteStyle, Terminator, WriterBuilder};

/// A cell of a spreadsheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// Text, which must not be taken for a formula, a number or a date.
    Text(String),
    /// A count.
    Count(u32),
}

/// Without it, Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// `rows` as a CSV file.
///
/// ```
/// use hunch_formats::together::{Cell, csv};
///
/// let row = vec![Cell::Text("=1+1".to_owned()), Cell::Count(7)];
/// assert_eq!(csv(&[row]), "\u{FEFF}\"'=1+1\",7\r\n");
/// ```
pub fn csv(rows: &[Vec<Cell>]) -> String {
    // Quotes keep a name whole where a spreadsheet also splits at semicolons.
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.iter().map(field));
    }
    let bytes = writer.into_inner().unwrap_or_default();
    String::from_utf8(bytes).unwrap_or_default()
}

fn field(cell: &Cell) -> String {
    match cell {
        Cell::Count(count) => count.to_string(),
        Cell::Text(text) if could_be_computed(text) => format!("'{text}"),
        Cell::Text(text) => text.clone(),
    }
}

/// Whether a spreadsheet might read `text` as a formula, or turn `007` into 7 and `3/4` into a date.
fn could_be_computed(text: &str) -> bool {
    const SIGNS: [char; 9] = ['=', '+', '-', '@', '.', '＝', '＋', '－', '＠'];
    let start = text.trim_start();
    start.starts_with(SIGNS) || start.starts_with(|c: char| c.is_ascii_digit())
}
