//! Whether the browser has promised not to evict what is stored.

use hunch_session::{Shelf, Shelves};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::storage::Storage;

/// The day on which it was last asked.
const ASKED: &str = "hunch.asked-to-keep";

#[wasm_bindgen(js_namespace = ["navigator", "storage"])]
extern "C" {
    #[wasm_bindgen(catch)]
    fn persist() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch)]
    fn persisted() -> Result<Promise, JsValue>;
}

async fn says_yes(call: Result<Promise, JsValue>) -> bool {
    let answer = async { JsFuture::from(call?).await }.await;
    answer.is_ok_and(|answer| answer.is_truthy())
}

/// Whether something `worth_keeping` may be evicted. The browser is then asked not to, but only once a day,
/// since Firefox asks the player.
#[hook]
pub fn use_may_be_evicted(worth_keeping: bool) -> bool {
    let may = use_state(|| false);
    let tell = may.setter();
    use_effect_with(worth_keeping, move |&worth_keeping| {
        spawn_local(async move {
            let (may, today) = (
                worth_keeping && !says_yes(persisted()).await,
                clock::today().to_string(),
            );
            tell.set(may);
            if may && Storage.get(Shelf::Browser, ASKED).as_ref() != Some(&today) {
                Storage.set(Shelf::Browser, ASKED, &today);
                tell.set(!says_yes(persist()).await);
            }
        });
    });
    *may
}
