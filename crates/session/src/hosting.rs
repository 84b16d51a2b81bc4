//! Rounds in which the player hides, and may get an answer wrong.

use hunch_rules::{Answer, Host, Move, Round, Status, Turn};

use crate::{Refusal, Session, World};

/// The first answer that does not fit the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub index: usize,
    /// That turn as it should have been answered.
    pub right: Turn,
}

impl Session {
    /// Checks the answers against the secret that the player types.
    pub fn find_slip(&self, secret: &str) -> Result<Option<Slip>, Refusal> {
        let board = self.link().setup.settings.board;
        let secret = board.read_secret(secret).map_err(Refusal::Secret)?;
        Ok(board.ruled_out_by(self.turns(), secret).map(|index| {
            let guess = self.turns()[index].guess;
            Slip {
                index,
                right: Turn {
                    guess,
                    answer: board.answer(guess, secret),
                },
            }
        }))
    }

    /// Whether there is an answer of the player's to change.
    pub fn can_take_back(&self) -> bool {
        let answered = |round: &Round| {
            round.host() == Host::Player
                && round.status() != Status::GaveUp
                && !round.turns().is_empty()
        };
        self.round().is_some_and(answered)
    }

    pub(crate) fn correct(
        &mut self,
        index: usize,
        answer: Answer,
        world: &mut dyn World,
    ) -> Result<(), Refusal> {
        if self.can_take_back()
            && self
                .turns()
                .get(index)
                .is_some_and(|turn| turn.answer == answer)
        {
            return Ok(());
        }
        self.rewind(index)?;
        self.play(Move::Answer(answer), world)
    }

    /// Goes back to where the guess at `index` waited for its answer.
    pub(crate) fn rewind(&mut self, index: usize) -> Result<(), Refusal> {
        let asked = self.turns().get(index).filter(|_| self.can_take_back());
        let guess = asked.ok_or(Refusal::OutOfTurn)?.guess;
        let round = &mut self.played_mut()?.round;
        let was_found = round.status() == Status::Won;
        let earlier = Round::resume_hosted(round.settings(), round.turns()[..index].to_vec());
        *round = earlier.map_err(|_| Refusal::OutOfTurn)?;
        // Strict play can refuse a guess that an older save kept from before a correction. The
        // computer then guesses anew.
        round.apply(Move::Guess(guess)).ok();
        if self.sitting.stamp.take().is_some() {
            let tally = &mut self.sitting.tally;
            tally.played = tally.played.saturating_sub(1);
            tally.won = tally.won.saturating_sub(was_found.into());
        }
        Ok(())
    }
}
