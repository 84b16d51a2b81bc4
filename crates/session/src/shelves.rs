//! Storage, as play sees it.

/// From the shortest-lived to the longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    /// Lasts until a reload, and never fails. With it, every game plays even where storage is off.
    Page,
    /// Lasts as long as the tab.
    Tab,
    /// Outlasts the browser, and is shared by its tabs.
    Browser,
}

impl Shelf {
    pub const ALL: [Self; 3] = [Self::Page, Self::Tab, Self::Browser];
}

/// Texts under keys. Any call may find the storage denied or full.
pub trait Shelves {
    fn get(&self, shelf: Shelf, key: &str) -> Option<String>;
    /// Whether it was written.
    fn set(&mut self, shelf: Shelf, key: &str, text: &str) -> bool;
    fn remove(&mut self, shelf: Shelf, key: &str);
    fn keys(&self, shelf: Shelf) -> Vec<String>;

    /// Keeps `text` in the browser, or where that fails for as long as the page.
    fn keep(&mut self, key: &str, text: &str) {
        match self.set(Shelf::Browser, key, text) {
            true => self.remove(Shelf::Page, key),
            false => drop(self.set(Shelf::Page, key, text)),
        }
    }

    /// What [`Self::keep`] has kept.
    fn kept(&self, key: &str) -> Option<String> {
        (self.get(Shelf::Page, key)).or_else(|| self.get(Shelf::Browser, key))
    }
}

/// Shelves that last as long as the value.
#[derive(Clone, Debug, Default)]
pub struct MemoryShelves(Vec<(Shelf, String, String)>);

impl Shelves for MemoryShelves {
    fn get(&self, shelf: Shelf, key: &str) -> Option<String> {
        let found = self.0.iter().find(|item| item.0 == shelf && item.1 == key);
        found.map(|item| item.2.clone())
    }

    fn set(&mut self, shelf: Shelf, key: &str, text: &str) -> bool {
        self.remove(shelf, key);
        self.0.push((shelf, key.to_owned(), text.to_owned()));
        true
    }

    fn remove(&mut self, shelf: Shelf, key: &str) {
        self.0.retain(|item| item.0 != shelf || item.1 != key);
    }

    fn keys(&self, shelf: Shelf) -> Vec<String> {
        let on_shelf = self.0.iter().filter(|item| item.0 == shelf);
        on_shelf.map(|item| item.1.clone()).collect()
    }
}
