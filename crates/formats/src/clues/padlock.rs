//! The padlock's wording in English: counts, and whether each is well or wrongly placed.
//! One word that is not known, and the answer is not read.

use super::said::Said;
use super::tokens::{Label, Token};
use super::words::{GLUE, PLACINGS};

pub fn read(tokens: &[&Token], length: usize) -> Option<Said> {
    let (mut score, mut right, mut wrong) = ([None, None], None, None);
    let clauses = clauses(without_remark(tokens), length)?;
    for (count, senses) in &clauses {
        let says = |phrases: &&str| phrases.split(' ').any(|phrase| phrase == senses);
        let is_all = clauses.len() == 1;
        let slot = match (PLACINGS.iter().position(says), *count, &**senses) {
            (Some(kind), ..) => &mut score[kind],
            (_, 0, "r") if is_all => return Some(Said::Score([Some(0); 2])),
            (_, 0, "") if is_all && tokens[0].is("none nothing") => {
                return Some(Said::Score([Some(0); 2]));
            }
            (_, all, "w") if is_all && usize::from(all) == length => {
                return Some(Said::Score([Some(0); 2]));
            }
            (_, _, "r") => &mut right,
            (_, _, "w") => &mut wrong,
            _ => return None,
        };
        if slot.replace(*count).is_some() {
            return None;
        }
    }
    let placed: u8 = score.iter().flatten().sum();
    if wrong.is_some_and(|wrong| usize::from(wrong + placed) != length) {
        return None;
    }
    // In "2 right, 1 well placed", the one may be among the two or beside them.
    let is_among = clauses.first()?.1 == "r" && tokens.iter().any(|t| t.is("but only which"));
    match (right, score) {
        // "None is well placed" says nothing of the others.
        (None, [Some(0), None] | [None, Some(0)]) => None,
        (None, _) => Some(score),
        (Some(right), [Some(bulls), Some(cows)]) => (bulls + cows == right).then_some(score),
        (Some(right), [Some(bulls), None]) if is_among => {
            Some([Some(bulls), Some(right.checked_sub(bulls)?)])
        }
        _ => None,
    }
    .map(Said::Score)
}

/// Leaves out a last sentence or bracket that counts and judges nothing.
fn without_remark<'a, 'b>(tokens: &'b [&'a Token]) -> &'b [&'a Token] {
    let said = (tokens.iter())
        .rposition(|t| t.sense().is_some() || t.count().is_some() && !t.is_bracketed);
    let stop =
        (said.unwrap_or(0)..tokens.len()).find(|&at| tokens[at].trail.contains(['.', '!', '(']));
    let is_idle = |&at: &usize| {
        tokens[at + 1..]
            .iter()
            .all(|t| t.label().is_none() || t.is(GLUE))
    };
    stop.filter(is_idle).map_or(tokens, |at| &tokens[..=at])
}

/// Each count, with the senses of the words that follow it, or that lead to it in `Misplaced: 2`.
fn clauses(tokens: &[&Token], length: usize) -> Option<Vec<(u8, String)>> {
    let (mut counts, mut phrases) = (Vec::new(), vec![String::new()]);
    for token in tokens {
        let all = (token.is("all") && counts.is_empty()).then_some(length as u8);
        if let Some(count) = token.count().or(all).or(token.is("other").then_some(1)) {
            // "All three" is one count.
            if counts == [count] && phrases.concat().is_empty() && tokens[0].is("all") {
                continue;
            }
            counts.push(count);
            phrases.push(String::new());
        } else if !token.is(GLUE) {
            phrases.last_mut()?.push(match token.label() {
                Some(Label::Bulls) => 'p',
                Some(Label::Cows) => 'm',
                _ => token.sense()?,
            });
        }
    }
    match (phrases.first()?.is_empty(), phrases.last()?.is_empty()) {
        (true, _) => drop(phrases.remove(0)),
        (false, true) => {}
        (false, false) => return None,
    }
    Some(counts.into_iter().zip(phrases).collect())
}
