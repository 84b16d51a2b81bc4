#![no_main]

use hunch_formats::export;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(records) = export::read(file) {
        assert_eq!(
            export::read(export::write(&records).as_bytes()),
            Ok(records)
        );
    }
});
