//! An answer as counts with labels, signs or pictures, and the remark that may follow it.

use super::said::Said;
use super::tokens::{Label, Token};
use super::words::{FILLERS, GLUE, INTRODUCERS, JOINERS, PICTURES, RESULTS};
use super::{Cause, padlock};

const QUOTED: usize = 20;

/// What the whole text says about how to read an answer.
#[derive(Clone, Copy, Default)]
pub struct Notation {
    pub b: Option<Label>,
    /// Bulls are written `+2` somewhere, so `-2` is cows.
    pub is_signed: bool,
}

/// One number of an answer.
pub struct Part<'a> {
    number: &'a Token,
    count: u8,
    pub word: Option<&'a Token>,
    /// Whichever of the two comes last.
    pub end: &'a Token,
}

/// The tokens without fillers, and without the likes of `Guess 2:`.
pub fn essence(tokens: &[Token]) -> Vec<&Token> {
    let is_noise = |at: usize| {
        let token = &tokens[at];
        let is_introduced =
            at > 0 && tokens[at - 1].is(INTRODUCERS) && matches!(token.gap.trim(), "" | "#");
        let counts_nothing = token.is_index() || !tokens.get(at + 1).is_some_and(Token::is_telling);
        token.is(FILLERS)
            || token.is(RESULTS)
            || token.is(INTRODUCERS)
            || token.is(JOINERS) && !token.gap.is_empty()
            || token.is_number() && is_introduced && counts_nothing
    };
    let kept = (0..tokens.len()).filter(|&at| !is_noise(at));
    kept.map(|at| &tokens[at]).collect()
}

/// The one or two numbers that `tokens` start with, and the tokens after them.
pub fn parts<'a, 'b>(mut tokens: &'b [&'a Token]) -> (Vec<Part<'a>>, &'b [&'a Token]) {
    let mut parts = Vec::<Part>::new();
    while parts.len() < 2 {
        let (number, word, taken) = match *tokens {
            [number, word, ..] if word.label().is_some() => (number, Some(word), 2),
            [word, number, ..] if word.label().is_some() && !number.gap.contains(';') => {
                (number, Some(word), 2)
            }
            [number, ..] if parts.iter().all(|part| part.word.is_none()) => (number, None, 1),
            _ => break,
        };
        let Some(count) = number.count() else { break };
        parts.push(Part {
            number,
            count,
            word,
            end: tokens[taken - 1],
        });
        tokens = &tokens[taken..];
    }
    (parts, tokens)
}

/// Whether a count stands beside a label anywhere.
pub fn has_pair(tokens: &[&Token]) -> bool {
    let is_pair = |a: &Token, b: &Token| a.count().is_some() && b.label().is_some();
    (tokens.windows(2)).any(|two| is_pair(two[0], two[1]) || is_pair(two[1], two[0]))
}

/// Reads the [`essence`] of the answer to a guess of `length` places.
pub fn read(tokens: &[&Token], length: usize, notation: Notation) -> Result<Said, Cause> {
    counted(tokens, notation).or_else(|cause| padlock::read(tokens, length).ok_or(cause))
}

fn counted(tokens: &[&Token], notation: Notation) -> Result<Said, Cause> {
    let starts = |at: &usize| !parts(&tokens[*at..]).0.is_empty();
    let Some(start) = (0..tokens.len()).find(starts) else {
        return Err(tokens.first().map_or(Cause::NoAnswer, unknown));
    };
    let (lead, (parts, remark)) = (&tokens[..start], parts(&tokens[start..]));
    let labels = labels(&parts, notation);
    let named = labels.iter().flatten().count();
    let (is_worded, last) = (parts[0].word.is_some(), parts[parts.len() - 1].end);
    let is_prompt = is_worded && (named == 2 || tokens[start].gap.contains(':'));
    let before = (lead.iter()).find(|t| !is_prompt || t.label().is_some() && t.text != "a");
    // The less an answer says for itself, the less a remark may add.
    let verdict = remark.iter().find(|token| token.is_verdict());
    let mut open = remark.iter().filter(|token| !token.is_bracketed);
    let after = match (parts.len(), named) {
        (2, 2) if has_pair(remark) => return Err(Cause::Twice),
        (2, 2) => None,
        (2, 0) if last.is_number() => {
            let goes_on = |t: &&&Token| t.count().is_some() || t.gap.is_empty() || t.is(GLUE);
            let is_aside = |t: &&&Token| t.gap.contains('(') && remark.len() > 1;
            let more = remark
                .first()
                .filter(|t| !is_aside(t) && (t.is_number() || goes_on(t)));
            more.or(verdict)
        }
        (1, 1) if is_worded && !last.trail.trim().is_empty() => {
            verdict.or(open.find(|t| t.is_number() || t.count().is_some() || !t.text.is_ascii()))
        }
        (1, _) => verdict.or(open.next()),
        _ => remark.first(),
    };
    match before.or(after) {
        Some(stray) => Err(unknown(stray)),
        None => score(&parts, &labels, notation),
    }
}

/// What each number's word, picture or sign makes of it.
fn labels<'a>(parts: &[Part<'a>], notation: Notation) -> Vec<Option<Label>> {
    let has_plus = parts.iter().any(|part| part.number.gap.ends_with('+'));
    let sign = |Part { number, .. }: &Part| {
        let is_alone = parts.len() == 1 && (notation.is_signed || number.gap.ends_with(" -"));
        let is_minus = number.gap.ends_with('-') && (has_plus || is_alone);
        let plus = number.gap.ends_with('+').then_some(Label::Bulls);
        plus.or(is_minus.then_some(Label::Cows))
    };
    let drawn = |marks: &str| match tally(marks) {
        Some((family, [1, 0])) => Some((family, Label::Bulls)),
        Some((family, [0, 1])) => Some((family, Label::Cows)),
        _ => None,
    };
    let both = |(first, second): (&str, &str)| match (drawn(first), drawn(second)) {
        _ if (first, second) == ("-", "+") => Some(vec![Label::Cows, Label::Bulls]),
        (Some(a), Some(b)) if a.0 == b.0 => Some(vec![a.1, b.1]),
        _ => None,
    };
    let pictured = match parts {
        _ if parts.iter().any(|part| part.word.is_some()) => None,
        [a, b] => {
            let after = |part: &Part<'a>| part.number.trail.split_whitespace().next();
            let before = |part: &Part<'a>| part.number.gap.split_whitespace().last();
            let marks = [after(a).zip(after(b)), before(a).zip(before(b))];
            marks.into_iter().flatten().find_map(both)
        }
        [a] => drawn(&format!("{}{}", a.number.gap, a.number.trail)).map(|found| vec![found.1]),
        _ => None,
    };
    let label = |(at, part): (usize, &Part)| {
        let picture = pictured.as_ref().map(|labels| labels[at]);
        part.word.and_then(Token::label).or(sign(part)).or(picture)
    };
    parts.iter().enumerate().map(label).collect()
}

fn score(parts: &[Part], labels: &[Option<Label>], notation: Notation) -> Result<Said, Cause> {
    match (parts, labels) {
        ([only], [None]) if only.count > 0 => return Err(Cause::HalfAnswer),
        // A line that says only "No" may mean no more than "not yet".
        ([only], [None]) if only.number.is("no") && only.number.span.start == 0 => {
            return Err(unknown(&only.number));
        }
        ([a, b], [None, None]) => {
            let (first, second, counts) = (a.number, b.number, [a.count, b.count]);
            let is_pictured = first.trail.contains(is_picture) && first.gap != second.gap;
            let is_on_two_lines = second.gap.is_empty() && second.span.start == 0;
            let is_unclear = is_pictured || is_on_two_lines;
            return Ok((if is_unclear {
                Said::Unclear
            } else {
                Said::Bare
            })(counts));
        }
        _ => {}
    }
    let known: Vec<Label> = labels.iter().flatten().copied().collect();
    let mut score = [None, None];
    for (at, (part, label)) in parts.iter().zip(labels).enumerate() {
        let is_cows = match (label, Label::of_b(&known).or(notation.b)) {
            (Some(Label::B), None) if parts.len() == 1 && part.count == 0 => false,
            (Some(Label::B), b) => b.ok_or(Cause::UnclearB)? == Label::Cows,
            (Some(label), _) => *label == Label::Cows,
            (None, _) => at == 1,
        };
        if score[usize::from(is_cows)].replace(part.count).is_some() {
            return Err(Cause::Twice);
        }
    }
    Ok(Said::Score(score))
}

/// Reads a row of pictures, such as `●○○`.
pub fn pegs(marks: &str, length: usize) -> Option<Said> {
    let (family, [bulls, cows]) = tally(marks)?;
    // Where every place has a black or a white mark, one of the two may stand for nothing.
    let is_certain = family > 0 || bulls + cows < length;
    is_certain.then_some(Said::Score([bulls, cows].map(|n| u8::try_from(n).ok())))
}

/// The row of [`PICTURES`] that has all the pictures among `marks`, and its bulls and cows there.
fn tally(marks: &str) -> Option<(usize, [usize; 2])> {
    let all = marks.matches(is_picture).count();
    let count = |kind: &str| marks.matches(|c| kind.contains(c)).count();
    let mut families = PICTURES.iter().map(|family| family.map(count)).enumerate();
    families.find(|(_, [bulls, cows])| all > 0 && bulls + cows == all)
}

fn is_picture(c: char) -> bool {
    matches!(c, '■'..='➓' | '⬛'..='⭕' | '🌀'..)
}

fn unknown(token: &&Token) -> Cause {
    Cause::Unknown(token.text.chars().take(QUOTED).collect())
}
