//! The things that counts add up, and how they stand with the facts known.

use hunch_rules::Shape;

use super::known::Facts;
use crate::Fact;

/// Something that is true or false of the secret.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// It has this digit at least this often.
    Has(u8, u8),
    /// This digit, guessed in this place, is a bull.
    Bull(u8, u8),
    /// This digit, guessed in this place, is a cow.
    Cow(u8, u8),
}

impl Claim {
    pub fn digit(self) -> u8 {
        let (Self::Has(digit, _) | Self::Bull(digit, _) | Self::Cow(digit, _)) = self;
        digit
    }

    /// Whether it is true, if `known` says.
    #[inline]
    pub fn truth(self, shape: Shape, known: Facts) -> Option<bool> {
        let (proven, refuted) = match self {
            Self::Has(digit, times) => known.copies(digit, times),
            Self::Bull(digit, place) => (
                known.has(Fact::At { digit, place }),
                known.has(Fact::NotAt { digit, place }),
            ),
            Self::Cow(digit, place) => (
                known.has(Fact::In(digit)) && known.has(Fact::NotAt { digit, place }),
                known.has(Fact::At { digit, place })
                    || others(shape, place).all(|place| known.has(Fact::NotAt { digit, place })),
            ),
        };
        (proven || refuted).then_some(proven)
    }

    /// The facts of `known` that make it `truth`. A place is barred by what the player can see on
    /// the board, where there is such a thing: a digit that is out, or one that is placed.
    pub fn grounds(self, truth: bool, shape: Shape, known: Facts) -> Facts {
        let first_known = |facts: &mut dyn Iterator<Item = Fact>| {
            let mut known = facts.filter(|&fact| known.has(fact));
            known.next().map(Facts::from)
        };
        let barred = |digit, place| Self::Bull(digit, place).grounds(false, shape, known);
        let elsewhere = |digit, place| {
            let places = others(shape, place).filter(|_| !shape.repeats());
            places.map(move |place| Fact::At { digit, place })
        };
        match (self, truth) {
            (Self::Has(digit, times), true) => Fact::least(digit, times).into(),
            (Self::Has(digit, times), false) => {
                first_known(&mut (0..times).map(|most| Fact::most(digit, most))).unwrap_or_default()
            }
            (Self::Bull(digit, place), true) => Fact::At { digit, place }.into(),
            (Self::Bull(digit, place), false) => {
                let taken = (0..shape.digits()).map(|digit| Fact::At { digit, place });
                let out = [Fact::Out(digit)].into_iter();
                first_known(&mut out.chain(taken).chain(elsewhere(digit, place)))
                    .unwrap_or(Fact::NotAt { digit, place }.into())
            }
            (Self::Cow(digit, place), true) => first_known(&mut elsewhere(digit, place))
                .unwrap_or_else(|| barred(digit, place) | Fact::In(digit).into()),
            (Self::Cow(digit, place), false) => {
                first_known(&mut [Fact::Out(digit), Fact::At { digit, place }].into_iter())
                    .unwrap_or_else(|| {
                        others(shape, place).fold(Facts::NONE, |all, at| all | barred(digit, at))
                    })
            }
        }
    }

    /// What follows if it is `truth`, and the facts of `known` that this takes besides.
    pub fn consequences(self, truth: bool, shape: Shape, known: Facts) -> (Facts, Facts) {
        let gives = match (self, truth) {
            (Self::Has(digit, times), true) => Fact::least(digit, times).into(),
            (Self::Has(digit, times), false) => Fact::most(digit, times - 1).into(),
            (Self::Bull(digit, place), true) => Fact::At { digit, place }.into(),
            (Self::Bull(digit, place), false) => Fact::NotAt { digit, place }.into(),
            (Self::Cow(digit, place), true) => {
                Facts::from_iter([Fact::In(digit), Fact::NotAt { digit, place }])
            }
            (Self::Cow(digit, place), false) if !shape.repeats() => {
                (others(shape, place).map(|place| Fact::NotAt { digit, place })).collect()
            }
            // Where digits repeat, a bull may be elsewhere too, so no place is barred.
            (Self::Cow(digit, place), false) if known.has(Fact::In(digit)) => {
                return (Fact::At { digit, place }.into(), Fact::In(digit).into());
            }
            (Self::Cow(digit, place), false) if known.has(Fact::NotAt { digit, place }) => {
                let barred = Self::Bull(digit, place).grounds(false, shape, known);
                return (Fact::Out(digit).into(), barred);
            }
            (Self::Cow(..), false) => Facts::NONE,
        };
        (gives, Facts::NONE)
    }
}

fn others(shape: Shape, place: u8) -> impl Iterator<Item = u8> {
    (0..shape.length()).filter(move |&other| other != place)
}
