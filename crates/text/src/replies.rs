//! What is said of a reply, to a friend or to a teacher.

use hunch_formats::together::{Attempt, Name, Outcome, Score};
use hunch_rules::Board;
use hunch_session::together::device::HandInRefusal;
use hunch_session::together::{ClassTable, Column, Intake};

use crate::{Argument, Message, links, msg, names};

/// More damaged links than this are only counted.
const LISTED_FAULTS: usize = 5;

pub fn friend(name: &Name) -> Argument {
    match name.is_empty() {
        true => msg!("reply-friend").into(),
        false => name.as_str().into(),
    }
}

pub fn result(attempt: &Attempt) -> Message {
    match attempt.found() {
        true => msg!("reply-found", guesses = attempt.guesses()),
        false => msg!("reply-not-found"),
    }
}

pub fn marks(hinted: bool, replayed: bool) -> Vec<Message> {
    let marks = [
        hinted.then(|| msg!("mark-hinted")),
        replayed.then(|| msg!("mark-second-try")),
    ];
    marks.into_iter().flatten().collect()
}

/// How the player did against the friend of this name, where that can be told.
pub fn verdict(outcome: Option<Outcome>, name: &Name) -> Message {
    match outcome {
        None => msg!("reply-played", name = friend(name)),
        Some(Outcome::Won) => msg!("reply-you-did-better"),
        Some(Outcome::Lost) => msg!("reply-they-did-better", name = friend(name)),
        Some(Outcome::Drawn) => msg!("reply-level"),
    }
}

/// The player's score, once a round has ended.
pub fn score(score: Score) -> Option<Message> {
    let Score { won, lost, drawn } = score;
    (score.played() > 0).then(|| msg!("reply-score", won = won, lost = lost, drawn = drawn))
}

pub fn name_too_long() -> Message {
    msg!("reply-name-too-long", limit = Name::MAX_CHARS)
}

pub fn hand_in_refusal(refusal: &HandInRefusal) -> Message {
    match refusal {
        HandInRefusal::Unfinished => msg!("out-of-turn"),
        HandInRefusal::Namesake(name) => msg!("hand-in-namesake", name = name.as_str()),
        HandInRefusal::Nameless => msg!("hand-in-nameless"),
        HandInRefusal::NameTooLong => name_too_long(),
    }
}

/// What the teacher has called the class, or else its game and what set its secrets.
pub fn class_name(table: &ClassTable) -> Message {
    let (name, game) = (table.name(), names::game(table.class().link().setup.mode));
    match name.is_empty() {
        true => msg!("results-unnamed", game = game, tag = table.tag()),
        false => msg!("results-named", name = name.as_str()),
    }
}

/// What a good guess is on `board`: as a column's heading, and in full.
pub fn method(board: Board) -> [Message; 2] {
    match board {
        Board::Numbers(_) => [msg!("results-middle"), msg!("results-middle-chart")],
        Board::Codes(_) => [msg!("results-fitting"), msg!("results-fitting-chart")],
    }
}

pub fn column(column: Column, board: Board) -> Message {
    let [method, _] = method(board);
    match column {
        Column::Name => msg!("results-name"),
        Column::Found => msg!("results-found"),
        Column::Guesses => msg!("results-guesses"),
        Column::FoundIn(number) => msg!("results-round-found", number = number),
        Column::GuessesIn(number) => msg!("results-round-guesses", number = number),
        Column::Hinted => msg!("mark-hinted"),
        Column::Replayed => msg!("mark-second-try"),
        Column::Counted => msg!("results-counted"),
        Column::Method => msg!("results-method", method = method),
        Column::MethodIn(number) => msg!("results-round-method", number = number, method = method),
    }
}

/// What was taken in, unless nothing was.
pub fn taken(intake: &Intake) -> Option<Message> {
    let (added, known) = (intake.added.len(), intake.known);
    (added + known > 0).then(|| msg!("results-taken", added = added, known = known))
}

/// What was left out, and why.
pub fn left_out(intake: &Intake) -> Vec<Message> {
    if *intake == Intake::default() {
        return vec![msg!("results-no-reply")];
    }
    let listed = intake.unread.iter().take(LISTED_FAULTS);
    let listed =
        listed.map(|(line, why)| msg!("results-unread", line = *line, why = links::problem(why)));
    let (more, full, friends) = (
        intake.unread.len().saturating_sub(LISTED_FAULTS),
        intake.turned_away,
        intake.for_a_friend,
    );
    let counted = [
        (more > 0).then(|| msg!("results-more-unread", links = more)),
        (full > 0).then(|| {
            msg!(
                "results-turned-away",
                limit = ClassTable::MAX_REPLIES,
                replies = full
            )
        }),
        (friends > 0).then(|| msg!("results-for-a-friend", replies = friends)),
    ];
    listed.chain(counted.into_iter().flatten()).collect()
}
