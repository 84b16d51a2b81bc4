//! Hints and reviews against the adversary, which always keeps the most secrets and so leaves
//! nothing to chance.

use hunch_rules::{Answer, Board, Position, Range, Settings, Turn};

use crate::coach::check_guesses;
use crate::effort::Meter;
use crate::{Advice, Coach, Contradiction, Effort, MoveReview, Review, numbers};

/// A line of play against the adversary that ends with a hit.
#[derive(Clone)]
pub(crate) struct Chase {
    pub line: Vec<Turn>,
    /// Whether no line is shorter.
    pub exact: bool,
}

/// Finds the chase after some turns, with a share of the work that is left.
type Chaser<'a> = &'a mut dyn FnMut(&[Turn], f64) -> Result<Chase, Contradiction>;

impl Coach {
    /// Like [`Coach::advise`], against [`Host::Adversary`](hunch_rules::Host::Adversary).
    ///
    /// The guess begins a shortest line. `total` is the length of that line for each secret left,
    /// and the chance of a win is 0 if the budget is too small for it.
    ///
    /// ```
    /// use hunch_rules::{Board, Range, Settings};
    /// use hunch_solver::{Coach, Effort};
    ///
    /// let settings = Settings { board: Board::Numbers(Range::CLASSIC), budget: Some(6), strict: false };
    /// let advice = Coach::new().advise_against_adversary(&settings, &[], Effort::GLANCE, &mut |_| {}).unwrap();
    /// assert_eq!((advice.total, advice.win_chance), (700, Some(0.0)));
    /// ```
    pub fn advise_against_adversary(
        &mut self,
        settings: &Settings,
        turns: &[Turn],
        effort: Effort,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Advice, Contradiction> {
        check_guesses(settings.board, turns)?;
        let meter = Meter::new(effort, progress);
        let Chase { line, exact } = self.chasing(settings, meter, |chase| chase(turns, 1.0))?;
        let position = Position::after(settings.board, turns);
        Ok(Advice {
            left: position.count(),
            guess: line[0].guess,
            total: u64::from(position.count()) * line.len() as u64,
            exact,
            split: position.split(line[0].guess),
            equally_good: numbers::range_of(&position).ok().and_then(quickest_numbers),
            win_chance: (!in_time(settings, turns.len() + line.len())).then_some(0.0),
        })
    }

    /// Like [`Coach::review`], against the adversary. Losses are whole guesses, there is no luck,
    /// and `perfect` is a shortest line from the start.
    pub fn review_against_adversary(
        &mut self,
        settings: &Settings,
        turns: &[Turn],
        effort: Effort,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Review, Contradiction> {
        check_guesses(settings.board, turns)?;
        let meter = Meter::new(effort, progress);
        self.chasing(settings, meter, |chase| review(settings, turns, chase))
    }

    fn chasing<'a, T>(
        &'a mut self,
        settings: &Settings,
        meter: Meter<'a>,
        ask: impl FnOnce(Chaser) -> T,
    ) -> T {
        match settings.board {
            Board::Numbers(_) => ask(&mut |turns, _| halve(settings.board, turns)),
            Board::Codes(shape) => {
                let mut tutor = self.tutor(shape, settings.strict, meter);
                ask(&mut |turns, share| tutor.chase(turns, share))
            }
        }
    }
}

fn in_time(settings: &Settings, guesses: usize) -> bool {
    (settings.budget).is_none_or(|budget| guesses <= budget.into())
}

fn halve(board: Board, turns: &[Turn]) -> Result<Chase, Contradiction> {
    let (mut position, mut line) = (Position::after(board, turns), Vec::new());
    loop {
        let guess = position.middle().ok_or(Contradiction)?;
        let answer = position.dodge(guess).ok_or(Contradiction)?;
        line.push(Turn { guess, answer });
        if answer == Answer::Hit {
            return Ok(Chase { line, exact: true });
        }
        position.narrow(Turn { guess, answer });
    }
}

/// The guesses that leave on either side only what one halving fewer can find.
fn quickest_numbers(left: Range) -> Option<Range> {
    let side = left.findable(left.halvings() - 1) as i32;
    Range::new(left.max() - side, left.min() + side)
}

fn review(settings: &Settings, turns: &[Turn], chase: Chaser) -> Result<Review, Contradiction> {
    let board = settings.board;
    let mut position = Position::after(board, &[]);
    let mut counts = vec![position.count()];
    for (index, &turn) in turns.iter().enumerate() {
        if position.count() < 64 || !turns[..index].contains(&turn) {
            position.narrow(turn);
        }
        counts.push(position.count());
    }
    let mut waiting = 1 + counts.windows(2).filter(|pair| pair[1] < pair[0]).count();
    let mut solve = |played: usize| {
        waiting -= 1;
        chase(&turns[..played], 1.0 / (waiting + 1) as f64)
    };
    let mut after = solve(turns.len())?;
    let mut moves = Vec::with_capacity(turns.len());
    for (index, &turn) in turns.iter().enumerate().rev() {
        let ignored = board.ruled_out_by(&turns[..index], turn.guess);
        let rest = if turn.answer == Answer::Hit {
            &[][..]
        } else {
            &after.line
        };
        let own = [&[turn], rest].concat();
        let narrowed = counts[index + 1] < counts[index];
        let mut best = if narrowed {
            solve(index)?
        } else {
            after.clone()
        };
        let allowed =
            board.check_secret(turn.guess).is_ok() && !(settings.strict && ignored.is_some());
        if allowed && own.len() < best.line.len() {
            best.line.clone_from(&own);
        }
        let (fewest, taken) = (best.line.len(), own.len());
        let exact = best.exact && after.exact;
        let threw_win = in_time(settings, index + fewest) && !in_time(settings, index + taken);
        moves.push(MoveReview {
            before: counts[index],
            after: counts[index + 1],
            best: best.line[0].guess,
            lost: taken.saturating_sub(fewest) as f64,
            chance_lost: f64::from(u8::from(threw_win)),
            // Nothing is left to chance, so every guess can be judged.
            chance: 1.0,
            beat_best: exact && taken < fewest,
            luck: 0.0,
            ignored,
            exact,
        });
        after = best;
    }
    moves.reverse();
    Ok(Review::new(moves, after.line, after.exact))
}
