//! Records in the store. One that was played here is under its id. Imported ones are lines of
//! `ID RECORD` in the batch that the id picks, because IndexedDB takes long over each value. Where
//! an id is in both places, the record under it holds.

use std::collections::{BTreeMap, BTreeSet};

use hunch_formats::dice::Dice;
use hunch_formats::{Grade, Record, Summary};
use idb::{Error, KeyRange, ObjectStore, Query};
use js_sys::Array;
use wasm_bindgen::JsValue;

use super::database::{from_bytes, to_bytes};

/// Stored data depends on this number and on [`batch_of`].
const BATCHES: u32 = 64;

/// Every stored record. What is not even text is an empty one, which no reader takes.
pub async fn all(store: &ObjectStore) -> Result<Vec<String>, Error> {
    let single = store.get_all(Some(singles()?), None)?.await?;
    let text = |stored: &JsValue| stored.as_string().unwrap_or_default();
    let mut records: Vec<String> = single.iter().map(text).collect();
    let batches = KeyRange::bound(&0.into(), &BATCHES.into(), None, Some(true))?;
    let batches = store.get_all(Some(batches.into()), None)?.await?;
    if !batches.is_empty() {
        let shadowed = single_ids(store).await?;
        for batch in batches.iter().map(from_bytes) {
            records.extend(batch.is_none().then(String::new));
            let lines = lines(batch.as_deref().unwrap_or_default());
            let standing = lines.filter(|(id, _)| !shadowed.contains(*id));
            records.extend(standing.map(|(_, record)| record.to_owned()));
        }
    }
    Ok(records)
}

pub async fn keep(store: &ObjectStore, id: &str, record: &str) -> Result<(), Error> {
    if find(store, id).await?.is_none() {
        store.add(&record.into(), Some(&id.into()))?;
    }
    Ok(())
}

/// Adds the records whose ids are new, and counts them.
pub async fn import(store: &ObjectStore, records: &[Record]) -> Result<u32, Error> {
    let single = single_ids(store).await?;
    let mut arrivals: BTreeMap<u32, Vec<&Record>> = BTreeMap::new();
    for record in records.iter().filter(|r| !single.contains(&r.stamp.id)) {
        let number = batch_of(&record.stamp.id);
        arrivals.entry(number).or_default().push(record);
    }
    let mut added = 0;
    for (number, records) in arrivals {
        let before = batch(store, number).await?;
        let mut known: BTreeSet<&str> = lines(&before).map(|(id, _)| id).collect();
        let mut after = before.clone();
        for record in records.iter().filter(|r| known.insert(&r.stamp.id)) {
            after.extend([&record.stamp.id, " ", &record.encode(), "\n"]);
            added += 1;
        }
        if after.len() > before.len() {
            store.put(&to_bytes(&after), Some(&number.into()))?;
        }
    }
    Ok(added)
}

pub async fn regrade(store: &ObjectStore, id: &str, grade: Grade) -> Result<(), Error> {
    if let Some(record) = find(store, id).await?
        && let Ok(stored) = Summary::decode(&record)
    {
        let grade = stored.grade.map_or(grade, |old| grade.after(old));
        store.put(&Record::regrade(&record, grade).into(), Some(&id.into()))?;
    }
    Ok(())
}

pub async fn forget(store: &ObjectStore, id: &str) -> Result<(), Error> {
    store.delete(JsValue::from(id))?;
    let number = batch_of(id);
    let before = batch(store, number).await?;
    if lines(&before).any(|line| line.0 == id) {
        let others = lines(&before).filter(|line| line.0 != id);
        let after: String = others
            .flat_map(|(id, text)| [id, " ", text, "\n"])
            .collect();
        store.put(&to_bytes(&after), Some(&number.into()))?;
    }
    Ok(())
}

pub async fn find(store: &ObjectStore, id: &str) -> Result<Option<String>, Error> {
    if let Some(stored) = store.get(JsValue::from(id))?.await? {
        return Ok(Some(stored.as_string().unwrap_or_default()));
    }
    let batch = batch(store, batch_of(id)).await?;
    let line = lines(&batch).find(|line| line.0 == id);
    Ok(line.map(|(_, record)| record.to_owned()))
}

fn batch_of(id: &str) -> u32 {
    Dice::new(id.as_bytes()).roll() % BATCHES
}

async fn batch(store: &ObjectStore, number: u32) -> Result<String, Error> {
    let stored = store.get(JsValue::from(number))?.await?;
    Ok(stored.as_ref().and_then(from_bytes).unwrap_or_default())
}

fn lines(batch: &str) -> impl Iterator<Item = (&str, &str)> {
    batch
        .lines()
        .map(|line| line.split_once(' ').unwrap_or(("", line)))
}

async fn single_ids(store: &ObjectStore) -> Result<BTreeSet<String>, Error> {
    let ids = store.get_all_keys(Some(singles()?), None)?.await?;
    Ok(ids.iter().filter_map(JsValue::as_string).collect())
}

/// IndexedDB sorts strings after numbers and before lists.
fn singles() -> Result<Query, Error> {
    KeyRange::bound(&"".into(), &Array::new(), None, Some(true)).map(Query::from)
}
