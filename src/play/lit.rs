/// What a hint rests on: turns by their index, and tiles by their turn and place.
#[derive(Clone, Default, PartialEq)]
pub struct Lit {
    pub rows: Vec<usize>,
    pub tiles: Vec<(usize, u8)>,
}
