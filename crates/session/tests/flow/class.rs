use hunch_formats::together::{ClassLink, Name, Reply, RunId, csv};
use hunch_formats::{Day, Item, Problem};
use hunch_session::together::class::{self, HandInRefusal};
use hunch_session::together::{ClassTable, Edit, Gradebook, SortBy, device};
use hunch_session::{Action, MemoryShelves, Refusal, Session};

use crate::support::{Tab, at, enter, erase, link, try_to};

/// Its secrets are 70, 99 and 78.
fn room() -> ClassLink {
    ClassLink::parse("mode=class&seed=room-12&rounds=3").unwrap()
}

/// `>` goes on to the next round, and `x` gives up.
fn moves(text: &str) -> impl Iterator<Item = Action> {
    text.split(' ').map(|word| match word {
        ">" => Action::Next,
        "x" => Action::GiveUp,
        guess => enter(guess),
    })
}

fn pupil(seat: u8, name: &str, play: &str) -> Reply {
    let browser = &mut MemoryShelves::default();
    let mut tab = Tab::on(class::slot(&room()), browser, &mut at(24, seat));
    tab.act(moves(play), browser);
    class::reply(&room(), &tab.session, name).unwrap()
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
fn a_run_outlasts_its_tab_and_ends_in_one_reply() {
    let browser = &mut MemoryShelves::default();
    let mut closed = Tab::on(class::slot(&room()), browser, &mut at(25, 1));
    closed.act(moves("50 70 > 90"), browser);
    let mut tab = Tab::on(class::slot(&room()), browser, &mut at(25, 2));
    assert_eq!(
        (tab.session.sitting().number, tab.session.rounds()),
        (1, Some(3))
    );
    assert!(!tab.session.link().setup.hints);

    tab.act(moves("99"), browser);
    let hand_in = |tab: &Tab, name: &str| class::reply(&room(), &tab.session, name);
    assert_eq!(hand_in(&tab, "Al"), Err(HandInRefusal::Unfinished));
    assert_eq!(
        try_to(&tab.session, Action::Replay),
        Err(Refusal::OutOfTurn)
    );
    tab.act([Action::Stop], browser);
    tab.act(moves("> x"), browser);
    assert_eq!(try_to(&tab.session, Action::Next), Err(Refusal::OutOfTurn));
    assert_eq!(hand_in(&tab, " \u{200B}"), Err(HandInRefusal::Nameless));
    assert_eq!(
        hand_in(&tab, &"a".repeat(41)),
        Err(HandInRefusal::NameTooLong)
    );

    closed.reload(browser);
    assert_eq!(
        hand_in(&closed, "Al").unwrap(),
        hand_in(&tab, "Al").unwrap()
    );
}

/// One tab with the class's link open.
struct Device(MemoryShelves, u8);

impl Device {
    fn play(&mut self, play: &str) -> Session {
        self.1 += 1;
        let (slot, world) = (class::slot(&room()), &mut at(25, self.1));
        device::next_pupil(&room(), &mut self.0, world);
        let start = slot.open(&mut self.0, world).game;
        moves(play).fold(start, |run, action| {
            slot.apply(&run, action, &mut self.0, world).unwrap().game
        })
    }

    fn hand_in(&mut self, run: &Session, name: &str) -> Reply {
        device::hand_in(&room(), run, name, &mut self.0, &mut at(25, 20)).unwrap()
    }
}

#[test]
fn pupils_who_share_a_device_each_count_and_only_a_name_used_again_is_a_second_try() {
    let (mut shared, mut book) = (Device(MemoryShelves::default(), 0), Gradebook::default());
    let mut made = Vec::new();
    for name in ["Émile", "Bo", "émile "] {
        let run = shared.play("1 70 > 99 > 78");
        assert!(device::likely_name(&room(), &run, &shared.0).is_empty());
        made.push(shared.hand_in(&run, name));
        assert_eq!(shared.hand_in(&run, name), made[made.len() - 1]);
        assert!(class::slot(&room()).load(&shared.0).unwrap().is_handed_in());
    }
    assert_eq!(device::results(&room(), &shared.0), made);
    assert_eq!(
        Vec::from_iter(made.iter().map(device::is_second_try)),
        [false, false, true]
    );

    made.into_iter().for_each(|reply| drop(book.open(reply, 0)));
    let table = book.table(&room()).unwrap();
    assert_eq!((table.count(), table.left_out()), (3, 1));
    erase(&mut shared.0);
    assert_eq!(device::results(&room(), &shared.0), []);
}

#[test]
fn a_name_can_be_mended_and_the_next_pupil_takes_no_run_away() {
    let mut shared = Device(MemoryShelves::default(), 0);
    let run = shared.play("70 > 99 > 78");
    device::next_pupil(&room(), &mut shared.0, &mut at(25, 9));
    assert_eq!(class::slot(&room()).load(&shared.0).as_ref(), Some(&run));

    shared.hand_in(&run, "Ak");
    let mended = shared.hand_in(&run, "Al");
    assert_eq!(device::results(&room(), &shared.0), [mended]);
    let other = ClassLink::parse("mode=class&seed=other").unwrap();
    assert_eq!(device::likely_name(&other, &run, &shared.0).as_str(), "Al");

    let next = shared.play("50");
    assert_eq!((next.turns().len(), next.is_second_try()), (1, false));
    assert_eq!(shared.play("60").turns().len(), 2);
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
    let (class, browser) = (
        ClassLink::parse(query).unwrap(),
        &mut MemoryShelves::default(),
    );
    let (mut tab, mut book) = (
        Tab::on(class::slot(&class), browser, &mut at(25, 1)),
        Gradebook::default(),
    );
    tab.act(moves(play), browser);
    book.open(class::reply(&class, &tab.session, "Al").unwrap(), 0);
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
    let chat = replies.each_ref().map(Reply::query).join("\n");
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
    let lines = replies.map(|reply| format!("see (https://example.org/?{}).\n", reply.query()));
    let chat = lines.concat() + &lines[0][..60];
    let mut book = Gradebook::default();
    let intake = book.paste(&chat, 7).unwrap();
    assert_eq!((intake.added.len(), intake.known), (4, 1));
    assert_eq!(intake.unread, [(6, Problem::Damaged)]);
    assert_eq!(Gradebook::of_items(&intake.added), book);

    let table = book.table(&room()).unwrap();
    let csv = csv(&table.cells(&|column| format!("\u{2068}{column:?}\u{2069}"), &str::cmp));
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
        chat += &format!("?{}\n", reply.query());
    }
    let intake = book.paste(&chat, 1).unwrap();
    assert_eq!((intake.added.len(), intake.turned_away), (500, 1));

    let (other, browser) = (
        class::of_link(&link("secret=5"), 1, &mut at(25, 1)).unwrap(),
        &mut MemoryShelves::default(),
    );
    let mut tab = Tab::on(class::slot(&other), browser, &mut at(25, 1));
    tab.act(moves("5"), browser);
    book.open(class::reply(&other, &tab.session, "Al").unwrap(), 2);
    let counts = |book: &Gradebook| book.tables().iter().map(|t| t.count()).collect::<Vec<_>>();
    assert_eq!(counts(&book), [1, 500]);
    book.erase(&room());
    assert_eq!(counts(&book), [1]);
    assert_eq!(
        Gradebook::of_items(&[Item::new("reply", "x", "v=1")]).unreadable,
        1
    );
}
