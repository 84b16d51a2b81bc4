use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, HtmlInputElement, Url};

/// The browser follows a byte-order mark, as Windows tools write it.
pub async fn read(file: File) -> Option<String> {
    gloo::file::futures::read_as_text(&file.into()).await.ok()
}

pub fn download(name: &str, media_type: &str, text: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    // Never revoked: there is no telling when the browser has finished with it.
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?)
        .ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Some(())
}

/// Asks for an exported file, and hands it to `take` if one is chosen.
pub fn choose(take: impl FnOnce(File) + 'static) -> Option<()> {
    let input: HtmlInputElement = document().create_element("input").ok()?.unchecked_into();
    input.set_type("file");
    input.set_accept(".json,application/json");
    let chosen = input.clone();
    EventListener::once(&input, "change", move |_| {
        chosen.files().and_then(|files| files.get(0)).map(take);
    })
    .forget();
    input.click();
    Some(())
}

/// Prints the page, with `data-print` saying which `part` of it until that is done.
pub fn print(part: &str) {
    document_element().set_attribute("data-print", part).ok();
    EventListener::once(&window(), "afterprint", |_| {
        document_element().remove_attribute("data-print").ok();
    })
    .forget();
    window().print().ok();
}
