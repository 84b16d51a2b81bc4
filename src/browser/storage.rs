//! Web storage, which may be denied or full at any call.

use std::cell::RefCell;

use gloo::utils::window;
use hunch_session::{MemoryShelves, Shelf, Shelves};

thread_local! {
    static MEMORY: RefCell<MemoryShelves> = RefCell::default();
}

/// This browser's shelves.
pub struct Storage;

fn web(shelf: Shelf) -> Option<web_sys::Storage> {
    match shelf {
        Shelf::Page => None,
        Shelf::Tab => window().session_storage().ok()?,
        Shelf::Browser => window().local_storage().ok()?,
    }
}

impl Shelves for Storage {
    fn get(&self, shelf: Shelf, key: &str) -> Option<String> {
        match shelf {
            Shelf::Page => MEMORY.with_borrow(|memory| memory.get(shelf, key)),
            _ => web(shelf)?.get_item(key).ok()?,
        }
    }

    fn set(&mut self, shelf: Shelf, key: &str, text: &str) -> bool {
        match shelf {
            Shelf::Page => MEMORY.with_borrow_mut(|memory| memory.set(shelf, key, text)),
            _ => web(shelf).is_some_and(|web| web.set_item(key, text).is_ok()),
        }
    }

    fn remove(&mut self, shelf: Shelf, key: &str) {
        match web(shelf) {
            Some(web) => web.remove_item(key).unwrap_or(()),
            None => MEMORY.with_borrow_mut(|memory| memory.remove(shelf, key)),
        }
    }

    fn keys(&self, shelf: Shelf) -> Vec<String> {
        match web(shelf) {
            Some(web) => (0..).map_while(|index| web.key(index).ok()?).collect(),
            None => MEMORY.with_borrow(|memory| memory.keys(shelf)),
        }
    }
}
