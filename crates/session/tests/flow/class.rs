use hunch_formats::together::{ClassLink, Reply, RunId};
use hunch_formats::{Item, Problem};
use hunch_session::together::class::{self, HandInRefusal};
use hunch_session::together::{ClassTable, Gradebook};
use hunch_session::{Action, MemoryShelves, Refusal};

use crate::support::{Tab, at, enter, link, try_to};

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
    class::hand_in(&room(), &tab.session, name).unwrap()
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
    let hand_in = |tab: &Tab, name: &str| class::hand_in(&room(), &tab.session, name);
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
        hand_in(&tab, &"a".repeat(21)),
        Err(HandInRefusal::NameTooLong)
    );

    closed.reload(browser);
    assert_eq!(
        hand_in(&closed, "Al").unwrap(),
        hand_in(&tab, "Al").unwrap()
    );
}

#[test]
fn a_second_run_on_one_device_has_its_own_id_and_is_marked() {
    let browser = &mut MemoryShelves::default();
    let mut tab = Tab::on(class::slot(&room()), browser, &mut at(25, 1));
    let mut book = Gradebook::default();
    tab.act(moves("1 70 > 1 99 > 1 78"), browser);
    book.open(class::hand_in(&room(), &tab.session, "Al").unwrap(), 0);
    tab.act(
        [Action::Replay].into_iter().chain(moves("70 > 99 > 78")),
        browser,
    );
    book.open(class::hand_in(&room(), &tab.session, "Al").unwrap(), 0);

    let table = book.table(&room()).unwrap();
    let rows: Vec<_> = table
        .ranked()
        .iter()
        .map(|p| (p.guesses(), p.replayed()))
        .collect();
    assert_eq!(rows, [(6, false), (3, true)]);
    assert!(table.rounds().iter().all(|round| round.mean() == Some(2.0)));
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
    let means: Vec<_> = table
        .rounds()
        .iter()
        .map(|r| (r.found, r.mean().unwrap()))
        .collect();
    assert_eq!(means, [(4, 2.0), (3, 1.0), (4, 1.25)]);
    let csv = table.csv(&|column| format!("{column:?}"));
    let rows: Vec<&str> = csv.lines().collect();
    assert!(rows[0].starts_with("\u{FEFF}\"Name\",\"Found\",\"Guesses\",\"FoundIn(1)\""));
    let sam = "\"Sam\",3,4,1,2,1,1,1,1,0,0";
    let best = "\"'=1+1\",3,3,1,1,1,1,1,1,0,0";
    assert_eq!(rows[1..], [best, sam, sam, "\"李明\",2,6,1,3,0,1,1,2,0,0"]);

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
    book.open(class::hand_in(&other, &tab.session, "Al").unwrap(), 2);
    let counts = |book: &Gradebook| book.tables().iter().map(|t| t.count()).collect::<Vec<_>>();
    assert_eq!(counts(&book), [1, 500]);
    book.erase(&room());
    assert_eq!(counts(&book), [1]);
    assert_eq!(
        Gradebook::of_items(&[Item::new("reply", "x", "v=1")]).unreadable,
        1
    );
}
