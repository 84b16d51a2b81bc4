//! Replies: their fixed vectors, their reader, and finding them in pasted text.

mod support;

use hunch_formats::together::*;
use hunch_formats::{Fields, Link, LinkError, Pieces, Problem};
use hunch_rules::{Board, Host, Move, Round, Value};
use proptest::prelude::*;
use support::{seeded, today};

fn parse(address: &str) -> Result<Reply, LinkError> {
    let (query, fragment) = address.split_once('#').unwrap_or((address, ""));
    ReplyLink::read(&Fields::of_link(query)?, &Fields::of_fragment(fragment)?)?.reply()
}

fn attempt(mut round: Round, guesses: &str) -> Attempt {
    let board = round.settings().board;
    for guess in guesses.split_whitespace() {
        round
            .apply(Move::Guess(board.read(guess).unwrap()))
            .unwrap();
    }
    if !round.status().is_over() {
        round.apply(Move::GiveUp).unwrap();
    }
    Attempt::of(&round).unwrap()
}

fn first_round(link: &Link) -> Round {
    Round::new(link.setup.settings, link.host(0).0.unwrap())
}

fn exchange(query: &str, guesses: &str) -> Exchange {
    let link = Link::parse(query, today()).unwrap();
    Exchange::new(link.setup, attempt(first_round(&link), guesses))
}

fn to_friend(id: u64, name: &str, exchange: Exchange) -> Reply {
    let content = Content::Challenge(Box::new(exchange));
    Reply::new(RunId(id), Name::read(name).unwrap(), content)
}

fn to_teacher(id: u64, name: &str) -> Reply {
    let class = ClassLink::parse("mode=class&seed=room-12").unwrap();
    let rounds = ["50 75 70", "50 99", "1 -5"].into_iter().zip(0..);
    let attempts = rounds.map(|(guesses, number)| attempt(class.round(number).unwrap(), guesses));
    let content = Content::Class(class.clone(), attempts.collect());
    Reply::new(RunId(id), Name::read(name).unwrap(), content)
}

fn vectors() -> [(Reply, &'static str); 3] {
    let mut first = exchange("secret=35", "50 25 35");
    first.rival = Some(Rival::ToBeat(4));

    let mut later = exchange("mode=bulls&secret=0395", "0123 0395");
    later.attempt.hinted = true;
    let mut earlier = exchange("secret=7408", "1234 5678 7408").attempt;
    earlier.replayed = true;
    later.rival = Some(Rival::Attempt(earlier));
    later.score = Score {
        won: 2,
        lost: 1,
        drawn: 0,
    };
    later.hidden = later.setup.settings.board.read("6852").ok();
    [
        (
            to_friend(1, "Ada", first),
            "04r6bgkdk7008x42f9f4nxtm0dj0f9v4vfhn9r77zwy0peg7bq2rxak6y8",
        ),
        (
            to_friend(0x0123_4567_89AB_CDEF, "李明", later),
            "05sscyc51jx6hcvjjpkv9jtam9kpbgazhq4dfmbxe9r3yp9f29ca960rha20mfj5pyz83m323kq78cbqb2j22",
        ),
        (
            to_teacher(2, "Bo"),
            "05c8xa883jgvxjgg368vryxt03a65jpyqwbm4xvjq9p8vmt3bpg0dbe9js4c6p55tzmv32jg0m7nmxd8zrrzkzw5k13zr",
        ),
    ]
}

fn found(text: &str) -> Vec<Result<Reply, Problem>> {
    let all = find_replies(text).unwrap();
    all.into_iter().map(|found| found.reply).collect()
}

#[test]
fn released_replies_read_and_write_the_same_for_good() {
    assert_eq!(vectors().map(|v| v.0.encode()), vectors().map(|v| v.1));
    for (reply, code) in vectors() {
        let shouted = format!("?MODE=Reply&amp;r={}).&lang=de", code.to_uppercase());
        assert_eq!(parse(&shouted), Ok(reply));
    }
}

#[test]
fn any_one_character_changed_dropped_or_added_is_damage() {
    let others = ('0'..='9').chain('a'..='z').chain("-_. &é".chars());
    for (_, code) in vectors() {
        for (place, was) in code.char_indices() {
            let (before, after) = (&code[..place], &code[place + 1..]);
            let changes = others.clone().filter(|&other| other != was);
            let edits = changes.map(|other| format!("{before}{other}{after}"));
            let slips = [format!("{before}{after}"), format!("{before}7{was}{after}")];
            for edited in edits.chain(slips).chain([before.to_owned()]) {
                let link = format!("?mode=reply&r={edited}");
                let refusal = parse(&link).unwrap_err();
                assert_eq!((refusal.name, refusal.problem), ("r", Problem::Damaged));
                // A paste forgives what is glued to the end of a whole code.
                if !edited.starts_with(code) {
                    assert_eq!(found(&link), [Err(Problem::Damaged)], "{edited}");
                }
            }
        }
    }
}

#[test]
fn a_later_version_and_a_challenge_are_told_from_a_reply() {
    let later = "?mode=reply&r=0a5zfzvp06baaavc14q0";
    assert_eq!(parse(later).unwrap_err().problem, Problem::Newer);
    assert_eq!(found(later), [Err(Problem::Newer)]);
    assert_eq!(
        Reply::decode("065zfzvp06baaavcq3gg", Pieces::Digits),
        Err(Problem::Damaged)
    );
    let refusal = Link::parse(&to_teacher(1, "Al").link().to_string(), today()).unwrap_err();
    assert_eq!(refusal.name, "mode");
}

#[test]
fn a_reply_that_the_rules_could_not_have_given_is_damaged() {
    let mut short = to_teacher(1, "Al");
    let Content::Class(_, attempts) = &mut short.content else {
        panic!("{short:?}");
    };
    attempts.pop();
    let mut out_of_range = exchange("secret=35", "35");
    out_of_range.hidden = Some(Value::Number(101));
    let mut over_budget = exchange("secret=35", "1 2 3 35");
    over_budget.setup.settings.budget = Some(3);
    for reply in [
        short,
        to_friend(1, "", out_of_range),
        to_friend(1, "", over_budget),
    ] {
        assert_eq!(
            Reply::decode(&reply.encode(), Pieces::Digits),
            Err(Problem::Damaged)
        );
    }
}

#[test]
fn a_very_long_round_keeps_its_count_and_its_last_guess() {
    let long = exchange("secret=7408", &format!("{} 7408", "1234 ".repeat(5_000)));
    let attempt = long.attempt.clone();
    assert_eq!((attempt.guesses(), attempt.found()), (5_001, true));
    assert_eq!(attempt.round().turns().len(), Attempt::MAX_GUESSES);
    let reply = to_friend(1, "Al", long);
    assert!(reply.link().to_string().len() < 500);
    assert_eq!(parse(&reply.link().to_string()), Ok(reply));
}

#[test]
fn replies_are_found_however_a_chat_or_a_mail_leaves_them() {
    let reply = to_teacher(5, "Al");
    let (code, site) = (reply.encode(), "https://example.org/hunch/");
    let link = format!("{site}?{}", reply.link());
    let (head, tail) = link.split_at(76);
    for text in [
        format!("[12:01] Al: here ({link})."),
        format!("«{link}»، شكرا"),
        format!("我的：{link}。谢谢"),
        format!("*{link}*\r\n"),
        format!("{link}Thanks you"),
        format!("{link}&lang=de&fbclid=x"),
        format!("{site}?lang=de&mode=reply&r={code}"),
        format!("{site}?r={code}&mode=reply"),
        format!("<a href=\"{site}?mode=reply&amp;r={code}\">mine</a>"),
        format!(
            "https://filter.example/?url=https%3A%2F%2Fexample.org%2F%3Fmode%3Dreply%26r%3D{code}&d=5"
        ),
        format!("> {head}\r\n> {tail}\r\n> Yours, Al"),
        format!("{head}\u{200B}\u{AD}{tail}"),
        link.to_uppercase(),
    ] {
        assert_eq!(found(&text), [Ok(reply.clone())], "{text}");
    }
    assert_eq!(found(&format!("{link}{link}")).len(), 2);
    assert_eq!(
        found(&format!("no links, only {site}?mode=class&seed=1")),
        []
    );
}

/// `link` as mail, exports and link filters rewrite it.
fn rewritten(link: &str) -> [String; 8] {
    let with = |equals: &str, and: &str| link.replace('=', equals).replace('&', and);
    [
        link.to_owned(),
        with("=3D", "&"),
        with("=", "\\u0026"),
        with("\\u003d", "\\u0026"),
        with("%3D", "%26"),
        with("%253D", "%2526"),
        with("-3D", "-26"),
        with("&#61;", "&amp;").replace("&amp;#", "&#"),
    ]
}

fn wrapped(text: &str, columns: usize, line_break: &str) -> String {
    let lines = text.as_bytes().chunks(columns).map(String::from_utf8_lossy);
    Vec::from_iter(lines).join(line_break)
}

#[test]
fn a_link_is_read_however_it_was_escaped_and_wherever_it_was_wrapped() {
    let reply = to_teacher(5, "María Fernández López");
    for link in rewritten(&format!("https://example.org/hunch/?{}", reply.link())) {
        for line_break in ["\n", "=\r\n", "\r\n> ", "\\n", "<wbr>"] {
            for columns in 20..=76 {
                let text = format!("Hello\n{} Yours, Al", wrapped(&link, columns, line_break));
                // No wrapping parts a backslash from its escape and adds one of its own.
                if !(line_break == "\\n" && link.contains('\\')) {
                    assert_eq!(found(&text), [Ok(reply.clone())], "{text}");
                }
            }
        }
        let cut = find_replies(&format!("Hello\n{}", &link[..link.len() - 9])).unwrap();
        assert_eq!((cut[0].line, &cut[0].reply), (2, &Err(Problem::Damaged)));
    }
    assert_eq!(found("In this mode, reply at once. Mode: reply"), []);
}

#[test]
fn a_damaged_link_is_reported_by_its_line_and_costs_the_rest_nothing() {
    let [al, bo, cy] = [(1, "Al"), (2, "Bo"), (3, "Cy")].map(|(id, name)| to_teacher(id, name));
    let cut = &bo.link().to_string()[..40];
    let text = format!("?{}\n\n?{cut}…\n?mode=reply\n?{}", al.link(), cy.link());
    let all = find_replies(&text).unwrap();
    let lines: Vec<_> = all.into_iter().map(|f| (f.line, f.reply)).collect();
    let damaged = Err(Problem::Damaged);
    assert_eq!(
        lines,
        [(1, Ok(al)), (3, damaged.clone()), (4, damaged), (5, Ok(cy))]
    );
}

#[test]
fn a_paste_is_read_up_to_its_limit() {
    let link = to_teacher(1, "Al").link().to_string();
    let full = " ".repeat(MAX_PASTE_BYTES - link.len()) + &link;
    assert_eq!(found(&full).len(), 1);
    assert_eq!(find_replies(&format!(" {full}")), Err(PasteTooLong));
}

#[test]
fn a_stored_reply_opens_again() {
    let handed_in = HandedIn::new(to_teacher(255, "Al"), 1_798_200_000_000).unwrap();
    let item = handed_in.item();
    assert!(item.is_well_formed());
    assert_eq!(item.id, "c150e9da9afd05ef/00000000000000ff");
    assert_eq!(HandedIn::of_item(&item), Ok(handed_in));
}

const GAMES: [&str; 5] = [
    "mode=solo",
    "min=-1000000000&max=1000000000&guesses=100",
    "mode=duel&guesses=3&strict",
    "mode=bulls",
    "mode=bulls&length=6&repeats&hints=off",
];

/// The first pick is the secret, and the others are guesses.
fn picked_attempt(link: &Link, picks: &[u32]) -> Attempt {
    let board: Board = link.setup.settings.board;
    let mut values = picks.iter().map(|pick| board.nth(pick % board.count()));
    let mut round = Round::new(link.setup.settings, Host::Secret(values.next().unwrap()));
    for played in values.map(Move::Guess).chain([Move::GiveUp]) {
        round.apply(played).ok();
    }
    Attempt::of(&round).unwrap()
}

prop_compose! {
    fn replies()(
        game in prop::sample::select(&GAMES[..]),
        picks in prop::array::uniform2(prop::collection::vec(prop_oneof![0..4u32, any::<u32>()], 1..120)),
        (id, [won, lost, drawn], [hinted, replayed, hides], rival) in (any::<u64>(), any::<[u32; 3]>(), any::<[bool; 3]>(), 0..3),
        name in "\\PC{0,40}",
    ) -> Reply {
        let link = Link::parse(game, today()).unwrap();
        let mut exchange = Exchange::new(link.setup, picked_attempt(&link, &picks[0]));
        let earlier = picked_attempt(&link, &picks[1]);
        (exchange.attempt.hinted, exchange.attempt.replayed) = (hinted, replayed);
        exchange.score = Score { won, lost, drawn };
        exchange.hidden = hides.then(|| earlier.secret());
        exchange.rival = [Rival::ToBeat(7), Rival::Attempt(earlier)].into_iter().nth(rival as usize);
        to_friend(id, &name, exchange)
    }
}

fn replies_in(text: &str) -> Vec<Result<Reply, Problem>> {
    find_replies(text)
        .unwrap()
        .into_iter()
        .map(|found| found.reply)
        .collect()
}

#[test]
fn a_link_is_read_through_html_breaks_quoted_initials_and_a_shortened_copy() {
    let reply = to_teacher(1, "Al");
    for link in [
        reply.link().to_string(),
        format!("mode=reply&r={}", reply.encode()),
    ] {
        let (head, tail) = link.split_at(40);
        for text in [
            format!("?{head}<br />{tail}"),
            format!("?{head}<BR/>\r\n{tail}"),
            format!("AB> ?{head}\nAB> {tail}"),
            format!("?{head}… <?{link}>"),
            format!("?{head}...\n\nLinks:\n[1] ?{link}"),
            format!("?mode=reply… (?{link})"),
        ] {
            assert_eq!(replies_in(&text), [Ok(reply.clone())], "{text}");
        }
    }
}

#[test]
fn a_mail_in_base_64_is_read() {
    use base64::prelude::*;
    let [al, bo] = [to_teacher(1, "Al"), to_teacher(2, "Bo")];
    let body = BASE64_STANDARD.encode(format!(
        "Fertig! Grüße\r\nhttps://example.org/?{}\r\n",
        al.link()
    ));
    let mailbox = format!(
        "Content-Transfer-Encoding: base64\r\nSubject: Hunch\r\n\r\n{}\r\n{}\r\n\r\nFrom Bo\r\n?{}",
        &body[..76],
        &body[76..],
        bo.link()
    );
    assert_eq!(replies_in(&mailbox), [Ok(al), Ok(bo)]);
}

#[test]
fn each_reply_in_a_paste_keeps_its_own_pieces() {
    let reply = |look: &str| {
        let class = ClassLink::parse(&format!("game=bulls&digits=6&secret=0123{look}")).unwrap();
        let mut round = class.round(0).unwrap();
        round.apply(Move::GiveUp).unwrap();
        Reply::new(
            RunId(1),
            Name::default(),
            Content::Class(class, vec![Attempt::of(&round).unwrap()]),
        )
    };
    let (digits, pegs) = (reply(""), reply("&look=pegs"));
    let older = format!("mode=reply&r={}&look=pegs", pegs.encode());
    for link in [pegs.link().to_string(), older] {
        let escaped: String = form_urlencoded::byte_serialize(link.as_bytes()).collect();
        for link in [link, escaped] {
            let plain = digits.link();
            let found = replies_in(&format!(
                "?{plain}\n?{link}\n?{plain}\n> ?mode=class&look=pegs"
            ));
            assert_eq!(
                found,
                [&digits, &pegs, &digits].map(|it| Ok(it.clone())),
                "{link}"
            );
        }
    }
    let kept = HandedIn::new(pegs, 1).unwrap();
    assert_eq!(HandedIn::of_item(&kept.item()), Ok(kept));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_reply_comes_back_from_its_link(reply in replies()) {
        prop_assert_eq!(parse(&reply.link().to_string()), Ok(reply));
    }

    #[test]
    fn every_reply_is_found_in_any_text(reply in replies(), before in "\\PC{0,30}", after in "\\PC{0,30}") {
        let text = format!("{before}?{}{after}", reply.link());
        prop_assert_eq!(found(&text), [Ok(reply)]);
    }

    #[test]
    fn stray_text_is_no_reply(code in "[0-9a-z&=%? \\né]{0,80}") {
        let link = format!("?mode=reply&r={code}");
        prop_assert!(parse(&link).is_err());
        prop_assert_eq!(found(&link), [Err(Problem::Damaged)]);
    }
}
