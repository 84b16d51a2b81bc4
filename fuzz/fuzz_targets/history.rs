#![no_main]

use hunch_formats::fib::FibPlayed;
use hunch_formats::lock::Opened;
use hunch_formats::together::{ClassNotes, HandedIn, MatchRecord};
use hunch_formats::{Attempt, Item, Record, Summary};

// Each line is an item's kind, its id and its text, with a space between. Any text is tried as a record too.
libfuzzer_sys::fuzz_target!(|lines: &str| {
    for line in lines.lines() {
        let [kind, id, text] = Vec::from_iter(line.splitn(3, ' '))[..] else {
            continue;
        };
        let summary = Summary::decode(text);
        if let Ok(record) = Record::decode(text) {
            assert!(summary.is_ok());
            assert_eq!(Record::decode(&record.encode()), Ok(record));
        }
        let item = Item::new(kind, id, text);
        if let Some(once) = rewritten(&item) {
            assert!(!item.is_damaged() && !once.is_damaged());
            assert_eq!(rewritten(&once).as_ref(), Some(&once));
            assert!(!(once.supersedes(&item) && item.supersedes(&once)));
        } else {
            item.is_damaged();
        }
    }
});

/// What `item` is written as once its kind's reader has read it.
fn rewritten(item: &Item) -> Option<Item> {
    match item.kind.as_str() {
        Attempt::KIND => Attempt::decode(&item.text).ok()?.item(),
        FibPlayed::KIND => FibPlayed::of_item(item).ok()?.item(),
        Opened::KIND => Some(Opened::of_item(item).ok()?.item()),
        MatchRecord::KIND => Some(MatchRecord::of_item(item).ok()?.item()),
        HandedIn::KIND => Some(HandedIn::of_item(item).ok()?.item()),
        ClassNotes::KIND => Some(ClassNotes::of_item(item).ok()?.item()),
        _ => None,
    }
}
