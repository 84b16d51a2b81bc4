use hunch_formats::ClueLinkError;
use hunch_formats::clues::{Cause, Column, MAX_CLUES};
use hunch_session::analysis::{Edit, Fault, Wait, Worksheet, stray_digit};

const BLANK: &str = "mode=analyse";

fn pasted(text: &str) -> Worksheet {
    let mut sheet = Worksheet::open(BLANK);
    paste(&mut sheet, text);
    sheet
}

fn paste(sheet: &mut Worksheet, text: &str) {
    sheet.apply(Edit::Text(text.into()));
    sheet.apply(Edit::Read);
}

fn add(sheet: &mut Worksheet, guess: &str, picks: [Option<u8>; 2]) {
    sheet.apply(Edit::Entry(guess.into()));
    sheet.apply(Edit::Add(picks));
}

#[test]
fn an_analysis_is_edited_row_by_row_and_its_address_holds_only_a_position() {
    let mut sheet = pasted("1234 0A1B\n5678 0A3B");
    add(&mut sheet, "7-8-5-1", [Some(2), None]);
    sheet.apply(Edit::Remove(0));
    sheet.apply(Edit::Digits(1, 7));
    let query = "mode=analyse&from=1&digits=7&clues=5678-0-3,7851-2-0";
    assert_eq!(sheet.query(), query);
    assert_eq!(stray_digit(&sheet.link().unwrap()), Some(8));
    assert_eq!(Worksheet::open(query).text, "5678=0,3\n7851=2,0\n");
    sheet.apply(Edit::Digits(1, 3));
    assert_eq!(sheet.link(), Err(Wait::TooFewDigits(4)));
    assert_eq!(sheet.query(), "mode=analyse&from=1&digits=3");
}

#[test]
fn a_row_waits_until_it_has_its_answer_and_keeps_it_when_the_text_grows() {
    let text = "Bagels\n472 Fermi Pico\n159 0A1B";
    let mut sheet = pasted(text);
    assert_eq!((sheet.link(), sheet.skipped()), (Err(Wait::Rows(1)), 1));
    sheet.apply(Edit::Answer(0, [Some(1), None]));
    assert_eq!(sheet.query(), BLANK);
    sheet.apply(Edit::Answer(0, [Some(1), Some(3)]));
    let too_many = Cause::TooManyRight {
        right: 4,
        length: 3,
    };
    assert_eq!(sheet.clues()[0], Err(Fault::Clue(too_many)));
    sheet.apply(Edit::Answer(0, [Some(1), Some(1)]));
    assert_eq!(sheet.query(), "mode=analyse&clues=472-1-1,159-0-1");
    assert!(sheet.shows_fields());
    paste(&mut sheet, &format!("{text}\n368 0A0B"));
    assert_eq!(sheet.query(), "mode=analyse&clues=472-1-1,159-0-1,368-0-0");
    assert!(!sheet.shows_fields());
}

#[test]
fn a_guess_of_another_length_is_corrected_in_place() {
    let mut sheet = pasted("123,0,1\n4567,1,1\n5728,1,2");
    let shorter = Cause::OtherLength {
        found: 3,
        first: 4,
        first_line: 2,
    };
    assert_eq!(sheet.clues()[0], Err(Fault::Clue(shorter)));
    sheet.apply(Edit::Guess(0, "０123".into()));
    assert_eq!(
        sheet.query(),
        "mode=analyse&clues=0123-0-1,4567-1-1,5728-1-2"
    );
}

#[test]
fn columns_are_asked_once_or_swapped() {
    let mut sheet = pasted("Guess | Digits right | In place\n0123 | 1 | 0\n5728 | 3 | 1");
    for columns in [[Some(Column::Right), None], [Some(Column::Right); 2]] {
        sheet.apply(Edit::Columns(columns));
        assert_eq!(sheet.link(), Err(Wait::Columns));
    }
    sheet.apply(Edit::Columns([Column::Right, Column::Bulls].map(Some)));
    sheet.apply(Edit::Read);
    assert_eq!(sheet.query(), "mode=analyse&clues=0123-0-1,5728-1-2");

    paste(&mut sheet, "0123 1 0\n4567 1 bull");
    assert!(sheet.has_columns() && !sheet.asks_columns());
    assert_eq!(sheet.query(), "mode=analyse&clues=0123-1-0,4567-1-0");
    sheet.apply(Edit::Columns([Column::Cows, Column::Bulls].map(Some)));
    assert_eq!(sheet.query(), "mode=analyse&clues=0123-0-1,4567-1-0");
    assert!(pasted("0123 1 0\n4567 3 2").asks_columns());
}

#[test]
fn nothing_typed_is_lost() {
    let typed = "Monday\n1234 0A1B (hmm)\n5678 0A3B\n7851 2A0B";
    let mut sheet = Worksheet::open(BLANK);
    sheet.apply(Edit::Text(typed.into()));
    add(&mut sheet, "9876", [Some(1), Some(1)]);
    let whole = "mode=analyse&clues=1234-0-1,5678-0-3,7851-2-0,9876-1-1";
    assert_eq!(sheet.query(), whole);
    sheet.apply(Edit::Remove(0));
    assert_eq!(sheet.text, format!("{typed}\n9876=1,1\n"));
    sheet.apply(Edit::Read);
    assert_eq!(sheet.query(), whole);
}

#[test]
fn an_entry_that_is_no_clue_says_why_and_stays() {
    let mut sheet = pasted("1234 0A1B");
    let shorter = Cause::OtherLength {
        found: 3,
        first: 4,
        first_line: 1,
    };
    for (entry, fault) in [
        (" ", Fault::NoGuess),
        ("12e4", Fault::NotDigits),
        ("123", Fault::Clue(shorter)),
    ] {
        add(&mut sheet, entry, [None; 2]);
        assert_eq!(
            (sheet.entry_fault.clone(), &*sheet.entry, sheet.rows.len()),
            (Some(fault), entry, 1)
        );
    }
    add(&mut sheet, "5678", [None; 2]);
    assert_eq!((sheet.link(), &*sheet.entry), (Err(Wait::Rows(1)), ""));
    let mut full = pasted(&"1234 0 1\n".repeat(MAX_CLUES));
    add(&mut full, "5678", [None; 2]);
    assert_eq!(full.entry_fault, Some(Fault::Clue(Cause::TooMany)));
}

#[test]
fn a_refusal_leaves_the_text_and_no_result() {
    let mut sheet = pasted("1234 0A1B");
    paste(&mut sheet, "no clue here");
    assert!(matches!(sheet.refusal, Some(ClueLinkError::Clues(_))));
    assert_eq!((sheet.link(), &*sheet.query()), (Err(Wait::NoRows), BLANK));
    let linked = Worksheet::open("mode=analyse&clues=472+Pico");
    assert_eq!(
        (&*linked.text, linked.refusal.is_some(), linked.rows.len()),
        ("472 Pico", true, 0)
    );
}

#[test]
fn letters_open_in_pegs_once_the_number_of_colours_is_known() {
    let mut sheet = pasted("RRGB 1 black 1 white\nOWGG 2 white");
    assert_eq!(sheet.link(), Err(Wait::Colours));
    assert_eq!(sheet.query(), "mode=analyse&repeats&look=pegs");
    sheet.apply(Edit::Colours(Some(4)));
    assert_eq!(sheet.link(), Err(Wait::Colours));
    sheet.apply(Edit::Colours(Some(5)));
    assert_eq!(
        sheet.palette(),
        [('R', 0), ('G', 1), ('B', 2), ('O', 3), ('W', 4)]
    );
    sheet.apply(Edit::Colours(Some(6)));
    assert_eq!(
        sheet.palette(),
        [('R', 0), ('G', 1), ('B', 2), ('W', 3), ('O', 5)]
    );
    let query = "mode=analyse&digits=6&repeats&clues=0012-1-1,5311-0-2&look=pegs";
    assert_eq!(sheet.query(), query);

    let mut linked = Worksheet::open(query);
    assert_eq!(linked.text, "RRGB=1,1\nOYGG=0,2\n");
    linked.apply(Edit::Read);
    assert_eq!(linked.query(), query);
    add(&mut linked, "1234", [Some(0); 2]);
    assert_eq!(linked.entry_fault, Some(Fault::NotLetters));
    add(&mut linked, "pppp", [Some(0); 2]);
    assert!(linked.query().ends_with("5311-0-2,4444-0-0&look=pegs"));
    paste(&mut linked, "1234 0A1B");
    assert_eq!(linked.query(), "mode=analyse&clues=1234-0-1");

    let many = pasted("ABCD 1 1\nEFGH 1 0\nJKLM 0 1");
    assert_eq!(many.link(), Err(Wait::TooManyColours));
}

#[test]
fn a_reload_brings_back_what_the_address_cannot_hold() {
    let mut sheet = pasted(" Guess | Right | Placed\nRRGW | 2 | 1\nGGBB what?\nYYYY | 0 | 0\n");
    sheet.apply(Edit::Remove(2));
    sheet.apply(Edit::Columns([Some(Column::Right), None]));
    sheet.apply(Edit::Answer(1, [None, Some(2)]));
    add(&mut sheet, "OOOO", [Some(1), None]);
    sheet.apply(Edit::Entry("rg".into()));
    sheet.apply(Edit::Text(format!("{}& more + ", sheet.text)));
    let seen = |sheet: &Worksheet| {
        let rows = sheet
            .rows
            .iter()
            .map(|row| (row.guess.clone(), row.found.clone(), sheet.picks(row)));
        (
            sheet.text.clone(),
            sheet.entry.clone(),
            sheet.columns,
            sheet.query(),
            rows.collect::<Vec<_>>(),
        )
    };
    assert_eq!(
        seen(&Worksheet::restore(&sheet.query(), &sheet.save())),
        seen(&sheet)
    );
    let query = "mode=analyse&clues=1234-0-1";
    assert_eq!(
        Worksheet::restore(query, "2026-12-25"),
        Worksheet::open(query)
    );
}
