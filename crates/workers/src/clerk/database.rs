//! Records in IndexedDB, each under its id. Every change is one transaction, so tabs never
//! erase each other's results and an import is all or nothing.

use hunch_formats::Record;
use idb::{DatabaseEvent, Error, Factory, ObjectStoreParams, Transaction, TransactionMode};
use wasm_bindgen::JsValue;

const NAME: &str = "hunch";
const STORE: &str = "rounds";

pub struct Database(idb::Database);

impl Database {
    pub async fn open() -> Result<Self, Error> {
        let mut opening = Factory::new()?.open(NAME, Some(1))?;
        opening.on_upgrade_needed(|event| {
            if let Ok(database) = event.database() {
                // A failure here shows in the first transaction.
                database
                    .create_object_store(STORE, ObjectStoreParams::new())
                    .ok();
            }
        });
        opening.await.map(Self)
    }

    /// The readable records, oldest first, and how many others there are.
    pub async fn all(&self) -> Result<(Vec<Record>, u32), Error> {
        let reading = self.0.transaction(&[STORE], TransactionMode::ReadOnly)?;
        let stored = reading.object_store(STORE)?.get_all(None, None)?.await?;
        let mut records: Vec<Record> = stored.iter().filter_map(read).collect();
        records.sort_by_key(|record| record.stamp.ended);
        let unreadable = (stored.len() - records.len()) as u32;
        Ok((records, unreadable))
    }

    /// Adds the records whose ids are new, and counts them.
    pub async fn add_missing(&self, records: &[Record]) -> Result<u32, Error> {
        let writing = self.write()?;
        let store = writing.object_store(STORE)?;
        let mut added = 0;
        for record in records {
            let id = JsValue::from(&record.stamp.id);
            if store.get_key(id.clone())?.await?.is_none() {
                store.add(&record.encode().into(), Some(&id))?;
                added += 1;
            }
        }
        finish(writing).await.map(|()| added)
    }

    /// Gives a stored record this one's grade, unless that would trade an exact for an estimate.
    pub async fn regrade(&self, graded: &Record) -> Result<(), Error> {
        let writing = self.write()?;
        let store = writing.object_store(STORE)?;
        let id = JsValue::from(&graded.stamp.id);
        let is_exact = |record: &Record| record.grade.is_some_and(|grade| grade.exact);
        let stored = store.get(id.clone())?.await?.as_ref().and_then(read);
        if stored.is_some_and(|stored| is_exact(graded) || !is_exact(&stored)) {
            store.put(&graded.encode().into(), Some(&id))?;
        }
        finish(writing).await
    }

    pub async fn clear(&self) -> Result<(), Error> {
        let writing = self.write()?;
        writing.object_store(STORE)?.clear()?;
        finish(writing).await
    }

    fn write(&self) -> Result<Transaction, Error> {
        self.0.transaction(&[STORE], TransactionMode::ReadWrite)
    }
}

impl Drop for Database {
    /// An open connection would block a later version's upgrade in another tab.
    fn drop(&mut self) {
        self.0.close();
    }
}

fn read(stored: &JsValue) -> Option<Record> {
    Record::decode(&stored.as_string()?).ok()
}

async fn finish(writing: Transaction) -> Result<(), Error> {
    match writing.await?.is_committed() {
        true => Ok(()),
        false => Err(Error::TransactionCommitError(JsValue::NULL)),
    }
}
