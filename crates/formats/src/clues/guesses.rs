//! Everything in a text that is written like a guess. `rows` decides which of them are.

use std::ops::Range;

use hunch_rules::Shape;

use super::answer::{essence, parts};
use super::tokens::Token;
use super::words::{
    ALPHABETS, COLOURS, FILLERS, GLUE, INTRODUCERS, JOINERS, RESULTS, TITLE_WORDS, UNITS,
};

const SHORTEST: usize = *Shape::LENGTHS.start() as usize;
/// No answer's numbers stand further from their guess than this many tokens.
const REACH: usize = 12;

#[derive(Clone)]
pub struct Guess {
    /// Counted from 0.
    pub line: usize,
    pub tokens: Range<usize>,
    /// Digits, or capitals.
    pub text: String,
    /// The token after the numbers that follow it.
    pub answer_end: usize,
    /// Its digits stand apart, and may have run into an answer or another guess.
    pub is_unclear: bool,
}

impl Guess {
    pub fn has_a_length(&self) -> bool {
        is_a_length(self.text.len())
    }
}

fn is_a_length(length: usize) -> bool {
    u8::try_from(length).is_ok_and(|length| Shape::LENGTHS.contains(&length))
}

/// Where a guess may start.
pub struct Place<'a> {
    before: &'a [Token],
    rest: &'a [Token],
    next_line: &'a [Token],
    /// The length of the last guess that had an answer.
    usual: Option<usize>,
}

/// One way to write guesses. It gives the guess at a place, and how many tokens that takes.
pub type Spelling = fn(&Place) -> Option<(String, usize)>;

pub fn all(lines: &[Vec<Token>], spelling: Spelling) -> Vec<Guess> {
    let (mut guesses, mut usual) = (Vec::new(), None);
    for (line, tokens) in lines.iter().enumerate() {
        let mut at = 0;
        while at < tokens.len() {
            let (before, rest) = tokens.split_at(at);
            let next_line = lines.get(line + 1).map_or(&[][..], |next| next);
            let Some((text, taken)) = spelling(&Place {
                before,
                rest,
                next_line,
                usual,
            }) else {
                at += 1;
                continue;
            };
            let span = at..at + taken;
            let tail = near(&rest[taken..]);
            let last = parts(&essence(tail)).0.last().map(|part| part.end.span.end);
            at = span.end + tail.iter().take_while(|t| Some(t.span.end) <= last).count();
            usual = last.map(|_| text.len()).or(usual);
            guesses.push(Guess {
                line,
                tokens: span,
                text,
                answer_end: at,
                is_unclear: false,
            });
        }
        let first = guesses.partition_point(|guess| guess.line < line);
        doubt(&mut guesses[first..], tokens);
    }
    // The likes of `user1234` and `Puzzle #1234` are guesses only where nothing else is.
    let is_a_name = |guess: &Guess| match &lines[guess.line][..=guess.tokens.start] {
        [.., word, number] if matches!(number.gap.trim(), "#") || number.gap.is_empty() => {
            let is_word = word.text.len() > 1 && word.text.bytes().all(|b| b.is_ascii_lowercase());
            is_word && !word.is(INTRODUCERS) && word.label().is_none()
        }
        _ => false,
    };
    if !guesses.iter().all(is_a_name) {
        guesses.retain(|guess| !is_a_name(guess));
    }
    guesses
}

/// Marks the spread guesses of a line if they differ in length, if an answer may have taken the
/// first digit of one, or if one may end in `2-0`.
fn doubt(guesses: &mut [Guess], line: &[Token]) {
    let is_spread = |guess: &&mut Guess| {
        guess.tokens.len() > 1
            && line[guess.tokens.start].is_number()
            && guess.answer_end > guess.tokens.end
    };
    let spread: Vec<_> = guesses.iter_mut().filter(is_spread).collect();
    let is_at_odds = |a: &Guess, b: &Guess| {
        let gap = |at: usize| &line[at].gap;
        let Range { start, end } = b.tokens;
        let is_cut_out =
            a.answer_end == start && gap(start) == gap(start + 1) && gap(end) == gap(start);
        a.text.len() != b.text.len()
            || is_cut_out && gap(start - 1).len() > 1 && gap(start - 1).contains([',', ';'])
    };
    let differ = spread.windows(2).any(|two| is_at_odds(two[0], two[1]));
    let is_alone = spread.len() == 1;
    for guess in spread {
        let answer = &line[guess.tokens.end - 1..guess.answer_end];
        let may_be_pair = matches!(answer, [last, zero] if zero.text == "0" && is_pair(last, zero, guess.text.len()));
        guess.is_unclear = differ || may_be_pair && is_alone;
    }
}

/// Whether the last of a `run` of digits and the next can be an answer, as in `1 2 3 4 2/0`.
fn is_pair(last: &Token, next: &Token, run: usize) -> bool {
    let right = last
        .count()
        .zip(next.count())
        .map(|(a, b)| usize::from(a + b));
    let is_joined = last.gap == " " && matches!(&*next.gap, "/" | "," | "-");
    is_joined && run > SHORTEST && right.is_some_and(|right| right < run)
}

/// As many of the tokens after a guess as can hold the numbers of its answer.
fn near(tokens: &[Token]) -> &[Token] {
    let own = tokens.iter().take(REACH).take_while(|t| !t.is(INTRODUCERS));
    &tokens[..own.count()]
}

/// `1234` or `1 2 3 4`. One that is too short or too long is kept if it is spread out, or starts a line.
pub fn digits(place: &Place) -> Option<(String, usize)> {
    let taken = match place.rest[0].digits() {
        0 => return None,
        1 if place.rest[0].gap.ends_with('#') => return None,
        1 => spread(place)?,
        _ => 1,
    };
    let (tokens, after) = place.rest.split_at(taken);
    let text: String = tokens.iter().map(|token| &*token.text).collect();
    let is_mistyped = place.before.is_empty() && !after.iter().any(|t| is_a_length(t.digits()));
    let is_numbering = text.len() < SHORTEST && alike(after, |t| t.digits() == 1) >= SHORTEST;
    let is_amount = after.first().is_some_and(|next| next.is(UNITS));
    let is_guess = is_a_length(text.len()) || taken > SHORTEST || is_mistyped && !is_numbering;
    (is_guess && !is_amount).then_some((text, taken))
}

/// How many of the first tokens are of one kind, with the same gap between each two.
fn alike(tokens: &[Token], is_kind: impl Fn(&Token) -> bool) -> usize {
    let fits =
        |&(at, token): &(usize, &Token)| is_kind(token) && (at == 0 || token.gap == tokens[1].gap);
    tokens.iter().enumerate().take_while(fits).count()
}

/// The length of a guess whose digits stand apart. Its answer may go on in the same way.
fn spread(place: &Place) -> Option<usize> {
    let run = Some(alike(place.rest, |t| t.digits() == 1)).filter(|&run| run >= SHORTEST)?;
    // In `1. 4 7 2 0 1 2. 1 5 9`, the last 2 is the next guess's.
    let last = &place.rest[run - 1];
    let is_next_turn = |turn: &Token| {
        turn.is_index() && turn.trail == last.trail && turn.count().map(|n| n + 1) == last.count()
    };
    let goes_on = run > SHORTEST && alike(&place.rest[run..], |t| t.digits() == 1) >= SHORTEST;
    let run = run - usize::from(goes_on && place.before.last().is_some_and(is_next_turn));
    let after = essence(near(&place.rest[run..]));
    let is_counted = |word: &Token| {
        let is_next = word.gap.is_empty() || word.sense().is_some() || word.is(GLUE);
        is_next && word.gap.trim().is_empty() && word.text.is_ascii() && !word.is("all")
    };
    let has_usual = |answer_digits| place.usual == Some(run - answer_digits);
    let is_next_row = |at: usize| {
        let at = at + usize::from(place.rest.get(at).is_some_and(Token::is_index));
        let next = place.rest.get(at..).unwrap_or_default();
        let length = alike(next, |t| t.digits() == 1);
        let has_turn = length > run && next[run].is_index();
        length == run + usize::from(has_turn) && next[1].gap == place.rest[1].gap
    };
    let is_whole_row = run >= SHORTEST + 2 && !has_usual(0) && is_next_row(run);
    let is_lone = after
        .get(1)
        .is_none_or(|t| t.gap.contains(';') || is_next_row(run + 1));
    let answer_digits = match after.first() {
        Some(next)
            if next.gap.contains(' ') && (is_whole_row || has_usual(2) && next.is_number()) =>
        {
            2
        }
        Some(next)
            if is_lone
                && next.gap != "-"
                && !has_usual(0)
                && is_pair(&place.rest[run - 1], next, run) =>
        {
            1
        }
        Some(word) if word.label().is_some() => usize::from(!labels_lead(&after)),
        Some(next) if next.count().is_some() => 0,
        Some(word) if is_counted(word) && !has_usual(2) => usize::from(run > SHORTEST),
        _ if has_usual(0) => 0,
        _ if has_usual(1) => 1,
        _ if has_usual(2) => 2,
        Some(word) if !word.is_number() && is_a_length(run) => 0,
        None if is_only_an_answer(place.next_line) => 0,
        _ if run >= SHORTEST + 2 => 2,
        _ => 0,
    };
    Some(run - answer_digits)
}

/// Whether an answer is written `Bs = 2`, and is not the rest of `2 bulls`.
fn labels_lead(answer: &[&Token]) -> bool {
    let (label, (parts, remark)) = (answer[0], parts(answer));
    let is_whole = match remark.first() {
        Some(next) if parts.len() == 1 && next.label().is_some() => false,
        Some(next) => next.is_number() || label.gap != " " || label.trail != " ",
        None => true,
    };
    let mut labels = parts.iter().filter_map(|part| part.word);
    let leans_back = label.gap.is_empty() && labels.any(|label| !label.trail.is_empty());
    !parts.is_empty() && is_whole && !leans_back
}

fn is_only_an_answer(line: &[Token]) -> bool {
    let has_guess =
        |at: usize| line[at].digits().max(alike(&line[at..], Token::is_number)) >= SHORTEST;
    line.iter().any(Token::is_verdict) && !(0..line.len()).any(has_guess)
}

/// `RRGB`, `R R G B` or `red red green blue`.
pub fn colours(place: &Place) -> Option<(String, usize)> {
    let is_word = |token: &Token| token.text.bytes().all(|b| b.is_ascii_lowercase());
    let letter = |token: &Token| match COLOURS.iter().find(|colour| token.is(colour.1)) {
        Some(colour) => Some(colour.0),
        None => token.text.parse().ok().filter(|_| is_word(token)),
    };
    let (first, run) = (&place.rest[0], alike(place.rest, |t| letter(t).is_some()));
    let (text, taken): (String, _) = match run {
        SHORTEST.. => (place.rest[..run].iter().filter_map(letter).collect(), run),
        _ if first.is_drawn && first.text.len() > 1 => {
            return Some((first.text.to_ascii_uppercase(), 1));
        }
        _ if first.is_telling() || !is_word(first) => return None,
        _ => (first.text.clone(), 1),
    };
    let text = text.to_ascii_uppercase();
    let is_known = [INTRODUCERS, FILLERS, RESULTS, JOINERS, GLUE, TITLE_WORDS]
        .iter()
        .any(|w| first.is(w));
    let is_spelt = first.capitals == text.len() || first.capitals == 0 && looks_like_colours(&text);
    (taken > 1 || is_a_length(text.len()) && is_spelt && !is_known).then_some((text, taken))
}

pub fn looks_like_colours(text: &str) -> bool {
    (ALPHABETS.iter()).any(|alphabet| text.chars().all(|c| alphabet.contains(c)))
}
