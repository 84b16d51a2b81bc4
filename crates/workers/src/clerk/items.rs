//! Items in the store, each under the list of its kind and its id.

use hunch_formats::Item;
use idb::{Error, KeyRange, ObjectStore, Query};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::database::{from_bytes, to_bytes};

pub fn of_any_kind() -> Result<Query, Error> {
    KeyRange::lower_bound(&Array::new(), None).map(Query::from)
}

pub fn starting(kind: &str, prefix: &str) -> Result<Query, Error> {
    let beyond = key(kind, &format!("{prefix}\u{FFFF}"));
    KeyRange::bound(&key(kind, prefix), &beyond, None, None).map(Query::from)
}

pub async fn list(store: &ObjectStore, which: Query) -> Result<Vec<Item>, Error> {
    let keys = store.get_all_keys(Some(which.clone()), None)?.await?;
    let texts = store.get_all(Some(which), None)?.await?;
    let read = |(key, text): (&JsValue, &JsValue)| {
        let part = |index| key.dyn_ref::<Array>()?.get(index).as_string();
        Some(Item::new(part(0)?, part(1)?, from_bytes(text)?))
    };
    Ok(keys.iter().zip(&texts).filter_map(read).collect())
}

/// Adds the items that are new or that supersede what is stored, and counts them.
pub async fn add(store: &ObjectStore, items: &[Item]) -> Result<u32, Error> {
    let mut added = 0;
    for item in items {
        let stored = store.get(key(&item.kind, &item.id))?.await?;
        let text = |stored: JsValue| from_bytes(&stored).unwrap_or_default();
        if stored
            .is_none_or(|stored| item.supersedes(&Item::new(&item.kind, &item.id, text(stored))))
        {
            replace(store, item)?;
            added += 1;
        }
    }
    Ok(added)
}

pub fn replace(store: &ObjectStore, item: &Item) -> Result<(), Error> {
    let key = key(&item.kind, &item.id);
    store.put(&to_bytes(&item.text), Some(&key)).map(drop)
}

fn key(kind: &str, id: &str) -> JsValue {
    Array::of2(&kind.into(), &id.into()).into()
}
