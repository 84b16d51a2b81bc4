use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::button::dismiss;
use crate::browser::dom;
use crate::nav;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Tells one sheet from another, for the styles and the focus.
    pub name: &'static str,
    pub title: Html,
    pub children: Html,
}

/// A sheet over the game, which Escape, Close or a press beside it closes.
#[component]
pub fn Dialog(
    Props {
        name,
        title,
        children,
    }: &Props,
) -> Html {
    let node = use_node_ref();
    let dialog = node.clone();
    use_effect(move || {
        if let Some(dialog) = dialog
            .cast::<HtmlDialogElement>()
            .filter(|dialog| !dialog.open())
        {
            dialog.show_modal().ok();
            dom::focus("#sheet-title");
        }
    });
    use_effect_with(*name, |_| {
        dom::focus("#sheet-title");
        dom::rewind("#sheet");
    });
    // The event comes late, and another sheet may have opened by then.
    let onclose = |_| {
        if dom::open_dialog().is_none() {
            nav::close_sheet();
        }
    };
    let onmousedown = |event: MouseEvent| {
        if dom::around(&event, ".sheet").is_none() && event.offset_y() < 0 {
            nav::close_sheet();
        }
    };
    html! {
        <dialog ref={node} id="sheet" data-name={*name} aria-labelledby="sheet-title" {onclose} {onmousedown}>
            <div class="sheet">
                <div class="sheet-head spread">
                    <h2 id="sheet-title" tabindex="-1">{ title.clone() }</h2>
                    { dismiss(words!("close"), Callback::from(|_| nav::close_sheet())) }
                </div>
                { children.clone() }
            </div>
        </dialog>
    }
}
