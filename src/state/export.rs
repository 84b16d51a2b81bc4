//! Saves the whole history as files, and takes such a file in.

use hunch_formats::export::{FileError, MAX_BYTES};
use hunch_protocol::Failure;
use hunch_protocol::clerk::{Export, Import};
use hunch_text::history::{self, failure};
use hunch_text::{Message, msg};
use web_sys::File;
use yew::Callback;

use super::job::{ask, ask_with_progress};
use super::outbox;
use crate::browser::{clock, files};

/// What was done, or why not all of it was.
pub async fn download() -> Result<Message, Message> {
    let is_whole = outbox::deliver().await;
    let texts = ask(Export()).await.map_err(|why| failure(&why))?;
    let today = clock::today();
    for (part, text) in (1..).zip(&texts) {
        let name = match texts.len() {
            1 => format!("hunch-{today}.json"),
            _ => format!("hunch-{today}-{part}.json"),
        };
        files::download(&name, "application/json", text);
    }
    match is_whole {
        true => Ok(msg!("exported", files = texts.len())),
        false => Err(msg!("exported-in-part")),
    }
}

/// What came of merging `file` into the history, or why nothing did. `progress` hears percentages.
pub async fn import(file: File, progress: Callback<u8>) -> Result<Message, Message> {
    if file.size() > MAX_BYTES as f64 {
        return Err(failure(&Failure::File(FileError::TooLarge)));
    }
    let text = files::read(file)
        .await
        .ok_or_else(|| msg!("import-unreadable"))?;
    outbox::deliver().await;
    let imported = ask_with_progress(Import(text), progress).await;
    imported.map(history::imported).map_err(|why| failure(&why))
}
