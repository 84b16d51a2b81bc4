//! A link and its QR code, large enough for a projector.

use gloo::utils::document;
use hunch_formats::Fields;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::{address, dom};
use crate::play::qr_code::QrCode;
use crate::widgets::button::button;
use crate::widgets::sending::Sending;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub query: String,
    #[prop_or_default]
    pub lead: Html,
    #[prop_or_default]
    pub actions: Html,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Poster(props: &Props) -> Html {
    use_clean_address(props.query.clone());
    use_effect_with((), |()| leave_full_screen);
    let address = address::with_query(&props.query);
    let fill_screen = Callback::from(|_| match document().fullscreen_element() {
        Some(_) => leave_full_screen(),
        None => drop(dom::find::<Element>(".poster").map(|poster| poster.request_fullscreen())),
    });
    html! {
        <div class="poster stack">
            <QrCode address={address.clone()} />
            <div class="stack">
                <p>{ props.lead.clone() }</p>
                { props.children.clone() }
                <Sending {address}>
                    { props.actions.clone() }
                    if document().fullscreen_enabled() {
                        { button("", say!("class-full-screen"), fill_screen) }
                    }
                </Sending>
            </div>
        </div>
    }
}

fn leave_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}

/// While the sheet is on the projector, an address with secrets in it gives way to `query`.
#[hook]
fn use_clean_address(query: String) {
    use_effect_with(query, |query| {
        let was = address::current();
        let tells = Fields::parse(&was).get("secret").is_some();
        if tells {
            address::replace(query);
        }
        let stand_in = address::current();
        move || {
            if tells && address::current() == stand_in {
                address::replace(&was);
            }
        }
    });
}
