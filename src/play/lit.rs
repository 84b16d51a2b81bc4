/// What a hint rests on: turns by their index, and tiles by their turn and place.
#[derive(Clone, Default, PartialEq)]
pub struct Lit {
    pub rows: Vec<usize>,
    pub tiles: Vec<(usize, u8)>,
    /// Whether a step is on show, for which the other rows may fold away.
    pub is_step: bool,
}
