mod support;

use hunch_formats::export::{self, FileError};
use hunch_formats::*;
use hunch_rules::{Answer, Host, Move, Round, Status};
use proptest::prelude::*;

// Kept as version 1 wrote them. A later format adds samples and leaves these alone.
const HISTORY: &str = include_str!("samples/history-v1.json");

fn link(query: &str) -> Link {
    Link::parse(query, support::today()).unwrap()
}

fn read(file: &str) -> Result<Vec<Record>, FileError> {
    Ok(export::read(file, &mut drop)?.records)
}

fn write(records: &[Record]) -> String {
    let stored: Vec<String> = records.iter().map(Record::encode).collect();
    export::write(stored.iter().map(String::as_str), &[], export::MAX_BYTES).concat()
}

#[test]
fn the_kept_history_opens_whole() {
    let records = read(HISTORY).unwrap();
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
            exact: true,
            all_good: None
        })
    );
    assert_eq!(write(&records), HISTORY);
    for record in records {
        assert_eq!(Record::decode(&record.encode()), Ok(record));
    }
}

#[test]
fn every_version_so_far_has_samples_that_open() {
    for version in 1..=SAVE_VERSION {
        let sample =
            |name: String| std::fs::read_to_string(format!("tests/samples/{name}")).unwrap();
        let history = sample(format!("history-v{version}.json"));
        assert!(!read(&history).unwrap().is_empty());
    }
}

#[test]
fn what_is_exported_is_imported_whole_in_files_of_any_size() {
    let records = read(HISTORY).unwrap();
    let mut stored: Vec<String> = records.iter().rev().map(Record::encode).collect();
    stored.push("v=1&damaged".to_owned());
    let write = |items, limit| export::write(stored.iter().map(String::as_str), items, limit);
    assert_eq!(write(&[], export::MAX_BYTES), [HISTORY]);

    let items = ["李明/\"1\"", "b"].map(|id| Item::new("later", id, "v=1&name=%3Cb%3E"));
    for limit in 340..1200 {
        let (mut read_records, mut read_items) = (Vec::new(), Vec::new());
        for file in write(&items, limit) {
            assert!(file.len() <= limit);
            let contents = export::read(&file, &mut |_| {}).unwrap();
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
    let read = export::read(&file, &mut |percent| heard.push(percent));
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
    for mut record in read(HISTORY).unwrap() {
        let grade = Grade {
            skill: 7,
            perfect: 3,
            exact: false,
            all_good: Some(false),
        };
        let regraded = Record::regrade(&record.encode(), grade);
        record.grade = Some(grade);
        assert_eq!(regraded, record.encode());
    }
}

#[test]
fn a_history_imports_however_it_was_saved_again() {
    let json: serde_json::Value = serde_json::from_str(HISTORY).unwrap();
    let retyped = HISTORY
        .replace(r#""1798020000000""#, "1798020000000.0")
        .replace(r#""50,25,35""#, "[50, 25, 35]")
        .replace(r#""hinted":"1""#, r#""hinted":true"#);
    for file in [
        format!("\u{feff}{HISTORY}"),
        HISTORY.replace('\n', "\r\n"),
        serde_json::to_string(&json).unwrap(),
        serde_json::to_string_pretty(&json).unwrap(),
        retyped,
    ] {
        assert_eq!(read(&file).unwrap(), read(HISTORY).unwrap());
    }
}

#[test]
fn a_bad_file_says_why() {
    for (file, why) in [
        (String::new(), FileError::NotJson(1, 1)),
        ("[1]".to_owned(), FileError::NotAHistory),
        (
            HISTORY.replace("\"version\": 1", "\"version\": 2"),
            FileError::Newer,
        ),
        (
            HISTORY.replace("\"-7\"", "\"-70\""),
            FileError::Round(3, "secret".to_owned()),
        ),
        (
            HISTORY.replace("50,25,35", "50,25"),
            FileError::Round(1, "moves".to_owned()),
        ),
        (" ".repeat(export::MAX_BYTES + 1), FileError::TooLarge),
    ] {
        assert_eq!(read(&file), Err(why));
    }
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
            let played = Played { mode: link.setup.mode, pieces: Pieces::Digits, round: round.clone(), origin: Origin::Free, hinted: kind > 8, began: support::today() };
            prop_assert_eq!(Played::decode(&played.encode()), Ok(played.clone()));
            if round.status().is_over() {
                let stamp = Stamp { id: "a".to_owned(), ended: 1 };
                let summary = Summary::decode(&Record { stamp, played, grade: None }.encode()).unwrap();
                prop_assert_eq!((summary.host, summary.status, summary.guesses as usize), (round.host(), round.status(), round.turns().len()));
            }
        }
    }

    #[test]
    fn an_edited_history_is_refused_or_stable(at: usize, cut in 0..4usize, patch in "[0-9&=,%-]{0,3}|\\PC") {
        if let Ok(mut records) = read(&splice(HISTORY, at, cut, &patch)) {
            records.sort_by_key(|record| (record.stamp.ended, record.stamp.id.clone()));
            prop_assert_eq!(read(&write(&records)), Ok(records));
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
            export::write([], &[intact.clone(), damaged.clone()], export::MAX_BYTES).concat();
        assert_eq!(
            export::read(&file, &mut |_| {}),
            Err(export::FileError::Item(2))
        );
        assert!(intact.supersedes(&damaged) && !intact.supersedes(&intact));
    }
    let [shared, dealt] =
        ["", "&level=2"].map(|level| Item::new("puzzle", "a", format!("{solved}{level}")));
    assert!(dealt.supersedes(&shared) && !shared.supersedes(&dealt));
}
