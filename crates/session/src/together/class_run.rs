//! One pupil's go at a class. It is the pupil's and not the device's: nothing of it enters the history.

use std::rc::Rc;

use hunch_formats::together::{Attempt, ClassLink, RunId};
use hunch_formats::{Fields, Played, SaveError};

use crate::{Action, Game, Post, Refusal, Session, Standing, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassRun {
    pub class: ClassLink,
    pub id: RunId,
    /// Its rounds before the current one.
    earlier: Vec<Played>,
    /// Nothing once it has been handed in.
    pub session: Option<Rc<Session>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClassAction {
    Play(Action),
    /// Its reply has been made, so its rounds go.
    HandedIn,
    /// Drops it, and starts another.
    NextPupil,
}

impl ClassRun {
    /// Every round, once the last has ended and until they are handed in.
    pub fn finished(&self) -> Option<Vec<&Played>> {
        let last = self
            .session
            .as_ref()
            .filter(|it| it.is_over() && it.is_last_round())?;
        Some(self.earlier.iter().chain([last.played()]).collect())
    }

    pub(crate) fn attempts(&self) -> Option<Vec<Attempt>> {
        self.finished()?.into_iter().map(super::attempt).collect()
    }

    fn playing(mut self, mut session: Session) -> Self {
        // Its secrets may be wrapped in a challenge, but no friend waits for them.
        (session.run, session.rounds) = (None, Some(self.class.rounds()));
        self.session = Some(Rc::new(session));
        self
    }

    fn handed_in(class: &ClassLink, id: RunId) -> Self {
        Self {
            class: class.clone(),
            id,
            earlier: Vec::new(),
            session: None,
        }
    }
}

impl Game for ClassRun {
    type Link = ClassLink;
    type Action = ClassAction;

    fn key(class: &ClassLink) -> String {
        class.query()
    }

    fn start(class: &ClassLink, world: &mut dyn World) -> Self {
        let first = Session::deal(Rc::new(class.link().clone()), 0, world);
        Self::handed_in(class, RunId(world.run_id())).playing(first)
    }

    fn apply(&self, action: ClassAction, world: &mut dyn World) -> Result<Self, Refusal> {
        match (action, &self.session) {
            (ClassAction::Play(action), Some(session)) => {
                let (mut next, after) = (self.clone(), session.after(action, world)?);
                if after.number() != session.number() {
                    next.earlier.push(session.played().clone());
                }
                Ok(next.playing(after))
            }
            (ClassAction::HandedIn, _) if self.finished().is_some() => {
                Ok(Self::handed_in(&self.class, self.id))
            }
            (ClassAction::NextPupil, _) => Ok(Self::start(&self.class, world)),
            _ => Err(Refusal::OutOfTurn),
        }
    }

    fn encode(&self) -> String {
        let mut fields = (self.session.as_ref()).map_or_else(Fields::versioned, |it| it.fields());
        fields.put("run", &self.id.0);
        fields.put_count("handed", self.session.is_none().into());
        for (index, played) in self.earlier.iter().enumerate() {
            fields.put(&format!("done{index}"), &played.encode());
        }
        fields.encode()
    }

    fn decode(text: &str, class: &ClassLink) -> Result<Self, SaveError> {
        let fields = Fields::parse(text);
        fields.check_version()?;
        let id = fields.get("run").and_then(|id| id.parse().ok());
        let mut run = Self::handed_in(class, RunId(id.ok_or(SaveError::Damaged("run"))?));
        if fields.get("handed").is_some() {
            return Ok(run);
        }
        let session = Session::read(&fields, Rc::new(class.link().clone()))?;
        while let Some(text) = fields.get(&format!("done{}", run.earlier.len())) {
            run.earlier.push(Played {
                pieces: class.pieces(),
                ..Played::decode(text)?
            });
        }
        let is_whole = session.number() < class.rounds().into()
            && run.earlier.len() == session.number() as usize;
        is_whole
            .then(|| run.playing(session))
            .ok_or(SaveError::Damaged("round"))
    }

    fn standing(&self) -> Standing {
        match &self.session {
            None => Standing::Finished,
            Some(session) if session.number() == 0 && session.standing() == Standing::Untouched => {
                Standing::Untouched
            }
            Some(_) => Standing::UnderWay,
        }
    }

    fn results(&self, _: &Self) -> Vec<Post> {
        Vec::new()
    }

    fn continues(&self, earlier: &Self) -> bool {
        let sessions = self.session.as_ref().zip(earlier.session.as_ref());
        self.id == earlier.id && sessions.is_some_and(|(later, earlier)| later.continues(earlier))
    }

    /// The device stays free, with its results at hand, until a pupil takes it.
    fn afresh(&self, _: &ClassLink, _: &mut dyn World) -> Option<Self> {
        None
    }
}
