/// What an answer says.
#[derive(Clone, Copy, PartialEq)]
pub enum Said {
    /// Bulls and cows. One that is not mentioned is nought, unless the next line gives it.
    Score([Option<u8>; 2]),
    /// Two numbers with nothing to say which is which.
    Bare([u8; 2]),
    /// The same, in a form that gives no reason to take the first for bulls.
    Unclear([u8; 2]),
}
