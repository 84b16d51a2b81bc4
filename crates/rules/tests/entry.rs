mod support;

use hunch_rules::entry::{self, EntryError::*};
use proptest::prelude::*;

#[test]
fn numbers_are_read_as_people_type_them() {
    for text in [
        "35",
        " 35 ",
        "+35",
        "035",
        "３５",
        "٣٥",
        "۳۵",
        "३५",
        "35\u{a0}",
        "\u{200e}3\u{200b}5\u{feff}",
        "35\r\n",
    ] {
        assert_eq!(entry::number(text, false), Ok(35), "{text:?}");
    }
    for text in ["-7", "−7", "–7", "－７"] {
        assert_eq!(entry::number(text, false), Ok(-7), "{text:?}");
    }
    for text in [
        "1,250,000",
        "1 250 000",
        "1.250.000",
        "1’250’000",
        "1\u{202f}250\u{202f}000",
        "12,50,000",
    ] {
        assert_eq!(entry::number(text, true), Ok(1_250_000), "{text:?}");
    }
    assert_eq!(entry::number("-1000000000", false), Ok(-1_000_000_000));
}

#[test]
fn a_refused_number_names_its_cause() {
    for (text, grouped, cause) in [
        ("", false, Empty),
        (" \u{200b}", false, Empty),
        ("-", false, Empty),
        ("35a", false, NotADigit('a')),
        ("1e2", false, NotADigit('e')),
        ("--35", false, Misplaced('-')),
        ("7-", false, Misplaced('-')),
        ("3.5", false, Fraction),
        ("1/2", false, Fraction),
        ("3.500", false, Fraction),
        ("0.500", true, Fraction),
        ("1,234.567", true, Fraction),
        ("12,50", true, Fraction),
        ("3 5", false, Split),
        ("1,25,0", true, Split),
        ("1000000001", false, TooLarge),
        ("99999999999999999999999", false, TooLarge),
        (&"0".repeat(65), false, TooLong),
    ] {
        assert_eq!(entry::number(text, grouped), Err(cause), "{text:?}");
    }
    assert_eq!(entry::number(&"0".repeat(64), false), Ok(0));
}

#[test]
fn codes_keep_their_zeros_and_lose_their_separators() {
    for text in [
        "0395",
        "0 3 9 5",
        "0, 3, 9, 5",
        "0-3-9-5",
        " 03 95 ",
        "０３９５",
    ] {
        assert_eq!(
            entry::code(text, 4).unwrap().to_string(),
            "0395",
            "{text:?}"
        );
    }
    assert_eq!(
        entry::code("395", 4),
        Err(Length {
            typed: 3,
            needed: 4
        })
    );
    assert_eq!(
        entry::code("12345678", 4),
        Err(Length {
            typed: 8,
            needed: 4
        })
    );
    assert_eq!(entry::code("-0395", 4), Err(Misplaced('-')));
    assert_eq!(entry::code("03a5", 4), Err(NotADigit('a')));
}

proptest! {
    #![proptest_config(support::seeded(3000))]

    #[test]
    fn whatever_is_accepted_is_within_limits(text in "\\PC{0,70}|[-+0-9 ,.'٠-٩]{0,14}", grouped: bool) {
        if let Ok(number) = entry::number(&text, grouped) {
            prop_assert!(number.abs() <= 1_000_000_000);
            prop_assert_eq!(entry::number(&number.to_string(), false), Ok(number));
        }
        if let Ok(code) = entry::code(&text, 4) {
            prop_assert_eq!(code.length(), 4);
        }
    }

    #[test]
    fn every_script_reads_the_same(number in -1_000_000_000..=1_000_000_000i32, zero in prop::sample::select(vec!['0', '٠', '०', '০', '๐', '０'])) {
        let shift = |c: char| c.to_digit(10).map_or(c, |d| char::from_u32(zero as u32 + d).unwrap());
        let text: String = number.to_string().chars().map(shift).collect();
        prop_assert_eq!(entry::number(&text, false), Ok(number));
    }
}
