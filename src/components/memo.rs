//! Spares a guess the views that it does not change.

use std::any::Any;
use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::{Key, VChild};

/// Calls `draw` again only when `inputs` differ, so they must cover all that it and its handlers read.
pub fn memo(inputs: impl PartialEq + 'static, draw: impl Fn() -> Html + 'static) -> Html {
    mount(None, Rc::new((inputs, draw)))
}

/// The same for an item of a list that grows. Without keys, Yew pairs children from the end.
pub fn memo_item(
    index: usize,
    inputs: impl PartialEq + 'static,
    draw: impl Fn() -> Html + 'static,
) -> Html {
    mount(Some(index.into()), Rc::new((inputs, draw)))
}

trait View: Any {
    fn draw(&self) -> Html;
    fn has_inputs_of(&self, other: &dyn Any) -> bool;
}

impl<Inputs: PartialEq + 'static, Draw: Fn() -> Html + 'static> View for (Inputs, Draw) {
    fn draw(&self) -> Html {
        self.1()
    }

    fn has_inputs_of(&self, other: &dyn Any) -> bool {
        other
            .downcast_ref::<Self>()
            .is_some_and(|other| self.0 == other.0)
    }
}

/// Not generic, so that the download holds one component for all such views.
#[derive(Properties)]
struct Props {
    view: Rc<dyn View>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.view.has_inputs_of(&*other.view)
    }
}

#[component]
fn Memo(props: &Props) -> Html {
    props.view.draw()
}

fn mount(key: Option<Key>, view: Rc<dyn View>) -> Html {
    VChild::<Memo>::new(Props { view }, key).into()
}
