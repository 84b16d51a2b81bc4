#![no_main]

use hunch_formats::export::{self, MAX_BYTES};

libfuzzer_sys::fuzz_target!(|file: &str| {
    if let Ok(mut contents) = export::read(file, &mut drop) {
        let stored: Vec<String> = contents.records.iter().map(|r| r.encode()).collect();
        let files = export::write(
            stored.iter().map(String::as_str),
            &contents.items,
            MAX_BYTES,
        );
        let mut again = export::read(&files.concat(), &mut drop).unwrap();
        for records in [&mut contents.records, &mut again.records] {
            records.sort_by_key(|record| record.encode());
        }
        assert_eq!(again, contents);
    }
});
