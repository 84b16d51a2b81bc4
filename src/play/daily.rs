//! The way to what a daily adds to its game, which is downloaded later.

use hunch_formats::Source;
use yew::prelude::*;

use super::daily_news::DailyNews;
use crate::state::session::Play;
use crate::widgets::late::Need;

part!(pub DAILY as daily: fn(Play) -> Html = |play| html! { <DailyNews {play} /> }, words ["daily"]);

/// Nothing, unless the link is a daily's.
pub fn news(play: &Play) -> Html {
    match play.session.link().source {
        Source::Daily(_) => DAILY.view(play.clone(), Need::Unasked),
        _ => Html::default(),
    }
}
