#![no_main]

use hunch_formats::Pieces;
use hunch_formats::together::{Reply, find_replies};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let pasted = find_replies(&String::from_utf8_lossy(bytes)).unwrap_or_default();
    let opened = [Pieces::Digits, Pieces::Pegs].map(|pieces| Reply::decode(&sealed(bytes), pieces));
    for reply in pasted
        .into_iter()
        .map(|found| found.reply)
        .chain(opened)
        .flatten()
    {
        assert_eq!(reply.link().reply(), Ok(reply));
    }
});

/// `body` as `docs/links.md` wraps it. Without this, the checksum would turn nearly every input away.
fn sealed(body: &[u8]) -> String {
    let mut dice = hunch_formats::dice::Dice::new(&[0]);
    let mut bytes = vec![1, 0];
    bytes.extend(body.iter().map(|byte| byte ^ dice.roll() as u8));
    let checksum = crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740).checksum(&bytes);
    bytes.extend(checksum.to_be_bytes());
    base32::encode(base32::Alphabet::Crockford, &bytes)
}
