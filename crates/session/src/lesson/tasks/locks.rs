//! The lessons on puzzles.

use hunch_formats::Note::{In, Out};

use crate::lesson::Point::*;
use crate::lesson::Stage::Digits;
use crate::lesson::task::{say, score, task};
use crate::lesson::{Ask, Question, Task};

const UNLOCK: Question = say(KnowEnough, Ask::Unlock);

#[rustfmt::skip]
pub const CROSS_OUT: &[Task] = &[
    task(Digits(3), "527", "583", &[say(Bull, Ask::Bulls)]).peeking(),
    task(Digits(3), "527", "471", &[say(Cow, Ask::Cows)]).peeking(),
    task(Digits(3), "527", "724", &[
        say(Counts, Ask::Score(&[score(2, 0), score(1, 1), score(0, 2)])).then(NeverWhich),
    ]).peeking(),
    task(Digits(3), "042", "738 780", &[say(OutMeans, Ask::Out).lit(&[0]).then(CrossOut)]),
    task(Digits(3), "042", "738 780", &[say(RightDigits, Ask::In).lit(&[1])]).given(&[Out(7), Out(3), Out(8)]),
    task(Digits(3), "752", "149 451 538 273", &[
        say(NothingRight, Ask::Out).lit(&[0]),
        say(JustEnough, Ask::In).lit(&[1]),
        say(NoCows, Ask::Place(5)).lit(&[1]),
        say(NoRoom, Ask::Out).lit(&[2]),
        say(JustEnough, Ask::In).lit(&[3]),
        say(NoBulls, Ask::Place(2)).lit(&[3]),
        UNLOCK,
    ]),
];

#[rustfmt::skip]
pub const WHERE: &[Task] = &[
    task(Digits(3), "374", "175", &[say(NoCows, Ask::Place(7)).then(TapAgain)]).given(&[In(7)]),
    task(Digits(3), "374", "248", &[say(NoBulls, Ask::Barred(4))]).given(&[In(4)]),
    task(Digits(3), "374", "248 419", &[say(OnePlaceLeft, Ask::Place(4))]).given(&[In(4)]),
    task(Digits(3), "374", "975 931", &[say(StayAndMove, Ask::Out)]),
    task(Digits(3), "042", "682 614 206", &[
        say(StayAndMove, Ask::Out).lit(&[0, 1]),
        say(JustEnough, Ask::In).lit(&[2]),
        say(NoCows, Ask::Place(2)).lit(&[0]),
        say(NoBulls, Ask::Place(0)).lit(&[2]),
        say(FreePlace, Ask::In).lit(&[1]),
        UNLOCK,
    ]),
];

#[rustfmt::skip]
pub const WHAT_IS_LEFT: &[Task] = &[
    task(Digits(4), "6058", "1234 1256", &[
        say(NothingRight, Ask::Out).lit(&[0]),
        say(JustEnough, Ask::In).lit(&[1]),
    ]),
    task(Digits(4), "6058", "1234 1256 5719", &[say(NoRoom, Ask::Out).lit(&[2])])
        .given(&[Out(1), Out(2), Out(3), Out(4), In(5), In(6)]),
    task(Digits(4), "6058", "1234 1256 5719", &[say(FourLeft, Ask::In).lit(&[])])
        .given(&[Out(1), Out(2), Out(3), Out(4), In(5), In(6), Out(7), Out(9)]),
    task(Digits(4), "3816", "5207 2817 9481 6950", &[
        say(NothingRight, Ask::Out).lit(&[0]),
        say(JustEnough, Ask::In).lit(&[1]),
        say(NoRoom, Ask::Out).lit(&[2]),
        say(FourLeft, Ask::In).lit(&[]),
        say(NoCows, Ask::Place(8)).lit(&[1]),
        say(NoCows, Ask::Place(1)).lit(&[1]),
        say(NoBulls, Ask::Place(6)).lit(&[3]),
        UNLOCK,
    ]),
];

#[rustfmt::skip]
pub const TWO_ROWS: &[Task] = &[
    task(Digits(4), "5380", "1234 1235", &[say(Alike, Ask::Changed)]),
    task(Digits(4), "5380", "1234 1235", &[say(Gained, Ask::In), say(Gained, Ask::Out)]),
    task(Digits(4), "9152", "6789 8607", &[say(Alike, Ask::Changed), say(Lost, Ask::In)]),
    task(Digits(4), "3124", "1357 2468", &[say(AddUp, Ask::Total), say(AllFound, Ask::Out)]),
    task(Digits(4), "7092", "1357 2468", &[say(AddUp, Ask::Total), say(Missing, Ask::In)]),
    task(Digits(4), "5290", "1234 1235 5678 4309", &[
        say(Gained, Ask::In).lit(&[0, 1]),
        say(Missing, Ask::In).lit(&[0, 2]),
        say(NoCows, Ask::Place(5)).lit(&[2]),
        say(NoRoom, Ask::Out).lit(&[3]),
        say(FreePlace, Ask::In).lit(&[0]),
        say(NoCows, Ask::Place(2)).lit(&[0]),
        say(NoBulls, Ask::Place(9)).lit(&[3]),
        UNLOCK,
    ]),
];

#[rustfmt::skip]
pub const WHAT_IF: &[Task] = &[
    task(Digits(3), "562", "123", &[say(Suppose, Ask::Out).supposing(In(1))]),
    task(Digits(3), "562", "123 415 246", &[
        say(Suppose, Ask::Out).lit(&[0, 1]).supposing(In(1)),
        say(StillSupposing, Ask::Broken).supposing(In(1)),
        say(Opposite, Ask::InOrOut(1)),
    ]),
    task(Digits(4), "3960", "7134 6720 9871", &[say(Stuck, Ask::Busiest)]),
    task(Digits(4), "2058", "1234 1567 2358 6702", &[
        say(Suppose, Ask::Out).lit(&[0, 1]).supposing(In(1)),
        say(StillSupposing, Ask::Broken).supposing(In(1)),
        say(Opposite, Ask::InOrOut(1)),
        say(Together, Ask::In).lit(&[0, 2]),
        say(NoRoom, Ask::Out).lit(&[1]),
        say(JustEnough, Ask::In).lit(&[3]),
        say(NoCows, Ask::Place(2)).lit(&[2]),
        UNLOCK,
    ]),
];

#[rustfmt::skip]
pub const MASTER: &[Task] = &[
    task(Digits(4), "2571", "7812 1834 3145", &[
        say(Suppose, Ask::In).lit(&[0]).supposing(Out(7)),
        say(StillSupposing, Ask::Broken).supposing(Out(7)),
        say(Opposite, Ask::InOrOut(7)).then(Another),
    ]),
    task(Digits(4), "2571", "7812 1834 3145", &[
        say(Suppose, Ask::Out).lit(&[1]).supposing(In(8)),
        say(StillSupposing, Ask::Broken).supposing(In(8)),
        say(Opposite, Ask::InOrOut(8)),
    ]).given(&[In(7)]),
    task(Digits(5), "70263", "12345 16789", &[say(FivePlaces, Ask::In)]),
    task(Digits(5), "19657", "35104 10657 70832 19436", &[
        say(Suppose, Ask::Out).lit(&[2]).supposing(In(0)),
        say(JustEnough, Ask::In).lit(&[1]).supposing(In(0)),
        say(StillSupposing, Ask::Broken).supposing(In(0)),
        say(Opposite, Ask::InOrOut(0)),
        say(JustEnough, Ask::In).lit(&[1]),
        say(NoRoom, Ask::Out).lit(&[0]),
        say(JustEnough, Ask::In).lit(&[3]),
        UNLOCK,
    ]),
];
