#![no_main]

use hunch_formats::{AnalyseLink, Fields, clues};
use hunch_session::analysis::{Edit, Worksheet};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The strict parser of saves, and the reader of a link's clues in any notation.
    for read in [clues::parse(text), clues::read(text)]
        .into_iter()
        .flatten()
    {
        let length = read[0].guess.length();
        assert!(read.len() <= clues::MAX_CLUES);
        assert!((read.iter()).all(|c| c.guess.length() == length && c.bulls + c.cows <= length));
        assert_eq!(clues::parse(&clues::write(&read)), Ok(read));
    }

    // Analyse, with the text as its link, as the note that a tab keeps, and as a paste.
    let link = AnalyseLink::read(&Fields::parse(text));
    let link = link
        .or_else(|_| AnalyseLink::read(&Fields::default()))
        .unwrap();
    let (mut sheet, _) = Worksheet::open(&link, text);
    for edit in [
        Edit::Text(text.to_owned()),
        Edit::Paste,
        Edit::Swap,
        Edit::Undo,
    ] {
        let before = sheet.clone();
        assert!(sheet.apply(edit).is_ok() || sheet == before);
        assert!(sheet.rows.len() <= clues::MAX_CLUES);
        drop(sheet.given());
        assert_eq!(
            Worksheet::open(&sheet.link(), &sheet.note()).0.rows,
            sheet.rows
        );
    }
});
