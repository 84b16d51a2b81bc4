//! Every word and picture that the reader knows. Words are in small letters, set apart by spaces.

pub const BULLS: &str = "a h bs bull bulls black blacks hit hits eat exact strike strikes \
    fija fijas toro toros touro touros mosca moscas taureau taureaux noir noirs bulle bullen \
    schwarz schwarze negro negros negra negras preto pretos б бык быка быков быки ヒット 公牛 스트라이크 ثور ثيران ● ⚫ ■ 🐂 🐃 🟢 🟩";
/// The long vowel of ブロー is read as a dash, and an accent that is a character of its own is dropped.
pub const COWS: &str = "c w cs cow cows white whites blow blows bite partial ball balls \
    pica picas vaca vacas tiro tiros vache vaches blanc blancs kuh kühe kuhe weiß weiße \
    weiss blanco blancos blanca blancas branco brancos \
    к корова коровы коров ブロ フロ 母牛 볼 بقرة أبقار ○ ⚪ □ 🐄 🐮 🟡 🟨";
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

/// What joins the two halves of an answer, or of the game's name.
pub const JOINERS: &str = "and y e et und и";
/// What adds nothing to an answer.
pub const FILLERS: &str = "has have had got get gets gave gives scored scores you your peg pegs \
    key keys pin pins result results answer reply response feedback score";
/// What leaves the count after it in doubt.
pub const HEDGES: &str = "not maybe perhaps probably about least most than nicht pas не";
/// What takes back something that was said.
pub const CORRECTIONS: &str = "meant mean oops sorry actually correction edit typo";
/// What stands before a guess, or before its number.
pub const INTRODUCERS: &str = "guess guessed guesses try tried turn clue hint move round attempt \
    row player tipp versuch essai coup intento jugada palpite tentativa ход попытка 猜测 予想 تخمين";
/// What else a heading calls the guess.
pub const GUESS_NAMES: &str = "number code combination zahl nombre número numero число 数字";
/// What follows a number that is no guess.
pub const UNITS: &str = "left remain remaining possible possibilities candidates codes \
    combinations options points ms seconds edition 年";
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

/// Each colour's English name, then its pictures and its names in the other languages.
pub const COLOURS: [&str; 11] = [
    "red 🔴 🟥 rot rojo rouge vermelho красный أحمر احمر 赤 红 紅",
    "green 🟢 🟩 grün grun gruen verde vert зелёный зеленый أخضر اخضر 緑 绿",
    "blue 🔵 🟦 blau azul bleu синий أزرق ازرق 青 蓝",
    "yellow 🟡 🟨 gelb amarillo jaune amarelo жёлтый желтый أصفر اصفر 黄",
    "purple 🟣 🟪 lila violett morado roxo фиолетовый بنفسجي 紫",
    "orange 🟠 🟧 naranja laranja оранжевый برتقالي オレンジ 橙",
    "pink rosa rose розовый وردي ピンク 粉",
    "brown 🟤 🟫 braun marrón marron marrom коричневый بني 茶 棕",
    "black ⚫ ⬛ schwarz negro noir preto чёрный черный أسود اسود 黒 黑",
    "white ⚪ ⬜ weiß weiss blanco blanc branco белый أبيض ابيض 白",
    "violet",
];
/// What makes another colour of the one that follows.
pub const SHADES: &str = "light dark pale";
/// The letters that stand for [`COLOURS`], in their order.
pub const INITIALS: &str = "RGBYPOINKW";
/// A word of the letters of one of these looks like a guess: colours' initials, or A to H.
pub const ALPHABETS: [&str; 2] = ["rgbypokwvcm", "abcdefgh"];
