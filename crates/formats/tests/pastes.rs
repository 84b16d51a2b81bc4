//! Games as people post them. Each is read right or waits, and none is misread.

use hunch_formats::clues::Meaning::{self, Bulls, Cows, Nothing, Right};
use hunch_formats::clues::{self, Cause, Clue, Row};
use hunch_rules::Code;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

/// Texts that need no help, and the clues that they mean.
#[rustfmt::skip]
const READ: &[(&str, &str)] = &[
    ("Cows and Bulls\nGuess Bulls Cows\n0123 0 1\n4567 1 1\n5728 1 2", "0123-0-1,4567-1-1,5728-1-2"),
    ("Guess Cows Bulls\n1234 0 1\n5678 1 1\n\nGuess Bulls Cows\n9012 0 2", "1234-1-0,5678-1-1,9012-0-2"),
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
    ("0-7-9-3-1-1-3; (1-8-2-4-5) 1 1", "07931-1-3,18245-1-1"),
    ("3 5 5 9 2A2B, 0 9 4 3 -3, 0 9 6 2 1 0", "3559-2-2,0943-0-3,0962-1-0"),
    ("6 0 2 1 2/0\n6 0 8 2 1/3", "6021-2-0,6082-1-3"),
    ("4 7 2 1 1\n1 5 9 1 0", "472-1-1,159-1-0"),
    ("1 2 3 4 1 1\n2 3 4 5 0 1\n3 4 5 6 0 0", "1234-1-1,2345-0-1,3456-0-0"),
    ("Guess 🐄 🐂\n1234 2 0\n5678 1 0\n9012 1 1", "1234-0-2,5678-0-1,9012-1-1"),
    ("Guess ⚪ ⚫\n1234 2 0\n5678 1 0", "1234-0-2,5678-0-1"),
    ("1 | 0011 | 1,0 | 1296", "0011-1-0"),
    ("1 | 0011 | 1,0 | 1296\n2 | 0233 | 0,2 | 256\n3 | 3014 | 1,1 | 44\n4 | 2512 | 3,0 | 7", "0011-1-0,0233-0-2,3014-1-1,2512-3-0"),
    ("Guess,Bulls,Cows,Note\n472,1,0,a good start\n159,0,2,", "472-1-0,159-0-2"),
    ("Guess Bulls Cows Left\n472 1 0 9\n159 0 2 3", "472-1-0,159-0-2"),
    ("#1 0815=3,0, #2 4015=3,0", "0815-3-0,4015-3-0"),
    ("9 4 8 2 1/0", "9482-1-0"),
    ("0011 1 0 1296\n0233 0 2 256", "0011-1-0,0233-0-2"),
    ("Guess Bulls Cows Left\n0011 1 0 1296\n0233 0 2 7", "0011-1-0,0233-0-2"),
];

/// Texts that keep their guesses, and ask for the rest.
#[rustfmt::skip]
const ASKED: &[(&str, &str)] = &[
    ("Misplaced first, then exact, as my app shows them\n1234 0 1\n5678 1 1\n9012 2 0", "1234-1-0,5678-1-1,9012-0-2"),
    ("Help me, the app shows the misplaced ones first\n1234 0 1\n5678 1 1", "1234-1-0,5678-1-1"),
    ("1234 1 bull\n5678 2 cows (1 of them is a bull)", "1234-1-0,5678-1-1"),
    ("1234 1 bull\n9012 not 2 bulls, 2 cows", "1234-1-0,9012-0-2"),
    ("1234 1 bull\n9012 at least 1 bull, 1 cow", "1234-1-0,9012-2-1"),
    ("1234 1 bull\n9012 2 bulls\nsorry I meant cows", "1234-1-0,9012-0-2"),
    ("1234 1 bull\n9012 2 bulls\n*cows", "1234-1-0,9012-0-2"),
    ("1234 1 bull\n9012 2 bulls, sorry I meant cows", "1234-1-0,9012-0-2"),
    ("Guess Bulls Cows\n1234 0 1\n5678 1 1\nGuess Cows Bulls", "1234-1-0,5678-1-1"),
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
    ("1 cow, 1234: 0 bulls\n3 cows, 5678: 1 bull", "1234-0-1,5678-1-3"),
    ("1234 •○○\n5678 ○", "1234-1-2,5678-0-1"),
    ("1234.0,1.0,2.0\n5678.0,0.0,1.0", "1234-1-2,5678-0-1"),
    ("Guess - +\n1234 2 0\n5678 1 0", "1234-0-2,5678-0-1"),
    ("1234 1-2 cows\n5678 1 bull", "1234-0-2,5678-1-0"),
    ("1234 0/4\n5678 1/1", "1234-0-0,5678-1-1"),
    ("1234 1 exact (2 near)", "1234-1-2"),
    ("1234 near: 2\n5678\nexact: 1\nnear: 1", "1234-0-2,5678-1-1"),
];

/// Texts that one question settles: the clues that they mean, and the player's answer.
#[rustfmt::skip]
const ONE_QUESTION: &[(&str, &str, &[Meaning])] = &[
    ("red red green blue: 1 black key, 1 white key\nyellow green blue blue: 2 white keys", "RRGB=1,1 YGBB=0,2", &[]),
    ("3344 BW\n1256 WW\n3561 BBW", "3344=1,1 1256=0,2 3561=2,1", &[Bulls, Cows]),
    ("RRGB +-\nYGBB --\nGRYB ++-", "RRGB=1,1 YGBB=0,2 GRYB=2,1", &[Bulls, Cows]),
    ("1234 XOO\n5678 O\n2135 XXO", "1234=1,2 5678=0,1 2135=2,1", &[Bulls, Cows]),
    ("RRGB: 1 exact, 1 colour\nYGBB: 0 exact, 2 colours", "RRGB=1,1 YGBB=0,2", &[Cows]),
    ("RRGB C:1 P:1\nYGBB C:0 P:2", "RRGB=1,1 YGBB=0,2", &[Bulls, Cows]),
    ("RRGB\nRight colour: 2; right pattern: 1\nYGBB\nRight colour: 2; right pattern: 0", "RRGB=1,2 YGBB=0,2", &[Cows, Bulls]),
    ("Essai : 1234\n1 placé - 2 corrects\nEssai : 5678\n0 placé - 1 correct", "1234=1,2 5678=0,1", &[Bulls, Cows]),
    ("Guess 🐄 🐂\n1234 2 0\n5678 1 0\n9012 1 1", "1234=0,2 5678=0,1 9012=1,1", &[]),
    ("rot rot grün blau: 1 schwarz, 1 weiß\ngelb grün blau blau: 2 weiß", "RRGB=1,1 YGBB=0,2", &[]),
    ("Guess | Digits right | In place\n0123 | 1 | 0\n5728 | 3 | 1", "0123=0,1 5728=1,2", &[Right, Bulls]),
    ("Guess - +\n1234 2 0\n5678 1 0", "1234=0,2 5678=0,1", &[Cows, Bulls]),
    ("0123 2 correct, 1 in place\n4567 1 correct, 0 in place", "0123=1,1 4567=0,1", &[Right]),
    ("472 1S 1B\n159 0S 1B\n368 0S 0B", "472=1,1 159=0,1 368=0,0", &[Bulls, Cows]),
    ("472 Fermi Pico\n159 Pico\n368 Bagels", "472=1,1 159=0,1 368=0,0", &[Bulls, Cows, Nothing]),
    ("472\nFermi Pico\n159\nPico", "472=1,1 159=0,1", &[Bulls, Cows]),
    ("0123 🟩🟨⬛⬛\n4567 🟨⬛⬛⬛", "0123=1,1 4567=0,1", &[Nothing]),
    ("0123 1C 2W\n4567 0C 1W", "0123=1,2 4567=0,1", &[Bulls, Cows]),
    ("red blue green black: black white white white\nred red blue blue: white", "RBGK=1,3 RRBB=0,1", &[Bulls, Cows]),
    ("0123 OOo\n4567 o", "0123=2,1 4567=0,1", &[Bulls, Cows]),
    ("RRGB BBWW\nGBYO W", "RRGB=2,2 GBYO=0,1", &[Bulls, Cows]),
    ("1 2 3 9 XO\n5 6 7 1 OO", "1239=1,1 5671=0,2", &[Bulls, Cows]),
];

fn rows(text: &str) -> Vec<Row> {
    clues::find(text).map_or(Vec::new(), |paste| paste.rows)
}

/// Each row's guess, and its answer if that is certain.
fn certain(rows: &[Row]) -> Vec<(String, Option<[u8; 2]>)> {
    let read = |row: &Row| (row.guess.join(" "), row.score());
    rows.iter().map(read).collect()
}

/// The labels that the player is asked about, in their order.
fn asked(rows: &[Row]) -> Vec<String> {
    let mut labels = Vec::new();
    for part in rows.iter().flat_map(|row| &row.parts) {
        if part.meaning.is_none() && !labels.contains(&part.label) {
            labels.push(part.label.clone());
        }
    }
    labels
}

fn answer(rows: &mut [Row], label: &str, meaning: Meaning) {
    let parts = rows.iter_mut().flat_map(|row| &mut row.parts);
    for part in parts.filter(|part| part.label == label) {
        part.meaning = Some(meaning);
    }
}

/// Whether every guess is a row, and no row has another answer than its own.
fn keeps(rows: &[Row], meant: &[Clue]) -> bool {
    let is_kept = |(row, clue): (&Row, &Clue)| {
        let is_right = |score| score == [clue.bulls, clue.cows];
        row.guess.concat() == clue.guess.to_string() && row.score().is_none_or(is_right)
    };
    rows.len() == meant.len() && rows.iter().zip(meant).all(is_kept)
}

fn assert_all<'a>(cases: impl Iterator<Item = (&'a str, bool)>) {
    let miss = |(text, _)| format!("{text:?}\n{:?}\n", rows(text));
    let misses = Vec::from_iter(cases.filter(|case| !case.1).map(miss));
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn what_is_certain_is_read() {
    assert_all(
        (READ.iter()).map(|&(text, meant)| (text, clues::read(text) == clues::parse(meant))),
    );
}

#[test]
fn what_is_not_certain_keeps_its_guesses_and_waits() {
    assert_all(ASKED.iter().map(|&(text, meant)| {
        let is_kept = keeps(&rows(text), &clues::parse(meant).unwrap());
        (text, is_kept && clues::read(text).is_err())
    }));
}

#[test]
fn one_question_settles_every_row() {
    assert_all(ONE_QUESTION.iter().map(|&(text, meant, meanings)| {
        let (mut found, meant) = (rows(text), certain(&rows(meant)));
        let labels = asked(&found);
        for (label, &meaning) in labels.iter().zip(meanings) {
            answer(&mut found, label, meaning);
        }
        let is_whole = meant.len() > 1 && meant.iter().all(|row| row.1.is_some());
        (
            text,
            is_whole && labels.len() == meanings.len() && certain(&found) == meant,
        )
    }));
}

#[test]
fn a_row_has_its_own_words_and_other_lines_are_counted() {
    let text = "Bagels, level 2\n\n472: Fermi Pico\n? 159\n159 →\nPico\n---\n12 0A1B; 368 0A0B";
    let paste = clues::find(text).unwrap();
    let rows = Vec::from_iter(paste.rows.iter().map(|row| (row.line, &*row.words)));
    let meant = [
        (3, "472: Fermi Pico"),
        (5, "159 →\nPico"),
        (8, "12 0A1B;"),
        (8, "368 0A0B"),
    ];
    assert_eq!((rows, paste.skipped), (meant.into(), 2));
}

#[test]
fn a_heading_in_doubt_is_quoted() {
    let paste = clues::find("Monday\nGuess | Right | Placed\n0123 | 2 | 1").unwrap();
    assert_eq!(paste.heading.as_deref(), Some("Guess | Right | Placed"));
    assert_eq!(asked(&rows("0123 1 0\n4567 3 2")), ["1", "2"]);
}

#[test]
fn one_odd_row_waits_and_raises_no_question() {
    let found = rows("0123 1 bull, 1 cow\n4567 1 bull, 1 calf\n8901 2 cows");
    let scores = Vec::from_iter(found.iter().map(Row::score));
    assert_eq!(scores, [Some([1, 1]), None, Some([0, 2])]);
    assert!(asked(&found).is_empty());
    assert_eq!(asked(&rows("9012 I forget\n1234 XOO\n5678 O")), ["X", "O"]);
}

#[test]
fn spread_digits_that_run_into_a_turn_an_answer_or_the_next_guess_wait() {
    let waits = |text| !rows(text).is_empty() && rows(text).iter().all(|row| row.score().is_none());
    let texts = [
        "1 4 7 2 1 1\n2 1 5 9 0 1\n3 3 6 8 0 0",
        "1 4 7 2 1 1\n2 1 5 9 0 1",
        "1. 6 1 6 8 3 0 2. 7 3 8 0 2 0 3. 6 4 5 4 0 4",
        "6 0 2 1 2,0",
        "9 9 2 0+2 2 1 6 6+3-1",
        "1 2 3 4 0",
        "1,234 1 2\n5,678 0 1",
        "6 0 2 1 2-0",
    ];
    assert_all(texts.into_iter().map(|text| (text, waits(text))));
}

#[test]
fn a_mistyped_guess_is_a_row_wherever_it_stands() {
    let (digits, colours) = ("1234 0B1C", "red red green blue 1 black 1 white");
    for (good, slip, guess) in [
        (digits, "9O12 0B2C", "9 O 1 2"),
        (digits, "9OO2 0B2C", "9 O O 2"),
        (digits, "l234 0B2C", "L 2 3 4"),
        (digits, "Guess: 567x\n0B2C", "5 6 7 X"),
        (digits, "56789012 0B2C", "5 6 7 8 9 0 1 2"),
        ("1234 0 1", "9O12 0 2", "9 O 1 2"),
        ("RRGB 0 1", "GG8B 0 2", "green green 8 blue"),
        (
            colours,
            "red grey green blue 2 white",
            "red grey green blue",
        ),
        (
            colours,
            "red gren green blue 2 white",
            "red gren green blue",
        ),
        (colours, "grey grey cyan red: 2 white", "grey grey cyan red"),
        (colours, "teal cyan grey gold 2 white", ""),
        ("RRGB 0 1", "teal cyan grey gold 0 2", ""),
        ("1234 0 1", "I2E4 0 2", ""),
        ("1234 1 bull", "RRGB 0 bulls 2 cows", ""),
    ] {
        for (text, at) in [
            (format!("{slip}\n{good}"), 0),
            (format!("{good}\n{slip}"), 1),
        ] {
            let mut found = certain(&rows(&text));
            assert_eq!(found.remove(at), (guess.into(), Some([0, 2])), "{text}");
            assert_eq!(found, certain(&rows(good)), "{text}");
        }
    }
}

#[test]
fn colours_are_found_as_letters_names_or_pictures_and_no_link_holds_them() {
    let meant = [
        ("red red green blue".into(), Some([1, 1])),
        ("green blue yellow orange".into(), Some([0, 2])),
    ];
    let texts = [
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
        "Rot Rot Gru\u{308}n Blau 1 1\nGRÜN BLAU GELB ORANGE 0 2",
        "rojo rojo verde azul: 1 negra, 1 blanca\nverde azul amarillo naranja: 2 blancas",
        "rouge-rouge-vert-bleu 1 noir 1 blanc\nvert-bleu-jaune-orange 2 blancs",
        "vermelho vermelho verde azul 1 1\nverde azul amarelo laranja 0 2",
        "красный красный зелёный синий 1 1\nзеленый синий жёлтый оранжевый 0 2",
        "أحمر أحمر أخضر أزرق 1 1\nأخضر أزرق أصفر برتقالي 0 2",
        "赤、赤、緑、青 1ヒット1ブロー\n緑、青、黄、オレンジ 0ヒット2ブロー",
        "红红绿蓝 1A1B\n绿色 蓝色 黄色 橙色 0A2B",
    ];
    assert_all(texts.into_iter().map(|text| {
        let is_refused = clues::read(text).is_err_and(|error| error.cause == Cause::NotDigits);
        (text, is_refused && certain(&rows(text)) == meant)
    }));
}

#[test]
fn a_colour_is_never_taken_for_another() {
    for (text, guess) in [
        (
            "Mastermind 1972\n🟥🟦🟩🟨 1 black 2 white",
            "red blue green yellow",
        ),
        ("⚫⚫⚪⚪ ⚫⚪⚪", "black black white white"),
        (
            "blue blue black black 1 black 2 white",
            "blue blue black black",
        ),
        ("ABCG 1 2", "A B C G"),
        ("light blue, red, red, green 1 2", "lightblue red red green"),
        ("RVBJ 1 2", "R V B J"),
        ("violet violet rouge vert 1 2", "purple purple red green"),
        ("violet purple red green 1 2", "violet purple red green"),
    ] {
        assert_eq!(certain(&rows(text)), [(guess.into(), Some([1, 2]))]);
    }
}

#[test]
fn another_languages_initials_stay_letters() {
    for text in ["NNBB 1 noir\nRRVV 1 blanc", "RRBJ 1 noir"] {
        let symbols = Vec::from_iter(rows(text).into_iter().flat_map(|row| row.guess));
        assert!(symbols.iter().all(|it| it.len() == 1), "{symbols:?}");
    }
}

#[test]
fn pictures_that_may_be_a_guess_or_an_answer_wait() {
    for (text, count) in [
        ("🟣🟤🟠🔵 🟢🟡🟡🟡\n🟪🟫⬛⬜ ⚫⚫⚫⚫", 2),
        ("🔴🔴🟢🔵⚫⚪", 1),
        ("🔴🔴🟢🔵\n🟢🟡🟡🟡", 2),
        ("1234 🟢🟡🔴🔴\n5678\n🟢🟡🟡⚪", 2),
    ] {
        let scores = Vec::from_iter(rows(text).iter().map(Row::score));
        assert_eq!(scores, vec![None; count], "{text}");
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

/// Labels that the reader knows as bulls and as cows, and others, which may stand for either.
const KNOWN: [&[&str]; 2] = [
    &[
        "bulls",
        "black",
        "exact",
        "hits",
        "well placed",
        "⚫",
        "🐂",
        "быка",
    ],
    &[
        "cows",
        "white",
        "partial",
        "misplaced",
        "wrong place",
        "⚪",
        "🐄",
        "Kühe",
    ],
];
const STRANGE: &[&str] = &[
    "near",
    "colour",
    "right",
    "correct",
    "placé",
    "bien placés",
    "Treffer",
    "goed",
    "ok",
    "X",
    "O",
    "P",
    "S",
    "R",
    "M",
    "N",
    "🔸",
    "🔹",
    "✅",
    "对",
    "найдено",
];

/// Two labels: the one for bulls, and the one for cows.
fn any_labels() -> impl Strategy<Value = [String; 2]> {
    let strange = subsequence(STRANGE, 2).prop_shuffle();
    let made_up = ["[jqz][aeiou][a-r]{3,5}", "[kvx][aeiou][a-r]{3,5}"];
    (KNOWN.map(select), strange, made_up, [0..3usize, 0..3]).prop_map(
        |(known, strange, made_up, kinds)| {
            [0, 1].map(|at| [known[at], strange[at], &made_up[at]][kinds[at]].to_owned())
        },
    )
}

/// `n` is a count and `l` its label. A label stands over its column where a part has none.
const PARTS: &[&str] = &[
    "{n} {l}", "{n}{l}", "{l}: {n}", "{l}={n}", "{l} {n}", "{l}({n})", "{n}",
];
const GUESSES: &[&str] = &["{g}", "{s}", "{n}. {g}", "Guess {n}: {g}", "> {g}", "[{g}]"];
const AFTER_GUESS: &[&str] = &[
    " ", ": ", " - ", " -> ", " = ", "\t", " | ", ";", " → ", "\n",
];
const BETWEEN: &[&str] = &[" ", ", ", "; ", " / ", " - ", " | ", "\t", " and ", "\n"];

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
        prop_assert!(keeps(&rows(&text), &game), "{}\n{:?}", text, clues::find(&text));
    }

    #[test]
    fn a_game_with_any_labels_is_right_once_they_are_explained_and_never_wrong(
        game in any_game(),
        labels in any_labels(),
        (guess, part) in (select(GUESSES), select(PARTS)),
        (after, between) in (select(AFTER_GUESS), select(BETWEEN)),
        cows_first in any::<bool>(),
    ) {
        let order = if cows_first { [1, 0] } else { [0, 1] };
        let parts = order.map(|at| part.replace("{l}", &labels[at]).replace("{n}", ["{b}", "{c}"][at]));
        let heading = format!("Guess | {} | {}", labels[order[0]], labels[order[1]]);
        let heading = if part == "{n}" { &heading } else { "" };
        let row = format!("{guess}{after}{}", parts.join(between));
        let text = written(&game, "", (heading, &row), &[""; 9]);
        let mut found = rows(&text);
        prop_assert!(keeps(&found, &game), "{}\n{:?}", text, found);
        for label in asked(&found) {
            let is_meant = |at: &usize| labels[*at].to_lowercase().replace('s', "") == label.replace('s', "");
            let column = label.parse().ok().map(|column: usize| order[column - 1]);
            let at = column.or((0..2).find(is_meant));
            prop_assert!(at.is_some(), "{} is asked of\n{}", label, text);
            answer(&mut found, &label, [Bulls, Cows][at.unwrap()]);
        }
        let is_settled = found.iter().all(|row| row.score().is_some()) || guess == "{s}";
        prop_assert!(is_settled && keeps(&found, &game), "{}\n{:?}", text, found);
    }
}
