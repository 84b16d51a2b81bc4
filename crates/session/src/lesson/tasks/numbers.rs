//! The lessons on Higher or Lower.

use hunch_rules::Answer::{High, Hit, Low};

use crate::lesson::Point::*;
use crate::lesson::Stage::Numbers;
use crate::lesson::task::{say, task};
use crate::lesson::{Ask, Method, Task};

#[rustfmt::skip]
pub const FIND: &[Task] = &[
    task(Numbers(10), "7", "3", &[say(Peek, Ask::Score(&[Low, High, Hit]))]).peeking(),
    task(Numbers(10), "6", "4", &[say(TooLow, Ask::Out)]),
    task(Numbers(10), "6", "4 8", &[say(TooHigh, Ask::Out).lit(&[1])]),
    task(Numbers(20), "9", "6 15 11", &[say(Bright, Ask::Fits(""))]),
    task(Numbers(20), "13", "", &[say(Bright, Ask::Play(Method::Fit))]),
];

#[rustfmt::skip]
pub const HALVE: &[Task] = &[
    task(Numbers(9), "7", "", &[say(Unlucky, Ask::Fewest("1 5 8")).then(Halves)]),
    task(Numbers(20), "7", "10 2", &[say(Middle, Ask::Fewest(""))]),
    task(Numbers(100), "60", "50", &[say(Adversary, Ask::Fewest("55 75 95"))]),
    task(Numbers(100), "60", "50 75", &[say(AddEnds, Ask::Fewest("57 62 70")).then(EitherMiddle)]),
    task(Numbers(30), "19", "", &[say(AddEnds, Ask::Play(Method::Halve))]),
];

#[rustfmt::skip]
pub const THOUSAND: &[Task] = &[
    task(Numbers(1000), "640", "", &[say(Line, Ask::Fewest("100 500 900")).then(TenHalvings)]),
    task(Numbers(1000), "640", "500", &[say(AddEnds, Ask::Fewest("600 750 900")).then(EitherMiddle)]),
    task(Numbers(1000), "640", "500 750", &[say(AddEnds, Ask::Fewest("600 625 700"))]),
    task(Numbers(1000), "640", "500 750 625 687", &[say(SameHundreds, Ask::Fewest("646 656 666"))]),
    task(Numbers(199), "131", "", &[say(AddEnds, Ask::Play(Method::Halve))]),
];
