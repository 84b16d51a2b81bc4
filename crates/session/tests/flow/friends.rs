use hunch_formats::together::{Content, Exchange, Name, Outcome, Reply, RunId, Score};
use hunch_formats::{Challenge, Link, Source};
use hunch_rules::Value;
use hunch_session::together::{Friend, friends, letters};
use hunch_session::{Action, MemoryShelves, Phase, Shelf, Shelves};
use hunch_session::{saves, sharing};

use crate::support::{Both, Tab, after, at, enter, erase, link, open};

/// The secret 35, found by the sender in 4.
const TO_BEAT: &str = "c=065zfzvp06baaavcq3gg";

fn entries(guesses: &str) -> impl Iterator<Item = Action> {
    guesses.split(' ').map(enter)
}

/// Sends the round of `tab` through a link, with `hidden` as the next secret.
fn send(tab: &Tab, received: Option<&Exchange>, hidden: i32) -> (RunId, Exchange) {
    let (id, mut exchange) = friends::answer(&tab.session, received).unwrap();
    exchange.hidden = Some(Value::Number(hidden));
    let sent = Reply::new(id, Name::default(), Content::Challenge(Box::new(exchange)));
    let reply = Reply::parse(&sent.query()).unwrap();
    match reply.content {
        Content::Challenge(exchange) => (reply.id, *exchange),
        Content::Class(..) => panic!("{sent:?}"),
    }
}

fn take_up((id, exchange): &(RunId, Exchange), browser: &mut MemoryShelves) -> Tab {
    Tab::on(
        friends::slot(*id, exchange).unwrap(),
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
    assert_eq!(friends::answer(&tab.session, None), None);

    tab.act([enter("35")], browser);
    let reply = friends::answer(&tab.session, None).unwrap();
    tab.act([Action::Stop, Action::Next, enter("1")], browser);
    assert!(!tab.session.is_in_run());
    assert_eq!(friends::answer(&tab.session, None).as_ref(), Some(&reply));
    let reopened = Tab::open(TO_BEAT, browser).session;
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
    assert!(
        friends::answer(&one.session, None)
            .unwrap()
            .1
            .attempt
            .hinted
    );
}

#[test]
fn fewer_guesses_win_but_a_hint_or_a_replay_does_not() {
    let played = |actions: Vec<Action>| {
        let browser = &mut MemoryShelves::default();
        let mut tab = Tab::open(TO_BEAT, browser);
        tab.act(actions, browser);
        let exchange = friends::answer(&tab.session, None).unwrap().1;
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
    assert_eq!(played(again), (Outcome::Lost, true));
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
    friends::keep_own_board(&link(TO_BEAT), shared.played(), &mut ann);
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
        Reply::new(id, Name::read("Ben").unwrap(), content).query(),
        (id, exchange),
    )
}

/// The open rows and those face down, at the start and after each of `guesses`.
fn raced(hidden: i32, guesses: &str) -> Vec<(usize, usize)> {
    let ((query, reply), browser) = (from_ben("50 25 35", hidden), &mut MemoryShelves::default());
    let (friend, mut tab) = (Friend::at(&query), take_up(&reply, browser));
    let mut seen = Vec::new();
    for guess in [None].into_iter().chain(entries(guesses).map(Some)) {
        tab.act(guess, browser);
        let race = friend.race(&tab.session).unwrap();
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
        &Friend::at(&query).answer(&tab.session).unwrap().1
    ));
    let second = send(&tab, Some(&first.1), 4);
    let friend = Friend {
        name: Name::default(),
        received: Some(second.1.clone()),
    };
    assert_eq!((friend.round(), friend.score().won), (2, 1));
    assert_eq!(friend.race(&take_up(&second, &mut ben).session), None);
}

fn under_way(browser: &MemoryShelves) -> Vec<String> {
    let games = saves::under_way(browser, at(25, 12).1.today);
    games.into_iter().map(|game| game.query).collect()
}

#[test]
fn an_opened_reply_is_under_way_through_erase_until_its_answer_has_gone() {
    let ((query, reply), browser) = (from_ben("35", 9), &mut MemoryShelves::default());
    let slot = friends::slot(reply.0, &reply.1).unwrap();
    let opened = format!("{query}&lang=de");
    letters::keep_opened(
        &opened,
        &slot,
        &mut Both(&mut MemoryShelves::default(), browser),
        &mut at(25, 1),
    );
    assert_eq!(under_way(browser), [query.as_str()]);

    let mut tab = take_up(&reply, browser);
    tab.act(entries("1 9"), browser);
    let (id, _) = Friend::at(&query).answer(&tab.session).unwrap();
    letters::keep_draft(id, None, browser);
    erase(browser);
    assert_eq!(under_way(browser), [format!("{query}#play")]);

    letters::keep_draft(id, Some("3"), browser);
    letters::mark_gone(id, browser);
    assert_eq!(letters::hidden(id, browser).as_deref(), Some("3"));
    assert_eq!(under_way(browser), [""; 0]);
    erase(browser);
    assert_eq!(browser.keys(Shelf::Browser), [""; 0]);
}

#[test]
fn an_invitation_carries_any_name_and_sets_the_same_secret() {
    for typed in ["", "Ann", "<b>&c=1 #2.", "ليلى"] {
        let name = Name::read(typed).unwrap();
        let query = sharing::invitation(&link(TO_BEAT), &name) + ").";
        assert_eq!(
            (Friend::at(&query).name, link(&query)),
            (name, link(TO_BEAT))
        );
    }
    assert!(
        Friend::at(&format!("name={}&{TO_BEAT}", "a".repeat(41)))
            .name
            .is_empty()
    );
}
