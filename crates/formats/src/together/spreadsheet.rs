/// A cell of a spreadsheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Text, which must not be taken for a formula, a number or a date.
    Text(String),
    /// A count.
    Count(u32),
}

/// Without it, Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// `rows` as a CSV file with this `separator`. Where decimals have a comma, spreadsheets expect a semicolon.
pub fn csv(rows: &[Vec<Cell>], separator: &str) -> String {
    BYTE_ORDER_MARK.to_owned() + &write(rows, separator, |_| true)
}

/// `rows` as any spreadsheet takes them from the clipboard.
pub fn tab_separated(rows: &[Vec<Cell>]) -> String {
    write(rows, "\t", |text| text.contains(['"', '\t', '\n']))
}

/// Quotes keep a name whole where a spreadsheet splits at both commas and semicolons.
fn write(rows: &[Vec<Cell>], separator: &str, is_quoted: fn(&str) -> bool) -> String {
    let field = |cell: &Cell| match cell {
        Cell::Count(count) => count.to_string(),
        Cell::Text(text) => {
            let guard = if could_be_computed(text) { "'" } else { "" };
            match is_quoted(text) {
                true => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
                false => format!("{guard}{text}"),
            }
        }
    };
    rows.iter()
        .map(|row| Vec::from_iter(row.iter().map(field)).join(separator) + "\r\n")
        .collect()
}

/// Whether a spreadsheet might read `text` as a formula, or turn `007` into 7 and `Jan 2` into a date.
fn could_be_computed(text: &str) -> bool {
    const SIGNS: [char; 9] = ['=', '+', '-', '@', '.', '＝', '＋', '－', '＠'];
    const MONTHS: &str = "jan feb mar apr may mai jun jul aug sep oct okt nov dec dez";
    let (text, is_digit) = (text.trim().to_ascii_lowercase(), |c: char| {
        c.is_ascii_digit()
    });
    let is_date =
        text.ends_with(is_digit) && MONTHS.split(' ').any(|month| text.starts_with(month));
    text.starts_with(SIGNS) || text.starts_with(is_digit) || is_date
}
