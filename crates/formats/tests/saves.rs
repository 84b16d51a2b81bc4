mod support;

use hunch_formats::export::{self, FileError, ImportError};
use hunch_formats::*;
use hunch_rules::{Answer, Host, Move, Round, Status};
use proptest::prelude::*;

// Kept as version 1 wrote them. A later format adds samples and leaves these alone.
const HISTORY: &str = include_str!("samples/history-v1.json");
const SITTINGS: &str = include_str!("samples/sittings-v1.txt");

fn link(query: &str) -> Link {
    Link::parse(query, support::today()).unwrap()
}

fn sittings() -> impl Iterator<Item = (Link, &'static str)> {
    SITTINGS
        .lines()
        .map(|line| line.split_once(' ').unwrap())
        .map(|(query, save)| (link(query), save))
}

#[test]
fn the_kept_history_opens_whole() {
    let records = export::read(HISTORY.as_bytes()).unwrap();
    let rounds: Vec<_> = records
        .iter()
        .map(|r| (r.played.round.status(), r.played.round.turns().len()))
        .collect();
    assert_eq!(
        rounds,
        [
            (Status::Won, 3),
            (Status::Won, 3),
            (Status::Lost, 2),
            (Status::GaveUp, 1),
            (Status::Won, 3)
        ]
    );
    assert_eq!(
        records[0].grade,
        Some(Grade {
            skill: 100,
            perfect: 6,
            exact: true
        })
    );
    assert_eq!(export::write(&records), HISTORY);
    for record in records {
        assert_eq!(Record::decode(&record.encode()), Ok(record));
    }
}

#[test]
fn the_kept_sittings_open_whole() {
    for (link, save) in sittings() {
        assert_eq!(Sitting::decode(save, &link).unwrap().encode(), save);
    }
    let (link, save) = sittings().nth(2).unwrap();
    assert_eq!(Sitting::decode(save, &link).unwrap().names[0], "<b> & co");
}

#[test]
fn every_version_so_far_has_samples_that_open() {
    for version in 1..=SAVE_VERSION {
        let sample =
            |name: String| std::fs::read_to_string(format!("tests/samples/{name}")).unwrap();
        let history = sample(format!("history-v{version}.json"));
        assert!(!export::read(history.as_bytes()).unwrap().is_empty());
        for line in sample(format!("sittings-v{version}.txt")).lines() {
            let (query, save) = line.split_once(' ').unwrap();
            assert!(save.starts_with(&format!("v={version}&")));
            Sitting::decode(save, &link(query)).unwrap();
        }
    }
}

#[test]
fn what_is_exported_is_imported_whole_in_files_of_any_size() {
    let records = export::read(HISTORY.as_bytes()).unwrap();
    let mut stored: Vec<String> = records.iter().rev().map(Record::encode).collect();
    stored.push("v=1&damaged".to_owned());
    let write = |items, limit| export::write_whole(stored.iter().map(String::as_str), items, limit);
    assert_eq!(write(&[], export::MAX_BYTES), [HISTORY]);

    let items = ["李明/\"1\"", "b"].map(|id| Item::new("reply", id, "v=1&name=%3Cb%3E"));
    for limit in 340..1200 {
        let (mut read_records, mut read_items) = (Vec::new(), Vec::new());
        for file in write(&items, limit) {
            assert!(file.len() <= limit);
            let contents = export::read_whole(file.as_bytes(), &mut |_| {}).unwrap();
            read_records.extend(contents.records);
            read_items.extend(contents.items);
        }
        assert_eq!((&read_records, &read_items[..]), (&records, &items[..]));
    }
}

#[test]
fn an_import_tells_its_progress_and_a_malformed_item() {
    let file = HISTORY.replace(
        "\"rounds\"",
        r#""items": [{"kind": "No!", "id": "1", "text": ""}], "rounds""#,
    );
    let mut heard = Vec::new();
    let read = export::read_whole(file.as_bytes(), &mut |percent| heard.push(percent));
    assert_eq!(
        (read, heard),
        (Err(FileError::Item(1)), vec![20, 40, 60, 80, 100])
    );
}

#[test]
fn a_summary_takes_the_ending_as_it_is_written() {
    let record = |rest| {
        format!("v=1&id=a&ended=1&mode=solo&max=3&guesses=2&host=adversary&began=2026-12-25&{rest}")
    };
    let status = |rest| Summary::decode(&record(rest)).unwrap().status;
    // Earlier releases wrote no `found`, so their round is replayed.
    assert_eq!(status("moves=2,2"), Status::Lost);
    assert_eq!(status("moves=2,2&found=1"), Status::Won);
    let written = Record::decode(&record("moves=2,2")).unwrap().encode();
    assert!(written.ends_with("&found=0"), "{written}");
}

#[test]
fn a_stored_record_takes_another_grade() {
    for mut record in export::read(HISTORY.as_bytes()).unwrap() {
        let grade = Grade {
            skill: 7,
            perfect: 3,
            exact: false,
        };
        let regraded = Record::regrade(&record.encode(), grade);
        record.grade = Some(grade);
        assert_eq!(regraded, record.encode());
    }
}

#[test]
fn a_history_imports_however_it_was_saved_again() {
    let json: serde_json::Value = serde_json::from_str(HISTORY).unwrap();
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{HISTORY}")
            .encode_utf16()
            .flat_map(unit)
            .collect::<Vec<u8>>()
    };
    let retyped = HISTORY
        .replace(r#""1798020000000""#, "1798020000000.0")
        .replace(r#""50,25,35""#, "[50, 25, 35]")
        .replace(r#""hinted":"1""#, r#""hinted":true"#);
    for file in [
        format!("\u{feff}{HISTORY}").into_bytes(),
        HISTORY.replace('\n', "\r\n").into_bytes(),
        serde_json::to_vec(&json).unwrap(),
        serde_json::to_vec_pretty(&json).unwrap(),
        retyped.into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(
            export::read(&file).unwrap(),
            export::read(HISTORY.as_bytes()).unwrap()
        );
    }
}

#[test]
fn a_bad_file_says_why() {
    for (file, why) in [
        (String::new(), ImportError::NotJson { line: 1, column: 1 }),
        ("[1]".to_owned(), ImportError::NotAHistory),
        (
            HISTORY.replace("\"version\": 1", "\"version\": 2"),
            ImportError::Newer,
        ),
        (
            HISTORY.replace("\"-7\"", "\"-70\""),
            ImportError::Round {
                number: 3,
                field: "secret",
            },
        ),
        (
            HISTORY.replace("50,25,35", "50,25"),
            ImportError::Round {
                number: 1,
                field: "moves",
            },
        ),
        (" ".repeat(export::MAX_BYTES + 1), ImportError::TooLarge),
    ] {
        assert_eq!(export::read(file.as_bytes()), Err(why));
    }
}

#[test]
fn a_later_save_is_told_from_a_damaged_one() {
    assert_eq!(
        Sitting::decode("v=2&anything", &link("")),
        Err(SaveError::Newer)
    );
    assert_eq!(
        Sitting::decode("{oops", &link("")),
        Err(SaveError::Damaged("v"))
    );
    assert_eq!(
        Sitting::decode("v=1&ask=secret", &link("")),
        Err(SaveError::Damaged("ask"))
    );
}

fn splice(text: &str, at: usize, cut: usize, patch: &str) -> String {
    let at = at % text.len();
    format!(
        "{}{patch}{}",
        &text[..at],
        &text[(at + cut).min(text.len())..]
    )
}

proptest! {
    #![proptest_config(support::seeded(600))]

    #[test]
    fn any_round_comes_back_from_its_save(
        query in "(min=-3&max=9|mode=bulls&length=3&digits=4(&repeats)?)(&strict)?(&guesses=[2-6])?(&host=(player|adversary))?",
        picks in prop::collection::vec((0..12u8, any::<u32>()), 0..14),
    ) {
        let link = link(&query);
        let board = link.setup.settings.board;
        let mut round = Round::new(link.setup.settings, link.host(0).0.unwrap_or(Host::Secret(board.nth(5))));
        for (kind, pick) in picks {
            let guess = board.nth(pick % board.count());
            let answers = round.possible_answers(guess);
            let answer: Answer = answers[pick as usize % answers.len()];
            round.apply(match kind {
                0 => Move::GiveUp,
                1 | 2 => Move::Correct(pick as usize % 3, answer),
                3..=6 => Move::Answer(answer),
                _ => Move::Guess(guess),
            }).ok();
            let played = Played { mode: link.setup.mode, round: round.clone(), origin: Origin::Free, hinted: kind > 8, began: support::today() };
            prop_assert_eq!(Played::decode(&played.encode()), Ok(played.clone()));
            if round.status().is_over() {
                let stamp = Stamp { id: "a".to_owned(), ended: 1 };
                let summary = Summary::decode(&Record { stamp, played, grade: None }.encode()).unwrap();
                prop_assert_eq!((summary.host, summary.status, summary.guesses as usize), (round.host(), round.status(), round.turns().len()));
            }
        }
    }

    #[test]
    fn an_edited_save_is_refused_or_stable(at: usize, cut in 0..4usize, patch in "[0-9&=,%-]{0,3}|\\PC") {
        for (link, save) in sittings() {
            if let Ok(sitting) = Sitting::decode(&splice(save, at, cut, &patch), &link) {
                prop_assert_eq!(Sitting::decode(&sitting.encode(), &link), Ok(sitting));
            }
        }
        if let Ok(records) = export::read(splice(HISTORY, at, cut, &patch).as_bytes()) {
            prop_assert_eq!(export::read(export::write(&records).as_bytes()), Ok(records));
        }
    }
}

#[test]
fn a_damaged_item_is_refused_by_its_number_and_gives_way_to_an_intact_copy() {
    let stored = "v=1&id=a1&ended=1&mode=match&outcome=won&turns=6";
    let solved = "v=1&clues=682-1-0,614-0-1&answer=042&ended=1";
    for (kind, text, whole, broken) in [
        ("match", stored, "=won", "=w"),
        ("puzzle", solved, "=042", "=x"),
    ] {
        let intact = Item::new(kind, "a1", text);
        let damaged = Item::new(kind, "a1", text.replace(whole, broken));
        let file =
            export::write_whole([], &[intact.clone(), damaged.clone()], export::MAX_BYTES).concat();
        assert_eq!(
            export::read_text(&file, &mut |_| {}),
            Err(export::FileError::Item(2))
        );
        assert!(intact.supersedes(&damaged) && !intact.supersedes(&intact));
    }
    let [shared, dealt] =
        ["", "&level=2"].map(|level| Item::new("puzzle", "a", format!("{solved}{level}")));
    assert!(dealt.supersedes(&shared) && !shared.supersedes(&dealt));
}
