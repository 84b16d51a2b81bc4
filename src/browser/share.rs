use js_sys::{Error, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    async fn share(data: &Object) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    async fn write_text(text: &str) -> Result<JsValue, JsValue>;
}

/// Whether the system's share sheet opened, even if it was then dismissed.
pub async fn by_sheet(text: &str) -> bool {
    let data = Object::new();
    Reflect::set(&data, &"text".into(), &text.into()).ok();
    match share(&data).await {
        Ok(_) => true,
        Err(error) => error.unchecked_into::<Error>().name() == "AbortError",
    }
}

pub async fn by_clipboard(text: &str) -> bool {
    write_text(text).await.is_ok()
}
