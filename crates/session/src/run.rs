//! One go at a challenge or a class. All tabs share it, and a reply reports it.

use hunch_formats::{Fields, Played, SaveError};

use crate::World;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub id: u64,

    /// How many rounds it has. Without a number, random rounds follow the link's own.
    pub rounds: Option<u8>,
    /// Its rounds before the current one: all of a class, and the last of a challenge.
    pub earlier: Vec<Played>,
    pub is_handed_in: bool,
}

impl Run {
    pub fn start(rounds: Option<u8>, world: &mut dyn World) -> Self {
        Self {
            id: u64::from(world.roll()) << 32 | u64::from(world.roll()),

            rounds,
            earlier: Vec::new(),
            is_handed_in: false,
        }
    }

    pub fn write(&self, fields: &mut Fields) {
        fields.put("run", &self.id);
        if self.is_handed_in {
            fields.put("handed", &1);
        }
        for (index, played) in self.earlier.iter().enumerate() {
            fields.put(&format!("done{index}"), &played.encode());
        }
    }

    /// The number of rounds is the link's business, so it is not saved.
    pub fn read(fields: &Fields) -> Result<Option<Self>, SaveError> {
        let Some(id) = fields.get("run") else {
            return Ok(None);
        };
        let mut earlier = Vec::new();
        while let Some(text) = fields.get(&format!("done{}", earlier.len())) {
            earlier.push(Played::decode(text)?);
        }
        Ok(Some(Self {
            id: id.parse().or(Err(SaveError::Damaged("run")))?,
            rounds: None,
            earlier,
            is_handed_in: fields.get("handed").is_some(),
        }))
    }

    /// Makes it a class's run of `rounds`, which has got to round `number`.
    pub fn limit(&mut self, rounds: u8, number: u32) -> Result<(), SaveError> {
        self.rounds = Some(rounds);
        let is_whole = number < rounds.into() && self.earlier.len() == number as usize;
        is_whole.then_some(()).ok_or(SaveError::Damaged("round"))
    }
}
