//! The `explain` command.

use hunch_solver::{Fact, Reasoner, Step};

use crate::best::{Question, contradiction};
use crate::{Failure, json_list, print};

pub fn run(arguments: &[&str]) -> Result<(), Failure> {
    // Scripts may still pass `--counts`, which asks for what is always done.
    let others = Vec::from_iter(arguments.iter().copied().filter(|&word| word != "--counts"));
    let Question { shape, turns, .. } = Question::read("explain", &others)?;
    let steps = Reasoner::new(shape, &turns)
        .map_err(contradiction)?
        .steps(&[]);
    steps.iter().try_for_each(|step| print(&json(step)))
}

fn json(step: &Step) -> String {
    let rule = step.rule.word();
    let rows = json_list(&step.rows, |row| (row + 1).to_string());
    let (uses, gives) = (json_list(&step.uses, fact), json_list(&step.gives, fact));
    let supposition = step.assumes.map_or(String::new(), |assumed| {
        let (assumes, steps) = (fact(&assumed), json_list(&step.steps, json));
        format!(r#","assumes":{assumes},"steps":{steps}"#)
    });
    format!(r#"{{"rule":"{rule}","rows":{rows},"uses":{uses},"gives":{gives}{supposition}}}"#)
}

fn fact(fact: &Fact) -> String {
    match *fact {
        Fact::In(digit) => format!(r#""in {digit}""#),
        Fact::Out(digit) => format!(r#""out {digit}""#),
        Fact::At { digit, place } => format!(r#""at {digit} {}""#, place + 1),
        Fact::NotAt { digit, place } => format!(r#""not-at {digit} {}""#, place + 1),
        Fact::Least { digit, times } => format!(r#""least {digit} {times}""#),
        Fact::Most { digit, times } => format!(r#""most {digit} {times}""#),
    }
}
