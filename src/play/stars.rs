use web_sys::Element;
use yew::prelude::*;

use crate::browser::dom;

const STAR: &str = "m12 2.5 2.9 6.2 6.7.9-4.9 4.6 1.2 6.7-5.9-3.2-5.9 3.2 1.2-6.7-4.9-4.6 6.7-.9z";

pub fn stars(earned: u8) -> Html {
    html! {
        <p class="stars middle" data-stars={earned.to_string()} role="img" aria-label={words!("stars", stars = earned)}>
            for star in 0..3 {
                <svg viewBox="0 0 24 24" data-earned={(star < earned).then_some("")}><path d={STAR} /></svg>
            }
        </p>
    }
}

/// Those of the result, if the coach has given them yet.
pub fn stars_on_show() -> Option<u8> {
    let stars = dom::find::<Element>(".result .stars")?;
    stars.get_attribute("data-stars")?.parse().ok()
}
