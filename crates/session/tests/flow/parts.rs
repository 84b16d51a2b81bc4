//! The boot script asks for an address's part before the app can. `tests/e2e/loading.spec.js` holds it to the same list.

use hunch_formats::{Day, Problem};
use hunch_session::Route;

use crate::support::*;

/// Each line is a part and an address. A challenge with a code is not among them: only the app can unseal its game.
const LIST: &str = include_str!("../../../../tests/parts-of-links.txt");

#[test]
fn each_address_needs_the_listed_part() {
    for (part, address) in LIST.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(route(address).part(), part, "{address}");
    }
}

#[test]
fn every_mode_is_listed() {
    let refusal = Route::parse("mode=chess", Day::FIRST_DAILY).unwrap_err();
    let Problem::NotOneOf(modes) = refusal.problem else {
        panic!("{refusal}");
    };
    for mode in modes {
        assert!(LIST.contains(&format!("mode={mode}")), "{mode}");
    }
}
