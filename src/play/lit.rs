use hunch_formats::Note;

/// What a hint rests on: turns by their index, and tiles by their turn and place.
#[derive(Clone, Default, PartialEq)]
pub struct Lit {
    pub rows: Vec<usize>,
    pub tiles: Vec<(usize, u8)>,
    /// What the step knows or supposes. Its rows show this over the player's notes.
    pub pencilled: Vec<Note>,
    /// The digit that a supposition is about, and the place if it names one.
    pub supposed: Option<(u8, Option<u8>)>,
    /// The rows of each inner step of a supposition that is shown whole.
    pub lettered: Vec<Vec<usize>>,
    /// The rows whose answers the supposition breaks.
    pub broken: Vec<usize>,
}
