//! Each game, mounted and played through DOM events, with no worker to be had.

#![cfg(target_arch = "wasm32")]

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{body, document, window};
use hunch_app::App;
use hunch_text::{Catalogue, English, Plain};
use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{
    Element, HtmlElement, HtmlInputElement, HtmlTextAreaElement, KeyboardEvent, KeyboardEventInit,
};
use yew::AppHandle;

#[path = "../crates/formats/tests/vectors.rs"]
mod vectors;

wasm_bindgen_test_configure!(run_in_browser);

/// Stands in for `web/words.js`, with the whole of English at hand.
fn speak_english() {
    let english = English::default();
    let say = move |id: String, given: Object| {
        let argument = |pair: JsValue| {
            let pair: Array = pair.into();
            let (name, value) = (pair.get(0).as_string().unwrap(), pair.get(1));
            let text = || Plain::Text(value.as_string().unwrap());
            (
                &*name.leak(),
                value.as_f64().map_or_else(text, Plain::Number),
            )
        };
        english.format(&id, Object::entries(&given).iter().map(argument).collect())
    };
    let loaded = || Promise::resolve(&JsValue::UNDEFINED);
    let words = Object::new();
    for (name, function) in [
        (
            "say_message",
            Closure::<dyn Fn(String, Object) -> String>::new(say).into_js_value(),
        ),
        (
            "load_part",
            Closure::<dyn Fn() -> Promise>::new(loaded).into_js_value(),
        ),
    ] {
        Reflect::set(&words, &name.into(), &function).unwrap();
    }
    Reflect::set(&window(), &"hunchWords".into(), &words).unwrap();
}

struct Page(Element, Option<AppHandle<App>>);

impl Page {
    async fn open(query: &str) -> Self {
        speak_english();
        window()
            .history()
            .unwrap()
            .replace_state_with_url(&JsValue::NULL, "", Some(query))
            .unwrap();
        let root = document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        let app = yew::Renderer::<App>::with_root(root.clone()).render();
        settle().await;
        Self(root, Some(app))
    }

    fn find<T: JsCast>(&self, selector: &str) -> T {
        self.0
            .query_selector(selector)
            .unwrap()
            .expect(selector)
            .unchecked_into()
    }

    async fn enter(&self, name: &str, text: &str) {
        let input: HtmlInputElement = self.find(&format!("input[name={name}]"));
        input.set_value(text);
        input.form().unwrap().request_submit().unwrap();
        settle().await;
    }

    async fn click(&self, selector: &str) {
        self.find::<HtmlElement>(selector).click();
        settle().await;
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        let shown = self.0.text_content().unwrap();
        assert!(shown.contains(text), "{text:?} is not in {shown:?}");
    }

    fn rows(&self) -> u32 {
        self.find::<Element>("ol[aria-label=Guesses]")
            .child_element_count()
    }

    async fn close(mut self) {
        self.1.take().unwrap().destroy();
        settle().await;
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.0.remove();
    }
}

async fn settle() {
    for _ in 0..8 {
        TimeoutFuture::new(0).await;
    }
}

#[wasm_bindgen_test]
async fn higher_or_lower_is_won_and_played_again() {
    let page = Page::open("?secret=35,72").await;
    page.enter("guess", "50").await;
    page.shows("Too high; Try again.");
    page.enter("guess", "3.5").await;
    page.shows("fraction");
    assert_eq!(page.rows(), 1);
    page.enter("guess", "35").await;
    page.shows("You won in 2 guesses!");

    let y = KeyboardEventInit::new();
    y.set_key("y");
    document()
        .dispatch_event(&KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &y).unwrap())
        .unwrap();
    settle().await;
    page.enter("guess", "72").await;
    page.shows("You won in 1 guess!");
    page.close().await;
}

#[wasm_bindgen_test]
async fn a_duel_is_lost_and_the_roles_swap() {
    let page = Page::open("?mode=duel").await;
    page.enter("secret", "80").await;
    page.enter("guesses", "1").await;
    page.shows("Player 2, guesses remaining: 1");
    page.enter("guess", "14").await;
    page.shows("Sorry you are out of guesses :-(");
    page.shows("Player 1 has 1, Player 2 has 0");
    page.click(".actions > :first-child").await;
    page.shows("Player 2, it is your turn to hide.");
    page.close().await;
}

#[wasm_bindgen_test]
async fn bulls_and_cows_resumes_with_its_notes() {
    let page = Page::open("?secret=0395").await;
    page.enter("guess", "3333").await;
    page.click(".notes [data-cell='07']").await;
    page.close().await;

    let page = Page::open("?secret=0395").await;
    page.shows("3333 1 bull, 3 cows");
    assert_eq!(
        page.find::<Element>(".keypad .in").text_content().unwrap(),
        "7"
    );
    page.enter("guess", "0395").await;
    page.shows("YOU WIN!");
    page.close().await;
}

#[wasm_bindgen_test]
async fn the_computer_guesses_without_its_coach() {
    let page = Page::open("?host=player&max=3").await;
    page.shows("Is it 2?");
    page.click(".answers .low").await;
    page.shows("Is it 3?");
    page.close().await;
}

#[wasm_bindgen_test]
async fn pegs_are_typed_by_their_keys_and_named_by_their_colours() {
    let page = Page::open("?mode=pegs&secret=1123").await;
    page.enter("guess", "2216").await;
    page.shows("green green red orange");
    page.enter("guess", "1123").await;
    page.shows("YOU WIN!");
    page.close().await;
}

#[wasm_bindgen_test]
async fn two_friends_play_a_match() {
    let page = Page::open("?mode=match&against=friend").await;
    for (field, code) in [
        ("secret", "7408"),
        ("secret", "6852"),
        ("guess", "6852"),
        ("guess", "1234"),
    ] {
        page.enter(field, code).await;
    }
    page.shows("Player 2 hid 6852");
    page.close().await;
}

#[wasm_bindgen_test]
async fn one_fib_tells_its_fib_and_owns_up() {
    let page = Page::open("?mode=fib&secret=35&fib=1").await;
    page.enter("guess", "50").await;
    page.shows("Too low");
    page.enter("guess", "35").await;
    let fibbed: Element = page.find(".square .fibbed");
    assert_eq!(fibbed.text_content().unwrap(), "50");
    page.close().await;
}

#[wasm_bindgen_test]
async fn a_shared_puzzle_is_solved() {
    let page = Page::open("?mode=puzzle&clues=682-1-0,614-0-1,206-0-2,738-0-0,780-0-1").await;
    page.enter("guess", "052").await;
    page.shows("If the code were 052");
    page.enter("guess", "042").await;
    page.shows("The code is 042.");
    page.close().await;
}

#[wasm_bindgen_test]
async fn analyse_waits_for_an_answer_that_it_cannot_read() {
    let page = Page::open("?mode=analyse").await;
    page.find::<HtmlTextAreaElement>("textarea[name=clues]")
        .set_value("472 Fermi Pico\n368 0A0B");
    page.click(".pasting button").await;
    let waiting: Element = page.find(".analyse .about");
    assert!(waiting.text_content().unwrap().contains("Fermi Pico"));
    page.close().await;
}

#[wasm_bindgen_test]
async fn a_bad_link_offers_a_random_round() {
    let page = Page::open("?mode=chess").await;
    page.shows("mode cannot be “chess”.");
    page.shows("bulls, pegs, fib, match, puzzle");
    page.click(".refused button").await;
    page.shows("Guess the secret number between 1 and 100.");
    page.close().await;
}
