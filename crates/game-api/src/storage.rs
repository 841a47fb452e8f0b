//! Text kept between visits. Other tabs write to it too, so it is read afresh each time.

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns false if it will not outlast the page, because storage is denied or full.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    /// Gives the keys that start with `prefix`.
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// This is storage outside a browser. Clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct MemoryStorage(std::rc::Rc<std::cell::RefCell<std::collections::BTreeMap<String, String>>>);

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), value.into());
        true
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}
