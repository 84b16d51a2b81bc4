use gloo::utils::document;
use hunch_app::App;

fn main() {
    // Yew's own hook carries a formatter for every panic, and the browser reports them anyway.
    yew::set_custom_panic_hook(Box::new(|_| {}));
    if let Some(root) = document().get_element_by_id("app") {
        yew::Renderer::<App>::with_root(root).render();
    }
}
