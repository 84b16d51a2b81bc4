use crate::{Fields, LinkError};

/// What a teacher's lesson is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Binary search.
    Halving,
    /// Deduction with locks.
    Deduction,
}

impl Subject {
    /// Every subject.
    pub const ALL: [Self; 2] = [Self::Halving, Self::Deduction];
    const WORDS: &[&str] = &["halving", "deduction"];

    /// Its value of the parameter `lesson`.
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

/// A link of `mode=teachers` that is at one stage of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PresenterLink {
    /// Which lesson.
    pub subject: Subject,
    /// Counted from 1.
    pub stage: u8,
    /// What the lesson's classes and its worksheet are made from, once it has been started.
    pub seed: Option<u32>,
    /// Whether made-up pupils stand in for a class.
    pub is_sample: bool,
}

impl PresenterLink {
    /// The first stage of the lesson on `subject`, before it has been started.
    pub fn new(subject: Subject) -> Self {
        Self {
            subject,
            stage: 1,
            seed: None,
            is_sample: false,
        }
    }

    /// Reads a link's parameters, if they name a lesson.
    pub fn read(fields: &Fields) -> Result<Option<Self>, LinkError> {
        let Some(index) = fields.word("lesson", Subject::WORDS)? else {
            return Ok(None);
        };
        Ok(Some(Self {
            subject: Subject::ALL[index],
            stage: fields.number("stage", 1, u8::MAX.into())?.unwrap_or(1) as u8,
            seed: fields.number("seed", 0, 999_999)?.map(|seed| seed as u32),
            is_sample: fields.switch("sample")?.unwrap_or(false),
        }))
    }

    /// The query that opens it, without its `?`.
    pub fn query(&self) -> String {
        let mut fields = Fields::parse("mode=teachers");
        fields.put("lesson", &self.subject.word());
        self.seed.iter().for_each(|seed| fields.put("seed", seed));
        if self.is_sample {
            fields.put("sample", &"");
        }
        fields.put("stage", &self.stage);
        fields.encode()
    }
}
