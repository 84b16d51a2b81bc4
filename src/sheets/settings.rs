use hunch_formats::{Link, Source};
use yew::prelude::*;

use super::form::{Draft, Form, submit_form};
use crate::app::Ask;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
    pub app: Callback<Ask>,
}

#[component]
pub fn Settings(Props { link, app }: &Props) -> Html {
    let draft = use_state(|| {
        // The form must not give away a secret, and has no row for a daily.
        let source = match link.source {
            Source::Secrets(_) | Source::Challenge(_) | Source::Daily(_) => Source::Random,
            ref source => source.clone(),
        };
        Draft::new(Form::new(&Link { source, ..*link }, &[]))
    });
    let app = app.clone();
    let play = Callback::from(move |form: Form| {
        form.link("").map(|link| app.emit(Ask::Start(link.into())))
    });
    submit_form(&draft, Some("Play"), play)
}
