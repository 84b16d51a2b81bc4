//! What these links share with an ordinary one, so that its parser reads their games.

use crate::{Day, Fields, Link, LinkError, Problem};

/// The fields of a query whose `mode` must be the one word in `mode`.
pub fn read(query: &str, mode: &'static [&'static str]) -> Result<Fields, LinkError> {
    let fields = Fields::of_link(query)?;
    match fields.word("mode", mode)? {
        Some(_) => Ok(fields),
        None => Err(fields.refuse("mode", Problem::NotOneOf(mode))),
    }
}

/// The ordinary link that `fields` make with `game` as their mode.
pub fn ordinary(fields: &Fields, game: Option<&str>) -> Result<Link, LinkError> {
    let mut fields = fields.clone();
    fields.0.retain(|field| field.0 != "mode");
    if let Some(game) = game {
        fields.put("mode", &game);
    }
    Link::parse(&fields.encode(), Day::FIRST_DAILY)
}

/// Refuses the first of `names` that is given: the mode leaves no room for it.
pub fn refuse_any(fields: &Fields, names: &[&'static str]) -> Result<(), LinkError> {
    match names.iter().find(|name| fields.get(name).is_some()) {
        Some(name) => Err(fields.refuse(name, Problem::FixedBy("mode"))),
        None => Ok(()),
    }
}
