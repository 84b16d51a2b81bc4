//! The lessons on choosing a guess at a code.

use crate::lesson::Point::*;
use crate::lesson::Stage::{Digits, Pegs};
use crate::lesson::task::{say, score, task};
use crate::lesson::{Ask, Method, Task};

#[rustfmt::skip]
pub const FIRST_CODE: &[Task] = &[
    task(Digits(3), "514", "123", &[say(Pretend, Ask::Score(&[score(0, 0), score(1, 0), score(0, 1)]))]).peeking(),
    task(Digits(3), "562", "123", &[say(SameAnswer, Ask::Fits("145 456 415"))]),
    task(Digits(3), "562", "123 456", &[say(Build, Ask::Fits("517 514 415"))]),
    task(Digits(3), "562", "123 456 514", &[say(EveryRow, Ask::Fits("562 541 642"))]),
    task(Digits(3), "625", "", &[say(NewDigits, Ask::Play(Method::Open("123 456"))).then(Stars)]),
];

#[rustfmt::skip]
pub const FOUR_PLACES: &[Task] = &[
    task(Digits(4), "6852", "1234 5678", &[say(AddUp, Ask::Total)]),
    task(Digits(4), "6852", "1234 5678", &[say(AllFound, Ask::Out)]),
    task(Digits(4), "6852", "1234 5678", &[say(Build, Ask::Fits("6859 2657 6852"))]),
    task(Digits(4), "1069", "1234 5678", &[say(Missing, Ask::In)]),
    task(Digits(4), "8590", "", &[say(NewDigits, Ask::Play(Method::Open("1234 5678")))]),
];

#[rustfmt::skip]
pub const REPEATS: &[Task] = &[
    task(Pegs, "2021", "2324", &[say(Black, Ask::Bulls)]).peeking(),
    task(Pegs, "2021", "3145", &[say(White, Ask::Cows)]).peeking(),
    task(Pegs, "0123", "0044", &[say(CountedOnce, Ask::Score(&[score(2, 0), score(1, 1), score(1, 0)]))]).peeking(),
    task(Pegs, "2324", "2222", &[say(OneColour, Ask::Copies(2))]),
    task(Pegs, "2324", "0011 2233", &[
        say(NothingRight, Ask::Out).lit(&[0]),
        say(SameAnswer, Ask::Fits("2345 2324 2320")),
    ]),
    task(Pegs, "3352", "", &[say(Pairs, Ask::Play(Method::Open("0011 2233")))]),
];

#[rustfmt::skip]
pub const RACE: &[Task] = &[
    task(Digits(4), "2718", "1234", &[say(TwoJobs, Ask::Fits("5678 1256 2156"))]),
    task(Digits(4), "2718", "1234 2156", &[say(EveryRow, Ask::Fits("2178 2718 2789"))]),
    task(Digits(4), "9403", "1234 2156", &[
        say(NothingRight, Ask::Out).lit(&[1]),
        say(JustEnough, Ask::In).lit(&[0]),
        say(TwoJobs, Ask::Fits("4378 3457 7834")),
    ]),
    task(Digits(4), "4071", "", &[say(TwoJobs, Ask::Play(Method::Fit)).then(SomeLuck)]),
];
