use hunch_formats::together::{Content, Exchange, Name, Outcome, Reply, RunId, Score};
use hunch_formats::{Challenge, Link, Source};
use hunch_rules::Value;
use hunch_session::together::{self, Friend, friends, letters};
use hunch_session::{Action, MemoryShelves, Phase, Shelf, Shelves, Slot, Trouble, sharing};

use crate::support::{Both, Tab, after, at, enter, erase, link, listed, open, route};

/// The secret 35, found by the sender in 4.
const TO_BEAT: &str = "c=065zfzvp06baaavcq3gg";

fn entries(guesses: &str) -> impl Iterator<Item = Action> {
    guesses.split(' ').map(enter)
}

/// Sends the round of `tab` through a link, with `hidden` as the next secret.
fn send(tab: &Tab, received: Option<&Exchange>, hidden: i32) -> (RunId, Exchange) {
    let (id, mut exchange) = friends::answer(&tab.game, received).unwrap();
    exchange.hidden = Some(Value::Number(hidden));
    let sent = Reply::new(id, Name::default(), Content::Challenge(Box::new(exchange)));
    let reply = sent.link().reply().unwrap();
    match reply.content {
        Content::Challenge(exchange) => (reply.id, *exchange),
        Content::Class(..) => panic!("{sent:?}"),
    }
}

fn take_up((id, exchange): &(RunId, Exchange), browser: &mut MemoryShelves) -> Tab {
    Tab::on(
        Slot::new(friends::series(*id, exchange).unwrap()),
        browser,
        &mut at(25, id.0 as u8),
    )
}

#[test]
fn a_challenge_outlasts_its_tab_and_reopens_at_its_result() {
    let browser = &mut MemoryShelves::default();
    Tab::open(TO_BEAT, browser).act([enter("50")], browser);
    let mut tab = Tab::open(TO_BEAT, browser);
    assert_eq!(tab.guesses(), ["50"]);
    assert_eq!(friends::answer(&tab.game, None), None);

    tab.act([enter("35")], browser);
    let reply = friends::answer(&tab.game, None).unwrap();
    tab.act([Action::Stop, Action::Next, enter("1")], browser);
    assert!(!tab.game.is_in_run());
    assert_eq!(friends::answer(&tab.game, None).as_ref(), Some(&reply));
    let reopened = Tab::open(TO_BEAT, browser).game;
    assert!(matches!(reopened.phase(), Phase::Over(_)));
    assert_eq!(friends::answer(&reopened, None), Some(reply));
}

#[test]
fn two_tabs_share_one_try() {
    let browser = &mut MemoryShelves::default();
    let [mut one, mut other] = [(); 2].map(|()| Tab::open(TO_BEAT, browser));
    one.act([Action::Hinted, enter("50")], browser);
    other.act([enter("35")], browser);
    one.act([enter("20")], browser);
    assert_eq!(one.guesses(), ["50", "35"]);
    assert!(friends::answer(&one.game, None).unwrap().1.attempt.hinted);
}

#[test]
fn fewer_guesses_win_but_not_with_a_hint_and_a_replay_changes_nothing() {
    let played = |actions: Vec<Action>| {
        let browser = &mut MemoryShelves::default();
        let mut tab = Tab::open(TO_BEAT, browser);
        tab.act(actions, browser);
        let exchange = friends::answer(&tab.game, None).unwrap().1;
        (
            friends::outcome(&exchange).unwrap(),
            exchange.attempt.replayed,
        )
    };
    assert_eq!(played(entries("1 2 35").collect()), (Outcome::Won, false));
    assert_eq!(
        played(entries("1 2 3 35").collect()),
        (Outcome::Drawn, false)
    );
    assert_eq!(
        played(entries("1 2 3 4 35").collect()),
        (Outcome::Lost, false)
    );
    assert_eq!(played(vec![Action::GiveUp]), (Outcome::Lost, false));
    assert_eq!(
        played(vec![Action::Hinted, enter("35")]),
        (Outcome::Lost, false)
    );
    let again = vec![Action::GiveUp, Action::Replay, enter("35")];
    assert_eq!(played(again), (Outcome::Lost, false));
    let replayed = vec![enter("35"), Action::Stop, Action::Replay, Action::GiveUp];
    assert_eq!(
        played(replayed),
        (Outcome::Won, false),
        "the first try stands"
    );
}

#[test]
fn three_rounds_by_links_alone_give_both_the_same_score() {
    let [mut ann, mut bob] = <[MemoryShelves; 2]>::default();
    let mut tab = Tab::open(&link("secret=35").for_class().query(), &mut bob);
    tab.act(entries("50 35"), &mut bob);
    let mut sent = vec![send(&tab, None, 10)];
    for (turn, guesses) in ["10", "1 2 10", "1 2 10", "10", "1 10"]
        .into_iter()
        .enumerate()
    {
        let browser = if turn % 2 == 0 { &mut ann } else { &mut bob };
        let mut tab = take_up(&sent[turn], browser);
        assert_eq!(
            tab.guesses(),
            [""; 0],
            "the same secret in a new reply is a new round"
        );
        tab.act(entries(guesses), browser);
        sent.push(send(&tab, Some(&sent[turn].1), 10));
    }
    let outcomes: Vec<_> = sent.iter().map(|link| friends::outcome(&link.1)).collect();
    let for_ann = [Outcome::Won, Outcome::Drawn, Outcome::Lost];
    assert_eq!(
        outcomes,
        for_ann.map(|outcome| [None, Some(outcome)]).concat()
    );
    let score = for_ann.into_iter().fold(Score::default(), Score::with);
    assert_eq!(friends::score(&sent[5].1), score);
    assert_eq!(
        friends::score(&sent[2].1),
        Score::default().with(Outcome::Lost)
    );

    let old = take_up(&sent[0], &mut ann);
    assert_eq!(send(&old, Some(&sent[0].1), 10), sent[1]);
}

#[test]
fn a_reply_is_shown_beside_ones_own_board_if_there_is_one() {
    let [mut ann, mut bob, mut cy] = <[MemoryShelves; 3]>::default();
    let shared = after(&open("secret=35"), entries("1 2 3 35"));
    friends::keep_own_board(&link(TO_BEAT), Some(shared.played()), &mut ann);
    let mut tab = Tab::open(TO_BEAT, &mut bob);
    tab.act(entries("50 35"), &mut bob);
    let (id, reply) = send(&tab, None, 1);
    letters::keep_draft(id, None, &mut bob);

    let own = |browser: &MemoryShelves| friends::own_attempt(&reply, browser).map(|a| a.guesses());
    assert_eq!((own(&ann), own(&cy)), (Some(4), None));
    Tab::open(TO_BEAT, &mut cy).act([enter("35")], &mut cy);
    assert_eq!(own(&cy), Some(1));
    assert_eq!(
        [&ann, &bob].map(|browser| letters::is_own(id, browser)),
        [false, true]
    );
}

#[test]
fn each_secret_of_a_longer_challenge_gets_its_own_reply() {
    let secrets = [35, 36].map(Value::Number).to_vec();
    let source = Source::Challenge(Challenge {
        secrets,
        to_beat: Some(2),
    });
    let query = Link {
        setup: link("").setup,
        source,
    }
    .query();
    let browser = &mut MemoryShelves::default();
    let mut tab = Tab::open(&query, browser);
    tab.act([enter("35")], browser);
    let first = send(&tab, None, 1);
    tab.act([Action::Next, enter("1")], browser);
    assert_eq!(send(&tab, None, 1), first);
    tab.act([enter("36")], browser);
    let second = send(&tab, None, 1);
    assert_ne!(first.0, second.0);
    assert_eq!(
        [first, second].map(|r| friends::outcome(&r.1)),
        [Some(Outcome::Won), None]
    );
}

/// Ben's reply to a plain challenge for 35, in which he hides `hidden`.
fn from_ben(guesses: &str, hidden: i32) -> (String, (RunId, Exchange)) {
    let browser = &mut MemoryShelves::default();
    let challenge = sharing::challenge(link("").setup, Value::Number(35), None);
    let mut tab = Tab::open(&challenge.query(), browser);
    tab.act(entries(guesses), browser);
    let (id, exchange) = send(&tab, None, hidden);
    let content = Content::Challenge(Box::new(exchange.clone()));
    (
        Reply::new(id, Name::read("Ben").unwrap(), content)
            .link()
            .to_string(),
        (id, exchange),
    )
}

/// The open rows and those face down, at the start and after each of `guesses`.
fn raced(hidden: i32, guesses: &str) -> Vec<(usize, usize)> {
    let ((query, reply), browser) = (from_ben("50 25 35", hidden), &mut MemoryShelves::default());
    let (friend, mut tab) = (Friend::at(&route(&query)), take_up(&reply, browser));
    let mut seen = Vec::new();
    for guess in [None].into_iter().chain(entries(guesses).map(Some)) {
        tab.act(guess, browser);
        let race = friend.race(&tab.game).unwrap();
        assert_eq!(race.ended.is_some(), race.open.len() == 3);
        seen.push((race.open.len(), race.face_down));
    }
    seen
}

#[test]
fn each_guess_turns_over_one_row_of_the_first_player_and_the_end_all() {
    assert_eq!(
        raced(9, "1 2 3 4"),
        [(0, 1), (1, 1), (2, 1), (3, 0), (3, 0)]
    );
    assert_eq!(raced(9, "9"), [(0, 1), (3, 0)]);
}

#[test]
fn a_board_at_the_very_secret_that_is_looked_for_stays_face_down() {
    assert_eq!(
        raced(35, "1 2 3 35"),
        [(0, 1), (0, 2), (0, 3), (0, 3), (3, 0)]
    );
}

#[test]
fn the_first_player_of_a_round_has_a_score_and_no_race() {
    let [mut ann, mut ben] = <[MemoryShelves; 2]>::default();
    let (query, first) = from_ben("50 25 35", 9);
    let mut tab = take_up(&first, &mut ann);
    tab.act([Action::Hinted, enter("9")], &mut ann);
    assert!(friends::was_decided_by_hint(
        &Friend::at(&route(&query)).answer(&tab.game).unwrap().1
    ));
    let second = send(&tab, Some(&first.1), 4);
    let friend = Friend {
        name: Name::default(),
        received: Some(second.1.clone()),
    };
    assert_eq!((friend.round(), friend.score().won), (2, 1));
    assert_eq!(friend.race(&take_up(&second, &mut ben).game), None);
}

#[test]
fn an_opened_reply_is_under_way_through_erase_until_its_answer_has_gone() {
    let ((query, reply), browser) = (from_ben("35", 9), &mut MemoryShelves::default());
    let series = friends::series(reply.0, &reply.1).unwrap();
    letters::keep_opened(&route(&query), &series, browser);
    together::keep_place(
        series,
        &mut Both(&mut MemoryShelves::default(), browser),
        &mut at(25, 1),
    );
    assert_eq!(listed(browser), [query.as_str()]);

    let mut tab = take_up(&reply, browser);
    tab.act(entries("1 9"), browser);
    let (id, _) = Friend::at(&route(&query)).answer(&tab.game).unwrap();
    letters::keep_draft(id, None, browser);
    erase(browser);
    assert_eq!(listed(browser), [format!("{query}&play")]);

    letters::keep_draft(id, Some("3"), browser);
    assert_eq!(listed(browser).len(), 1, "made, and not sent");
    letters::mark_gone(id, browser);
    assert_eq!(letters::hidden(id, browser).as_deref(), Some("3"));
    assert_eq!(listed(browser), [""; 0]);
    erase(browser);
    assert_eq!(browser.keys(Shelf::Browser), [""; 0]);
}

#[test]
fn a_finished_challenge_stays_on_home_until_its_reply_has_gone() {
    let browser = &mut MemoryShelves::default();
    let mut tab = Tab::open(TO_BEAT, browser);
    tab.act([enter("35")], browser);
    assert_eq!(listed(browser), [TO_BEAT]);
    letters::mark_gone(friends::answer(&tab.game, None).unwrap().0, browser);
    assert_eq!(listed(browser), [""; 0]);
}

#[test]
fn a_damaged_race_is_set_aside_by_the_screen_that_can_say_so() {
    let ((_, reply), browser) = (from_ben("35", 9), &mut MemoryShelves::default());
    take_up(&reply, browser);
    browser.set(
        Shelf::Browser,
        &browser.keys(Shelf::Browser)[0],
        "v=1&moves=x",
    );
    together::keep_place(
        friends::series(reply.0, &reply.1).unwrap(),
        browser,
        &mut at(25, 1),
    );
    assert_eq!(take_up(&reply, browser).trouble, Some(Trouble::SetAside));
}
