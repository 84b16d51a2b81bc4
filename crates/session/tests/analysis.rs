use hunch_formats::clues::Meaning::{Bulls, Cows, Right};
use hunch_formats::clues::{Cause, MAX_CLUES};
use hunch_formats::{AnalyseLink, Fields, Pieces};
use hunch_rules::{Code, entry};
use hunch_session::analysis::{Edit, Fault, Refusal, Wait, Worksheet};

fn opened(query: &str, note: &str) -> (Worksheet, Option<Refusal>) {
    Worksheet::open(&AnalyseLink::read(&Fields::parse(query)).unwrap(), note)
}

fn code(digits: &str) -> Code {
    entry::code(digits, digits.len() as u8).unwrap()
}

fn paste(text: &str) -> Vec<Edit> {
    vec![Edit::Text(text.into()), Edit::Paste]
}

fn row(at: usize, guess: &str, score: [u8; 2]) -> Vec<Edit> {
    vec![Edit::Add(code(guess)), Edit::Answer(at, score)]
}

/// Applies the edits, and gives the address without its mode.
fn after(sheet: &mut Worksheet, edits: impl IntoIterator<Item = Edit>) -> String {
    edits
        .into_iter()
        .for_each(|edit| sheet.apply(edit).unwrap());
    let query = sheet.link().query();
    assert_eq!(opened(&query, &sheet.note()), (sheet.clone(), None));
    assert_eq!(opened(&query, "").0.link().query(), query);
    query["mode=analyse".len()..].trim_start_matches('&').into()
}

fn pasted(text: &str) -> Worksheet {
    let mut sheet = opened("", "").0;
    after(&mut sheet, paste(text));
    sheet
}

fn refusal(sheet: &mut Worksheet, text: &str) -> Refusal {
    sheet.apply(Edit::Text(text.into())).unwrap();
    let before = sheet.clone();
    let refusal = sheet.apply(Edit::Paste).unwrap_err();
    assert_eq!(*sheet, before);
    refusal
}

#[test]
fn a_row_that_is_removed_or_changed_stays_so() {
    let mut sheet = opened("", "").0;
    let rows = [
        row(0, "1234", [0, 1]),
        row(1, "5678", [0, 3]),
        row(2, "7851", [2, 0]),
    ];
    after(&mut sheet, rows.concat());
    let edits = [Edit::Remove(0), Edit::Paste];
    assert_eq!(after(&mut sheet, edits), "clues=5678-0-3,7851-2-0");

    let mut sheet = opened("clues=1234-0-1,5678-0-3", "").0;
    let edits = [
        Edit::Answer(0, [1, 0]),
        Edit::Guess(1, code("5679")),
        Edit::Paste,
    ];
    assert_eq!(after(&mut sheet, edits), "clues=1234-1-0,5679-0-3");
}

#[test]
fn a_swap_turns_only_bare_numbers_round_and_outlasts_a_correction() {
    let mut sheet = pasted("0123 1 0\n4567 1 bull\n8901 2 1");
    assert_eq!(sheet.first_column(), Some(Bulls));
    let edits = [
        Edit::Answer(2, [2, 0]),
        Edit::Swap,
        Edit::Guess(0, code("0124")),
        Edit::Paste,
    ];
    assert_eq!(after(&mut sheet, edits), "clues=0124-0-1,4567-1-0,8901-2-0");
    assert_eq!(sheet.first_column(), Some(Cows));
    assert_eq!(pasted("0123 1A0B").first_column(), None);
}

#[test]
fn a_paste_adds_its_new_rows_and_one_undo_takes_them_away() {
    let mut sheet = opened("clues=1234-0-1", "").0;
    let text = "Monday\n1234 0A1B\n5678 0A3B (hmm)";
    assert_eq!(after(&mut sheet, paste(text)), "clues=1234-0-1,5678-0-3");
    assert_eq!(
        (&*sheet.text, sheet.pasted.as_ref().unwrap().skipped),
        ("", 2)
    );
    after(&mut sheet, row(2, "7851", [2, 0]));
    assert_eq!(after(&mut sheet, [Edit::Undo]), "clues=1234-0-1,7851-2-0");
    assert_eq!((&*sheet.text, &sheet.pasted), (text, &None));

    let mut sheet = pasted("KKWW 1 1");
    assert_eq!(after(&mut sheet, [Edit::Undo]), "");
}

#[test]
fn one_answer_settles_the_paste_and_other_rows_wait_one_by_one() {
    let text = "Guess | Digits right | In place\n0123 | 1 | 0\n4567 | ?\n5728 | 3 | 1\n12 | 1 | 1";
    let mut sheet = pasted(text);
    assert_eq!(sheet.given(), Err(Wait::Question));
    let asked = Vec::from_iter(sheet.asked().into_iter().map(|it| (it.0.line, it.1.count)));
    assert_eq!(asked, [(2, 1), (2, 0)]);
    assert_eq!(after(&mut sheet, [Edit::Explain(vec![Right, Bulls])]), "");
    assert_eq!(sheet.given(), Err(Wait::Rows(1, 2)));
    after(&mut sheet, [Edit::Answer(1, [1, 1])]);
    let short = Cause::OtherLength { found: 2, usual: 4 };
    assert_eq!(sheet.clue(&sheet.rows[3]), Err(Fault::Clue(short)));
    let whole = "clues=0123-0-1,4567-1-1,5728-1-2,1298-1-0";
    assert_eq!(after(&mut sheet, [Edit::Guess(3, code("1298"))]), whole);

    let mut declined = pasted("1234 XO\n5678 O");
    after(&mut declined, [Edit::Explain(Vec::new())]);
    assert_eq!(declined.given(), Err(Wait::Rows(0, 2)));
}

#[test]
fn an_answer_about_one_paste_says_nothing_of_another() {
    let mut sheet = pasted("Guess - +\n1234 2 0");
    after(&mut sheet, paste("Guess | Placed | Near\n5678 1 0"));
    after(&mut sheet, [Edit::Explain(vec![Bulls, Cows])]);
    assert_eq!(sheet.given(), Err(Wait::Rows(0, 1)));
}

#[test]
fn the_digits_can_count_from_one() {
    let mut sheet = pasted("5678 0A3B");
    assert_eq!(
        after(&mut sheet, [Edit::Digits(1, 7)]),
        "from=1&digits=7&clues=5678-0-3"
    );
    assert_eq!(sheet.given().unwrap().stray_digit(), Some(8));
    assert_eq!(after(&mut sheet, [Edit::Digits(1, 3)]), "from=1&digits=3");
    assert_eq!(sheet.given(), Err(Wait::TooFewDigits(4)));
}

#[test]
fn what_is_refused_changes_nothing() {
    let mut sheet = pasted("1234 0A1B");
    let too_many = Refusal::Clues(Cause::TooMany.into());
    assert_eq!(
        refusal(&mut sheet, "no clue here"),
        Refusal::Clues(Cause::Empty.into())
    );
    assert_eq!(refusal(&mut sheet, "RRGB 1 black"), Refusal::OtherPieces);
    assert_eq!(
        refusal(&mut sheet, &"5678 0 1\n".repeat(MAX_CLUES)),
        too_many
    );
    let mut full = pasted(&"1234 0 1\n".repeat(MAX_CLUES));
    assert_eq!(full.apply(Edit::Add(code("5678"))), Err(too_many));
}

#[test]
fn links_and_notes_of_earlier_releases_open() {
    let query = |query| after(&mut opened(query, "").0, []);
    assert_eq!(
        query("clues=1234+0A1B;+5678:+3+cows"),
        "clues=1234-0-1,5678-0-3"
    );
    let pegs = "digits=6&repeats&clues=0012-1-1&look=pegs";
    assert_eq!(query(pegs), pegs);
    assert_eq!(query("repeats&look=pegs"), "digits=6&repeats&look=pegs");
    assert_eq!(
        query("digits=6&clues=0129-1-1&look=pegs"),
        "digits=6&clues=0129-1-1"
    );
    let (sheet, refusal) = opened("clues=472+Pico", "");
    assert_eq!((&*sheet.text, sheet.rows.len()), ("472 Pico", 0));
    assert!(matches!(refusal, Some(Refusal::Clues(error)) if error.cause == Cause::NoAnswer));
    assert_eq!(
        opened("", "text=%5B472+Pico%5D&entry=%5B%5D").0.text,
        "472 Pico"
    );
    assert_eq!(opened("repeats", &pasted("472 Pico").note()).0.rows, []);
}

#[test]
fn pasted_colours_are_confirmed_once_and_the_address_names_them() {
    let mut sheet = pasted("blue blue black black 1 black\nwhite white black red 2 black");
    assert_eq!(sheet.given(), Err(Wait::Question));
    let query =
        "digits=6&repeats&clues=2244-1-0,5540-2-0&colours=red,green,blue,yellow,black,white";
    assert_eq!(after(&mut sheet, [Edit::Explain(Vec::new())]), query);
    let edits = ["green", "black", "pink"].map(|colour| Edit::Colour(colour.into()));
    let query = "digits=6&repeats&clues=1144-1-0,5540-2-0&colours=red,blue,yellow,pink,black,white";
    assert_eq!(after(&mut sheet, edits), query);
    assert!(after(&mut sheet, paste("RRKK 0 1")).contains("5540-2-0,0044-0-1&"));

    for (text, colours) in [
        ("RRGB 1 1", "red green blue yellow purple orange"),
        ("ABCA 1 1", "A B C D E F"),
        (
            "RGBY 1 1\nPOIN 1 0\nKWKW 0 0",
            "red green blue yellow purple orange pink brown",
        ),
    ] {
        assert_eq!(pasted(text).game.colours.join(" "), colours);
    }
}

#[test]
fn a_row_with_an_unknown_word_waits_until_that_is_a_colour_or_is_mended() {
    let good = "red red green blue 1 black";
    let mut sheet = pasted(&format!(
        "{good}\nred grey green blue 2 white\nred gren red red 0"
    ));
    after(&mut sheet, [Edit::Explain(Vec::new())]);
    assert_eq!(sheet.given(), Err(Wait::Rows(1, 2)));
    assert_eq!(
        sheet.clue(&sheet.rows[1]),
        Err(Fault::Stranger("grey".into()))
    );
    let edits = [Edit::Colour("grey".into()), Edit::Guess(2, code("0100"))];
    let query = after(&mut sheet, edits);
    assert!(query.ends_with("0612-0-2,0100-0-0&colours=red,green,blue,yellow,purple,orange,grey"));
    assert!(!sheet.offered_colours().contains(&"gren"));

    let slip = pasted("1234 0B1C\n9O12 0B2C");
    assert_eq!(slip.clue(&slip.rows[1]), Err(Fault::Stranger("O".into())));
}

#[test]
fn colours_can_be_entered_by_rows() {
    let mut sheet = opened("", "").0;
    let colours = ["purple", "black"].map(|colour| Edit::Colour(colour.into()));
    after(&mut sheet, [Edit::Pieces(Pieces::Pegs), Edit::Places(5)]);
    assert_eq!(sheet.board(None).length(), 5);
    after(&mut sheet, colours);
    after(&mut sheet, row(0, "00155", [1, 1]));
    assert_eq!(sheet.rows[0].guess.join(" "), "red red green black black");
    let cleared = "digits=6&repeats&colours=red,green,blue,yellow,orange,black";
    assert_eq!(
        after(&mut sheet, [Edit::Pieces(Pieces::Digits), Edit::Clear]),
        cleared
    );
}
