//! The controls of a round in which the player hides and the computer guesses.

use hunch_formats::Played;
use hunch_protocol::{Reply, Request};
use hunch_rules::{Answer, Move, Round, Status, Turn, Value};
use hunch_text::{play, refusal, words};
use yew::prelude::*;

use super::field::{Field, Question};
use super::guessing::guess_field;
use super::parts::{button, group, line, status};
use super::report::draw;
use crate::browser::dom;
use crate::jobs::use_job;
use crate::sitting::Game;

type Change = UseStateSetter<Option<usize>>;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// The turn whose answer is being changed.
    pub changing: Option<usize>,
    pub change: Change,
}

#[component]
pub fn Hosting(
    Props {
        game,
        changing,
        change,
    }: &Props,
) -> Html {
    let to_guess = |played: &&Played| {
        played.round.status() == Status::Playing && played.round.waiting().is_none()
    };
    let request = game
        .played()
        .filter(to_guess)
        .map(|played| Request::Guess(played.encode()));
    // The coach's latest guess, with the turns that it follows.
    let advised = use_mut_ref(|| None::<(Vec<Turn>, Value)>);
    let (guesser, advice) = (game.clone(), advised.clone());
    let hear = move |reply: Reply| {
        if let Some(played) = guesser.played()
            && let Some(guess) = guess_in(&reply, &played.round)
        {
            if matches!(reply, Reply::Text(_)) {
                advice.replace(Some((played.round.turns().to_vec(), guess)));
            }
            guesser.play(Move::Guess(guess));
        }
    };
    let work = use_job(request, 0, hear.into());
    let claimed = use_state(|| None::<Value>);
    let round = game.played().map(|played| &played.round);
    let changed = changing.and_then(|index| Some((index, round?.turns().get(index)?.guess)));
    let asked = changed.map(|turn| turn.1).or_else(|| round?.waiting());
    // Both go through a great many secrets at six places.
    let possible = use_memo(asked, |&guess| Some(round?.possible_answers(guess?)));
    let contradicted = round.filter(|round| round.status() == Status::Contradicted);
    let conflict = use_memo(contradicted.cloned(), |round| {
        let round = round.as_ref()?;
        Some(round.settings().board.conflict(round.turns()))
    });
    let Some(round) = round else {
        return Html::default();
    };
    let possible = possible.as_deref().unwrap_or_default();
    let (question, choices, rest) = match (changed, &*conflict) {
        (Some((index, guess)), _) => {
            let keep = change.clone();
            let keep = button(
                "plain",
                "Keep the answer",
                Callback::from(move |_| keep.set(None)),
            );
            let choices = answers(possible, guess, &|answer| {
                correct(game, change, index, answer)
            });
            (
                format!("What is the right answer to {guess}?"),
                choices,
                keep,
            )
        }
        (None, Some(members)) => {
            let pick = |&index: &usize| {
                let (label, change) = (format!("Change guess {}", index + 1), change.clone());
                button("", &label, Callback::from(move |_| change.set(Some(index))))
            };
            let choices = members.iter().map(pick).collect();
            (
                play::conflict(round.turns(), members),
                choices,
                check_by_secret(game, round, change, &claimed),
            )
        }
        (None, None) => {
            let give = |answer: Answer| game.on_click(move |game| give_answer(game, answer));
            let choices = asked
                .map(|guess| answers(possible, guess, &give))
                .unwrap_or_default();
            let aside = if work.failure.is_some() {
                play::WITHOUT_COACH
            } else {
                play::OWN_GUESS
            };
            let end = button(
                "plain",
                "End this round",
                game.on_click(|game| game.play(Move::GiveUp)),
            );
            let own_guess = group(
                "div",
                "",
                vec![line("p", "quiet", aside), guess_field(game, round), end],
            );
            ("Your answer".to_owned(), choices, own_guess)
        }
    };
    // The player may have put another guess in the coach's place.
    let is_asked =
        |(turns, guess): &(Vec<Turn>, Value)| turns == round.turns() && asked == Some(*guess);
    let coached = changed.is_none() && advised.borrow().as_ref().is_some_and(is_asked);
    html! {
        <>
            <div class="answers" role="group" aria-labelledby="question" tabindex="-1" data-start="">
                <p id="question">{ question }</p>
                { group("p", "quiet", work.nodes.iter().filter(|_| coached).map(draw).collect()) }
                { group("div", "buttons", choices) }
            </div>
            { rest }
        </>
    }
}

/// Without the coach, any secret that fits will do.
fn guess_in(reply: &Reply, round: &Round) -> Option<Value> {
    match reply {
        Reply::Text(guess) => round.settings().board.read(guess).ok(),
        Reply::Failed(_) | Reply::Unreachable(_) => round.position().middle(),
        _ => None,
    }
}

fn give_answer(game: &Game, answer: Answer) {
    // The buttons go while the computer thinks, and must not take the focus with them.
    dom::focus_in_place(".answers");
    game.play(Move::Answer(answer));
}

fn answers(
    possible: &[Answer],
    guess: Value,
    choose: &dyn Fn(Answer) -> Callback<MouseEvent>,
) -> Vec<Html> {
    let offer = |&answer: &Answer| {
        let label = words::answer_in_lines(Turn { guess, answer });
        button("", &label, choose(answer))
    };
    possible.iter().map(offer).collect()
}

fn correct(game: &Game, change: &Change, index: usize, answer: Answer) -> Callback<MouseEvent> {
    let change = change.clone();
    game.on_click(move |game| {
        dom::focus_in_place(".answers");
        game.play(Move::Correct(index, answer));
        change.set(None);
    })
}

/// Lets the player type the secret, and shows the first answer that does not fit it.
fn check_by_secret(
    game: &Game,
    round: &Round,
    change: &Change,
    claimed: &UseStateHandle<Option<Value>>,
) -> Html {
    let (board, turns, claim) = (round.settings().board, round.turns(), claimed.setter());
    let submit = Callback::from(move |text: String| {
        claim.set(Some(board.read_secret(&text).map_err(refusal::secret)?));
        Ok(())
    });
    let slip = claimed.and_then(|secret| {
        let index = board.ruled_out_by(turns, secret)?;
        let right = Turn {
            answer: board.answer(turns[index].guess, secret),
            ..turns[index]
        };
        Some((
            play::slip(turns, index, right),
            correct(game, change, index, right.answer),
        ))
    });
    let question = Question::new(
        "secret",
        "Or type your secret to find the slip".to_owned(),
        "Check",
        board,
    );
    let (finding, mend) = slip.unzip();
    let mend = mend.map(|mend| button("primary", "Correct it", mend));
    let parts = vec![
        html! { <Field {question} {submit} /> },
        status(&finding.unwrap_or_default()),
        mend.unwrap_or_default(),
    ];
    group("section", "slip", parts)
}
