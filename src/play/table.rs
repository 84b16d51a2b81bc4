//! The one screen that every game is played on, and where its focus goes.

use hunch_session::{Phase, Session};
use hunch_text::play::Prompt;
use hunch_text::{Message, msg};
use yew::prelude::*;

use super::onward;
use crate::browser::pieces::{pegs_flag, use_pieces};
use crate::browser::words::{say_at_once, words_in};
use crate::browser::{dom, keys, sound};
use crate::widgets::board::board;
use crate::widgets::padlock::{Mood, padlock};

/// A longer line is set smaller.
const SHORT_LINE: usize = 22;
const MEDIUM_LINE: usize = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The header's tab for this screen.
    pub tab: &'static str,
    pub title: Message,
    /// `numbers` or `codes`.
    pub layout: &'static str,
    /// When this changes, the focus goes to whatever now waits for the player.
    pub question: u32,
    pub prompt: Prompt,
    #[prop_or_default]
    pub marks: Vec<Message>,
    #[prop_or_default]
    pub won: bool,
    /// Unless the round is won, which opens the lock.
    #[prop_or_default]
    pub mood: Mood,
    /// Whether nothing has been played yet, so that it is the round that the shell showed.
    #[prop_or_default]
    pub fresh: bool,
    /// A quiet button at the start of the controls, far from Guess.
    #[prop_or_default]
    pub corner: Html,
    pub board: Html,
    /// The notes, which a wide screen and a tablet show.
    #[prop_or_default]
    pub side: Html,
    #[prop_or_default]
    pub hint: Html,
    /// A row of `.tools` first, if there is a corner or a hint.
    pub controls: Html,
}

#[component]
pub fn Table(props: &Props) -> Html {
    let pieces = use_pieces();
    use_heading(props.tab, props.title.clone());
    use_effect_with(props.question, |_| dom::focus(".table [data-start]"));
    keys::use_catching_up();
    // Opening a game is silent, and so is a new round.
    let (has_opened, is_fresh) = (use_mut_ref(|| false), props.fresh);
    use_effect_with((props.prompt.clone(), props.won), move |&(_, won)| {
        if has_opened.replace(true) && !is_fresh {
            sound::play(if won { sound::WIN } else { sound::ANSWER });
        }
    });
    let Prompt {
        lead,
        say: line,
        meter,
    } = &props.prompt;

    let size = match words_in(pieces, line).chars().count() {
        ..=SHORT_LINE if lead.is_none() => "short",
        ..=MEDIUM_LINE if lead.is_none() => "medium",
        _ => "long",
    };
    let mood = if props.won { Mood::Open } else { props.mood };
    // A new key makes the lock move, also when one answer is like the last.
    let moment = meter
        .as_ref()
        .map(|meter| words_in(pieces, meter))
        .unwrap_or_default();
    let say = |message: &Message| say_at_once(pieces, message);
    let flag = |is_set: bool| is_set.then_some("");
    let is_hinted = props.marks.contains(&msg!("mark-hinted"));
    html! {
        <>
            { onward::goal_line() }
            <div class="table" data-layout={props.layout} data-pegs={pegs_flag(pieces)} data-won={flag(props.won)}
                data-fresh={flag(props.fresh)} data-notes={flag(props.side != Html::default())}>
                <div class="top line">
                    <key={moment}>{ padlock(mood) }</>
                    <div key="prompt" class="prompt" role="status">
                        <p class="lead">{ lead.as_ref().map(say) }</p>
                        <p class="say" data-size={size}>{ say(line) }</p>
                        <p class="meter">
                            <span>{ meter.as_ref().map(say) }</span>
                            { " " }
                            <span class="marks" aria-live="off">
                                for mark in &props.marks { <span class="tag">{ say(mark) }</span>{ " " } }
                            </span>
                        </p>
                    </div>
                </div>
                { board(props.board.clone()) }
                <div class="hint" aria-live="polite">
                    <key={props.question}>{ (!is_hinted).then(onward::before_hint) }</>
                    <key="hint">{ props.hint.clone() }</>
                </div>
                <div class="controls"><div class="corner">{ props.corner.clone() }</div>{ props.controls.clone() }</div>
                <div class="side">{ props.side.clone() }</div>
            </div>
        </>
    }
}

/// Names the screen in the header and in the browser's tab.
#[hook]
pub fn use_heading(tab: &'static str, title: Message) {
    let pieces = use_pieces();
    use_memo((tab, title, pieces), |(tab, title, pieces)| {
        let whole = msg!("tab-title", screen = title.clone());
        dom::set_heading(tab, &words_in(*pieces, title), &words_in(*pieces, &whole));
    });
}

/// Tells apart the things that a session asks in turn. A game around it may use the numbers between.
pub fn question(session: &Session) -> u32 {
    let phase = match session.phase() {
        Phase::Guessing(_) => 2,
        Phase::Over(_) => 4,
        Phase::Stopped(_) => 5,
    };
    session.number().wrapping_mul(8) + phase
}
