//! Every lesson's tasks. The last of each is a whole game or a whole lock.

mod codes;
mod fib;
mod locks;
mod numbers;

use super::Task;
use crate::path::Idea;

pub fn of(idea: Idea) -> &'static [Task] {
    match idea {
        Idea::Find => numbers::FIND,
        Idea::Halve => numbers::HALVE,
        Idea::Thousand => numbers::THOUSAND,
        Idea::Technique(1) => locks::CROSS_OUT,
        Idea::Technique(2) => locks::WHERE,
        Idea::Technique(3) => locks::WHAT_IS_LEFT,
        Idea::Technique(4) => locks::TWO_ROWS,
        Idea::Technique(5) => locks::WHAT_IF,
        Idea::Technique(_) => locks::MASTER,
        Idea::FirstCode => codes::FIRST_CODE,
        Idea::FourPlaces => codes::FOUR_PLACES,
        Idea::Repeats => codes::REPEATS,
        Idea::Race => codes::RACE,
        Idea::Fib => fib::CATCH,
    }
}
