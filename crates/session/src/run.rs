//! One go at a challenge or a class. All tabs share it, and a reply reports it.

use hunch_formats::{Fields, Origin, Played, SaveError};

use crate::{Session, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub id: u64,
    /// Counts every change, so that of two tabs' saves the later is known.
    pub step: u32,
    /// How many rounds it has. Without a number, random rounds follow the link's own.
    pub rounds: Option<u8>,
    /// The rounds before the one in hand, if `rounds` limits them.
    pub earlier: Vec<Played>,
}

impl Run {
    pub fn start(rounds: Option<u8>, world: &mut dyn World) -> Self {
        Self {
            id: u64::from(world.roll()) << 32 | u64::from(world.roll()),
            step: 0,
            rounds,
            earlier: Vec::new(),
        }
    }

    pub fn write(&self, fields: &mut Fields) {
        fields.put("run", &self.id);
        fields.put("step", &self.step);
        for (index, played) in self.earlier.iter().enumerate() {
            fields.put(&format!("done{index}"), &played.encode());
        }
    }

    /// The number of rounds is the link's business, so it is not saved.
    pub fn read(fields: &Fields) -> Result<Option<Self>, SaveError> {
        if fields.get("run").is_none() {
            return Ok(None);
        }
        let number = |name: &'static str| {
            let number = fields.get(name).and_then(|text| text.parse::<u64>().ok());
            number.ok_or(SaveError::Damaged(name))
        };
        let mut earlier = Vec::new();
        while let Some(text) = fields.get(&format!("done{}", earlier.len())) {
            earlier.push(Played::decode(text)?);
        }
        Ok(Some(Self {
            id: number("run")?,
            step: number("step")? as u32,
            rounds: None,
            earlier,
        }))
    }
}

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
