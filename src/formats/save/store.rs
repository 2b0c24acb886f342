//! What saving asks of the browser, and a stand-in that lives in memory.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

pub trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError>;
    /// Writes all of the value, or fails and changes nothing.
    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str) -> Result<(), StoreError>;
    fn keys(&self) -> Result<Vec<String>, StoreError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    Blocked,
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Full => "This browser’s storage is full.",
            Self::Blocked => "This browser is blocking storage.",
        })
    }
}

/// In characters, as browsers count them: UTF-16 units of keys and values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Space {
    pub used: usize,
    pub quota: usize,
}

impl Space {
    /// No browser says what it allows. This is what the meanest does.
    const QUOTA: usize = 2_500_000;

    pub(super) fn of(store: &dyn Store) -> Self {
        let mut used = 0;
        for key in store.keys().unwrap_or_default() {
            let value = store.get(&key).ok().flatten().unwrap_or_default();
            used += key.encode_utf16().count() + value.encode_utf16().count();
        }
        Self { used, quota: Self::QUOTA }
    }

    pub fn is_tight(&self) -> bool {
        self.used >= self.quota / 5 * 4
    }
}

/// Keys and their values, as a storage dump holds them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory(pub Vec<(String, String)>);

impl Store for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.0.iter().find(|item| item.0 == key).map(|item| item.1.clone()))
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.remove(key)?;
        self.0.push((key.to_owned(), value.to_owned()));
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        self.0.retain(|item| item.0 != key);
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.0.iter().map(|item| item.0.clone()).collect())
    }
}

// By hand, because serde's own maps would add a B-tree to the download.
impl<'de> Deserialize<'de> for Memory {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Memory {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("stored items")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(item) = map.next_entry()? {
            self.0.push(item);
        }
        Ok(self)
    }
}
