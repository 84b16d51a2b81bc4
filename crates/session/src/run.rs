//! One go at a challenge or a class. All tabs share it, and a reply reports it.

use hunch_formats::{Fields, Played, SaveError};

use crate::World;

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
