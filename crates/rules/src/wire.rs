//! The serialised forms of the types that guard their fields. Reading one checks it again.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{Code, Range, Shape};

#[derive(Serialize, Deserialize)]
pub struct Digits(Vec<u8>);

impl From<Code> for Digits {
    fn from(code: Code) -> Self {
        Self(code.digits().collect())
    }
}

impl TryFrom<Digits> for Code {
    type Error = &'static str;

    fn try_from(Digits(digits): Digits) -> Result<Self, Self::Error> {
        Self::new(&digits).ok_or("not a code")
    }
}

#[derive(Serialize, Deserialize)]
pub struct Ends(i32, i32);

impl From<Range> for Ends {
    fn from(range: Range) -> Self {
        Self(range.min(), range.max())
    }
}

impl TryFrom<Ends> for Range {
    type Error = &'static str;

    fn try_from(Ends(min, max): Ends) -> Result<Self, Self::Error> {
        Self::new(min, max).ok_or("not a range")
    }
}

#[derive(Serialize, Deserialize)]
pub struct Size(u8, u8, bool);

impl From<Shape> for Size {
    fn from(shape: Shape) -> Self {
        Self(shape.length(), shape.digits(), shape.repeats())
    }
}

impl TryFrom<Size> for Shape {
    type Error = &'static str;

    fn try_from(Size(length, digits, repeats): Size) -> Result<Self, Self::Error> {
        Self::new(length, digits, repeats).map_err(|_| "not a shape")
    }
}
