#![no_main]

use hunch_formats::{AnalyseLink, Attempt, PuzzleLink, clues};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(paste) = clues::find(text) {
        assert!((1..=clues::MAX_CLUES).contains(&paste.rows.len()));
        assert!(paste.rows.is_sorted_by_key(|row| row.line));
        for row in &paste.rows {
            assert!((row.guess.bytes()).all(|b| b.is_ascii_digit() || b.is_ascii_uppercase()));
        }
    }
    if let Ok(read) = clues::read(text) {
        let length = read[0].guess.length();
        assert!(read.len() <= clues::MAX_CLUES);
        assert!((read.iter()).all(|c| c.guess.length() == length && c.bulls + c.cows <= length));
        assert_eq!(clues::read(&clues::write(&read)), Ok(read));
    }
    if let Ok(link) = PuzzleLink::parse(&format!("mode=puzzle&{text}")) {
        assert_eq!(PuzzleLink::parse(&link.query()), Ok(link));
    }
    if let Ok(link) = AnalyseLink::parse(&format!("mode=analyse&{text}")) {
        assert_eq!(AnalyseLink::parse(&link.query()), Ok(link));
    }
    if let Ok(attempt) = Attempt::decode(text) {
        assert_eq!(Attempt::decode(&attempt.encode()), Ok(attempt));
    }
});
