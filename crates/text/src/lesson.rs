//! What a lesson says: its point, what it asks, what was found, and why a choice is wrong.

use hunch_formats::Note;
use hunch_rules::{Answer, Board, Position, Turn, Value};
use hunch_session::lesson::{
    Aim, Ask, Choice, Lesson, Method, Point, Progress, Slip, Stage, has_digit, right_digits,
};
use hunch_session::{Look, Objection};

use crate::reasons::facts::{self, number};
use crate::reasons::symbols::digit;
use crate::{Argument, Message, all_of, msg, names, refusal, sentences};

/// What is said before the question.
pub fn lead(lesson: &Lesson) -> Message {
    let question = lesson.question();
    match (question.ask, opening(lesson)) {
        _ if aim(lesson) == Some(Aim::Crowd) => msg!("point-crowd"),
        _ if aim(lesson) == Some(Aim::Dim) => point(Point::Caught, lesson),
        (Ask::Play(Method::Open(_)), None) if question.lead == Point::Pairs => {
            point(Point::EveryRow, lesson)
        }
        (Ask::Play(Method::Open(_)), None) => point(Point::Build, lesson),
        _ => point(question.lead, lesson),
    }
}

fn opening(lesson: &Lesson) -> Option<Value> {
    (lesson.question().ask.method()?).opening(lesson.task(), lesson.turns())
}

fn aim(lesson: &Lesson) -> Option<Aim> {
    // Once the secret is found, the last guess's aim stays on show.
    let found = usize::from(lesson.progress() != Progress::Asking);
    let turns = &lesson.turns()[..lesson.turns().len().saturating_sub(found)];
    (lesson.question().ask.method()?).aim(lesson.task(), turns)
}

fn point(point: Point, lesson: &Lesson) -> Message {
    let lit = lesson.asked().lit();
    let unnamed = Value::Number(0);
    let [guess, other] = [lit.first(), lit.last()].map(|turn| turn.map_or(unnamed, |it| it.guess));
    let count = right_digits(&lit[..lit.len().min(1)]);
    let right = || msg!("count-right", count = count, number = number(count));
    let (min, max) = ends(lesson);
    match point {
        Point::Peek => msg!("point-peek"),
        Point::TooLow => msg!("point-too-low", guess = guess),
        Point::TooHigh => msg!("point-too-high", guess = guess),
        Point::Bright => msg!("point-bright"),
        Point::Unlucky => msg!("point-unlucky"),
        Point::Halves => msg!("point-halves"),
        Point::Middle => msg!("point-middle"),
        Point::Adversary => msg!("point-adversary"),
        Point::AddEnds if min == max => msg!("point-bright"),
        // It stays on one line, and reads from the left in every script.
        Point::AddEnds => msg!(
            "point-add-ends",
            sum = format!("\u{2066}({min}\u{a0}+\u{a0}{max})\u{a0}÷\u{a0}2\u{2069}")
        ),
        Point::EitherMiddle => msg!("point-either-middle"),
        Point::Line => msg!("point-line"),
        Point::TenHalvings => msg!("point-ten-halvings"),
        Point::SameHundreds => msg!("point-same-hundreds", min = min % 100, max = max % 100),
        Point::Bull => msg!("point-bull"),
        Point::Cow => msg!("point-cow"),
        Point::Counts => msg!("point-counts"),
        Point::NeverWhich => msg!("point-never-which"),
        Point::RightDigits => msg!("point-right-digits", guess = guess, right = right()),
        Point::Black => msg!("point-black"),
        Point::White => msg!("point-white"),
        Point::CountedOnce => msg!("point-counted-once"),
        Point::OneColour => msg!("point-one-colour"),
        Point::NothingRight => msg!("point-nothing-right", guess = guess),
        Point::OutMeans => sentences(
            msg!("point-nothing-right", guess = guess),
            [msg!("point-out-means")],
        ),
        Point::TapAgain => msg!("point-tap-again"),
        Point::CrossOut => msg!("point-cross-out"),
        Point::JustEnough => msg!("point-just-enough", guess = guess, right = right()),
        Point::NoRoom => msg!("point-no-room", guess = guess, right = right()),
        Point::NoCows => msg!("point-no-cows", guess = guess),
        Point::NoBulls => msg!("point-no-bulls", guess = guess),
        Point::OnePlaceLeft => msg!("point-one-place-left"),
        Point::StayAndMove => msg!("point-stay-and-move"),
        Point::FreePlace => msg!("point-free-place", guess = guess),
        Point::FourLeft => msg!("point-four-left"),
        Point::KnowEnough => msg!("point-know-enough"),
        Point::Alike => msg!("point-alike"),
        Point::Gained => msg!("point-gained", other = other),
        Point::Lost => msg!("point-lost", other = other),
        Point::AddUp => msg!("point-add-up"),
        Point::AllFound => msg!("point-all-found"),
        Point::Missing => msg!("point-missing"),
        Point::Together => msg!("point-together", guess = guess, other = other),
        Point::FivePlaces => msg!("point-five-places"),
        Point::Suppose => msg!(
            "point-suppose",
            fact = clause(lesson.question().suppose.as_slice())
        ),
        Point::StillSupposing => msg!("point-still-supposing"),
        Point::Opposite => msg!("point-opposite"),
        Point::Stuck => msg!("point-stuck"),
        Point::Another => msg!("point-another"),
        Point::Pretend => msg!("point-pretend"),
        Point::SameAnswer => msg!("point-same-answer"),
        Point::EveryRow => msg!("point-every-row"),
        Point::Build => msg!("point-build"),
        Point::NewDigits => msg!("point-new-digits"),
        Point::Stars => msg!("point-stars"),
        Point::Pairs => msg!("point-pairs"),
        Point::TwoJobs => msg!("point-two-jobs"),
        Point::SomeLuck => msg!("point-some-luck"),
        Point::MayFib => msg!("point-may-fib"),
        Point::TwoAgainst => msg!("point-two-against"),
        Point::Dim => msg!("point-dim"),
        Point::Caught => msg!("point-caught"),
        Point::WatchDim => msg!("point-watch-dim"),
    }
}

/// The least and the greatest number left.
fn ends(lesson: &Lesson) -> (i32, i32) {
    let board = lesson.task().board();
    let left = matches!(board, Board::Numbers(_)).then(|| Position::after(board, lesson.turns()));
    match left {
        Some(Position::Numbers(Some(left))) => (left.min(), left.max()),
        _ => (0, 0),
    }
}

/// The one thing to do.
pub fn ask(lesson: &Lesson) -> Message {
    let guess = (lesson.turns().last()).map_or(Value::Number(0), |turn| turn.guess);
    let on_numbers = matches!(lesson.task().board(), Board::Numbers(_));
    match lesson.question().ask {
        Ask::Out if on_numbers => msg!("ask-out-numbers"),
        Ask::Out => msg!("ask-out"),
        Ask::In => msg!("ask-in"),
        Ask::InOrOut(it) => msg!("ask-in-or-out", digit = digit(it)),
        Ask::Place(it) => msg!("ask-place", digit = digit(it)),
        Ask::Barred(it) => msg!("ask-barred", digit = digit(it)),
        Ask::Bulls if lesson.task().stage == Stage::Pegs => msg!("ask-blacks"),
        Ask::Cows if lesson.task().stage == Stage::Pegs => msg!("ask-whites"),
        Ask::Bulls => msg!("ask-bulls", guess = guess),
        Ask::Cows => msg!("ask-cows", guess = guess),
        Ask::Score(_) => msg!("ask-score", guess = guess),
        Ask::Fits(_) if on_numbers => msg!("ask-fits-number"),
        Ask::Fits(_) => msg!("ask-fits"),
        Ask::Fewest("") => msg!("ask-middle"),
        Ask::Fewest(_) => msg!("ask-fewest"),
        Ask::Total => msg!("ask-total"),
        Ask::Copies(it) => msg!("ask-copies", digit = digit(it)),
        Ask::Changed => msg!("ask-changed"),
        Ask::Busiest => msg!("ask-busiest"),
        Ask::Broken if on_numbers => msg!("ask-fib"),
        Ask::Broken => msg!("ask-broken"),
        Ask::Unlock => msg!("ask-unlock"),
        Ask::Play(Method::Halve) => msg!("ask-play-middle"),
        Ask::Play(Method::Doubt) => match aim(lesson) {
            Some(Aim::Crowd) => msg!("ask-crowd"),
            Some(Aim::Dim) => msg!("ask-middle-dim"),
            _ => msg!("ask-middle-bright"),
        },
        Ask::Play(_) if on_numbers => msg!("ask-play-number"),
        Ask::Play(_) => match opening(lesson) {
            Some(guess) => msg!("ask-opening", guess = guess),
            None => msg!("ask-play-code"),
        },
    }
}

/// What is said of the last choice while the question is open.
pub fn remark(lesson: &Lesson) -> Option<Message> {
    let (found, all) = (lesson.found().len(), lesson.right().len());
    let more = (found > 0).then(|| msg!("task-more", count = all - found));
    let answer = (lesson.turns().last().copied())
        .filter(|_| matches!(lesson.question().ask, Ask::Play(_)))
        .map(|turn| {
            msg!(
                "found-answer",
                guess = turn.guess,
                answer = names::answer(turn)
            )
        });
    let suggestion = (lesson.suggestion()).map(|guess| msg!("task-try", guess = guess));
    match lesson.slip() {
        Some((_, why)) => Some(sentences(slip(why, lesson), suggestion)),
        None => suggestion.or(more).or(answer),
    }
}

/// The heading over an answered question, and what it showed.
pub fn outcome(lesson: &Lesson) -> Option<(Message, Message)> {
    let heading = match lesson.progress() {
        Progress::Asking => return None,
        Progress::Found => msg!("task-yes"),
        Progress::Shown => msg!("task-shown"),
    };
    let moral = lesson.question().moral.map(|moral| point(moral, lesson));
    Some((heading, sentences(finding(lesson)?, moral)))
}

fn finding(lesson: &Lesson) -> Option<Message> {
    let (asked, right, turns) = (lesson.asked(), lesson.right(), lesson.turns());
    let notes = Vec::from_iter(right.iter().flat_map(|&choice| asked.claim(choice)));
    if !notes.is_empty() {
        return Some(msg!("step-so", facts = clause(&notes)));
    }
    let answered = |turn: &Turn| (turn.guess, names::answer(*turn));
    Some(match (lesson.question().ask, *lesson.found().first()?) {
        (Ask::Play(_) | Ask::Unlock, _) => msg!("found-secret", secret = lesson.task().secret()),
        (Ask::Out, _) => msg!(
            "found-numbers-out",
            numbers = all_of(right.iter().map(name))
        ),
        (Ask::Fewest(_), Choice::Value(guess)) => {
            msg!("found-fewest", guess = guess, count = asked.leaves(guess).0)
        }
        (_, Choice::Value(guess)) if lesson.task().fibs() > 0 => {
            msg!("found-fits-but-one", guess = guess)
        }
        (_, Choice::Value(guess)) => msg!("found-fits", guess = guess),
        (Ask::Changed, _) => {
            let is_old = |choice: &&Choice| matches!(**choice, Choice::Digit(it) if has_digit(&asked.lit()[0], it));
            let (old, new) = (
                right.iter().find(is_old)?,
                right.iter().find(|it| !is_old(it))?,
            );
            msg!("found-swap", old = name(old), new = name(new))
        }
        (_, Choice::Digit(it)) => msg!("found-busiest", digit = digit(it)),
        (_, Choice::Count(count)) => msg!("found-count", count = count),
        (_, Choice::Row(row)) => {
            let (guess, answer) = answered(&turns[row]);
            msg!("found-broken", guess = guess, answer = answer)
        }
        (_, Choice::Place(place)) if right.len() == 1 => {
            asked.tile(place).map(|(it, look)| tile(it, look))?
        }
        _ => {
            let (guess, answer) = answered(turns.last()?);
            msg!("found-answer", guess = guess, answer = answer)
        }
    })
}

fn slip(slip: Slip, lesson: &Lesson) -> Message {
    let (task, turns) = (lesson.task(), lesson.turns());
    let told = |row: usize| (turns[row].guess, names::answer(turns[row]));
    match slip {
        Slip::Tried(guess) => msg!("already-tried", guess = guess),
        Slip::Breaks(number @ Value::Number(_), row) => {
            let (guess, answer) = told(row);
            msg!(
                "slip-ruled-out",
                guess = guess,
                answer = answer,
                number = number
            )
        }
        Slip::Breaks(code, row) => {
            let (guess, told) = told(row);
            let answer = task.board().answer(guess, code);
            let would = names::answer(Turn { guess, answer });
            msg!(
                "slip-breaks",
                code = code,
                guess = guess,
                would = would,
                told = told
            )
        }
        Slip::Possible(number) => msg!("slip-possible", number = number),
        Slip::Leaves(turn, count) => {
            msg!(
                "slip-leaves",
                guess = turn.guess,
                answer = names::answer(turn),
                count = count
            )
        }
        Slip::Clashes(note, row) => {
            let (guess, answer) = told(row);
            msg!(
                "slip-clashes",
                fact = clause(&[note]),
                guess = guess,
                answer = answer
            )
        }
        Slip::Unsure(_, Some(code)) => msg!("slip-example", code = code),
        Slip::Unsure(_, None) => msg!("slip-unsure"),
        Slip::Marked(it) => msg!("slip-marked", digit = digit(it)),
        Slip::Tile(it, look) => tile(it, look),
        Slip::Misscored => match turns.last().map(|turn| (turn.guess, turn.answer)) {
            Some((guess, Answer::Low)) => {
                msg!("slip-smaller", guess = guess, secret = task.secret())
            }
            Some((guess, Answer::High)) => {
                msg!("slip-bigger", guess = guess, secret = task.secret())
            }
            _ => msg!("slip-misscored"),
        },
        Slip::Miscounted => msg!("slip-miscounted"),
        Slip::Shared(it) => msg!("slip-shared", digit = digit(it)),
        Slip::Rare(it) => msg!("slip-rare", digit = digit(it)),
        Slip::Unlit(it) => msg!("slip-unlit", digit = digit(it)),
        Slip::Out(number) => msg!("fib-out", guess = number),
        Slip::Astray(guess) if aim(lesson) == Some(Aim::Crowd) => {
            msg!("slip-not-beside", guess = guess)
        }
        Slip::Astray(guess) => msg!("slip-not-middle", guess = guess),
        Slip::Holds(row) if task.fibs() > 0 => {
            let (guess, answer) = told(row);
            msg!(
                "slip-true",
                guess = guess,
                answer = answer,
                secret = task.secret()
            )
        }
        Slip::Holds(row) => {
            let (guess, answer) = told(row);
            msg!("slip-holds", guess = guess, answer = answer)
        }
        Slip::Opening(guess) => msg!("slip-opening", guess = guess),
        Slip::NoSecret(guess, error) => refusal::objection(Objection::NoSecret(guess, error)),
    }
}

fn tile(it: u8, look: Look) -> Message {
    match look {
        Look::Here => msg!("example-bull", digit = digit(it)),
        Look::Elsewhere => msg!("example-cow", digit = digit(it)),
        _ => msg!("slip-absent", digit = digit(it)),
    }
}

/// What stands on the button for `choice`, unless that is a place or a row of the board.
pub fn name(choice: &Choice) -> Argument {
    match *choice {
        Choice::Value(value) => value.into(),
        Choice::Digit(it) => digit(it),
        Choice::Count(count) => count.into(),
        Choice::Place(place) => msg!("notes-place", place = place + 1).into(),
        Choice::Row(row) => (row + 1).into(),
        Choice::Answer(answer) => {
            let guess = Value::Number(0);
            names::answer(Turn { guess, answer }).into()
        }
        Choice::Note(Note::In(_)) => msg!("task-in").into(),
        Choice::Note(_) => msg!("task-out").into(),
    }
}

/// `7 and 3 are out`.
fn clause(notes: &[Note]) -> Argument {
    facts::all(notes).unwrap_or("".into())
}
