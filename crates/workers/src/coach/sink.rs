//! Where a request's replies go.

use hunch_protocol::coach::Reply;

pub type Sink<'a> = &'a mut dyn FnMut(Reply);

pub fn progress(share: f32) -> Reply {
    Reply::Progress((share * 100.0) as u8)
}
