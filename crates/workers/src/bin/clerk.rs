//! The worker that keeps the history and makes QR codes, so that neither waits for a search.

use hunch_protocol::clerk::Reply;
use hunch_workers::{clerk, port};

fn main() {
    port::listen(|request| {
        wasm_bindgen_futures::spawn_local(async {
            let last = clerk::serve(request, &mut port::send).await;
            port::send(last.unwrap_or_else(Reply::Failed));
            port::finish();
        });
    });
}
