mod support;

use hunch_formats::dice::{self, Dice};
use hunch_formats::*;
use hunch_rules::{Board, Range, Value};
use proptest::prelude::*;

fn parse(query: &str) -> Result<Link, LinkError> {
    Link::parse(query, support::today())
}

#[test]
fn spellings_of_one_link_agree() {
    for (query, plain) in [
        ("", ""),
        ("?utm_source=chat&daily=off", ""),
        ("?mode=solo&min=1&guesses=10&strict=FALSE&hints", ""),
        ("?Secret=%2035,&SECRET=36#top", "secret=35,36"),
        ("?secret=35+35", "secret=35,35"),
        ("?secret=7408%2C0395", "mode=bulls&secret=7408,0395"),
        ("?secret=7408&max=9999", "mode=solo&max=9999&secret=7408"),
        (
            "?mode=Bulls&amp;repeats=On&amp;digits=６",
            "mode=bulls&digits=6&repeats",
        ),
        ("?max=100,000&seed=+Room+12", "max=100000&seed=room+12"),
        ("?daily&hints=0&strict", "daily=2026-12-25&strict&hints=off"),
        (
            "?mode=duel&hints=on&guesses=7",
            "mode=duel&guesses=7&hints=on",
        ),
        ("?HOST=Adversary", "host=adversary"),
    ] {
        assert_eq!(parse(query).unwrap().query(), plain, "{query}");
    }
}

#[test]
fn punctuation_that_a_chat_app_left_on_a_link_changes_nothing() {
    for plain in [
        "daily",
        "daily=2026-12-24",
        "mode=bulls&digits=6&repeats",
        "max=1,000",
        "secret=35,36",
        "secret=7408",
        "host=adversary",
        "seed=why?&hints=off",
        "c=06hq9cp497vfmd36sssg",
    ] {
        let meant = parse(plain).unwrap();
        for left in [
            ".",
            ",",
            ")",
            ").",
            "!?",
            "...",
            "…",
            "]",
            ">",
            "\"",
            "'",
            "**",
            "_",
            "%29",
            "%22.",
            "%3E",
            "。",
            "）",
            "」。",
            "%E3%80%82",
            "%EF%BC%81",
            "%C2%A0!",
            "؟",
            ".&fbclid=x",
        ] {
            let link = parse(&format!("?{plain}{left}"));
            assert_eq!(link.as_ref(), Ok(&meant), "{plain}{left}");
        }
    }
}

#[test]
fn text_that_is_meant_keeps_its_punctuation() {
    let seed = parse("?seed=why?).").unwrap().source;
    assert_eq!(seed, Source::Seed("why?).".to_owned()));
    for (query, quoted) in [
        ("?secret=%3Cb%3Ehi%3C%2Fb%3E", "<b>hi</b>"),
        ("?strict=?", "?"),
    ] {
        assert_eq!(parse(query).unwrap_err().value, quoted);
    }
}

#[test]
fn a_refusal_is_an_error_that_names_its_cause() {
    let error: Box<dyn std::error::Error> = parse("?secret=101").unwrap_err().into();
    assert_eq!(
        error.to_string(),
        r#"bad parameter secret="101": not a secret of this game (greater than 100)"#
    );
}

#[test]
fn a_refusal_names_the_parameter_and_the_problem() {
    let today = support::today();
    let challenge = "c=06hq9cp497vfmd36sssg";
    for (query, name, problem) in [
        ("secret=", "secret", Problem::Blank),
        ("seed=+", "seed", Problem::Blank),
        ("secret=35&seed=a", "seed", Problem::SecondSource("secret")),
        ("daily&host=player", "host", Problem::SecondSource("daily")),
        ("mode=duel&mode=solo", "mode", Problem::Twice),
        (
            "mode=duel&host=player",
            "host",
            Problem::NotInGame(Mode::Duel),
        ),
        ("length=5", "length", Problem::NotInGame(Mode::Solo)),
        ("mode=bulls&max=5", "max", Problem::NotInGame(Mode::Bulls)),
        ("guesses=101", "guesses", Problem::NotBetween(1, 100, None)),
        ("max=0", "max", Problem::EmptyRange(1, 0)),
        (
            "mode=bulls&length=6&digits=4",
            "digits",
            Problem::TooFewDigits(6),
        ),
        ("daily&guesses=9", "guesses", Problem::FixedBy("daily")),
        ("daily=2026-11-30", "daily", Problem::NoSuchDaily(today)),
        ("daily=2026-12-26", "daily", Problem::NoSuchDaily(today)),
        ("daily=2026-12-32", "daily", Problem::NoSuchDaily(today)),
        (
            &format!("{challenge}&strict"),
            "strict",
            Problem::FixedBy("c"),
        ),
        (
            &format!("secret={}", "1,".repeat(1001)),
            "secret",
            Problem::TooManySecrets,
        ),
        (&"x".repeat(8193), "", Problem::TooLong),
    ] {
        let error = parse(query).unwrap_err();
        assert_eq!((error.name, error.problem), (name, problem), "{query}");
    }
    assert!(parse(&format!("secret={}", "1,".repeat(1000))).is_ok());
    assert!(parse(&format!("?{}", "x".repeat(8192))).is_ok());
    assert!(
        !parse(&format!("{challenge}&hints=off"))
            .unwrap()
            .setup
            .hints
    );
}

#[test]
fn drawing_favours_no_secret() {
    // 2^32 rolls hold two billion secrets twice and a bit; taking the remainder would show the bit.
    let board = Board::Numbers(Range::new(-Range::LIMIT, Range::LIMIT).unwrap());
    let mut dice = Dice::new(b"fair");
    let mut tenths = [0; 10];
    for _ in 0..100_000 {
        let Value::Number(secret) = dice::draw(board, &mut || dice.roll()) else {
            panic!()
        };
        tenths[(secret.abs_diff(-Range::LIMIT) / 200_000_001) as usize] += 1;
    }
    assert!(
        tenths.iter().all(|n| (9_600..10_400).contains(n)),
        "{tenths:?}"
    );
}

#[test]
fn a_day_knows_its_weekday() {
    let weekday = |date| Day::parse(date).unwrap().weekday();
    assert_eq!(
        ["2016-02-29", "2026-12-25", "2027-01-03"].map(weekday),
        [0, 4, 6]
    );
}

#[test]
fn every_day_has_the_next_number() {
    let dates = (2026..2110)
        .flat_map(|y| (1..=12).flat_map(move |m| (1..=31).filter_map(move |d| Day::new(y, m, d))));
    for (day, number) in dates.filter(|&day| day >= Day::FIRST_DAILY).zip(1..) {
        assert_eq!(
            (day.daily_number(), Day::parse(&day.to_string())),
            (number, Some(day))
        );
    }
}

fn queries() -> impl Strategy<Value = String> {
    let pair = "mode=(solo|duel|bulls)|secret=[0-9]{1,4}(,[0-9]{1,2})?|seed=\\PC{0,6}|(min|max)=-?[0-9]{1,10}\
        |(guesses|length|digits)=[0-9]|(repeats|strict|hints|daily)(=o(n|ff))?|host=(adversary|player)|c=[0-9a-z]{0,22}|\\PC{0,9}";
    prop::collection::vec(pair, 0..4).prop_map(|pairs| pairs.join("&"))
}

proptest! {
    #![proptest_config(support::seeded(4000))]

    #[test]
    fn a_link_that_opens_survives_being_written(query in queries()) {
        if let Ok(link) = parse(&query) {
            prop_assert_eq!(parse(&link.query()), Ok(link.clone()));
            let class = parse(&link.for_class().query()).unwrap();
            prop_assert_eq!(class.fixed_secret(0), link.fixed_secret(0));
            prop_assert!(!class.setup.hints && !matches!(class.source, Source::Secrets(_)));
        }
    }
}

proptest! {
    #![proptest_config(support::seeded(60))]

    #[test]
    fn any_cut_or_changed_character_of_a_challenge_shows(
        query in "max=[1-9][0-9]{0,8}|mode=duel&guesses=[1-9]|mode=bulls&length=[3-6](&repeats)?",
        picks in prop::collection::vec(any::<u32>(), 1..4),
        to_beat in prop::option::of(1..=255u8),
    ) {
        let setup = parse(&query).unwrap().setup;
        let board = setup.settings.board;
        let challenge = Challenge { secrets: picks.iter().map(|pick| board.nth(pick % board.count())).collect(), to_beat };
        let code = challenge.encode(setup);
        prop_assert_eq!(Challenge::decode(&code), Ok((setup, challenge)));
        for (place, was) in code.char_indices() {
            let (head, tail) = (&code[..place], &code[place + 1..]);
            prop_assert_eq!(Challenge::decode(head), Err(Problem::Damaged));
            for other in (' '..='~').filter(|other| !other.eq_ignore_ascii_case(&was)) {
                prop_assert_eq!(parse(&format!("c={head}{other}{tail}")).map_err(|e| e.problem), Err(Problem::Damaged));
            }
        }
    }
}
