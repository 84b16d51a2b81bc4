use gloo::utils::{document, window};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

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

pub fn print() {
    window().print().ok();
}
