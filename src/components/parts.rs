//! The smallest pieces of markup, built in one place so that the download holds each once.
//!
//! They go without `html!`, whose computed `class` brings a hash set into the download and into
//! every render.

use std::rc::Rc;

use yew::html::onclick;
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

/// An attribute whose value is empty is left out.
pub fn element(
    tag: AttrValue,
    keys: &'static [&'static str],
    values: &[&str],
    children: Vec<Html>,
) -> VTag {
    let value = |text: &&str| {
        (!text.is_empty()).then(|| AttributeOrProperty::Attribute(AttrValue::Rc((*text).into())))
    };
    let mut element = VTag::new(tag);
    let values = values.iter().map(value).collect();
    element.set_attributes(Attributes::Dynamic { keys, values });
    if let Some(content) = element.children_mut() {
        *content = children.into_iter().collect();
    }
    element
}

pub fn group(tag: &'static str, class: &str, children: Vec<Html>) -> Html {
    element(tag.into(), &["class"], &[class], children).into()
}

pub fn line(tag: &'static str, class: &str, text: &str) -> Html {
    group(tag, class, vec![text.into()])
}

pub fn button(class: &str, label: &str, pressed: Callback<MouseEvent>) -> Html {
    named_button(class, label, "", pressed)
}

/// A button whose face says less than a screen reader needs.
pub fn named_button(class: &str, face: &str, name: &str, pressed: Callback<MouseEvent>) -> Html {
    let (keys, values) = (&["type", "class", "aria-label"], ["button", class, name]);
    let mut button = element("button".into(), keys, &values, vec![face.into()]);
    button.set_listeners(Box::new([Some(Rc::new(onclick::Wrapper::new(pressed)))]));
    button.into()
}

pub fn alert(why: Option<&str>) -> Html {
    why.map_or_else(Html::default, |why| {
        element("p".into(), &["role"], &["alert"], vec![why.into()]).into()
    })
}

/// Text that a screen reader hears when it changes.
pub fn status(text: &str) -> Html {
    element(
        "p".into(),
        &["class", "aria-live"],
        &["quiet", "polite"],
        vec![text.into()],
    )
    .into()
}
