//! Which colour each letter of a guess is taken for.

use hunch_rules::Code;

/// The most colours that a game has.
pub const COLOURS: u8 = 8;
/// Each colour's initial, or its next free letter: p**i**nk and brow**n**.
const LETTERS: &str = "RGBYPOIN";

pub fn spell(code: Code) -> String {
    let letter = |colour: u8| LETTERS.chars().nth(colour.into());
    code.digits().filter_map(letter).collect()
}

/// A letter gets its own colour if that is among the game's `colours`, and else the first that is free.
pub fn of(text: impl Iterator<Item = char>, colours: u8) -> Vec<(char, u8)> {
    let mut letters = Vec::new();
    for letter in text.map(|c| c.to_ascii_uppercase()) {
        if letter.is_ascii_uppercase() && !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    letters.sort_unstable();
    let own = |&letter: &char| {
        (0..colours)
            .zip(LETTERS.chars())
            .find(|own| own.1 == letter)
            .map(|own| own.0)
    };
    let mut free =
        (0..).filter(|&colour| !letters.iter().any(|letter| own(letter) == Some(colour)));
    let colour = |letter: &char| Some((*letter, own(letter).or_else(|| free.next())?));
    let mut palette: Vec<_> = letters.iter().filter_map(colour).collect();
    palette.sort_unstable_by_key(|entry| entry.1);
    palette
}
