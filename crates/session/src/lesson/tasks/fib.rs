//! The lesson on One Fib.

use crate::lesson::Point::*;
use crate::lesson::Stage::Fibbing;
use crate::lesson::task::{say, task};
use crate::lesson::{Ask, Method, Task};

#[rustfmt::skip]
pub const CATCH: &[Task] = &[
    task(Fibbing { max: 10, fib: Some(1) }, "7", "3 5 9", &[say(MayFib, Ask::Broken)]).peeking(),
    task(Fibbing { max: 10, fib: None }, "8", "4 6", &[say(TwoAgainst, Ask::Out).then(Dim)]),
    task(Fibbing { max: 10, fib: Some(0) }, "3", "5 7 6", &[say(Caught, Ask::Fits(""))]),
    task(Fibbing { max: 20, fib: Some(0) }, "6", "10 16 13", &[say(WatchDim, Ask::Play(Method::Doubt))]),
    task(Fibbing { max: 30, fib: Some(1) }, "19", "", &[say(WatchDim, Ask::Play(Method::Doubt))]),
];
