//! Hints, reviews, puzzles and analyses: a quick draft first, then better as the search allows.

mod analysis;
mod desk;
mod hint;
mod opponent;
mod paper;
mod review;
mod sink;

use hunch_protocol::coach::Deal;
use hunch_protocol::{Ask, Failure, Heard};
use hunch_solver::Puzzle;

pub use desk::Desk;
use sink::Sink;

/// Answers the one request that `bytes` hold, through `post`.
pub fn serve(desk: &mut Desk, bytes: &[u8], post: &mut dyn FnMut(Vec<u8>)) {
    let mut call = Call { desk, bytes, post };
    call.answer(hint::next);
    call.answer(hint::find_best);
    call.answer(hint::prove_best);
    call.answer(opponent::guess);
    call.answer(|_, request, _| paper::deal(request));
    call.answer(|_, request, _| paper::solve(request));
    call.answer(review::grade);
    call.answer(review::review);
    call.answer(review::habit);
    call.answer(analysis::analyse);
    call.answer(|_, Deal(level, seed), _| Some(Puzzle::deal(level, seed.into())?.clues));
}

struct Call<'a> {
    desk: &'a mut Desk,
    bytes: &'a [u8],
    post: &'a mut dyn FnMut(Vec<u8>),
}

impl Call<'_> {
    /// Does `work` if the request is of its type.
    fn answer<Request: Ask>(
        &mut self,
        work: impl FnOnce(&mut Desk, Request, &mut Sink<Request::Reply>) -> Option<Request::Reply>,
    ) {
        if let Some(request) = Request::decode(self.bytes) {
            let mut tell = |heard: Heard<Request::Reply>| (self.post)(heard.encode());
            let last = work(self.desk, request, &mut Sink(&mut tell));
            tell(last.map_or(Heard::Failed(Failure::Malformed), Heard::Reply));
        }
    }
}
