//! Tables kept in a key-value store, so that no fault loses one. `docs/saves.md` has the format.
//!
//! One write is atomic and two are not. So a table is many immutable parts and one small head
//! that names them, and writing the head is the only thing that changes what is saved.

mod head;
mod held;
mod history;
mod keys;
mod library;
mod parts;
mod prefs;
mod spare;
mod store;
mod tables;
mod upkeep;

pub use library::{Library, Trouble};
pub use prefs::Prefs;
pub use store::{Memory, Space, Store, StoreError};
pub use tables::{KEPT_DAYS, Listing};

pub(super) use tables::salvage;

/// Why something stored could not be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    Store(StoreError),
    Absent,
    Damaged,
    Newer(u32),
}

impl From<StoreError> for Fault {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// Our types hold no maps and no floats, so writing them cannot fail.
pub(super) fn json<T: serde::Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Fault> {
    serde_json::from_str(text).map_err(|_| Fault::Damaged)
}
