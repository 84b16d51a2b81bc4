//! The history of finished rounds, and QR codes.

mod database;
mod qr;
pub mod statistics;
mod statistics_report;

use hunch_formats::{Day, Record, export};
use hunch_protocol::{Reply, Request};
use hunch_text::words::count;
use hunch_text::{refusal, saving};

use database::Database;

/// How many rounds are sent for grading at a time.
const GRADING_BATCH: usize = 20;

/// Answers one request through `send`, or says why not.
pub async fn serve(request: Request, send: &mut dyn FnMut(Reply)) -> Result<(), String> {
    match request {
        Request::QrCode(link) => send(report(vec![qr::draw(&link)?])),
        Request::Import(file) => {
            let records = export::read(&file).map_err(refusal::file)?;
            let added = async { Database::open().await?.add_missing(&records).await };
            let added = added
                .await
                .map_err(|_| format!("{} Nothing was imported.", saving::RESULTS_UNSAVED))?;
            let known = records.len() as u32 - added;
            send(Reply::Text(format!(
                "Imported {}; {known} already here.",
                count(added, "round")
            )));
        }
        request => consult(request, send)
            .await
            .map_err(|_| saving::RESULTS_UNSAVED)?,
    }
    Ok(())
}

async fn consult(request: Request, send: &mut dyn FnMut(Reply)) -> Result<(), idb::Error> {
    let database = Database::open().await?;
    match request {
        Request::Keep(stored) => {
            // What cannot be read is not acknowledged, so it stays where the page has it.
            if let Ok(record) = Record::decode(&stored) {
                database.add_missing(&[record]).await?;
                send(Reply::Text(String::new()));
            }
        }
        Request::Regrade(stored) => {
            if let Ok(record) = Record::decode(&stored) {
                database.regrade(&record).await?;
                send(Reply::Text(String::new()));
            }
        }
        Request::Statistics { today, rounds } => {
            let (records, unreadable) = database.all().await?;
            let today = Day::parse(&today).unwrap_or(Day::FIRST_DAILY);
            send(report(statistics_report::draw(
                &records,
                unreadable,
                today,
                rounds as usize,
            )));
            let ungraded = records.iter().rev().filter(|record| record.grade.is_none());
            send(Reply::Ungraded(
                ungraded.take(GRADING_BATCH).map(Record::encode).collect(),
            ));
        }
        Request::Export => send(Reply::Text(export::write(&database.all().await?.0))),
        Request::Erase => {
            database.clear().await?;
            send(Reply::Text("The history is erased.".to_owned()));
        }
        _ => {}
    }
    Ok(())
}

fn report(nodes: Vec<hunch_protocol::Node>) -> Reply {
    Reply::Report { nodes, exact: true }
}
