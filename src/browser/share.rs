use js_sys::{Error, JsString, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    /// An event of the type `paste` or `beforeinput`.
    pub type Arrival;
    #[wasm_bindgen(method, getter)]
    fn data(this: &Arrival) -> Option<JsString>;
    #[wasm_bindgen(method, getter = clipboardData)]
    fn clipboard(this: &Arrival) -> Option<Clipboard>;

    type Clipboard;
    #[wasm_bindgen(method, js_name = getData)]
    fn get(this: &Clipboard, format: &str) -> JsString;
}

impl Arrival {
    /// The text that is about to enter a field. It is not copied, since it may be huge.
    pub fn text(&self) -> Option<JsString> {
        (self.clipboard().map(|clipboard| clipboard.get("text"))).or_else(|| self.data())
    }
}

pub fn has_sheet() -> bool {
    let member = |object: JsValue, name: &str| Reflect::get(&object, &name.into());
    let share = member(js_sys::global().into(), "navigator").and_then(|it| member(it, "share"));
    share.is_ok_and(|share| share.is_function())
}

/// Whether the system's share sheet opened, even if it was then dismissed.
pub async fn by_sheet(text: &str) -> bool {
    let data = Object::new();
    Reflect::set(&data, &"text".into(), &text.into()).ok();
    match settled(share(&data)).await {
        Ok(_) => true,
        Err(error) => error.unchecked_into::<Error>().name() == "AbortError",
    }
}

pub async fn by_clipboard(text: &str) -> bool {
    settled(write_text(text)).await.is_ok()
}

/// A call throws at once where the browser lacks it, and rejects where it is refused.
async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}
