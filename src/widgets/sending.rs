//! Gets a text and its link to a friend: by the system's share sheet, the clipboard or by hand.
//! Its words are in `sending.ftl`.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::button::button;
use crate::browser::{dom, share, words};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What goes before the link, if anything.
    #[prop_or_default]
    pub text: String,
    /// One link, or several with one a line.
    pub address: String,
    /// Whether it goes without a further press: to the share sheet on a touch screen, and otherwise
    /// to the clipboard.
    #[prop_or_default]
    pub at_once: bool,
    /// Hears that the link has been taken, by whichever way.
    #[prop_or_default]
    pub taken: Callback<()>,
    /// Further buttons.
    #[prop_or_default]
    pub children: Html,
}

/// The last try at copying. It is told only while its message is the one on show.
struct Copying {
    message: String,
    worked: bool,
}

#[component]
pub fn Sending(props: &Props) -> Html {
    let message = format!("{}\n{}", props.text, props.address)
        .trim_start()
        .to_owned();
    let copying = use_state(|| None::<Copying>);
    let (sent, tell, taken) = (message.clone(), copying.setter(), props.taken.clone());
    let send = Callback::from(move |by_sheet: bool| {
        taken.emit(());
        let (message, tell) = (sent.clone(), tell.clone());
        spawn_local(async move {
            if !(by_sheet && share::by_sheet(&message).await) {
                let worked = share::by_clipboard(&message).await;
                tell.set(Some(Copying { message, worked }));
            }
        });
    });
    let first = send.clone();
    use_effect_with(props.at_once, move |&at_once| {
        if at_once {
            first.emit(dom::is_touch_screen());
        }
    });
    let outcome = match copying.as_ref().filter(|it| it.message == message) {
        Some(Copying { worked: true, .. }) => say!("copied"),
        Some(_) => say!("copy-by-hand"),
        None => Html::default(),
    };
    let sheet_leads = share::has_sheet() && dom::is_touch_screen();
    let rank = |leads: bool| if leads { "primary" } else { "" };
    let onfocus = props
        .taken
        .reform(|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select());
    html! {
        <div class="stack tight sending">
            if !props.text.is_empty() {
                <p class="card message">{ words::text(props.text.clone()) }</p>
            }
            <div class="buttons">
                if share::has_sheet() {
                    { button(rank(sheet_leads), say!("send"), send.reform(|_| true)) }
                }
                { button(rank(!sheet_leads), say!("copy"), send.reform(|_| false)) }
                { props.children.clone() }
            </div>
            if props.address.contains('\n') {
                <textarea name="links" aria-label={words!("link")} readonly=true dir="ltr" rows="5" wrap="off" value={props.address.clone()} />
            } else {
                <input name="link" aria-label={words!("link")} readonly=true dir="ltr" value={props.address.clone()} {onfocus} />
            }
            <p role="status" class="quiet">{ outcome }</p>
        </div>
    }
}
