//! Where a request's progress and its drafts go.

use hunch_protocol::Heard;

pub struct Sink<'a, Reply>(pub &'a mut dyn FnMut(Heard<Reply>));

impl<Reply> Sink<'_, Reply> {
    /// Also marks the work as long, so that the page can stop it.
    pub fn progress(&mut self, share: f32) {
        self.0(Heard::Progress((share * 100.0) as u8));
    }

    /// A reply that a better one may follow.
    pub fn draft(&mut self, reply: Reply) {
        self.0(Heard::Reply(reply));
    }
}
