use hunch_formats::together::{ClassLink, ClassNotes, Name, Reply, RunId, Subject, csv};
use hunch_formats::{Day, Item, Problem};
use hunch_session::together::class;
use hunch_session::together::{ClassTable, Edit, Gradebook, SortBy};
use hunch_session::{MemoryShelves, Slot};

use crate::class_run::{hand_in, moves, room};
use crate::support::{Tab, at, link};

fn pupil(seat: u8, name: &str, play: &str) -> Reply {
    reply(&room(), seat, name, play)
}

fn reply(class: &ClassLink, seat: u8, name: &str, play: &str) -> Reply {
    let browser = &mut MemoryShelves::default();
    let mut tab = Tab::on(Slot::new(class.clone()), browser, &mut at(24, seat));
    tab.act(moves(play), browser);
    hand_in(&mut tab, name, None, browser).unwrap()
}

#[test]
fn a_game_left_to_chance_gets_a_seed_and_others_keep_their_secrets() {
    let of = |query: &str| class::of_link(&link(query), 3, &mut at(25, 12));
    let made = of("max=50").unwrap().query();
    let seed = made.strip_prefix("mode=class&max=50&seed=").unwrap();
    assert!(
        seed.strip_suffix("&rounds=3")
            .unwrap()
            .parse::<u32>()
            .is_ok()
    );
    assert_eq!(of("seed=room-12"), Some(room()));
    assert_eq!(of("secret=35,36").unwrap().rounds(), 2);
    for other in ["mode=duel", "daily", "host=player", "host=adversary"] {
        assert_eq!(of(other), None);
    }
}

#[test]
fn a_poster_shows_one_class_all_day_and_another_the_next() {
    let (tab, game) = (&mut MemoryShelves::default(), link(""));
    let first = class::for_poster(&game, tab, &mut at(25, 9)).unwrap();
    class::keep_poster(&game, &first, tab, &at(25, 9));
    assert_eq!(
        class::for_poster(&game, tab, &mut at(25, 15)).as_ref(),
        Some(&first)
    );
    assert_ne!(
        class::for_poster(&game, tab, &mut at(26, 9)).unwrap(),
        first
    );
}

fn names(table: &ClassTable, by: SortBy) -> Vec<&str> {
    let pupils = table.sorted(by, &str::cmp);
    Vec::from_iter(pupils.iter().map(|(_, pupil)| pupil.name.as_str()))
}

fn percents(table: &ClassTable) -> Vec<Option<u32>> {
    Vec::from_iter(table.shares().iter().map(|share| share.percent()))
}

#[test]
fn the_table_shows_who_halves_and_not_who_was_lucky() {
    let mut book = Gradebook::default();
    // Once two numbers are left, 99 is not judged.
    book.open(
        pupil(1, "Mia", "50 75 62 68 71 69 70 > 50 75 88 94 97 99 > 34 x"),
        0,
    );
    book.open(pupil(2, "Zoe", "70 > 99 > 78"), 0);
    book.open(pupil(3, "Al", "33 101 x > 67 99 > x"), 0);
    let table = book.table(&room()).unwrap();
    let shares = table.sorted(SortBy::Name, &str::cmp);
    let shares = Vec::from_iter(
        shares
            .iter()
            .map(|(_, it)| (it.share().good, it.share().judged)),
    );
    assert_eq!(shares, [(1, 4), (12, 12), (0, 3)]);
    assert_eq!(percents(table), [Some(63), Some(78), Some(50)]);
    assert_eq!(names(table, SortBy::Name), ["Al", "Mia", "Zoe"]);
    assert_eq!(names(table, SortBy::Method), ["Mia", "Al", "Zoe"]);
    assert_eq!(names(table, SortBy::Round(0)), ["Zoe", "Mia", "Al"]);
    let starts = table.starts().unwrap();
    assert_eq!(
        Vec::from_iter(starts.iter().map(|bin| bin.count)),
        [0, 0, 0, 1, 1, 0, 1, 0, 0, 0]
    );
    assert_eq!((starts[4].numbers.min(), starts[4].numbers.max()), (41, 50));
}

fn table_of(query: &str, play: &str) -> ClassTable {
    let (class, mut book) = (ClassLink::parse(query).unwrap(), Gradebook::default());
    book.open(reply(&class, 1, "Al", play), 0);
    book.table(&class).unwrap().clone()
}

#[test]
fn a_code_is_good_if_it_fits_every_earlier_clue() {
    // 1278 keeps two digits of a guess that had none, and no secret has a digit twice.
    let table = table_of("mode=class&game=bulls&secret=5678", "1234 1278 9978 5678");
    assert_eq!((percents(&table), table.starts()), (vec![Some(33)], None));
    assert_eq!(
        percents(&table_of("mode=class&game=bulls&secret=5678", "5678")),
        [None]
    );
}

#[test]
fn the_bars_of_any_range_cover_it_once() {
    for (min, max) in [
        (1, 1),
        (1, 7),
        (-50, 50),
        (1, 1000),
        (-1_000_000_000, 1_000_000_000),
    ] {
        let query = format!("mode=class&min={min}&max={max}&secret={max}");
        let bins = table_of(&query, &max.to_string()).starts().unwrap();
        let mut next = min;
        for bin in &bins {
            assert_eq!(
                (bin.numbers.min(), bin.count),
                (next, (bin.numbers.max() == max).into())
            );
            next = bin.numbers.max() + 1;
        }
        assert_eq!(next, max + 1);
    }
}

#[test]
fn what_the_teacher_chose_is_stored_and_outlasts_another_paste() {
    let replies = [
        pupil(1, "Al", "50 70 > x > x"),
        pupil(2, "Bo", "1 70 > x > x"),
    ];
    let chat = replies
        .each_ref()
        .map(|it| it.link().to_string())
        .join("\n");
    let mut book = Gradebook::default();
    let mut items = book.paste(&chat, 24).unwrap().added;
    let day_of = |day: u64| Day::new(2026, 12, day as i32).unwrap();
    let table = book.table(&room()).unwrap();
    assert_eq!(
        table.file_name(table.day(day_of).unwrap()),
        "hunch-class-room-12-2026-12-24.csv"
    );

    for edit in [
        Edit::Name(Name::read("7 B").unwrap()),
        Edit::Day(day_of(3)),
        Edit::Count(replies[1].id, false),
    ] {
        // The newest comes first, and the clock stands still.
        items.insert(0, book.edit(&room(), edit, 25));
    }
    let mut stored = Gradebook::of_items(&items);
    assert_eq!(stored.paste(&chat, 26).unwrap().known, 2);
    assert_eq!(stored, book);
    let table = stored.table(&room()).unwrap();
    assert_eq!(
        table.file_name(table.day(day_of).unwrap()),
        "hunch-7-B-2026-12-03.csv"
    );
    assert_eq!((table.left_out(), percents(table)[0]), (1, Some(100)));
    assert_eq!(names(table, SortBy::Counted), ["Bo", "Al"]);
}

#[test]
fn a_pasted_chat_gives_the_table() {
    let twin = "50 70 > 99 > 78";
    let replies = [
        pupil(1, "=1+1", "70 > 99 > 78"),
        pupil(2, "Sam", twin),
        pupil(3, "Sam", twin),
        pupil(4, "李明", "1 2 70 > 5 x > 1 78"),
        pupil(4, "Li", "1 2 70 > 5 x > 1 78"),
    ];
    let lines = replies.map(|reply| format!("see (https://example.org/?{}).\n", reply.link()));
    let chat = lines.concat() + &lines[0][..60];
    let mut book = Gradebook::default();
    let intake = book.paste(&chat, 7).unwrap();
    assert_eq!((intake.added.len(), intake.known), (4, 1));
    assert_eq!(intake.unread, [(6, Problem::Damaged)]);
    assert_eq!(Gradebook::of_items(&intake.added), book);

    let table = book.table(&room()).unwrap();
    let csv = csv(
        &table.cells(&|column| format!("\u{2068}{column:?}\u{2069}"), &str::cmp),
        ",",
    );
    let rows: Vec<&str> = csv.lines().collect();
    assert!(rows[0].starts_with("\u{FEFF}\"Name\",\"Found\",\"Guesses\",\"FoundIn(1)\""));
    let sam = "\"Sam\",3,4,1,2,1,1,1,1,0,0,1,50,100,0,0";
    let lucky = "\"'=1+1\",3,3,1,1,1,1,1,1,0,0,1,0,0,0,0";
    assert_eq!(
        rows[1..],
        [lucky, sam, sam, "\"李明\",2,6,1,3,0,1,1,2,0,0,1,0,0,0,0"]
    );

    let before = book.clone();
    assert_eq!(book.paste(&chat, 8).unwrap().known, 5);
    assert_eq!(book, before);
}

#[test]
fn classes_are_kept_apart_and_each_has_a_limit() {
    let (mut book, mut reply) = (Gradebook::default(), pupil(1, "Al", "70 > 99 > 78"));
    let mut chat = String::new();
    for id in 0..=ClassTable::MAX_REPLIES {
        reply.id = RunId(id as u64);
        chat += &format!("?{}\n", reply.link());
    }
    let intake = book.paste(&chat, 1).unwrap();
    assert_eq!((intake.added.len(), intake.turned_away), (500, 1));

    let other = class::of_link(&link("secret=5"), 1, &mut at(25, 1)).unwrap();
    book.open(self::reply(&other, 1, "Al", "5"), 2);
    let counts = |book: &Gradebook| book.tables().iter().map(|t| t.count()).collect::<Vec<_>>();
    assert_eq!(counts(&book), [1, 500]);
    book.erase(&room());
    assert_eq!(counts(&book), [1]);
    assert_eq!(
        Gradebook::of_items(&[Item::new("reply", "x", "v=1")]).unreadable,
        1
    );
}

#[test]
fn a_class_is_listed_from_its_start_and_imported_notes_stand_over_that() {
    let class = ClassLink::parse("game=bulls&digits=6&seed=a&look=pegs").unwrap();
    let named = Gradebook::default().edit(&class, Edit::Name(Name::read("7B").unwrap()), 5);
    let started = ClassNotes::started(class.clone(), 9).item();
    assert!(named.supersedes(&started) && !started.supersedes(&named));
    let book = Gradebook::of_items(&[started]);
    assert_eq!(
        (book.tables()[0].class(), book.tables()[0].received()),
        (&class, 9)
    );
}

#[test]
fn a_sample_class_has_pupils_with_and_without_a_method() {
    for query in [
        "seed=1",
        "max=1000&guesses=10&seed=2",
        "game=bulls&length=3&seed=3",
    ] {
        let table = ClassTable::sample(&ClassLink::parse(query).unwrap(), &|number| {
            format!("Sample {number}")
        });
        let pupils = table.sorted(SortBy::Method, &str::cmp);
        let [best, worst] =
            [pupils[0].1, pupils[pupils.len() - 1].1].map(|pupil| pupil.share().percent().unwrap());
        assert!(
            pupils.len() == 12 && best == 100 && worst < 60,
            "{query}: {best}, {worst}"
        );
    }
}

#[test]
fn a_lesson_keeps_its_classes_for_the_day_and_no_two_stages_share_secrets() {
    let (browser, subject) = (&mut MemoryShelves::default(), Subject::Halving);
    let seed = class::start_lesson(subject, browser, &mut at(25, 9));
    assert_eq!(
        [25, 26].map(|day| class::todays_lesson(subject, browser, &at(day, 15))),
        [Some(seed), None]
    );
    assert_ne!(
        class::of_lesson("", seed, 0).link().source,
        class::of_lesson("max=1000", seed, 1).link().source
    );
}
