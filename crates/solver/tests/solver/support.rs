use hunch_rules::{Answer, Board, Code, Position, Settings, Shape, Turn, Value};
use hunch_solver::{Advice, Coach, Effort, Review};

pub const CLASSIC: Settings = Settings {
    board: Board::Codes(Shape::CLASSIC),
    budget: None,
    strict: false,
};
pub const STRICT: Settings = Settings {
    strict: true,
    ..CLASSIC
};

pub fn game(length: u8, digits: u8, repeats: bool) -> Settings {
    let board = Board::Codes(Shape::new(length, digits, repeats).unwrap());
    Settings { board, ..CLASSIC }
}

pub fn shape(settings: &Settings) -> Shape {
    match settings.board {
        Board::Codes(shape) => shape,
        Board::Numbers(_) => panic!("this game has no codes"),
    }
}

/// Reads turns written as `0123=0,1 4567=1,1`.
pub fn turns(text: &str) -> Vec<Turn> {
    let turn = |word: &str| {
        let digits: Vec<u8> = word
            .bytes()
            .filter(u8::is_ascii_digit)
            .map(|d| d - b'0')
            .collect();
        let (guess, &[bulls, cows]) = digits.split_last_chunk().unwrap();
        let hit = usize::from(bulls) == guess.len();
        Turn {
            guess: Value::Code(Code::new(guess).unwrap()),
            answer: if hit {
                Answer::Hit
            } else {
                Answer::Score { bulls, cows }
            },
        }
    };
    text.split_whitespace().map(turn).collect()
}

pub fn advise(coach: &mut Coach, settings: &Settings, turns: &[Turn], effort: Effort) -> Advice {
    coach.advise(settings, turns, effort, &mut |_| {}).unwrap()
}

pub fn exact(coach: &mut Coach, settings: &Settings, turns: &[Turn]) -> Advice {
    let advice = advise(coach, settings, turns, Effort::UNLIMITED);
    assert!(advice.exact);
    advice
}

pub fn review(settings: &Settings, turns: &[Turn], secret: Value, effort: Effort) -> Review {
    Coach::new()
        .review(settings, turns, secret, effort, &mut |_| {})
        .unwrap()
}

pub fn codes_left(settings: &Settings, turns: &[Turn]) -> Vec<Code> {
    match Position::after(settings.board, turns) {
        Position::Codes(_, codes) => codes,
        Position::Numbers(_) => panic!("this game has no codes"),
    }
}

/// How many guesses the coach takes for each of the game's secrets.
pub fn play_every_secret(settings: &Settings) -> Vec<usize> {
    let (board, mut coach) = (settings.board, Coach::new());
    let mut guesses = std::collections::HashMap::new();
    let play = |secret: Value| {
        let mut turns: Vec<Turn> = Vec::new();
        while turns.last().is_none_or(|turn| turn.answer != Answer::Hit) {
            let guess = *(guesses.entry(turns.clone()))
                .or_insert_with(|| exact(&mut coach, settings, &turns).guess);
            assert!(!settings.strict || board.ruled_out_by(&turns, guess).is_none());
            turns.push(Turn {
                guess,
                answer: board.answer(guess, secret),
            });
        }
        turns.len()
    };
    (0..board.count())
        .map(|index| board.nth(index))
        .map(play)
        .collect()
}

pub fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

/// Seeded chance.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// A won round of careless play, with guesses that are ruled out or no codes of the game.
    pub fn round(&mut self, settings: &Settings) -> (Vec<Turn>, Value) {
        let board = settings.board;
        let secret = board.nth(self.below(board.count()));
        let mut turns: Vec<Turn> = Vec::new();
        while turns.last().is_none_or(|turn| turn.answer != Answer::Hit) {
            let left = codes_left(settings, &turns);
            let guess = match self.below(8) {
                0 if !settings.strict => {
                    let digits: Vec<u8> = left[0].digits().map(|_| self.below(10) as u8).collect();
                    Value::Code(Code::new(&digits).unwrap())
                }
                1..4 if !settings.strict => board.nth(self.below(board.count())),
                _ => Value::Code(left[self.below(left.len() as u32) as usize]),
            };
            turns.push(Turn {
                guess,
                answer: board.answer(guess, secret),
            });
        }
        (turns, secret)
    }

    /// The turns of a careless round up to the first position of at most `most` secrets.
    pub fn position(&mut self, settings: &Settings, most: usize) -> Vec<Turn> {
        let (mut turns, _) = self.round(settings);
        let small = (0..).find(|&count| codes_left(settings, &turns[..count]).len() <= most);
        turns.truncate(small.unwrap());
        turns
    }
}
