//! The links of a match and of a class, names and the CSV.

mod support;

use hunch_formats::together::*;
use hunch_formats::{Fields, Item, Link, Mode, Problem};
use proptest::prelude::*;
use support::{seeded, today};

fn fields(query: &str) -> Fields {
    Fields::of_link(query).unwrap()
}

fn class(query: &str) -> ClassLink {
    ClassLink::parse(&format!("?mode=class&{query}")).unwrap()
}

fn secrets(class: &ClassLink) -> Vec<String> {
    let rounds = (0..20).filter_map(|number| class.round(number)?.secret());
    rounds.map(|secret| secret.to_string()).collect()
}

#[test]
fn an_ordinary_link_is_none_of_these() {
    for mode in ["match", "class", "results", "reply"] {
        let refusal = Link::parse(&format!("mode={mode}"), today()).unwrap_err();
        assert_eq!(refusal.name, "mode");
    }
}

#[test]
fn a_match_link_has_one_shortest_form() {
    for (query, shortest) in [
        ("?mode=match", "mode=match"),
        (
            "?Mode=MATCH&against=steady&hints=off&strict=0&x=1",
            "mode=match",
        ),
        ("?mode=match&against=friend).", "mode=match&against=friend"),
        (
            "?hints&repeats&digits=6&against=easy&mode=match",
            "mode=match&against=easy&digits=6&repeats&hints=on",
        ),
    ] {
        let link = MatchLink::read(&fields(query)).unwrap();
        assert_eq!(link.query(), shortest);
        assert_eq!(MatchLink::read(&fields(shortest)), Ok(link));
    }
}

#[test]
fn a_match_refuses_what_it_cannot_honour() {
    for field in [
        "against=hard",
        "length=7",
        "max=50",
        "guesses=8",
        "strict",
        "secret=1234",
        "seed=x",
        "daily",
        "host=player",
        "hints=maybe",
    ] {
        let refusal = MatchLink::read(&fields(&format!("mode=match&{field}"))).unwrap_err();
        assert!(
            field.starts_with(refusal.name) && !refusal.name.is_empty(),
            "{refusal}"
        );
    }
}

#[test]
fn a_class_has_the_secrets_of_its_seed_or_its_list() {
    assert_eq!(secrets(&class("seed=room-12")), ["70", "99", "78"]);
    assert_eq!(
        secrets(&class("game=bulls&seed=room-12&rounds=1")),
        ["5641"]
    );
    assert_eq!(secrets(&class("secret=35,72&rounds=10")), ["35", "72"]);
    assert_eq!(secrets(&class("c=06hq9cp497vfmd36sssg")), ["0395"]);

    let listed = class("secret=35,72,9&rounds=2");
    assert!(!listed.query().contains("secret") && !listed.link().setup.hints);
    assert_eq!(ClassLink::parse(&listed.query()), Ok(listed));
}

#[test]
fn a_class_is_its_link_without_the_language() {
    let room = class("seed=room-12&rounds=3");
    for same in [
        "seed=Room-12&lang=ar",
        "rounds=3.&game=solo&max=100&hints=off&seed=room-12",
    ] {
        assert_eq!(class(same), room);
    }
    for other in [
        "seed=room-13",
        "seed=room-12&rounds=2",
        "seed=room-12&strict",
    ] {
        assert_ne!(HandedIn::prefix(&class(other)), HandedIn::prefix(&room));
    }
    let in_pegs = class("game=bulls&digits=6&seed=a&look=pegs");
    assert_eq!(
        HandedIn::prefix(&in_pegs),
        HandedIn::prefix(&class("game=bulls&digits=6&seed=a"))
    );
    assert_eq!(in_pegs.query(), in_pegs.id() + "&look=pegs");
}

#[test]
fn a_class_refuses_what_it_cannot_honour() {
    for (query, name, problem) in [
        ("rounds=3", "seed", Problem::Blank),
        (
            "seed=x&rounds=11",
            "rounds",
            Problem::NotBetween(1, 10, None),
        ),
        (
            "seed=x&rounds=0",
            "rounds",
            Problem::NotBetween(1, 10, None),
        ),
        (
            "seed=x&game=duel",
            "game",
            Problem::NotOneOf(&["solo", "bulls"]),
        ),
        ("seed=x&hints", "hints", Problem::FixedBy("mode")),
        ("seed=x&length=3", "length", Problem::NotInGame(Mode::Solo)),
        ("daily", "daily", Problem::FixedBy("mode")),
        ("host=adversary", "host", Problem::FixedBy("mode")),
        (
            "c=04m41bjqf15k7zkg0hwg",
            "c",
            Problem::NotInGame(Mode::Duel),
        ),
        (
            "c=06hq9cp497vfmd36sssg&game=solo",
            "game",
            Problem::FixedBy("c"),
        ),
        ("c=06hq9cp497vfmd36sss", "c", Problem::Damaged),
    ] {
        let refusal = ClassLink::parse(&format!("mode=class&{query}")).unwrap_err();
        assert_eq!((refusal.name, refusal.problem), (name, problem), "{query}");
    }
}

#[test]
fn a_name_is_one_short_line() {
    for (typed, read) in [
        ("<b>Al</b>", "<b>Al</b>"),
        ("María Fernández López", "María Fernández López"),
        (" Mary\r\n\u{A0}Ann\0 ", "Mary Ann"),
        ("\u{202E}evE", "evE"),
        ("علی\u{200C}رضا", "علی\u{200C}رضا"),
        ("\u{200D} \u{FEFF}", ""),
    ] {
        assert_eq!(Name::read(typed).unwrap().as_str(), read);
    }
    assert!(Name::read(&"李".repeat(40)).is_ok());
    assert_eq!(Name::read(&"a".repeat(41)), Err(NameTooLong));
}

#[test]
fn no_text_in_a_csv_is_a_formula_or_a_number() {
    for (name, written) in [
        ("=1+1", "\"'=1+1\""),
        ("+49", "\"'+49\""),
        ("-Al", "\"'-Al\""),
        ("@Bo", "\"'@Bo\""),
        ("007", "\"'007\""),
        ("Jan 2", "\"'Jan 2\""),
        ("Jan", "\"Jan\""),
        ("Al;=1+1", "\"Al;=1+1\""),
        ("Al \"Bo\", Cy", "\"Al \"\"Bo\"\", Cy\""),
        ("李明", "\"李明\""),
    ] {
        let row = vec![Cell::Text(name.to_owned()), Cell::Count(3)];
        assert_eq!(csv(&[row], ","), format!("\u{FEFF}{written},3\r\n"));
    }
}

#[test]
fn a_table_is_written_for_other_spreadsheets_and_for_the_clipboard() {
    let row = |name: &str| vec![Cell::Text(name.to_owned()), Cell::Count(3)];
    let rows = ["Al; Bo", "=1+1", "\"Cy"].map(row);
    assert_eq!(
        csv(&rows, ";"),
        "\u{FEFF}\"Al; Bo\";3\r\n\"'=1+1\";3\r\n\"\"\"Cy\";3\r\n"
    );
    assert_eq!(
        tab_separated(&rows),
        "Al; Bo\t3\r\n'=1+1\t3\r\n\"\"\"Cy\"\t3\r\n"
    );
}

#[test]
fn the_later_notes_on_a_class_stand_and_damaged_ones_never_do() {
    let text = "v=1&changed=5&class=mode%3Dclass%26seed%3Droom-12%26rounds%3D3&name=7B&day=2027-01-11&in=0000000000000001&out=00000000000000ff";
    let stored = Item::new("class", "c150e9da9afd05ef/", text);
    let mut notes = ClassNotes::of_item(&stored).unwrap();
    assert_eq!(
        notes.counted,
        [(RunId(1), true), (RunId(255), false)].into()
    );
    assert_eq!(notes.item(), stored);
    notes.changed = 6;
    assert!(notes.item().supersedes(&stored) && !stored.supersedes(&notes.item()));
    for (intact, damaged) in [("=5", "=x"), ("01-11", "13-11"), ("ff", "fg"), ("seed", "")] {
        let item = Item::new("class", &stored.id, text.replace(intact, damaged));
        assert!(item.is_damaged() && !item.supersedes(&stored), "{item:?}");
    }
}

#[test]
fn a_worksheet_holds_its_clues_and_takes_no_seed() {
    let dealt = "mode=worksheet&level=2&clues1=682-1-0,614-0-1&clues2=738-0-0";
    assert_eq!(
        WorksheetLink::read(&fields(&format!("?{dealt}).")))
            .unwrap()
            .query(),
        dealt
    );
    assert_eq!(
        WorksheetLink::read(&fields("mode=worksheet")),
        Ok(WorksheetLink::Locks(1, Vec::new()))
    );
    for (rest, foreign) in [("seed=x", "seed"), ("sheet=halving&level=2", "level")] {
        let refusal = WorksheetLink::read(&fields(&format!("mode=worksheet&{rest}")));
        assert_eq!(
            refusal.map_err(|it| (it.name, it.problem)),
            Err((foreign, Problem::Foreign))
        );
    }
    for rest in ["level=8", "sheet=pegs"] {
        assert!(WorksheetLink::read(&fields(&format!("mode=worksheet&{rest}"))).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_class_comes_back_from_its_query(
        game in prop::sample::select(&["", "game=bulls&length=3", "min=-5&max=5000&guesses=4&strict"][..]),
        seed in "\\PC{1,12}",
        rounds in ClassLink::ROUNDS,
    ) {
        let seed: String = form_urlencoded::byte_serialize(seed.as_bytes()).collect();
        let class = class(&format!("{game}&rounds={rounds}&seed=x{seed}"));
        prop_assert_eq!(secrets(&class).len(), usize::from(rounds));
        prop_assert_eq!(ClassLink::parse(&format!("{}).", class.query())), Ok(class));
    }

    #[test]
    fn a_name_reads_as_itself(typed in "(\\PC|[\\s\u{200B}-\u{200F}]){0,20}") {
        let name = Name::read(&typed).unwrap();
        prop_assert_eq!(Name::read(name.as_str()), Ok(name));
    }
}
