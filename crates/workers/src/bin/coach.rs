//! The worker that runs the solver.

use hunch_solver::Coach;
use hunch_workers::{coach, port};

fn main() {
    let mut solver = Coach::new();
    port::listen(move |request| {
        coach::serve(&mut solver, request, &mut port::send);
        port::finish();
    });
}
