//! Each guess with the words that answer it, on its own line or on those below.

use std::ops::Range;

use super::Cause;
use super::answer::{self, Notation, essence, has_pair, parts};
use super::guesses::{self, Guess, Spelling, looks_like_colours};
use super::said::Said;
use super::tokens::{Label, Token};
use super::words::{CORRECTIONS, INTRODUCERS};

/// How many lines with words an answer may stand below its guess.
const BELOW: usize = 5;

pub struct Found<'a> {
    pub guess: Guess,
    pub said: Result<Said, Cause>,
    /// What stands before it on its line, back to the answer before.
    pub lead: &'a [Token],
    /// What follows it on its line, up to the next guess.
    pub tail: &'a [Token],
    /// The later lines that its answer stands on.
    pub below: Vec<usize>,
    /// Whether it is the first guess of its line, and whether the last.
    is_first: bool,
    is_last: bool,
}

impl Found<'_> {
    fn is_blank(&self) -> bool {
        self.said == Err(Cause::NoAnswer)
    }

    /// Whether its answer leaves anything unsaid.
    fn is_open(&self) -> bool {
        matches!(self.said, Err(_) | Ok(Said::Score([None, _] | [_, None])))
    }

    fn is_telling(&self) -> bool {
        self.tail.iter().any(Token::is_telling) || self.is_an_answer(&essence(self.lead))
    }

    fn is_an_answer(&self, tokens: &[&Token]) -> bool {
        let read = || answer::read(tokens, self.guess.text.len(), Notation::default());
        tokens.iter().any(|token| token.is_verdict()) && read().is_ok()
    }

    fn word_before(&self) -> Option<&Token> {
        self.lead.iter().rfind(|token| !token.is_number())
    }
}

/// The guesses of a text in digits, or else in colours.
pub fn find(lines: &[Vec<Token>]) -> Vec<Found<'_>> {
    let spelt = |spelling: Spelling| {
        let candidates = answered(lines, guesses::all(lines, spelling));
        answered(lines, sifted(lines, &candidates))
    };
    let (digits, colours) = (spelt(guesses::digits), spelt(guesses::colours));
    let mut rows = if beats(&colours, &digits) {
        colours
    } else {
        digits
    };
    doubt(lines, &mut rows);
    rows
}

/// Whether one reading of a text finds more of a game than another.
pub fn beats(new: &[Found], old: &[Found]) -> bool {
    let is_title = |row: &Found| {
        row.word_before().is_some_and(|word| word.is("mastermind")) && row.tail.is_empty()
    };
    let is_answered = |row: &&Found| row.said.is_ok() && row.guess.has_a_length() && !is_title(row);
    let answers = |rows: &[Found]| rows.iter().filter(is_answered).count();
    match answers(old) {
        0 => 2 * answers(new) + new.len() > old.len(),
        old => answers(new) > old,
    }
}

/// The length of most guesses, of which those with an answer come first.
fn usual_length(rows: &[Found]) -> Option<usize> {
    let mut votes = [(0, 0); 7];
    let lengths = || rows.iter().filter(|row| row.guess.has_a_length());
    for row in lengths() {
        let (answered, all) = &mut votes[row.guess.text.len()];
        (*answered, *all) = (*answered + usize::from(row.said.is_ok()), *all + 1);
    }
    let last_to_first = lengths().rev().map(|row| row.guess.text.len());
    last_to_first.max_by_key(|&length| votes[length])
}

/// Leaves out the numbers of titles, turns and remarks, and echoes.
fn sifted(lines: &[Vec<Token>], all: &[Found]) -> Vec<Guess> {
    let usual = usual_length(all);
    let has_answers = all.iter().any(|row| row.said.is_ok());
    let mut kept = Vec::<&Found>::new();
    for row in all {
        let Guess {
            text, line, tokens, ..
        } = &row.guess;
        let (token, fits) = (&lines[*line][tokens.start], Some(text.len()) == usual);
        let is_in_colours = !token.is_number();
        let shares = |word: &Token| {
            let is_alike = |other: &Found| other.word_before().is_some_and(|w| w.text == word.text);
            (all.iter()).any(|other| other.guess.text != *text && is_alike(other))
        };
        let is_index = !row.is_last
            && row.tail.is_empty()
            && (!fits || text.parse() == Ok(kept.len() + 1) && token.is_index());
        let is_guess = match row.word_before() {
            _ if row.guess.is_unclear || token.is_drawn && row.is_first => true,
            _ if !row.guess.has_a_length() => {
                let fits_bare = |[a, b]: [u8; 2]| a + b <= 6;
                has_pair(&essence(row.tail))
                    || row.below.is_empty()
                        && row.said.as_ref().is_ok_and(|said| match *said {
                            Said::Bare(counts) => fits_bare(counts),
                            _ => true,
                        })
            }
            _ if row.said.is_ok() => true,
            _ if is_index
                || is_in_colours
                    && !(row.is_first
                        && (looks_like_colours(text) || row.is_telling() && has_answers)) =>
            {
                false
            }
            None if row.is_first => fits || !has_answers || row.tail.is_empty() || row.is_telling(),
            _ if token.is_bracketed => false,
            Some(word)
                if word.is(INTRODUCERS) && row.is_first && row.is_last && !row.tail.is_empty() =>
            {
                true
            }
            _ if !fits => has_pair(&essence(row.tail)),
            None => true,
            Some(word) => {
                let is_announced =
                    token.gap.contains(':') && (!row.tail.is_empty() || !row.below.is_empty());
                word.is(INTRODUCERS)
                    || is_announced
                    || row.is_telling()
                    || row.is_first && shares(word)
            }
        };
        if is_guess {
            kept.push(row);
        }
    }
    let is_echo = |at: usize| {
        let is_same = |other: &&Found| other.guess.text == kept[at].guess.text;
        let is_answered = kept
            .iter()
            .any(|other| is_same(other) && other.said.is_ok());
        let is_idle = kept[at].said.is_err() && !kept[at].is_telling();
        is_idle && (is_answered || kept[at].is_blank() && kept.get(at + 1).is_some_and(is_same))
    };
    let once = (0..kept.len()).filter(|&at| !is_echo(at));
    once.map(|at| kept[at].guess.clone()).collect()
}

fn answered(lines: &[Vec<Token>], guesses: Vec<Guess>) -> Vec<Found<'_>> {
    let mut rows = Vec::<Found>::new();
    let mut reaches = Vec::<Range<usize>>::new();
    for (at, guess) in guesses.iter().enumerate() {
        let (tokens, next) = (&lines[guess.line], guesses.get(at + 1));
        let before = guesses[..at]
            .last()
            .filter(|other| other.line == guess.line);
        let after = next.filter(|other| other.line == guess.line);
        let end = after.map_or(tokens.len(), |next| next.tokens.start);
        reaches.push(guess.line + 1..next.map_or(lines.len(), |next| next.line));
        rows.push(Found {
            guess: guess.clone(),
            said: Err(Cause::NoAnswer),
            lead: &tokens[before.map_or(0, |other| other.answer_end)..guess.tokens.start],
            tail: &tokens[guess.tokens.end..end],
            below: Vec::new(),
            is_first: before.is_none(),
            is_last: after.is_none(),
        });
    }
    let below = reaches
        .iter()
        .cloned()
        .flatten()
        .map(|line| &lines[line][..]);
    let notation = notation(rows.iter().map(|row| row.tail).chain(below));
    let mut turn = None;
    for (row, reach) in rows.iter_mut().zip(reaches) {
        if row.is_first {
            turn = row.lead.last().and_then(|index| index.text.parse().ok());
        }
        turn = turn.and_then(|turn: u8| turn.checked_add(1));
        read(row, turn, lines, reach, notation);
    }
    rows
}

fn notation<'a>(answers: impl Iterator<Item = &'a [Token]>) -> Notation {
    let (mut letters, mut is_signed) = (Vec::new(), false);
    for tokens in answers.map(essence) {
        let words = parts(&tokens).0.into_iter().filter_map(|part| part.word);
        letters.extend(
            words
                .filter(|word| word.text.len() == 1)
                .filter_map(Token::label),
        );
        is_signed |= tokens.iter().any(|t| t.is_number() && t.gap.ends_with('+'));
    }
    let b = Label::of_b(&letters);
    Notation { b, is_signed }
}

/// `next_turn` is the number that the next guess has, if this line's guesses are numbered.
fn read(
    row: &mut Found,
    next_turn: Option<u8>,
    lines: &[Vec<Token>],
    reach: Range<usize>,
    notation: Notation,
) {
    let Guess {
        line, tokens, text, ..
    } = &row.guess;
    let (line, read) = (&lines[*line], |said: &[&Token]| {
        answer::read(said, text.len(), notation)
    });
    let mut said = essence(row.tail);
    row.said = read(&said);
    // In `1. 1234 -1 2. 5678`, the 2 is the next guess's.
    if let (Some((index, rest)), Some(last), false) =
        (said.split_last(), row.tail.last(), row.is_last)
        && index.span == last.span
        && (next_turn.is_some() && index.text.parse().ok() == next_turn
            || index.is_index() && row.said.is_err())
        && let Ok(without) = read(rest)
    {
        row.said = Ok(without);
    }
    for next in reach.filter(|&next| !lines[next].is_empty()).take(BELOW) {
        let more = essence(&lines[next]);
        let has_begun = said.iter().any(|token| token.is_telling());

        match more.iter().any(|token| token.is_telling()) {
            true if row.said.is_ok()
                && has_pair(&more)
                && more.iter().any(|t| t.is(CORRECTIONS)) =>
            {
                row.said = Err(Cause::Twice);
                row.below.push(next);
                break;
            }
            _ if !row.is_open() => break,
            false if has_begun => break,
            false => continue,
            true => {}
        }
        let longer = [&said[..], &more].concat();
        let reading = read(&longer);
        let is_an_answer = has_pair(&more) && more.iter().any(|token| token.is_number());
        if row.said.is_ok() && reading.is_err() && !is_an_answer {
            break;
        }
        (said, row.said) = (longer, reading);
        row.below.push(next);
    }
    // `2+ cows` and `<2 cows` are limits.
    let is_limit = |two: &&[&Token]| {
        let has_sign = two[0].gap.ends_with(['<', '≤', '≥'])
            || two[0].gap.ends_with(" >")
            || two[1].gap == "+ ";
        has_sign && two[0].is_number() && !two[0].is_bracketed && two[1].label().is_some()
    };
    if let Some(limit) = said.windows(2).take(3).find(is_limit) {
        row.said = Err(Cause::Unknown(limit[0].text.clone()));
    }
    if let (true, Some(pegs)) = (
        row.is_blank(),
        answer::pegs(&line[tokens.end - 1].trail, text.len()),
    ) {
        row.said = Ok(pegs);
    }
}

/// Takes back the answers that the rows as a whole put in doubt.
fn doubt(lines: &[Vec<Token>], rows: &mut [Found]) {
    let Some(first) = rows.first() else { return };
    let above = lines[..first.guess.line].iter().map(|line| &line[..]);
    let above = above
        .chain([first.lead])
        .map(essence)
        .rfind(|tokens| tokens.iter().any(|t| t.is_verdict()));

    let answers_lead = above.is_some_and(|tokens| first.is_an_answer(&tokens))
        && rows.last().is_some_and(|last| last.said.is_err());
    // `1 4 7 2 1 1`, `2 1 5 9 0 1`, and so on. A player who tries 1234 and 2345 counts in two places.
    let counts_up = |place: usize| {
        let digit = |row: &Found| {
            row.guess
                .text
                .as_bytes()
                .get(place)
                .map(|b| usize::from(b - b'0'))
        };
        (rows.iter().take(9).zip(1 + place..))
            .all(|(row, n)| row.guess.tokens.len() > 3 && digit(row) == Some(n))
    };
    let is_numbered = rows.len() >= 3
        && rows.iter().all(|row| row.lead.is_empty())
        && counts_up(0)
        && !counts_up(1);
    // Beside `1C 2M`, the C of `2C` need not be for cows.
    let letter = |row: &Found, is_known: bool| {
        let is_letter = |t: &&Token| t.text.len() == 1 && !t.is_number() && t.gap.is_empty();
        let mut letters = row.tail.iter().filter(is_letter);
        letters
            .find(|t| t.label().is_some() == is_known)
            .map(|t| t.text.clone())
    };
    let has_strange_letter = rows
        .iter()
        .any(|row| row.said.is_err() && letter(row, false).is_some());
    let mut follows_a_blank = false;
    for row in rows {
        let (is_blank, is_below) = (row.is_blank(), !row.is_telling() && !row.below.is_empty());
        if is_below && follows_a_blank || answers_lead && (is_below || !row.is_last) {
            row.said = Err(Cause::NoAnswer);
        } else if row.guess.is_unclear {
            row.said = Err(Cause::Unknown(
                lines[row.guess.line][row.guess.tokens.end].text.clone(),
            ));
        } else if is_numbered {
            row.said = Err(Cause::UnclearGuess);
        } else if has_strange_letter
            && row.is_open()
            && let Some(letter) = letter(row, true)
        {
            row.said = Err(Cause::Unknown(letter));
        }
        follows_a_blank = is_blank;
    }
}
