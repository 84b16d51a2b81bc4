use hunch_formats::Day;
use proptest::test_runner::{Config, RngSeed};

pub fn today() -> Day {
    Day::new(2026, 12, 25).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(35),
        failure_persistence: None,
        ..Config::default()
    }
}
