//! The `explain` command.

use hunch_solver::{Fact, Reasoner, Step};

use crate::best::{Question, contradiction};
use crate::{Failure, json_list, print};

pub fn run(arguments: &[&str]) -> Result<(), Failure> {
    let question = Question::read("explain", arguments)?;
    let reasoner = Reasoner::new(question.shape, &question.turns).map_err(contradiction)?;
    reasoner.steps(&[]).try_for_each(|step| print(&json(&step)))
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
        Fact::Between(range) => format!(r#""between {} {}""#, range.min(), range.max()),
    }
}
