//! A session that is part of a run.

use hunch_formats::Origin;

use crate::run::Run;
use crate::{Session, World};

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

    pub(crate) fn step(&self) -> u32 {
        self.run.as_ref().map_or(0, |run| run.step)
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
        } else if is_new_round && run.rounds.is_some() {
            run.earlier.extend(before.played().cloned());
        }
        run.step = before.step().saturating_add(1);
        if (is_replay || before.is_second_try())
            && self.is_in_run()
            && let Ok(played) = self.played_mut()
        {
            played.origin = Origin::Retry;
        }
    }
}
