//! What is said in One Fib. The lock speaks as "I".

use hunch_formats::Source;
use hunch_formats::fib::FibPlayed;
use hunch_rules::fib::{Advice, Fit, Host, Judged, Plan, Position, Round, Verdict};
use hunch_rules::{Answer, Board, Range, Status, Value, stars};
use hunch_session::Objection;
use hunch_session::fib::OneFib;
use hunch_session::lesson::is_taught;

use crate::play::{self, Prompt};
use crate::{Argument, Message, all_of, msg, names, refusal, sentences};

/// `asked` is the computer's guess in the trick.
pub fn prompt(game: &OneFib, asked: Option<i32>) -> Prompt {
    match (game.is_stopped(), game.is_trick()) {
        (true, true) => {
            let tally = game.tally();
            let say = msg!("hide-summary", found = tally.won, played = tally.played);
            Prompt {
                say,
                ..play::summary(tally)
            }
        }
        (true, false) => play::summary(game.tally()),
        (false, true) => trick_prompt(game.round(), asked),
        (false, false) => lock_prompt(game.round()),
    }
}

fn lock_prompt(round: &Round) -> Prompt {
    let (turns, range) = (round.turns(), round.range());
    let (guesses, is_caught) = (turns.len(), round.position().is_caught());
    let say = match (round.status(), turns.split_last()) {
        (Status::GaveUp, _) => msg!("gave-up"),
        (_, None) => play::task(Board::Numbers(range)),
        (Status::Won, _) => msg!("won-in", guesses = guesses),
        (Status::Lost, Some((&last, _))) => {
            msg!("lost-in", answer = names::answer(last), guesses = guesses)
        }
        (_, Some((&last, _))) if !is_caught => msg!("fib-or-is-it", answer = names::answer(last)),
        (_, Some((&last, before))) if !Position::after(range, before).is_caught() => {
            msg!("fib-caught", answer = names::answer(last))
        }
        (_, Some((last, _))) if last.answer == Answer::Low => msg!("too-low-try-again"),
        _ => msg!("too-high-try-again"),
    };
    let left = msg!("guesses-left", guesses = round.guesses_left());
    let (lead, meter) = match (round.status(), round.host()) {
        (Status::Playing, Host::Adversary) if guesses == 0 => {
            (Some(msg!("fib-start-adversary")), left)
        }
        (Status::Playing, _) if guesses == 0 => (Some(msg!("fib-start")), left),
        (Status::Playing, _) if is_caught => (None, msg!("fib-spent", left = left)),
        (Status::Playing, _) => (None, msg!("fib-unspent", left = left)),
        _ => (
            None,
            the_fib(round).map_or(msg!("fib-was-none"), |turn| msg!("fib-was", turn = turn)),
        ),
    };
    Prompt {
        lead,
        say,
        meter: Some(meter),
    }
}

fn trick_prompt(round: &Round, asked: Option<i32>) -> Prompt {
    let (range, guesses) = (round.range(), round.turns().len());
    let left = msg!("guesses-left", guesses = round.guesses_left());
    let (say, meter) = match asked {
        Some(guess) if round.position().is_caught() => (
            msg!("hide-is-it", guess = guess),
            Some(msg!("fib-trick-spent", left = left)),
        ),
        Some(guess) => {
            let secrets = msg!("secrets-possible", count = round.position().counts().all());
            (
                msg!("hide-is-it", guess = guess),
                Some(msg!("fib-trick-left", left = left, secrets = secrets)),
            )
        }
        None if round.status() == Status::Won => {
            let fib = the_fib(round).map(|turn| msg!("fib-trick-fibbed", turn = turn));
            (
                msg!("fib-trick-found", secret = round.secret()),
                fib.or(Some(msg!("fib-trick-honest"))),
            )
        }
        None => (msg!("hide-not-found", guesses = guesses), None),
    };
    let think = || msg!("hide-think-of-number", min = range.min(), max = range.max());
    Prompt {
        lead: (asked.is_some() && guesses == 0).then(think),
        say,
        meter,
    }
}

fn the_fib(round: &Round) -> Option<Message> {
    round
        .fib()
        .map(|index| names::earlier(index, round.turns()[index]))
}

/// The secret of a round that the player did not win.
pub fn reveal(round: &Round) -> Option<Message> {
    match round.host() {
        _ if round.status() == Status::Won => None,
        Host::Secret { number, .. } => Some(msg!("secret-was", secret = number)),
        Host::Adversary => Some(msg!("fib-secret-could-be", secret = round.secret())),
        Host::Player => None,
    }
}

/// What sets a round apart from a plain one.
pub fn marks(game: &OneFib) -> Vec<Message> {
    let played = game.played();
    let source = match game.link().source {
        Source::Adversary => Some(msg!("mark-adversary")),
        Source::Seed(_) => Some(msg!("round-number", number = game.number() + 1)),
        _ => played.is_seeded.then(|| msg!("mark-set-secret")),
    };
    Vec::from_iter(
        source
            .into_iter()
            .chain(played.hinted.then(|| msg!("mark-hinted"))),
    )
}

/// The name of a game under way, and what tells it from others.
pub fn under_way(game: &OneFib) -> (Message, Vec<Message>) {
    let range = game.link().range;
    let mut details = vec![msg!("guesses-used", guesses = game.round().turns().len())];
    details.extend(game.is_trick().then(|| msg!("fib-trick")));
    details.extend(marks(game));
    details.extend((range != Range::CLASSIC).then(|| names::secrets(Board::Numbers(range))));
    (msg!("game-fib"), details)
}

/// How to read the square.
pub fn aside(game: &OneFib) -> Message {
    match game.link().source {
        _ if game.round().position().is_caught() => msg!("fib-about-caught"),
        _ if !game.round().turns().is_empty() => msg!("fib-about-square"),
        Source::Secrets(_) if !game.played().is_seeded => msg!("about-run-out"),
        _ => msg!("fib-about-out"),
    }
}

/// Why what is `typed` cannot win, if it cannot.
pub fn note(round: &Round, typed: &str) -> Option<Message> {
    let board = Board::Numbers(round.range());
    let guess = board.read(typed).ok()?;
    let tried = round.turns().iter().position(|turn| turn.guess == guess);
    match (tried, board.check_secret(guess), guess) {
        (Some(index), ..) => Some(refusal::objection(Objection::Tried(
            index,
            round.turns()[index],
        ))),
        (_, Err(error), _) => Some(refusal::objection(Objection::NoSecret(guess, error))),
        (.., Value::Number(number)) if round.position().fit(number) == Fit::Out => {
            Some(msg!("fib-out", guess = guess))
        }
        _ => None,
    }
}

/// The square in words.
pub fn square(range: Range, position: &Position) -> Message {
    let runs = |fit: Fit| -> Argument {
        let mut runs = Vec::<(i32, i32)>::new();
        for number in (range.min()..=range.max()).filter(|&it| position.fit(it) == fit) {
            match runs.last_mut() {
                Some(run) if run.1 + 1 == number => run.1 = number,
                _ => runs.push((number, number)),
            }
        }
        let span = |&(min, max): &(i32, i32)| match min == max {
            true => Argument::from(min),
            false => msg!("number-span", min = min, max = max).into(),
        };
        match runs.is_empty() {
            true => msg!("fib-no-number").into(),
            false => all_of(runs.iter().map(span)),
        }
    };
    msg!(
        "fib-square",
        every = runs(Fit::Every),
        others = runs(Fit::AllButOne)
    )
}

/// The title and the text of the first hint.
pub fn reason(position: &Position, advice: Advice) -> (Message, Message) {
    let counts = position.counts();
    let weigh = |then: Message| {
        (
            msg!("fib-hint-weigh-title"),
            sentences(msg!("fib-hint-weigh"), [then]),
        )
    };
    // Those that fit every answer, from the guess to one end of them.
    let bright = |step: i32| {
        let numbers = (0..).map(|index| advice.guess + step * index);
        numbers
            .take_while(|&it| position.fit(it) == Fit::Every)
            .count()
    };
    match advice.plan {
        Plan::Only => (msg!("hint"), msg!("hint-one-number", number = advice.guess)),
        Plan::Halve => (
            msg!("hint-halve-title"),
            msg!("fib-hint-halve", count = counts.all()),
        ),
        Plan::Middle if counts.fitting == 1 => {
            (msg!("fib-hint-test-title"), msg!("fib-hint-one-bright"))
        }
        Plan::Middle if counts.fitting == counts.all() => {
            (msg!("hint-halve-title"), msg!("fib-hint-first"))
        }
        Plan::Middle => weigh(msg!("fib-hint-middle")),
        Plan::Lower => weigh(msg!("fib-hint-lower", number = bright(-1))),
        Plan::Higher => weigh(msg!("fib-hint-higher", number = bright(1))),
        Plan::Doubt => (msg!("fib-hint-test-title"), msg!("fib-hint-doubt")),
    }
}

/// What the best guess promises.
pub fn why_best(round: &Round, advice: Advice) -> Message {
    match advice.needs {
        1 => msg!("fib-best-wins"),
        needs if needs <= round.guesses_left() => msg!("fib-best-safe", guesses = needs),
        _ => msg!("fib-best-unsafe"),
    }
}

pub fn verdict(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Best => msg!("verdict-best"),
        Verdict::Good => msg!("verdict-good"),
        Verdict::Weak => msg!("verdict-weak"),
    }
}

/// Why the guess at `index` was not the best. For one that the lesson teaches, that is a tip.
pub fn flaw(round: &Round, index: usize, judged: &Judged) -> Option<Message> {
    let (guess, best) = (round.turns()[index].guess, judged.best);
    if judged.needs <= best.needs {
        return None;
    }
    let why = msg!(
        "fib-review-why",
        guess = guess,
        needs = judged.needs,
        left = judged.left,
        best = best.guess,
        fewer = best.needs
    );
    Some(match is_taught(round, index) {
        true => sentences(msg!("fib-taught", guess = guess), [msg!("tip", tip = why)]),
        false => why,
    })
}

/// The index of the guess that mattered: the last to lose a certain win, or else the first weak one.
pub fn turning(judged: &[Judged]) -> Option<usize> {
    let weak = || judged.iter().position(|it| it.verdict() == Verdict::Weak);
    judged
        .iter()
        .rposition(Judged::lost_certainty)
        .or_else(weak)
}

/// What Review opens with.
pub fn opening(round: &Round, judged: &[Judged]) -> Message {
    let named = turning(judged).map(|index| (judged[index], index + 1, round.turns()[index].guess));
    match (named, judged.first()) {
        (_, None) => msg!("review-no-guesses"),
        (Some((step, number, guess)), _) if step.lost_certainty() => {
            msg!("fib-review-lost", number = number, guess = guess)
        }
        (_, Some(first)) if !first.was_safe() => msg!("fib-review-never"),
        (Some((_, number, guess)), _) => msg!("fib-review-risked", number = number, guess = guess),
        (None, _) => msg!("fib-review-safe"),
    }
}

/// The one sentence of a win, which says why there are not more stars.
pub fn sentence(played: &FibPlayed, judged: &[Judged]) -> Option<Message> {
    let round = &played.round;
    Some(match (round.status(), turning(judged)) {
        (Status::Lost | Status::GaveUp, _) => return None,
        _ if stars::is_luck(judged.len()) => msg!("win-lucky"),
        _ if played.hinted => msg!("win-hinted"),
        (_, Some(index)) => msg!(
            "win-tip",
            guess = round.turns()[index].guess,
            best = judged[index].best.guess
        ),
        _ if judged.iter().any(|it| it.verdict() == Verdict::Good) => msg!("win-sharp"),
        _ => msg!("win-flawless"),
    })
}

/// The items of a shared result's first line, and its answers as pictures.
pub fn shared(game: &OneFib) -> (Vec<Message>, String) {
    let (name, round) = (msg!("game-fib"), game.round());
    let guesses = round.turns().len();
    let outcome = match round.status() {
        Status::Won if game.is_trick() => {
            msg!("share-computer-found", game = name, guesses = guesses)
        }
        Status::Won => msg!("share-found", game = name, guesses = guesses),
        _ => msg!("share-not-found", game = name, guesses = guesses),
    };
    // Whoever opens a seed gets the same fib, so it is not given away.
    let fib = game
        .shown_fib()
        .filter(|_| !matches!(game.link().source, Source::Seed(_)));
    let symbol = |index: usize| match round.turns()[index].answer {
        _ if fib == Some(index) => '🤥',
        Answer::Low => '🔼',
        Answer::High => '🔽',
        _ => '🎯',
    };
    (
        [vec![msg!("brand"), outcome], marks(game)].concat(),
        (0..guesses).map(symbol).collect(),
    )
}
