use gloo::utils::document;
use hunch_app::{App, load_first_screen};

/// Smaller than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    // Yew's own hook carries a formatter for every panic, and the browser reports them anyway.
    if !cfg!(debug_assertions) {
        yew::set_custom_panic_hook(Box::new(|_| {}));
    }
    wasm_bindgen_futures::spawn_local(async {
        // The shell stays until there is a game to put in its place.
        load_first_screen().await;
        if let Some(root) = document().get_element_by_id("app") {
            yew::Renderer::<App>::with_root(root).render();
        }
    });
}
