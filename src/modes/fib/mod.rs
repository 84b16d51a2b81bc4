//! One Fib: Higher or Lower against a lock that may lie once.

mod hint;
mod result;
mod review;
mod trick;

use hunch_formats::Source;
use hunch_formats::fib::FibLink;
use hunch_rules::fib::Fit;
use hunch_rules::{Answer, Board, Status, Value};
use hunch_session::Slot;
use hunch_session::fib::{FibAction, OneFib};
use hunch_text::{Message, fib, msg, refusal};
use yew::prelude::*;

use crate::browser::words::words;
use crate::nav::{self, Sheet};
use crate::play::chips::{answer_class, chips};
use crate::play::corner::give_up;
use crate::play::door::{door, face};
use crate::play::guessing::number_entry;
use crate::play::number_board::square;
use crate::play::table::Table;
use crate::state::game::use_game;
use crate::widgets::button::button;
use crate::widgets::confirm::Confirm;
use crate::widgets::field::use_entry;
use crate::widgets::padlock::{Mood, padlock};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: FibLink,
}

#[component]
pub fn Fib(Props { link }: &Props) -> Html {
    let play = use_game(&Slot::<OneFib>::new(link.clone()));
    let (game, act, all) = (&*play.game, play.act.clone(), Board::Numbers(link.range));
    let round = game.round();
    let question =
        game.number().wrapping_mul(4) + u32::from(game.is_over()) + u32::from(game.is_stopped());
    let accept = Callback::from(move |text| {
        act.emit(FibAction::Enter(text))
            .map_err(|why| refusal::action(why).into())
    });
    let (entry, hint) = (use_entry(question, all, accept), hint::use_hint(&play));
    let asked = game
        .is_trick()
        .then(|| game.advice())
        .flatten()
        .map(|it| it.guess);
    let controls = match asked {
        _ if game.is_stopped() => result::stopped(&play),
        _ if game.is_over() => html! { <result::Outcome play={play.clone()} /> },
        Some(_) => html! { <trick::Answers play={play.clone()} /> },
        None => {
            let remark = entry.remark(fib::note(round, entry.typed()), Some(fib::aside(game)));
            number_entry(all, &entry, hint.button, remark)
        }
    };
    let end = play.on_click(FibAction::GiveUp);
    let corner = match round.turns() {
        _ if game.is_over() => Html::default(),
        [] => more_ways(link),
        _ if game.is_trick() => html! {
            <Confirm label={msg!("hide-end")} question={msg!("hide-end-question")} refusal={msg!("give-up-no")} confirmed={end} />
        },
        _ => give_up(end),
    };
    let mood = match round.status() {
        _ if game.is_trick() || game.is_stopped() => Mood::Keeping,
        Status::Playing if round.position().is_caught() => Mood::Caught,
        Status::Playing => Mood::Fibbing,
        _ => Mood::Sorry,
    };
    html! {
        <Table tab="fib" title={msg!("game-fib")} layout="numbers" {question} prompt={fib::prompt(game, asked)}
            marks={fib::marks(game)} won={round.status() == Status::Won && !game.is_stopped()} {mood}
            fresh={round.turns().is_empty()} {corner} board={board(game, asked)} hint={hint.panel} {controls} />
    }
}

fn board(game: &OneFib, asked: Option<i32>) -> Html {
    let (round, fib) = (game.round(), game.shown_fib());
    let (turns, position) = (round.turns(), round.position());
    let missed = (game.is_over() && !game.is_trick()).then(|| round.secret());
    let look = |number: i32| {
        let is_it = |&index: &usize| turns[index].guess == Value::Number(number);
        match (fib.filter(is_it), (0..turns.len()).rfind(is_it)) {
            (Some(index), _) if turns[index].answer == Answer::Low => "low fibbed",
            (Some(_), _) => "high fibbed",
            (_, Some(index)) => answer_class(turns[index].answer),
            _ if asked == Some(number) => "asked",
            _ if missed == Some(number) => "missed",
            _ => match position.fit(number) {
                Fit::Every => "lit",
                Fit::AllButOne => "dim",
                Fit::Out => "gone",
            },
        }
    };
    let mark = Callback::from(
        move |index| html! { if fib == Some(index) { { " " }<span class="fib-mark tag">{ say!("fib-mark") }</span> } },
    );
    html! {
        <>
            <div class="numbers column" role="img" aria-label={words(&fib::square(round.range(), &position))} translate="no">
                { square(round.range(), &look) }
            </div>
            { chips(turns, if game.is_over() { 0 } else { round.guesses_left() }, Some(mark)) }
        </>
    }
}

/// Offers the three hosts, in the range on show.
fn more_ways(link: &FibLink) -> Html {
    let link = link.clone();
    let open = move |_| {
        let way = |source: Source, mood: Mood, name: Message, about: Message| {
            let link = FibLink {
                source,
                fibs: Vec::new(),
                ..link.clone()
            };
            door("door", &link.query(), face(padlock(mood), name, about))
        };
        let ways = html! {
            <div class="doors fit">
                { way(Source::Random, Mood::Fibbing, msg!("game-fib"), msg!("home-fib")) }
                { way(Source::Adversary, Mood::Down, msg!("way-adversary"), msg!("way-adversary-about")) }
                { way(Source::Player, Mood::Open, msg!("fib-trick"), msg!("fib-trick-about")) }
            </div>
        };
        nav::open(Sheet::Own("ways", msg!("more-ways"), ways));
    };
    button("plain", say!("more-ways"), Callback::from(open))
}
