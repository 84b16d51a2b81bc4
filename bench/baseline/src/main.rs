use yew::prelude::*;

#[component]
fn Bare() -> Html {
    let keys = use_state(|| 0u32);
    let counted = keys.clone();
    let oninput = move |_: InputEvent| counted.set(*counted + 1);
    html! { <main><input name="guess" {oninput} />{ *keys }</main> }
}

fn main() {
    yew::Renderer::<Bare>::new().render();
}
