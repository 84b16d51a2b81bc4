//! The worker that keeps the history and draws QR codes, so that neither waits for a search.

use hunch_protocol::Reply;
use hunch_workers::{clerk, port};

fn main() {
    port::listen(|request| {
        wasm_bindgen_futures::spawn_local(async {
            if let Err(why) = clerk::serve(request, &mut port::send).await {
                port::send(Reply::Failed(why));
            }
            port::send(Reply::Idle);
        });
    });
}
