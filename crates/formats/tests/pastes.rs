//! Games as people post them. Each is read right or waits, and none is misread.

use hunch_formats::clues::{self, Cause, Clue, Column, Paste, Reading};
use hunch_rules::Code;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Texts that need no help, and the clues that they mean.
#[rustfmt::skip]
const READ: &[(&str, &str)] = &[
    ("Cows and Bulls\nGuess Bulls Cows\n0123 0 1\n4567 1 1\n5728 1 2", "0123-0-1,4567-1-1,5728-1-2"),
    ("Bulls and Cows\nGuess Cows Bulls\n0123 1 0\n4567 1 1\n5728 2 1", "0123-0-1,4567-1-1,5728-1-2"),
    ("Cows and Bulls\n0123=0,1\n4567=1,1\n5728=1,2", "0123-0-1,4567-1-1,5728-1-2"),
    ("Ход Коровы Быки\n0123 1 0\n4567 1 1\n5728 2 1", "0123-0-1,4567-1-1,5728-1-2"),
    ("Tipp;Kühe;Bullen\n0123;1;0\n4567;1;1\n5728;2;1", "0123-0-1,4567-1-1,5728-1-2"),
    ("0123 1🐄 0🐂\n4567 1🐄 1🐂\n5728 2🐄 1🐂", "0123-0-1,4567-1-1,5728-1-2"),
    ("357: one digit is right and in its place\n318: one digit is right but in the wrong place\n703: two digits are right, both in the wrong place\n946: nothing is right\n940: one digit is right but in the wrong place", "357-1-0,318-0-1,703-0-2,946-0-0,940-0-1"),
    ("3-5-7 One number correct, well placed.\n3-1-8 One number correct, wrongly placed.\n7-0-3 Two numbers correct, wrongly placed.\n9-4-6 None correct.\n9-4-0 One number correct, wrong position.", "357-1-0,318-0-1,703-0-2,946-0-0,940-0-1"),
    ("Your try: 0123\n0 bulls, 1 cow\nYour try: 4567\n1 bull, 1 cow\nYour try: 5728\n1 bull, 2 cows", "0123-0-1,4567-1-1,5728-1-2"),
    ("> 0123\nBulls: 0; Cows: 1\n> 4567\nBulls: 1; Cows: 1\n> 5728\nBulls: 1; Cows: 2", "0123-0-1,4567-1-1,5728-1-2"),
    ("Move 1\n0123\nResult: 1 cow\nMove 2\n4567\nResult: 1 bull and 1 cow", "0123-0-1,4567-1-1"),
    ("? 0123\n1. 0123 0A1B\n? 4567\n2. 4567 1A1B", "0123-0-1,4567-1-1"),
    ("0123 0 bulls, 1 cow (hmm, 3 maybe)\n4567 1 bull, 1 cow", "0123-0-1,4567-1-1"),
    ("0123 -1 +0 so one is in\n4567 -1 +1 better", "0123-0-1,4567-1-1"),
    ("Ход 0123: 0 быков, 1 корова (мало)\nХод 4567: 1 бык, 1 корова", "0123-0-1,4567-1-1"),
    ("第1轮 0123 0A1B\n第2轮 4567 1A1B", "0123-0-1,4567-1-1"),
    ("Puzzle #12\n[10:01] Me: 0123 0A1B\n[10:02] Me: 4567 1A1B", "0123-0-1,4567-1-1"),
    ("0123 0 fijas y 1 pica\n4567 1 fija y 1 pica", "0123-0-1,4567-1-1"),
    ("3 guesses so far:\n472 1 1\n159 0 1\n368 0 0", "472-1-1,159-0-1,368-0-0"),
    ("Can you open the lock with these 5 clues?\nClue #1:\n357 – One number is correct and well placed - Clue #2:\n318 – One number is correct, but it's not in the right place\nHint 3: 703 Two digits are right but both are misplaced.\n946 None of the numbers are correct\n940 One correct digit, wrong spot. What is the code?\nThe code is 087.\nFrom 946 we learn much.", "357-1-0,318-0-1,703-0-2,946-0-0,940-0-1"),
    ("[3][5][7] 1 correct and in the right position\n[3][1][8] 1 correct (wrong position)\n[7][0][3] Two are correct but neither is in its place\n[9][4][6] All three digits are wrong\n[9][4][0] Exactly one is correct but isn't in the right place", "357-1-0,318-0-1,703-0-2,946-0-0,940-0-1"),
    ("3 5 7 1 number well placed\n3 1 8\nOne number is correct\nbut wrongly placed", "357-1-0,318-0-1"),
    ("472 Two digits are correct: 1 in the right place and 1 in the wrong place\n459 Two are right, but only one is in its place\n724 All are correct but wrongly placed", "472-1-1,459-1-1,724-0-3"),
    ("Round 0\n>0123\nWell placed pieces: 0\nMisplaced pieces: 1\nRound 1\n>4567\nWell placed pieces: 1\nMisplaced pieces: 1", "0123-0-1,4567-1-1"),
    ("Guess a number from 1000 to 9999.\nEnter 4 digits (such as 1234): 0123\nWrong! 0 bulls, 1 cow\n9 tries left\nEnter 4 digits (such as 1234): 4567\nWrong! 1 bull, 1 cow\n8 tries left\nEnter 4 digits (such as 1234):", "0123-0-1,4567-1-1"),
    ("Secret number: 4871\nPlayer 1: 0123\nPlayer 2: 1 cow\nPlayer 1: 4567\nPlayer 2: 1 bull and 1 cow", "0123-0-1,4567-1-1"),
    ("[25/12/2026, 10:01:07] Al: 0123\n[25/12/2026, 10:01:30] Bea: 0A1B\n12/25/26, 10:02 PM - Al: 4567\n12/25/26, 10:03 PM - Bea: 1A1B", "0123-0-1,4567-1-1"),
    ("al1987 — Dec 25, 2026\n0123\nbea#4410 — Today at 10:01\n0A1B\nal1987 — 2026-12-25\n4567\nbea#4410\n1A1B", "0123-0-1,4567-1-1"),
    ("Bulls and Cows 2026, puzzle 412\n0123 0A1B (1440 left)\n4567 1A1B, 216 codes fit", "0123-0-1,4567-1-1"),
    ("0123\nBulls: 0\nCows: 1\n4567\nBulls: 1\nCows: 1", "0123-0-1,4567-1-1"),
    ("3\n5\n7\nOne is well placed, two are wrong\n\n9\n4\n6\nNothing is right", "357-1-0,946-0-0"),
    ("1. 0-1-2-3 -1; Guess 2: 4-5-6-7 1🐂 1🐄 ✅", "0123-0-1,4567-1-1"),
    ("Turn Guess Result\n1 0123 0/1\n2 4567 1/1", "0123-0-1,4567-1-1"),
    ("Digits: 0 1 2 3 4 5 6 7 8 9\n0123 0A1B", "0123-0-1"),
    ("001 0123 0A1B\n002 4567 1A1B", "0123-0-1,4567-1-1"),
    ("Guess: 0123 - Reply: 1 Cow. Try again!\nGuess: 4567 - Reply: 1 Bull, 1 Cow.", "0123-0-1,4567-1-1"),
    ("0123 🟢🟡🟡\n4567 🟩🟩🟨🟨", "0123-1-2,4567-2-2"),
    ("0123 ○\n4567 ●○", "0123-0-1,4567-1-1"),
    ("0123 🐄\n4567 🐂🐄", "0123-0-1,4567-1-1"),
    ("0123 ⚪1 ⚫0\n4567 ⚪1 ⚫1", "0123-0-1,4567-1-1"),
    ("0123 1- 0+\n4567 1+ 1-", "0123-0-1,4567-1-1"),
    ("0️⃣1️⃣2️⃣3️⃣ 0 strikes 1 ball\n4️⃣5️⃣6️⃣7️⃣ 1스트라이크 1볼", "0123-0-1,4567-1-1"),
    ("0123 0б 1к\n4567 1Б1К", "0123-0-1,4567-1-1"),
    ("| # | Guess | C | B |\n|---|---|---|---|\n| 1 | 0123 | 1 | 0 |\n| 2 | 4567 | 1 | 1 |", "0123-0-1,4567-1-1"),
    ("\"Próba\",\"Cows\",\"Bulls\"\r\n\"0123\",\"1\",\"0\"\r\n,,\r\n\"4567\",\"1\",\"1\"\r\n", "0123-0-1,4567-1-1"),
    ("My game from Monday\n0123 0 1\n4567 1 1", "0123-0-1,4567-1-1"),
    ("0 1 2 3 4\n0A1B\n5 6 7 0 1\n1A1B", "01234-0-1,56701-1-1"),
    ("0-7-9-3-1-1-3; (1-8-2-4-5-0-2)", "07931-1-3,18245-0-2"),
    ("7 1 5 4 0 2, 8 2 9 3 2 0, 5 7 4 7 0 1", "7154-0-2,8293-2-0,5747-0-1"),
    ("1. 6 1 6 8 3 0 2. 7 3 8 0 2 0 3. 6 4 5 4 0 4", "6168-3-0,7380-2-0,6454-0-4"),
    ("6 0 2 1 2/0\n6 0 8 2 1/3", "6021-2-0,6082-1-3"),
    ("6 0 2 1 2,0", "6021-2-0"),
];

/// Texts that keep their guesses, and ask for the rest.
#[rustfmt::skip]
const ASKED: &[(&str, &str)] = &[
    ("Guess | Digits right | In place\n0123 | 1 | 0\n4567 | 2 | 1\n5728 | 3 | 1", "0123-0-1,4567-1-1,5728-1-2"),
    ("Guess | Misplaced | Well placed\n0123 | 1 | 0\n4567 | 1 | 1\n5728 | 2 | 1", "0123-0-1,4567-1-1,5728-1-2"),
    ("3-5-7 : un chiffre bien placé\n3-1-8 : un chiffre mal placé\n7-0-3 : deux chiffres mal placés\n9-4-6 : aucun chiffre\n9-4-0 : un chiffre mal placé", "357-1-0,318-0-1,703-0-2,946-0-0,940-0-1"),
    ("357 一个数字对，位置也对\n318 一个数字对，位置不对\n703 两个数字对，位置都不对\n946 全都不对\n940 一个数字对，位置不对", "357-1-0,318-0-1,703-0-2,946-0-0,940-0-1"),
    ("472 1S 1B\n159 0S 1B\n368 0S 0B", "472-1-1,159-0-1,368-0-0"),
    ("472 Fermi Pico\n159 Pico\n368 Bagels", "472-1-1,159-0-1,368-0-0"),
    ("Cows and Bulls\n0123 1 0\n4567 1 1", "0123-0-1,4567-1-1"),
    ("Cows Bulls\n0123 1 0\n4567 1 1", "0123-0-1,4567-1-1"),
    ("Bulls and Cows (cows first)\n0123 1 0\n4567 1 1", "0123-0-1,4567-1-1"),
    ("0123 1 0\n4567 1 1\n(cows, then bulls)", "0123-0-1,4567-1-1"),
    ("cows/bulls: 0123 1/0, 4567 1/1", "0123-0-1,4567-1-1"),
    ("Tentativo Numeri Posizioni\n0123 1 0\n4567 2 1", "0123-0-1,4567-1-1"),
    ("Guess,Bulls+Cows,Bulls\n0123,1,0\n4567,2,1", "0123-0-1,4567-1-1"),
    ("Guess\tTotal\tBulls\n0123\t1\t0\n4567\t2\t1", "0123-0-1,4567-1-1"),
    ("The first number is how many are right, the second how many are in place.\n0123=1,0\n4567=2,1", "0123-0-1,4567-1-1"),
    ("Guess\nCows\nBulls\n0123\n1\n0\n4567\n1\n1", "0123-0-1,4567-1-1"),
    ("0123 1🔸 0🔹\n4567 1🔸 1🔹", "0123-0-1,4567-1-1"),
    ("0123 1 0 (cows first)\n4567 1 1", "0123-0-1,4567-1-1"),
    ("0123 1 right, 0 in place\n4567 2 right, 1 in place", "0123-0-1,4567-1-1"),
    ("0123 None is in the right place\n4567 At least one is well placed", "0123-0-1,4567-1-1"),
    ("0123 1 cow\n4567 1 bull and a cow", "0123-0-1,4567-1-1"),
    ("0123 1 vache\n4567 un taureau, 1 vache", "0123-0-1,4567-1-1"),
    ("0123 1 cow\n4567 2 bulls 0 cows (no, 1 bull 1 cow)", "0123-0-1,4567-1-1"),
    ("0123 1 cow\n4567 2 bulls, 0 cows\nEDIT: sorry, that was 1 bull 1 cow", "0123-0-1,4567-1-1"),
    ("0123 >1 bull\n4567 1 bull, 2+ cows", "0123-2-0,4567-1-3"),
    ("0123 1C 1M\n4567 2C", "0123-1-1,4567-2-0"),
    ("Combinazione Cifre giuste Al posto giusto\n0123 1 0", "0123-0-1"),
    ("0123 no idea\n4567 1 bull, 1 calf", "0123-0-1,4567-1-1"),
    ("One is wrongly placed\n318\nOne is well placed\n357\nNothing is right\n946", "318-0-1,357-1-0,946-0-0"),
    ("0A1B 0123 1A1B 4567", "0123-0-1,4567-1-1"),
    ("One is misplaced: 318\nOne is well placed: 357", "318-0-1,357-1-0"),
    ("318\n357\nOne is wrongly placed\nOne is well placed", "318-0-1,357-1-0"),
    ("Essai 1 : 0123 une vache\nEssai 2 : 4567 un taureau et une vache", "0123-0-1,4567-1-1"),
    ("0123 ○○○●\n4567 🟩🟨⬛⬛", "0123-0-1,4567-1-1"),
    ("0123\nNo! Try again.\n4567\nNo", "0123-0-1,4567-1-1"),
    ("0123 -\n4567 +-", "0123-0-1,4567-1-1"),
];

/// Each row's guess, and its answer if that is certain.
fn certain(paste: &Paste) -> Vec<(String, Option<[u8; 2]>)> {
    let score = |reading: &Reading| match (reading, &paste.columns) {
        (Reading::Score(score), _) => Some(*score),
        (Reading::Bare(numbers), Ok(columns)) => Column::score(*columns, *numbers),
        _ => None,
    };
    (paste.rows.iter())
        .map(|row| (row.guess.clone(), score(&row.reading)))
        .collect()
}

/// Whether every guess is a row, and no row has another answer than its own.
fn keeps(text: &str, meant: &[Clue]) -> bool {
    let rows = clues::find(text)
        .map(|paste| certain(&paste))
        .unwrap_or_default();
    let is_kept = |((guess, score), clue): (&(String, Option<[u8; 2]>), &Clue)| {
        *guess == clue.guess.to_string()
            && score.is_none_or(|score| score == [clue.bulls, clue.cows])
    };
    rows.len() == meant.len() && rows.iter().zip(meant).all(is_kept)
}

#[test]
fn what_is_certain_is_read() {
    let misses = READ
        .iter()
        .map(|(text, meant)| (text, clues::read(text), clues::read(meant).unwrap()));
    let misses: Vec<_> = misses
        .filter(|(_, read, meant)| read.as_ref() != Ok(meant))
        .collect();
    assert!(misses.is_empty(), "{misses:?}");
}

#[test]
fn what_is_not_certain_keeps_its_guesses_and_waits() {
    let waits =
        |text, meant| clues::read(text).is_err() && keeps(text, &clues::read(meant).unwrap());
    let misses = ASKED.iter().filter(|(text, meant)| !waits(text, meant));
    let misses: Vec<_> = misses
        .map(|(text, _)| (text, clues::find(text).map(|p| certain(&p))))
        .collect();
    assert!(misses.is_empty(), "{misses:?}");
}

#[test]
fn a_row_has_its_own_words_and_other_lines_are_counted() {
    let paste =
        clues::find("Bagels, level 2\n\n472: Fermi Pico\n? 159\n159 → Pico\n---\n12 0A1B").unwrap();
    let rows: Vec<_> = (paste.rows.iter())
        .map(|row| (row.line, &*row.guess, &*row.words))
        .collect();
    assert_eq!(
        rows,
        [
            (3, "472", "Fermi Pico"),
            (5, "159", "Pico"),
            (7, "12", "0A1B")
        ]
    );
    assert_eq!(paste.skipped, 2);
}

#[test]
fn a_doubt_quotes_its_heading() {
    let text = "Monday\nGuess | Right | Placed\n0123 | 2 | 1";
    let doubt = clues::find(text).unwrap().columns.unwrap_err();
    assert_eq!((doubt.line, &*doubt.words), (2, "Guess | Right | Placed"));
    assert_eq!(clues::read(text).unwrap_err().cause, Cause::UnclearColumns);
    assert_eq!(
        Column::score([Column::Right, Column::Bulls], [3, 1]),
        Some([1, 2])
    );
    assert_eq!(
        Column::score([Column::Cows, Column::Right], [1, 3]),
        Some([2, 1])
    );
    assert_eq!(Column::score([Column::Right, Column::Bulls], [1, 3]), None);
    assert_eq!(Column::score([Column::Bulls, Column::Bulls], [1, 1]), None);
}

#[test]
fn a_turn_s_number_in_a_row_of_single_digits_is_not_taken_for_a_digit() {
    let read = |text| {
        clues::read(text)
            .map(|all| clues::write(&all))
            .map_err(|error| error.cause)
    };
    assert_eq!(
        read("1 4 7 2 1 1\n2 1 5 9 0 1\n3 3 6 8 0 0"),
        Err(Cause::UnclearGuess)
    );
    assert_eq!(
        read("1 2 3 4 1 1\n2 3 4 5 0 1\n3 4 5 6 0 0").as_deref(),
        Ok("1234-1-1,2345-0-1,3456-0-0")
    );
}

#[test]
fn spread_digits_that_run_into_an_answer_or_the_next_guess_wait() {
    for text in [
        "0-7-9-3-1-1-3; (1-8-2-4-5) 1 1",
        "6,1,6,2 -1, 6,8,1,8 -2",
        "9 9 2 0+2 2 1 6 6+3-1",
        "3 5 5 9 2A2B, 0 9 4 3 -3, 0 9 6 2 1 0",
        "6 0 2 1 2-0",
    ] {
        let rows = certain(&clues::find(text).unwrap());
        assert!(rows.iter().all(|row| row.1.is_none()), "{text}: {rows:?}");
    }
}

#[test]
fn colours_are_found_as_letters_or_names_and_no_link_holds_them() {
    for text in [
        "RRGB 1 black 1 white\nGBYO 2 white",
        "MASTERMIND HELP\n1. rrgb 1B 1W\n2. gbyo 0B 2W",
        "Mastermind 1972\nR R G B  ●○\nG B Y O  ○○",
        "Guess 1: red, red, green, blue - 1 black, 1 white\nGuess 2: green, blue, yellow, orange - 2 whites",
        "Guess White Black\nRRGB 1 1\nGBYO 2 0",
        "Bob: RRGB\nAl: 1 black 1 white\nBob: GBYO\nAl: 2 white",
        "🔴🔴🟢🔵 ⚫\u{FE0F}⚪\u{FE0F}\n🟢🔵🟡🟠 ⚪⚪",
        "Mastermind 1972\n🟥🟥🟩🟦 1 black 1 white\n🟩🟦🟨🟧 2 white",
        "1. 🔴 🔴 🟢 🔵 ⚫⚪\n2. 🟢 🔵 🟡 🟠 ⚫0 ⚪2",
        "🔴, 🔴, 🟢, 🔵 ⚫⚪\n🟢,🔵,🟡,🟠 - 2 white",
        "1. 🔴🔴🟢🔵 1 1\n2. 🟢🔵🟡🟠 0 2",
        "🔴🔴🟢🔵 🟢🟡\n🟢🔵🟡🟠 🟡🟡",
    ] {
        let meant = [("RRGB".into(), Some([1, 1])), ("GBYO".into(), Some([0, 2]))];
        assert_eq!(certain(&clues::find(text).unwrap()), meant, "{text}");
        assert_eq!(clues::read(text).unwrap_err().cause, Cause::Colours);
    }
    for (text, guess) in [
        ("Mastermind 1972\n🟥🟦🟩🟨 1 black 2 white", "RBGY"),
        ("⚫⚫⚪⚪ ⚫⚪⚪", "KKWW"),
    ] {
        assert_eq!(
            certain(&clues::find(text).unwrap()),
            [(guess.into(), Some([1, 2]))]
        );
    }
    let unread = clues::find("RRGB BBWW\nGBYO xo").unwrap();
    assert_eq!(
        certain(&unread),
        [("RRGB".into(), None), ("GBYO".into(), None)]
    );
}

#[test]
fn pictures_that_may_be_a_guess_or_an_answer_wait() {
    for (text, guesses) in [
        ("🟣🟤🟠🔵 🟢🟡🟡\n🟪🟫⬛⬜ ⚫⚫⚫⚫", &["PNOB", "PNKW"][..]),
        ("🔴🔴🟢🔵⚫⚪", &["RRGBKW"]),
        ("🔴🔴🟢🔵\n🟢🟡🟡🟡", &["RRGB", "GYYY"]),
        ("1234 🟢🟡🔴🔴\n5678\n🟢🟡🟡⚪", &["1234", "5678"]),
    ] {
        let waiting = Vec::from_iter(guesses.iter().map(|guess| (guess.to_string(), None)));
        assert_eq!(certain(&clues::find(text).unwrap()), waiting, "{text}");
    }
}

/// A heading and a row. `g` is the guess, `s` the same spread out, `t` bulls and cows together.
const NOTATIONS: &[(&str, &str)] = &[
    ("", "{g}={b},{c}"),
    ("", "{g} {b} {c}"),
    ("", "{n}. {g} {b}A{c}B"),
    ("", "{s} {b}B {c}C"),
    ("", "{g} -{c} +{b}"),
    ("", "{g} {c}🐄 {b}🐂"),
    ("", "Guess {n}: {g}\n{c} cows, {b} bulls"),
    ("", "> {g}\nCows: {c}\nBulls: {b}"),
    ("", "? {g}\n{n}) {g} {b} black {c} white"),
    ("", "[10:0{b}] Al: {g}\n[10:1{c}] Bea: {b}A{c}B"),
    ("", "{s}: {b} well placed and {c} wrongly placed"),
    ("Guess Cows Bulls", "{g} {c} {b}"),
    ("#;Tipp;Bullen;Kühe", "{n};{g};{b};{c}"),
];
const STRANGE_NOTATIONS: &[(&str, &str)] = &[
    ("Guess | Right | In place", "{g} | {t} | {b}"),
    ("Cows Bulls", "{g} {c} {b}"),
    ("", "{g} {t} correct, {b} well placed"),
    ("", "{g} {c} mal placés, {b} bien placés"),
    ("", "{g} {c}🔸 {b}🔹"),
    ("", "{c} cows, {b} bulls\n{g}"),
];
const TITLES: &[&str] = &[
    "",
    "Bulls and Cows",
    "Puzzle #1234",
    "1A2B, 2026-12-25",
    "Can you crack my 4-digit code?",
];
const REMARKS: &[&str] = &[
    "",
    " (hmm, 3 maybe)",
    ". Better!",
    " (1440 left)",
    " 10:15",
    "\n",
    "\n-----",
    "\nlet me think",
];
const HARD_REMARKS: &[&str] = &[
    " better",
    " so 7 is out",
    " 2 more to go",
    "\n3 tries left",
    " or was it 1 cow",
    "\nno luck",
    " 12",
    " 🎉",
];

fn any_game() -> impl Strategy<Value = Vec<Clue>> {
    (3u8..=6).prop_flat_map(|length| {
        let guess = prop::collection::vec(0u8..10, usize::from(length));
        prop::collection::hash_map(guess, (0..=length, 0..=length), 1..9).prop_map(move |all| {
            let mut all: Vec<_> = all.into_iter().collect();
            all.sort_by_key(|(digits, _)| digits.iter().rev().copied().collect::<Vec<_>>());
            let clue = |(digits, (bulls, cows)): (Vec<u8>, (u8, u8))| Clue {
                guess: Code::new(&digits).unwrap(),
                bulls,
                cows: cows.min(length - bulls),
            };
            all.into_iter().map(clue).collect()
        })
    })
}

fn written(game: &[Clue], title: &str, (heading, row): (&str, &str), remarks: &[&str]) -> String {
    let mut text = format!("{title}\n{heading}\n");
    for ((clue, remark), number) in game.iter().zip(remarks).zip(1..) {
        let spread: Vec<String> = clue.guess.digits().map(|digit| digit.to_string()).collect();
        let row = row
            .replace("{g}", &clue.guess.to_string())
            .replace("{s}", &spread.join(" "));
        let counts = [
            ("{b}", clue.bulls),
            ("{c}", clue.cows),
            ("{t}", clue.bulls + clue.cows),
            ("{n}", number),
        ];
        text += &counts.iter().fold(row, |row, (name, count)| {
            row.replace(name, &count.to_string())
        });
        text += &format!("{remark}\n");
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_game_among_titles_and_remarks_comes_back_as_itself(
        game in any_game(),
        title in select(TITLES),
        notation in select(NOTATIONS),
        remarks in prop::collection::vec(select(REMARKS), 9),
    ) {
        let text = written(&game, title, notation, &remarks);
        prop_assert_eq!(clues::read(&text), Ok(game), "{}", text);
    }

    #[test]
    fn a_game_in_any_notation_among_any_noise_comes_back_as_itself_or_waits(
        game in any_game(),
        title in select(TITLES),
        notation in select([NOTATIONS, STRANGE_NOTATIONS].concat()),
        remarks in prop::collection::vec(select([REMARKS, HARD_REMARKS].concat()), 9),
    ) {
        let text = written(&game, title, notation, &remarks);
        prop_assert!(keeps(&text, &game), "{}\n{:?}", text, clues::find(&text));
    }
}
