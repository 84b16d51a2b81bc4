//! The history of finished rounds, what is kept beside them, and QR codes.

mod database;
mod items;
mod qr;
mod report;
mod rounds;

use hunch_formats::{Item, Origin, Summary, export};
use hunch_protocol::clerk::{Failure, Reply, Request};
use idb::{Error, ObjectStore, TransactionMode};

/// The share of an import, in percent, that reading its file takes.
const READING: u32 = 75;

/// Does one request and gives its last reply. Earlier ones go through `send`.
pub async fn serve(request: Request, send: &mut dyn FnMut(Reply)) -> Result<Reply, Failure> {
    match request {
        Request::Keep(record) => {
            let summary = Summary::decode(&record).map_err(|_| Failure::Malformed)?;
            change(async |store| keep(store, &summary, &record).await).await
        }
        Request::Regrade { id, grade } => {
            change(async |store| rounds::regrade(store, &id, grade).await).await
        }
        Request::Forget { id } => change(async |store| rounds::forget(store, &id).await).await,
        Request::Statistics { today, listed } => {
            let stored = read(rounds::all).await?;
            let report = report::statistics(&stored, today, listed as usize);
            Ok(Reply::Statistics(report))
        }
        Request::Dailies { today } => {
            let stored = read(rounds::all).await?;
            Ok(Reply::Dailies(report::dailies(&stored, today)))
        }
        Request::Export => export(send).await,
        Request::Import(file) => import(file, send).await,
        Request::Erase => change(async |store| store.clear().map(drop)).await,
        Request::QrCode(link) => qr::encode(&link)
            .map(Reply::QrCode)
            .ok_or(Failure::LinkTooLong),
        Request::Items { kind, prefix } => {
            let listed =
                read(async |store| items::list(store, items::starting(&kind, &prefix)?).await);
            listed.await.map(Reply::Items)
        }
        Request::AddItems(new) if new.iter().all(Item::is_well_formed) => {
            let added = write(async |store| items::add(store, &new).await);
            added.await.map(Reply::Added)
        }
        Request::ReplaceItem(item) if item.is_well_formed() => {
            change(async |store| items::replace(store, &item)).await
        }
        Request::AddItems(_) | Request::ReplaceItem(_) => Err(Failure::Malformed),
        Request::EraseItems { kind, prefix } => {
            change(async |store| store.delete(items::starting(&kind, &prefix)?).map(drop)).await
        }
    }
}

/// A daily that has a record is not kept again: by a clock put back, this try would seem the first.
async fn keep(store: &ObjectStore, summary: &Summary, record: &str) -> Result<(), Error> {
    if let Origin::Daily(day) = summary.origin
        && report::dailies(&rounds::all(store).await?, day)
            .on(day)
            .is_some()
    {
        return Ok(());
    }
    rounds::keep(store, &summary.stamp.id, record).await
}

async fn export(send: &mut dyn FnMut(Reply)) -> Result<Reply, Failure> {
    let (stored, items) = read(async |store| {
        let items = items::list(store, items::of_any_kind()?).await?;
        Ok((rounds::all(store).await?, items))
    })
    .await?;
    let files = export::write_whole(stored.iter().map(String::as_str), &items, export::MAX_BYTES);
    let parts = files.len() as u32;
    for (text, part) in files.into_iter().zip(1..) {
        send(Reply::File { part, parts, text });
    }
    Ok(Reply::Done)
}

async fn import(file: Vec<u8>, send: &mut dyn FnMut(Reply)) -> Result<Reply, Failure> {
    let mut shown = None;
    let mut progress = |percent: u8| {
        let percent = (u32::from(percent) * READING / 100) as u8;
        if shown.replace(percent) != Some(percent) {
            send(Reply::Progress(percent));
        }
    };
    let contents = export::read_whole(&file, &mut progress).map_err(Failure::File)?;
    drop(file);
    write(async |store| {
        let added = rounds::import(store, &contents.records).await?;
        let items = items::add(store, &contents.items).await?;
        Ok(Reply::Imported {
            added,
            known: contents.records.len() as u32 - added,
            items: items.into_iter().map(u32::from).sum(),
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

async fn change(
    work: impl AsyncFnOnce(&ObjectStore) -> Result<(), Error>,
) -> Result<Reply, Failure> {
    write(work).await.map(|()| Reply::Done)
}
