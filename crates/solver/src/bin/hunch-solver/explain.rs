//! The `explain` command.

use hunch_solver::{Explainer, Finding, Reasoner, Step};

use crate::best::{Question, contradiction};
use crate::{Failure, json_list, print};

pub fn run(arguments: &[&str]) -> Result<(), Failure> {
    let (counts, others): (Vec<&str>, Vec<&str>) =
        arguments.iter().partition(|&&word| word == "--counts");
    let Question { shape, turns, .. } = Question::read("explain", &others)?;
    if counts.is_empty() {
        let reasoner = Reasoner::new(shape, &turns).map_err(contradiction)?;
        let mut steps = reasoner.steps(&[]);
        steps.try_for_each(|step| print(&json(&step.convert(|fact| Some(fact.into())))))
    } else {
        let steps = Explainer::new(shape, &turns)
            .map_err(contradiction)?
            .steps(&[]);
        steps.iter().try_for_each(|step| print(&json(step)))
    }
}

fn json(step: &Step<Finding>) -> String {
    let rule = step.rule.word();
    let rows = json_list(&step.rows, |row| (row + 1).to_string());
    let (uses, gives) = (json_list(&step.uses, fact), json_list(&step.gives, fact));
    let supposition = step.assumes.map_or(String::new(), |assumed| {
        let (assumes, steps) = (fact(&assumed), json_list(&step.steps, json));
        format!(r#","assumes":{assumes},"steps":{steps}"#)
    });
    format!(r#"{{"rule":"{rule}","rows":{rows},"uses":{uses},"gives":{gives}{supposition}}}"#)
}

fn fact(fact: &Finding) -> String {
    match *fact {
        Finding::In(digit) => format!(r#""in {digit}""#),
        Finding::Out(digit) => format!(r#""out {digit}""#),
        Finding::At { digit, place } => format!(r#""at {digit} {}""#, place + 1),
        Finding::NotAt { digit, place } => format!(r#""not-at {digit} {}""#, place + 1),
        Finding::Least { digit, times } => format!(r#""least {digit} {times}""#),
        Finding::Most { digit, times } => format!(r#""most {digit} {times}""#),
        other => unreachable!("{other:?} is not about a code"),
    }
}
