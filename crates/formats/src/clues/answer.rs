//! An answer as counts with labels, or as marks to be counted.

use super::Meaning::{self, Right};
use super::Part;
use super::tokens::Token;
use super::words::{FILLERS, GLUE, HEDGES, INTRODUCERS, JOINERS, PLACINGS, TITLE_WORDS};

/// What stands between two numbers, and says nothing about either.
const SEPARATORS: &str = " \t,;:|│/()[]{}.\"'=&>→、。،-";

/// An answer has no more tokens than this, which bounds the work on a long line.
const LONGEST: usize = 48;

/// The first tokens without fillers, and without the likes of `Guess 2:`.
pub fn essence(tokens: &[Token]) -> Vec<Token> {
    let is_noise = |at: usize| {
        let (token, next) = (&tokens[at], tokens.get(at + 1));
        let is_turn = at > 0 && tokens[at - 1].is(INTRODUCERS) && token.gap.len() <= 2;
        let joins = token.gap.ends_with(' ') && token.trail == " " && token.written == token.text;
        token.is(FILLERS)
            || token.is(INTRODUCERS)
            || token.is(JOINERS) && joins
            || token.is_number() && is_turn && (token.is_index() || next.is_none())
    };
    let kept = (0..tokens.len().min(LONGEST)).filter(|&at| !is_noise(at));
    kept.map(|at| tokens[at].clone()).collect()
}

/// Whether a count stands beside one of the game's labels anywhere.
pub fn has_pair(tokens: &[Token]) -> bool {
    let is_pair = |a: &Token, b: &Token| a.count().is_some() && b.is_label();
    (tokens.windows(2)).any(|two| is_pair(&two[0], &two[1]) || is_pair(&two[1], &two[0]))
}

fn has_label(tokens: &[Token]) -> bool {
    tokens.iter().any(|t| t.is_label() && !t.is("a"))
}

/// Reads the [`essence`] of an answer in numbers, to a guess of `length` places.
pub fn counted(tokens: &[Token], length: usize) -> Option<Vec<Part>> {
    let tokens = without_remark(tokens);
    // "All are right" has a count, and so has "the other is misplaced".
    let count = |at: usize| match &*tokens[at].text {
        "all" if at == 0 && tokens.get(1)?.count().is_none() => Some((at, length as u8)),
        "other" if at > 0 && tokens[at - 1].is("the") => Some((at, 1)),
        _ => Some((at, tokens[at].count()?)),
    };
    let (places, counts): (Vec<usize>, Vec<u8>) = (0..tokens.len()).filter_map(count).unzip();
    let (before, after) = (&tokens[..*places.first()?], &tokens[places.last()? + 1..]);
    let between = places.windows(2).map(|two| &tokens[two[0] + 1..two[1]]);
    let mut words = Vec::from_iter(between);
    // What ends in a colon may be a speaker's name, or a label.
    let prompt = |tokens: &[Token]| tokens.iter().rposition(|t| t.trail.contains([':', '!']));
    let is_idle = |tokens: &[Token]| tokens.iter().all(|t| t.is(GLUE));
    let is_whole = words.len() == 1 && has_pair(&tokens[places[0]..]) && has_label(after);
    let is_prompt = !has_label(before) && (is_whole || prompt(before).is_some() || is_idle(before));
    let is_limit = |t: &Token| t.gap.ends_with(['<', '≤', '≥', '~']) || t.gap.ends_with(" >");
    let is_hedged = |&at: &usize| at > 0 && tokens[at - 1].is(HEDGES) && tokens[at].gap == " ";
    if tokens.iter().any(|t| t.digits() > 1 || is_limit(t)) || places.iter().any(is_hedged) {
        return None;
    } else if words.first().map_or(tokens.len() == 1, |it| it.is_empty()) {
        return bare(&tokens[places[0]..], length).filter(|_| is_prompt);
    } else if after.is_empty() {
        let start = prompt(before.split_last()?.1).map_or(0, |at| at + 1);
        words.insert(0, &before[start..]);
    } else if is_prompt
        && (is_whole || !before.last().is_some_and(Token::is_label))
        && after[0].gap != "+ "
    {
        words.push(after);
    } else {
        return None;
    }
    worded(&counts, &words, length)
}

/// Leaves out a later sentence, bracket or large number, and what follows `1 bull 2 cows`.
fn without_remark(tokens: &[Token]) -> &[Token] {
    let counts = |tokens: &[Token]| tokens.iter().filter_map(Token::count).count();
    let is_remark = |&at: &usize| {
        let (said, rest) = tokens.split_at(at);
        let gap = &said[at - 1].trail;
        let is_apart = gap.contains(['.', '!', '(']) && gap != "." || rest[0].digits() > 1;
        let is_whole = at >= 4 && said[at - 4..].chunks(2).all(has_pair) && counts(said) == 2;
        let adds_nothing =
            counts(said) > counts(rest).min(1) && !rest.iter().any(Token::is_verdict);
        !has_label(rest) && (is_whole || is_apart && adds_nothing)
    };
    &tokens[..(1..tokens.len()).find(is_remark).unwrap_or(tokens.len())]
}

/// Numbers with no words: `1,2`, `+1 -2`, or a `0` for nothing right.
fn bare(tokens: &[Token], length: usize) -> Option<Vec<Part>> {
    let signed = |number: &Token, sign: Option<char>| {
        let meaning = match sign? {
            '+' => Some(Meaning::Bulls),
            '-' => Some(Meaning::Cows),
            sign if SEPARATORS.contains(sign) => return None,
            _ => None,
        };
        Some(Part::new(number.count()?, &sign?.to_string(), meaning))
    };
    let before = |number: &Token| signed(number, number.gap.chars().last());
    let after = |number: &Token| signed(number, number.trail.chars().next());
    let (a, b, rest) = match tokens {
        [a] if a.gap.ends_with(" -") || a.gap.ends_with('+') => return Some(vec![before(a)?]),
        // A line that says only "No" may mean no more than "not yet".
        [a] if a.is("0 none nothing zero") && a.gap != "/" => {
            return Some(vec![Part::new(0, "0", Some(Right))]);
        }
        [a, b, rest @ ..] if !has_label(rest) => (a, b, rest),
        _ => return None,
    };
    let pairs = [before(a).zip(before(b)), after(a).zip(after(b))];
    if let Some((a, b)) = (pairs.into_iter().flatten()).find(|(a, b)| a.label != b.label) {
        return Some(vec![a, b]);
    }
    // `0/4` may be none out of four.
    let is_fraction = b.gap == "/" && b.count() == Some(length as u8);
    let columns = match rest {
        _ if is_fraction || b.gap.contains(|c| !SEPARATORS.contains(c)) => return None,
        [third, ..] if third.is_number() && third.starts_a_cell() && third.gap != b.gap => 2,
        [third, ..] if !third.is_number() && third.gap == b.gap && b.gap != " " => 2,
        [] | [_] => tokens.len(),
        _ => return None,
    };
    let column = |(number, label): (&Token, _)| Some(Part::new(number.count()?, label, None));
    let numbers = tokens[..columns].iter().zip(["1", "2", "3"]);
    numbers.map(column).collect()
}

/// The `phrases` are the labels of the `counts`. The game's own and the padlock's have a meaning.
fn worded(counts: &[u8], phrases: &[&[Token]], length: usize) -> Option<Vec<Part>> {
    let total: usize = counts.iter().map(|&count| usize::from(count)).sum();
    let mut parts = Vec::<Part>::new();
    for (&count, &words) in counts.iter().zip(phrases) {
        let sense = |word: &Token| match word.meaning().filter(|_| !word.is_letter()) {
            Some(Meaning::Bulls) => Some('p'),
            Some(_) => Some('m'),
            None => word.sense(),
        };
        let senses: Option<String> = words.iter().filter(|w| !w.is(GLUE)).map(sense).collect();
        let says = |list: &str| list.split(' ').any(|it| Some(it) == senses.as_deref());
        // In "2 right, 1 well placed", the one may be among the two or beside them.
        let is_among = words.last()?.is("but only which") || counts.len() == 3;
        // "2 cows, 1 of them a bull" counts that one twice.
        let is_of_the_last = words[0].is("of")
            && words
                .get(1)
                .is_some_and(|it| it.is("them these those which"))
            && (parts.last())
                .is_some_and(|it| matches!(it.meaning, Some(Meaning::Bulls | Meaning::Cows)));
        let meaning = match words {
            _ if is_of_the_last => return None,
            [word] if word.is_label() => word.meaning(),
            _ if words.iter().filter(|w| w.is_label() && !w.is("a")).count() > 1 => return None,
            // "None is well placed" says nothing of the others.
            _ if counts == [0] && PLACINGS.into_iter().any(says) => return None,
            _ if says(PLACINGS[0]) => Some(Meaning::Bulls),
            _ if says(PLACINGS[1]) => Some(Meaning::Cows),
            _ if says("r") && (counts == [0] || is_among && parts.is_empty()) => Some(Right),
            _ if says("w") && total == length => Some(Meaning::Nothing),
            _ => None,
        };
        let singular = |word: &Token| match word.text.strip_suffix('s') {
            Some(stem) if stem.len() > 2 => stem.to_owned(),
            _ => word.text.clone(),
        };
        let label = Vec::from_iter(words.iter().map(singular)).join(" ");
        if parts.len() == 3 || parts.iter().any(|other| other.label == label) {
            return None;
        }
        parts.push(Part::new(count, &label, meaning));
    }
    Some(parts)
}

/// Counts the marks of `●○○`, `XOO`, `+-` or `Fermi Pico`. They follow `last`, the guess's last token.
pub fn tally(last: &Token, tokens: &[Token], length: usize) -> Option<Vec<Part>> {
    let signs =
        |text: &str| Vec::from_iter(text.matches(|c| "+-*#•°×".contains(c)).map(str::to_owned));
    let mut marks: Vec<String> = tokens.iter().flat_map(|t| signs(&t.trail)).collect();
    // The dash of `1234 - XO` is no mark.
    if tokens.is_empty() || !marks.is_empty() || last.trail.trim() != "-" {
        marks.splice(..0, signs(last.trail.trim_start_matches(['*', ':'])));
    }
    for token in tokens {
        let letters = Vec::from_iter(token.written.chars().map(String::from));
        let kinds = (0..letters.len()).filter(|&at| !letters[..at].contains(&letters[at]));
        // The `2 bulls` of `7 8 5 1 2 bulls` is no mark.
        let is_prose = token.sense().is_some()
            || token.is(GLUE)
            || token.is(TITLE_WORDS)
            || token.is_label() && last.digits() == 1;
        match kinds.count() <= 2 + usize::from(token.written == token.written.to_uppercase()) {
            _ if token.count().is_some() || token.is_number() => return None,
            _ if is_prose && letters.len() > 1 => return None,
            true => marks.extend(letters),
            false => marks.push(token.text.clone()),
        }
    }
    let mut parts = Vec::<Part>::new();
    for mark in &marks {
        // With a mark in every place, black or white may mean "wrong", and colours may be a guess.
        let is_doubtful = marks.len() == length && (last.is_picture() || "●⚫■○⚪□".contains(mark));
        let picture = tokens.iter().find(|t| t.is_picture() && t.text == *mark);
        let meaning = picture.and_then(|picture| picture.meaning());
        match parts.iter_mut().find(|part| part.label == *mark) {
            Some(part) => part.count = part.count.saturating_add(1),
            None => parts.push(Part::new(1, mark, meaning.filter(|_| !is_doubtful))),
        }
    }
    (1..=length).contains(&marks.len()).then_some(parts)
}
