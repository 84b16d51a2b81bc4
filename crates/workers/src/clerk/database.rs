//! The one store in IndexedDB. The type of a key says what is under it: a string has a record, a
//! number a batch of records, and a list an item. The last two are bytes, which no earlier release
//! takes for a record.

use idb::{
    DatabaseEvent, Error, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode,
};
use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

const NAME: &str = "hunch";
const STORE: &str = "rounds";

/// Does `work` as one transaction, so that tabs never erase each other's results and a change is
/// all or nothing.
pub async fn transact<T>(
    mode: TransactionMode,
    work: impl AsyncFnOnce(&ObjectStore) -> Result<T, Error>,
) -> Result<T, Error> {
    let database = open().await?;
    let transaction = database.transaction(&[STORE], mode);
    // It closes after the transaction. Left open, it would block a later version's upgrade.
    database.close();
    let transaction = transaction?;
    match work(&transaction.object_store(STORE)?).await {
        Ok(result) => commit(transaction).await.map(|()| result),
        Err(error) => {
            transaction.abort().ok();
            Err(error)
        }
    }
}

async fn open() -> Result<idb::Database, Error> {
    let mut opening = Factory::new()?.open(NAME, Some(1))?;
    opening.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            // A failure here shows in the first transaction.
            database
                .create_object_store(STORE, ObjectStoreParams::new())
                .ok();
        }
    });
    opening.await
}

async fn commit(transaction: Transaction) -> Result<(), Error> {
    let handle = JsValue::from(transaction);
    let outcome = Transaction::try_from(handle.clone())?.await;
    // A failure comes as several events. The first drops the listeners, and calling one then throws.
    for listener in ["onerror", "onabort"] {
        Reflect::set(&handle, &listener.into(), &JsValue::NULL).ok();
    }
    match outcome?.is_committed() {
        true => Ok(()),
        false => Err(Error::TransactionCommitError(JsValue::NULL)),
    }
}

pub fn to_bytes(text: &str) -> JsValue {
    Uint8Array::from(text.as_bytes()).into()
}

pub fn from_bytes(stored: &JsValue) -> Option<String> {
    String::from_utf8(stored.dyn_ref::<Uint8Array>()?.to_vec()).ok()
}
