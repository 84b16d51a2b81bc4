#![no_main]

use hunch_formats::{Day, Link};
use hunch_text::{Catalogue, English, links};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let today = Day::FIRST_DAILY;
    match Link::parse(query, today) {
        Ok(link) => {
            let secret = link.fixed_secret(0);
            assert!(secret.is_none_or(|s| link.setup.settings.board.check_secret(s).is_ok()));
            assert_eq!(Link::parse(&link.query(), today), Ok(link));
        }
        Err(error) => assert!(
            English::default()
                .say(&links::refusal(&error))
                .contains(error.name)
        ),
    }
});
