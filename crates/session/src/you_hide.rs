//! You hide: the computer guesses, and the player answers and may get an answer wrong.

use std::rc::Rc;

use hunch_formats::SaveError;
use hunch_rules::{Answer, Move, Round, Status, Turn, Value};

use crate::{Action, Assisted, Game, Grant, Post, Refusal, Series, Session, Standing, Want, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct YouHide {
    pub session: Rc<Session>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HideAction {
    /// The computer's guess.
    Computed(Value),
    /// Answers the guess that waits.
    Answer(Answer),
    /// Changes the answer at this index. Later guesses rested on it, and go.
    Correct(usize, Answer),
    /// Asks for the last answer again, even if it ended the round.
    TakeBack,
    /// Puts a guess in the computer's place, or ends or starts a round.
    Play(Action),
}

/// The first answer that does not fit the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub index: usize,
    /// That turn as it should have been answered.
    pub right: Turn,
}

impl YouHide {
    /// Checks the answers against the secret that the player types.
    pub fn find_slip(&self, secret: &str) -> Result<Option<Slip>, Refusal> {
        let (board, turns) = (self.session.round().settings().board, self.session.turns());
        let secret = board.read_secret(secret).map_err(Refusal::Secret)?;
        Ok(board.ruled_out_by(turns, secret).map(|index| {
            let Turn { guess, .. } = turns[index];
            let answer = board.answer(guess, secret);
            Slip {
                index,
                right: Turn { guess, answer },
            }
        }))
    }

    /// Whether there is an answer to change.
    pub fn can_take_back(&self) -> bool {
        self.session.round().status() != Status::GaveUp
            && !self.session.turns().is_empty()
            && !self.session.is_stopped()
    }

    /// The session as it was when the guess at `index` waited for its answer.
    fn rewound(&self, index: usize) -> Result<Session, Refusal> {
        let (mut session, round) = (Session::clone(&self.session), self.session.round());
        let asked = round.turns().get(index).filter(|_| self.can_take_back());
        let guess = asked.ok_or(Refusal::OutOfTurn)?.guess;
        let earlier = Round::resume_hosted(round.settings(), round.turns()[..index].to_vec());
        session.played.round = earlier.or(Err(Refusal::OutOfTurn))?;
        session.position = Rc::new(session.round().position());
        // Strict play can refuse a guess that an older save kept from before a correction. The
        // computer then guesses anew.
        session.played.round.apply(Move::Guess(guess)).ok();
        if session.stamp.take().is_some() {
            session.tally.played = session.tally.played.saturating_sub(1);
            session.tally.won = session
                .tally
                .won
                .saturating_sub((round.status() == Status::Won).into());
        }
        Ok(session)
    }
}

impl From<Session> for YouHide {
    fn from(session: Session) -> Self {
        Self {
            session: Rc::new(session),
        }
    }
}

impl Game for YouHide {
    type Link = Series;
    type Action = HideAction;

    fn key(series: &Series) -> String {
        series.key()
    }

    fn start(series: &Series, world: &mut dyn World) -> Self {
        Session::start(series, world).into()
    }

    fn apply(&self, action: HideAction, world: &mut dyn World) -> Result<Self, Refusal> {
        let is_answer = |index: usize, answer| {
            self.session
                .turns()
                .get(index)
                .is_some_and(|turn| turn.answer == answer)
        };
        let (mut session, played_move) = match action {
            HideAction::Computed(guess) => (Session::clone(&self.session), Move::Guess(guess)),
            HideAction::Answer(answer) => (Session::clone(&self.session), Move::Answer(answer)),
            HideAction::Correct(index, answer) if is_answer(index, answer) => {
                return Ok(self.clone());
            }
            HideAction::Correct(index, answer) => (self.rewound(index)?, Move::Answer(answer)),
            HideAction::TakeBack => {
                return Ok(self
                    .rewound(self.session.turns().len().wrapping_sub(1))?
                    .into());
            }
            HideAction::Play(action) => return Ok(self.session.after(action, world)?.into()),
        };
        session.play(played_move, world)?;
        Ok(session.into())
    }

    fn encode(&self) -> String {
        self.session.encode()
    }

    fn decode(text: &str, series: &Series) -> Result<Self, SaveError> {
        Session::decode(text, series).map(Self::from)
    }

    fn standing(&self) -> Standing {
        self.session.standing()
    }

    fn results(&self, before: &Self) -> Vec<Post> {
        let (after, before) = (&self.session, &before.session);
        let is_reopened = after.number() == before.number() && after.stamp != before.stamp;
        let withdrawal = before
            .stamp
            .clone()
            .filter(|_| is_reopened)
            .map(|stamp| Post::Withdrawal(stamp.id));
        withdrawal
            .into_iter()
            .chain(after.results(before))
            .collect()
    }
}

impl Assisted for YouHide {
    fn wants(&self) -> Option<Want> {
        let round = self.session.round();
        (round.status() == Status::Playing && round.waiting().is_none())
            .then(|| Want::Guess(round.clone(), None))
    }

    fn granted(grant: Grant) -> Option<HideAction> {
        match grant {
            Grant::Guess(guess) => Some(HideAction::Computed(guess)),
            Grant::Puzzle(_) => None,
        }
    }
}
