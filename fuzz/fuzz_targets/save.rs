#![no_main]

use hunch_formats::{Day, Link, Record, Sitting};

// Each line is a link, a space and its save, as in the kept samples.
libfuzzer_sys::fuzz_target!(|text: &str| {
    for (query, save) in text.lines().filter_map(|line| line.split_once(' ')) {
        if let Ok(record) = Record::decode(save) {
            assert_eq!(Record::decode(&record.encode()), Ok(record));
        }
        if let Ok(link) = Link::parse(query, Day::FIRST_DAILY)
            && let Ok(sitting) = Sitting::decode(save, &link)
        {
            assert_eq!(Sitting::decode(&sitting.encode(), &link), Ok(sitting));
        }
    }
});
