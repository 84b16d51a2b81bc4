use hunch_formats::together::Name;
use hunch_formats::{Day, Problem};
use hunch_session::Route;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::*;

const CHALLENGE: &str = "c=065zfzvp06baaavcq3gg";

#[test]
fn an_address_is_written_back_in_its_shortest_form() {
    for (given, shortest) in [
        ("?MODE=Home).", "mode=home"),
        ("mode=learn&step=4&lang=de", "mode=learn&step=4"),
        ("mode=solo&x=1#top", ""),
        ("daily", "daily=2026-12-25"),
        (
            "mode=bulls&digits=6&repeats&guesses=10&look=pegs#retry-7",
            "mode=pegs#retry-7",
        ),
        ("max=9#retry-7&x=1.5", "max=9#retry-7"),
        ("mode=duel&hints=0", "mode=duel"),
        ("host=player", "host=player"),
        (
            "mode=reply&r=0abc&look=pegs#play",
            "mode=reply&look=pegs#r=0abc&play",
        ),
        ("mode=reply#r=0abc).", "mode=reply#r=0abc"),
        (
            "mode=match&digits=6&look=PEGS",
            "mode=match&digits=6&look=pegs",
        ),
        (
            "mode=puzzle&clues=682-1-0,614-0-1).",
            "mode=puzzle&clues=682-1-0,614-0-1",
        ),
        ("mode=class&seed=A#next", "mode=class&seed=a&rounds=3#next"),
        ("mode=results.", "mode=results"),
        ("mode=results&seed=a", "mode=results&seed=a&rounds=3"),
        ("mode=teachers", "mode=teachers"),
        (
            "mode=teachers&stage=2&sample&lesson=Halving&seed=7",
            "mode=teachers&lesson=halving&seed=7&sample&stage=2",
        ),
        ("mode=worksheet", "mode=worksheet&level=1"),
        (
            &format!("name=Ada&{CHALLENGE}"),
            &format!("{CHALLENGE}#name=Ada"),
        ),
    ] {
        assert_eq!(route(given).to_string(), *shortest);
        assert_eq!(route(shortest), route(given));
    }
}

#[test]
fn a_refusal_names_its_parameter() {
    for (address, name, problem) in [
        (
            "mode=puzzle&level=1&clues=123-0-0",
            "level",
            Problem::FixedBy("clues"),
        ),
        (
            "mode=puzzle&level=8",
            "level",
            Problem::NotBetween(1, 7, None),
        ),
        ("mode=puzzle&seed=1", "seed", Problem::Foreign),
        ("mode=puzzle&from=1", "from", Problem::Foreign),
        ("mode=home&mode=learn", "mode", Problem::Twice),
    ] {
        let error = Route::parse(address, Day::FIRST_DAILY).unwrap_err();
        assert_eq!((error.name, error.problem), (name, problem));
    }
    assert_eq!(
        Route::parse("mode=chess", Day::FIRST_DAILY)
            .unwrap_err()
            .name,
        "mode"
    );
}

#[test]
fn a_name_that_is_too_long_is_left_out() {
    assert_eq!(
        route(&format!("{CHALLENGE}#name={}", "a".repeat(41))),
        route(CHALLENGE)
    );
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(35), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_name_travels_in_the_fragment_and_outlasts_a_chat(typed in "(\\PC|[.&#=)]){0,12}", after in "(\\)\\.|!|。)?") {
        let sent = Route::Challenge(link(CHALLENGE), Name::read(&typed).unwrap());
        let address = sent.to_string();
        prop_assert_eq!(address.split('#').next(), Some(CHALLENGE));
        prop_assert_eq!(route(&(address + &after)), sent);
    }
}
