//! The history of finished rounds, what is kept beside them, and QR codes.

mod database;
mod items;
mod qr;
mod report;
mod rounds;

use hunch_formats::together::{ClassNotes, HandedIn};
use hunch_formats::{Item, Origin, Summary, export};
use hunch_protocol::clerk::{
    AddItems, Count, DrawQrCode, Erase, EraseItems, Export, Forget, Import, Imported, Keep,
    ListDailies, ListItems, Overview, Recall, Regrade, ReplaceItem, Survey,
};
use hunch_protocol::{Ask, Failure, Heard};
use idb::{Error, ObjectStore, TransactionMode};

use crate::port;

/// The share of an import, in percent, that reading its file takes.
const READING: u32 = 75;

/// Does the one request that `bytes` hold.
pub async fn serve(bytes: &[u8]) {
    answer(bytes, keep).await;
    answer(bytes, async |Regrade(id, grade)| {
        write(async |store| rounds::regrade(store, &id, grade).await).await
    })
    .await;
    answer(bytes, async |Recall(id)| {
        read(async |store| rounds::find(store, &id).await).await
    })
    .await;
    answer(bytes, async |Forget(id)| {
        write(async |store| rounds::forget(store, &id).await).await
    })
    .await;
    answer(bytes, async |Count(today, listed)| {
        Ok(report::statistics(
            &read(rounds::all).await?,
            today,
            listed as usize,
        ))
    })
    .await;
    answer(bytes, async |ListDailies(today)| {
        Ok(report::dailies(&read(rounds::all).await?, today))
    })
    .await;
    answer(bytes, survey).await;
    answer(bytes, export).await;
    answer(bytes, import).await;
    answer(bytes, async |Erase()| {
        write(async |store| store.clear().map(drop)).await
    })
    .await;
    answer(bytes, async |DrawQrCode(link)| Ok(qr::encode(&link))).await;
    answer(bytes, async |ListItems(kind)| {
        read(async |store| items::list(store, items::starting(&kind, "")?).await).await
    })
    .await;
    answer(bytes, async |AddItems(new)| {
        check(&new)?;
        write(async |store| items::add(store, &new).await.map(drop)).await
    })
    .await;
    answer(bytes, async |ReplaceItem(item)| {
        check(std::slice::from_ref(&item))?;
        write(async |store| items::replace(store, &item)).await
    })
    .await;
    answer(bytes, async |EraseItems(kind, prefix)| {
        write(async |store| store.delete(items::starting(&kind, &prefix)?).map(drop)).await
    })
    .await;
}

/// Does `work` if `bytes` hold a request of its type.
async fn answer<Request: Ask>(
    bytes: &[u8],
    work: impl AsyncFnOnce(Request) -> Result<Request::Reply, Failure>,
) {
    if let Some(request) = Request::decode(bytes) {
        let heard = work(request).await.map_or_else(Heard::Failed, Heard::Reply);
        port::send(heard.encode());
    }
}

fn check(items: &[Item]) -> Result<(), Failure> {
    let is_sound = items.iter().all(Item::is_well_formed);
    is_sound.then_some(()).ok_or(Failure::Malformed)
}

/// A daily that has a record is not kept again: by a clock put back, this try would seem the first.
async fn keep(Keep(record): Keep) -> Result<(), Failure> {
    let summary = Summary::decode(&record).map_err(|_| Failure::Malformed)?;
    write(async |store| {
        if let Origin::Daily(day) = summary.origin
            && report::dailies(&rounds::all(store).await?, day)
                .on(day)
                .is_some()
        {
            return Ok(());
        }
        rounds::keep(store, &summary.stamp.id, &record).await
    })
    .await
}

async fn survey(Survey(today): Survey) -> Result<Overview, Failure> {
    read(async |store| {
        let mut items = Vec::new();
        for kind in hunch_session::path::ITEM_KINDS {
            items.extend(items::list(store, items::starting(kind, "")?).await?);
        }
        let is_empty = store.count(None)?.await? == 0;
        Ok(report::overview(
            &rounds::all(store).await?,
            &items,
            is_empty,
            today,
        ))
    })
    .await
}

async fn export(_: Export) -> Result<Vec<String>, Failure> {
    let (stored, mut items) = read(async |store| {
        let items = items::list(store, items::of_any_kind()?).await?;
        Ok((rounds::all(store).await?, items))
    })
    .await?;
    // One damaged item would have the whole file refused.
    items.retain(|item| !item.is_damaged());
    let records = stored.iter().map(String::as_str);
    Ok(export::write(records, &items, export::MAX_BYTES))
}

async fn import(Import(file): Import) -> Result<Imported, Failure> {
    let mut shown = None;
    let mut progress = |percent: u8| {
        let percent = (u32::from(percent) * READING / 100) as u8;
        if shown.replace(percent) != Some(percent) {
            port::send(Heard::<()>::Progress(percent).encode());
        }
    };
    let export::Contents { records, items } =
        export::read(&file, &mut progress).map_err(Failure::File)?;
    drop(file);
    write(async |store| {
        let added = rounds::import(store, &records).await?;
        let (notes, items): (Vec<_>, Vec<_>) = items
            .into_iter()
            .partition(|item| item.kind == ClassNotes::KIND);
        let (replies, others): (Vec<_>, Vec<_>) = items
            .into_iter()
            .partition(|item| item.kind == HandedIn::KIND);
        // A class may have notes, replies or both, and their ids start alike.
        let mut classes = Vec::new();
        for class in notes
            .iter()
            .chain(&replies)
            .map(|item| item.id.split('/').next())
        {
            if !classes.contains(&class) {
                classes.push(class);
            }
        }
        items::add(store, &notes).await?;
        Ok(Imported {
            added,
            known: records.len() as u32 - added,
            classes: classes.len() as u32,
            replies: items::add(store, &replies).await?,
            others: items::add(store, &others).await?,
        })
    })
    .await
}

async fn read<T>(work: impl AsyncFnOnce(&ObjectStore) -> Result<T, Error>) -> Result<T, Failure> {
    let result = database::transact(TransactionMode::ReadOnly, work).await;
    result.map_err(|_| Failure::Storage)
}

async fn write<T>(work: impl AsyncFnOnce(&ObjectStore) -> Result<T, Error>) -> Result<T, Failure> {
    let result = database::transact(TransactionMode::ReadWrite, work).await;
    result.map_err(|_| Failure::Storage)
}
