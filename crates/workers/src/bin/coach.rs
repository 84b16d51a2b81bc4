//! The worker that runs the solver.

use hunch_workers::{coach, port};

fn main() {
    let mut desk = coach::Desk::default();
    port::listen(move |request| {
        coach::serve(&mut desk, &request, &mut port::send);
        port::finish();
    });
}
