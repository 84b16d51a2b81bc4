//! A session that is part of a run.

use hunch_formats::{Origin, Played};

use crate::run::Run;
use crate::{Session, World, duel};

impl Session {
    /// How many rounds there are, if it is a class.
    pub fn rounds(&self) -> Option<u8> {
        self.run.as_ref()?.rounds
    }

    /// Whether no round follows this one.
    pub fn is_last_round(&self) -> bool {
        self.rounds()
            .is_some_and(|rounds| self.sitting.number + 1 >= rounds.into())
    }

    /// Whether this round is part of a run, and not the practice after it.
    pub fn is_in_run(&self) -> bool {
        self.run.is_some() && self.link().fixed_secret(self.sitting.number).is_some()
    }

    /// Whether its link is a friend's challenge or reply.
    pub fn is_with_friend(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.rounds.is_none())
    }

    /// The last round of the run to have ended, with its number.
    pub(crate) fn last_of_run(&self) -> Option<(u32, &Played)> {
        let (run, number) = (self.run.as_ref()?, self.sitting.number);
        if self.is_in_run() && self.is_over() {
            return Some((number, self.played()?));
        }
        let is_of_run = |&number: &u32| self.link().fixed_secret(number).is_some();
        Some(((0..number).rfind(is_of_run)?, run.earlier.last()?))
    }

    /// Whether it is a class's run whose reply has been made.
    pub fn is_handed_in(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.is_handed_in)
    }

    /// Whether all tabs share it, so that the later of two saves wins.
    pub(crate) fn counts_steps(&self) -> bool {
        self.is_in_run() || duel::is_shared(self.link())
    }

    /// Whether it is a run that has begun, and has a round to go or has yet to be handed in.
    pub(crate) fn is_run_open(&self) -> bool {
        let Some(run) = self.run.as_ref().filter(|_| self.is_in_run()) else {
            return false;
        };
        let next = self.sitting.number + u32::from(self.is_over());
        next > 0
            && match run.rounds {
                Some(_) => !run.is_handed_in,
                None => self.link().fixed_secret(next).is_some(),
            }
    }

    /// Brings the run up to date with the action that led here from `before`.
    pub(crate) fn follow_run(&mut self, before: &Self, world: &mut dyn World) {
        let Some(run) = &mut self.run else {
            return;
        };
        let is_new_round = before.is_over() && self.sitting.stamp.is_none();
        let is_replay = is_new_round && self.sitting.number == 0;
        if is_replay {
            *run = Run::start(run.rounds, world);
        } else if is_new_round && before.is_in_run() {
            if run.rounds.is_none() {
                run.earlier.clear();
            }
            run.earlier.extend(before.played().cloned());
        }

        // A class's next run may be another pupil's. Its name will tell, when it is handed in.
        let is_known = match is_replay {
            true => run.rounds.is_none(),
            false => before.is_second_try(),
        };
        if is_known
            && self.is_in_run()
            && let Ok(played) = self.played_mut()
        {
            played.origin = Origin::Retry;
        }
    }
}
