//! Every word and picture that the reader knows. Words are in small letters, set apart by spaces.

pub const BULLS: &str = "a h bs bull bulls black blacks hit hits eat exact strike strikes \
    fija fijas toro toros touro touros mosca moscas taureau taureaux noir noirs bulle bullen \
    schwarz schwarze б бык быка быков быки ヒット 公牛 스트라이크 ثور ثيران";
/// The long vowel of ブロー is read as a dash, and an accent that is a character of its own is dropped.
pub const COWS: &str = "c w cs cow cows white whites blow blows bite partial ball balls \
    pica picas vaca vacas tiro tiros vache vaches blanc blancs kuh kühe kuhe weiß weiße \
    к корова коровы коров ブロ フロ 母牛 볼 بقرة أبقار";
/// From nought upwards.
pub const COUNTS: [&str; 7] = [
    "no none nothing zero neither",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
];
/// The pictures of bulls, each with those of the cows that go with them.
pub const PICTURES: [[&str; 2]; 3] = [["●⚫■", "○⚪□"], ["🐂🐃", "🐄🐮"], ["🟢🟩", "🟡🟨"]];

/// What joins the two halves of an answer, or of the game's name.
pub const JOINERS: &str = "and y e et und и";
/// What adds nothing to an answer.
pub const FILLERS: &str = "has have had got get gets gave gives scored scores you your peg pegs";
/// What stands before an answer, or over a column of whole ones.
pub const RESULTS: &str = "result results answer reply response feedback score";
/// What takes an answer back.
pub const CORRECTIONS: &str = "edit sorry oops correction actually meant typo";
/// What stands before a guess, or before its number.
pub const INTRODUCERS: &str = "guess guessed guesses try tried turn clue hint move round attempt \
    row player tipp versuch essai coup intento jugada palpite tentativa ход попытка 猜测 予想 تخمين";
/// What else a heading calls the guess.
pub const GUESS_NAMES: &str = "number code combination zahl nombre número numero число 数字";
/// What follows a number that is no guess.
pub const UNITS: &str = "left remain remaining possible possibilities candidates codes \
    combinations options points ms seconds edition 年";
pub const MONTHS: &str = "jan january feb february mar march apr april may jun june jul july \
    aug august sep sept september oct october nov november dec december";
/// What a title or a sentence has, and a table's heading has not.
pub const TITLE_WORDS: &str = "the my our this these i me is are so for from to here please help \
    game games puzzle mastermind today meine spiel partie jeu juego partida jogo моя игра";

/// The padlock's words, each as the letter that stands for it in [`PLACINGS`].
pub const SENSES: [(char, &str); 5] = [
    (
        'r',
        "correct right correctly rightly well properly match matches",
    ),
    (
        'w',
        "wrong wrongly incorrect incorrectly badly different another",
    ),
    (
        'p',
        "place placed places position positioned positions spot spots location locations slot",
    ),
    ('m', "misplaced elsewhere"),
    ('n', "not isn aren out"),
];
/// What says "well placed", and what says "wrongly placed".
pub const PLACINGS: [&str; 2] = ["p rp pr rrp rpr", "m rm wp pw rwp rpw rnp rnrp rnpr rrnp"];
/// What holds the padlock's sentences together.
pub const GLUE: &str = "a s t the is are it its their they them there these those of in at on but \
    both all also only just exactly that which with digit digits number numbers colour colours \
    color colors piece pieces code";

/// The letter that is taken for each colour's name.
pub const COLOURS: [(char, &str); 11] = [
    ('R', "red"),
    ('G', "green"),
    ('B', "blue"),
    ('Y', "yellow"),
    ('P', "purple"),
    ('O', "orange"),
    ('I', "pink"),
    ('N', "brown"),
    ('K', "black"),
    ('W', "white"),
    ('V', "violet"),
];
/// The pictures of [`COLOURS`], in their order.
pub const SWATCHES: [&str; 10] = [
    "🔴🟥", "🟢🟩", "🔵🟦", "🟡🟨", "🟣🟪", "🟠🟧", "", "🟤🟫", "⚫⬛", "⚪⬜",
];
/// A word of the letters of one of these looks like a guess: colours' initials, or A to H.
pub const ALPHABETS: [&str; 2] = ["RGBYPOKWVCM", "ABCDEFGH"];
