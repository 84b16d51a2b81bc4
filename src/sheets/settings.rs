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
        chosen_link(form).map(|link| app.emit(Ask::Start(link.into())))
    });
    submit_form(&draft, Some("Play"), play)
}

fn chosen_link(mut form: Form) -> Result<Link, String> {
    // In a link, the comma of 1,250 would separate two secrets.
    let board = form.link("secret")?.setup.settings.board;
    if let Ok(secret) = board.read_secret(form.get("secret")) {
        form.set("secret", &secret.to_string());
    }
    form.link("")
}
