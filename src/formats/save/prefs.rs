//! What this device remembers that belongs to no table.

use serde::{Deserialize, Serialize};

use super::keys::PREFS;
use super::{Library, json, parse};
use crate::table::Time;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    pub last_backup: Option<Time>,
    pub ios_note_seen: bool,
    /// Single keys can get in the way of speech input.
    pub shortcuts_off: bool,
}

impl Library {
    pub fn prefs(&self) -> Prefs {
        let stored = || parse(&self.store.get(PREFS).ok()??).ok();
        self.unsaved_prefs.or_else(stored).unwrap_or_default()
    }

    pub fn set_prefs(&mut self, prefs: Prefs) {
        self.unsaved_prefs = self.store.set(PREFS, &json(&prefs)).err().map(|_| prefs);
    }
}
