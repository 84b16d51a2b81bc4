#![no_main]

use hunch_formats::Item;
use hunch_formats::together::{
    ClassLink, ClassNotes, MatchLink, MatchSave, Reply, ResultsLink, find_replies,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let pasted = find_replies(&text).into_iter().flatten();
    let opened = [Reply::parse(&text).ok(), Reply::decode(&sealed(bytes)).ok()];
    for reply in pasted.map(|found| found.reply.ok()).chain(opened).flatten() {
        assert_eq!(Reply::decode(&reply.encode()), Ok(reply));
    }
    if let Ok(class) = ClassLink::parse(&text) {
        assert!(class.round(0).is_some());
    }
    if let Ok(link) = MatchLink::parse(&text) {
        assert_eq!(MatchLink::parse(&link.query()), Ok(link));
    }
    if let Ok(save) = MatchSave::decode(&text) {
        assert_eq!(MatchSave::decode(&save.encode()), Ok(save));
    }
    if let Ok(notes) = ClassNotes::of_item(&Item::new(ClassNotes::KIND, "id", &*text)) {
        assert_eq!(
            ClassNotes::of_item(&notes.item()).map(|it| it.counted),
            Ok(notes.counted)
        );
    }
    drop(ResultsLink::parse(&text));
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
