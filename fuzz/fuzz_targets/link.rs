#![no_main]

use hunch_formats::Day;
use hunch_session::Route;
use hunch_text::{Catalogue, English, links};

thread_local! {
    static ENGLISH: English = English::default();
}

// Each word is an address.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let today = Day::FIRST_DAILY;
    for address in text.split(['\n', ' ']).chain([text]) {
        match Route::parse(address, today) {
            Ok(route) => {
                if let Some((link, secret)) = route
                    .link()
                    .and_then(|link| Some((link, link.fixed_secret(0)?)))
                {
                    assert!(link.setup.settings.board.check_secret(secret).is_ok());
                }
                // Escapes can take the shortest form past the limit of a link.
                let shortest = route.to_string();
                if shortest.len() <= hunch_formats::Link::MAX_CHARS {
                    assert_eq!(Route::parse(&shortest, today), Ok(route));
                }
            }
            Err(error) => {
                assert!(ENGLISH.with(|english| !english.say(&links::refusal(&error)).is_empty()))
            }
        }
    }
});
