//! The wrapping of challenges and replies: a version, a mask and a checksum, in base 32.

use base32::Alphabet::Crockford;
use crc::{CRC_16_IBM_3740, Crc, NoTable};

use crate::Problem;
use crate::dice::Dice;

const VERSION: u8 = 1;
const CHECKSUM: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_IBM_3740);

pub fn seal(mut body: Vec<u8>) -> String {
    let salt = CHECKSUM.checksum(&body) as u8;
    mask(&mut body, salt);
    let mut bytes = vec![VERSION, salt];
    bytes.extend_from_slice(&body);
    bytes.extend_from_slice(&CHECKSUM.checksum(&bytes).to_be_bytes());
    base32::encode(Crockford, &bytes).to_ascii_lowercase()
}

/// The body of a code in any letter case.
pub fn unseal(code: &str) -> Result<Vec<u8>, Problem> {
    let mut bytes = base32::decode(Crockford, code).ok_or(Problem::Damaged)?;
    // The alphabet forgives look-alike letters and spare bits, but every edit must show.
    let untouched = base32::encode(Crockford, &bytes).eq_ignore_ascii_case(code);
    let intact = untouched && CHECKSUM.checksum(&bytes) == 0;
    match bytes.as_mut_slice() {
        [VERSION, salt, body @ .., _, _] if intact => {
            mask(body, *salt);
            Ok(body.to_vec())
        }
        [2..=u8::MAX, _, _, _, ..] if intact => Err(Problem::Newer),
        _ => Err(Problem::Damaged),
    }
}

/// The code that `text` starts with, unchecked. `body_length` tells where a body ends.
pub fn leading_code(text: &str, body_length: fn(&[u8]) -> Option<usize>) -> Option<&str> {
    const WRAPPING: usize = 4;
    let mut bytes = base32::decode(Crockford, text)?;
    let [VERSION, salt, rest @ ..] = bytes.as_mut_slice() else {
        return None;
    };
    mask(rest, *salt);
    text.get(..((body_length(rest)? + WRAPPING) * 8).div_ceil(5))
}

/// Makes neighbouring bodies look unalike. It undoes itself.
fn mask(body: &mut [u8], salt: u8) {
    let mut dice = Dice::new(&[salt]);
    for byte in body {
        *byte ^= dice.roll() as u8;
    }
}
