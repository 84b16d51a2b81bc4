//! Saves the whole history as files.

use hunch_protocol::clerk::Export;
use hunch_text::history::failure;
use hunch_text::{Message, msg};

use super::job::ask;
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
