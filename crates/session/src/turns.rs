//! A move, and what follows from the one that ends a round.

use hunch_formats::{Day, Mode, Origin};
use hunch_rules::{Host, Move, MoveError, Status};

use crate::{Moment, Objection, Refusal, Session, World, duel};

/// A daily that was begun on its day still counts for it until this hour of the next.
const GRACE_HOURS: u8 = 3;

impl Session {
    pub(crate) fn play(&mut self, played_move: Move, world: &mut dyn World) -> Result<(), Refusal> {
        let (now, played) = (world.now(), self.played_mut()?);
        // A look at a round does not begin it.
        if played.round.turns().is_empty() {
            played.began = now.today;
        }
        if let Err(error) = played.round.apply(played_move) {
            return Err(match (error, played_move) {
                (MoveError::Strict(_), Move::Guess(guess)) => {
                    Objection::to(guess, &played.round).map_or(Refusal::OutOfTurn, Refusal::Strict)
                }
                (MoveError::ImpossibleAnswer, _) => Refusal::ImpossibleAnswer,
                _ => Refusal::OutOfTurn,
            });
        }
        if played.round.status().is_over() {
            if matches!(played.origin, Origin::Daily(day) if is_late(day, now)) {
                played.began = now.today;
            }
            self.sitting.stamp = Some(world.stamp());
            self.count_round();
        }
        Ok(())
    }

    fn count_round(&mut self) {
        let Some(played) = self.played() else {
            return;
        };
        let won = played.round.status() == Status::Won;
        // The computer's finds are not the player's best round.
        let earned = won && played.round.host() != Host::Player;
        let guesses = played.round.turns().len() as u32;
        let winner = duel::round_winner(self).filter(|_| played.mode == Mode::Duel);
        let tally = &mut self.sitting.tally;
        tally.played += 1;
        tally.won += u32::from(won);
        if earned && (tally.best == 0 || guesses < tally.best) {
            tally.best = guesses;
        }
        if let Some(seat) = winner {
            tally.points[seat] += 1;
        }
    }
}

fn is_late(day: Day, now: Moment) -> bool {
    match now.today.daily_number() - day.daily_number() {
        ..=0 => false,
        1 => now.hour >= GRACE_HOURS,
        _ => true,
    }
}
