use hunch_formats::together::{Content, Exchange, Name, Outcome, Reply, RunId, Score};
use hunch_formats::{Challenge, Link, Source};
use hunch_rules::Value;
use hunch_session::together::friends;
use hunch_session::{Action, MemoryShelves, Phase};

use crate::support::{Tab, after, at, enter, link, open};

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
    friends::mark_sent(id, &mut bob);

    let own = |browser: &MemoryShelves| friends::own_attempt(&reply, browser).map(|a| a.guesses());
    assert_eq!((own(&ann), own(&cy)), (Some(4), None));
    Tab::open(TO_BEAT, &mut cy).act([enter("35")], &mut cy);
    assert_eq!(own(&cy), Some(1));
    assert_eq!(
        [&ann, &bob].map(|browser| friends::was_sent(id, browser)),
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
    tab.act([Action::Next, enter("36")], browser);
    let second = send(&tab, None, 1);
    assert_ne!(first.0, second.0);
    assert_eq!(
        [first, second].map(|r| friends::outcome(&r.1)),
        [Some(Outcome::Won), None]
    );
}
