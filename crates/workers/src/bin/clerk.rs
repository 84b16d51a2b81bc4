//! The worker that keeps the history and makes QR codes, so that neither waits for a search.

use hunch_workers::{clerk, port};

fn main() {
    port::listen(|request| {
        wasm_bindgen_futures::spawn_local(async move {
            clerk::serve(&request).await;
            port::finish();
        });
    });
}
