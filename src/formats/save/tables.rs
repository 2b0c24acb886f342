//! Tables as wholes: listing, deleting, restoring and copying them out.

use super::head::Head;
use super::held::{Held, head_text};
use super::history::record;
use super::keys::{self, DELETED, HEAD, SPARE, key};
use super::{Fault, Library, Memory, Store, StoreError, parts, spare};
use crate::formats::backup::{self, Record};
use crate::rules::Dice;
use crate::table::{Game, Id, Time};

/// How long a deleted table can be brought back.
pub const KEPT_DAYS: u32 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub slot: Id,
    pub name: String,
    /// Its identity across devices.
    pub game: Option<Id>,
    pub dice: Option<Dice>,
    pub readable: bool,
    pub deleted: Option<Time>,
}

impl Library {
    /// In order of name.
    pub fn listings(&self) -> Vec<Listing> {
        let mut listings: Vec<Listing> = Vec::new();
        for slot in self.slots() {
            let (game, readable) = self.glance(slot);
            let name = game.as_ref().map_or("Unreadable table", Game::name).to_owned();
            let at = listings.iter().take_while(|it| (&it.name, it.slot) < (&name, slot)).count();
            let (game, dice) = game.map(|game| (game.id, game.dice)).unzip();
            let deleted = self.deleted(slot);
            listings.insert(at, Listing { slot, name, game, dice, readable, deleted });
        }
        listings
    }

    /// Enough of a game to name it, and whether its checksums hold. It parses no part.
    fn glance(&self, slot: Id) -> (Option<Game>, bool) {
        let store = &*self.store;
        if let Some(at) = self.place(slot) {
            return (Some(self.held[at].table.game().clone()), true);
        }
        match head_text(store, slot).and_then(|text| Head::read(&text, slot)) {
            Ok(head) => {
                let whole = head.vital_parts().all(|name| parts::read(store, slot, name).is_ok());
                (Some(head.game), whole && self.current != Some(slot))
            }
            Err(_) => (spare::read(store, slot).ok().map(|spare| spare.0.game().clone()), false),
        }
    }

    /// A table's game, without making it current.
    pub fn peek(&self, slot: Id) -> Option<Game> {
        match self.place(slot) {
            Some(at) => Some(self.held[at].table.game().clone()),
            None => Some(Held::load(&*self.store, slot).ok()?.table.game().clone()),
        }
    }

    pub(super) fn slots(&self) -> Vec<Id> {
        let mut slots = keys::slots(&*self.store).unwrap_or_default().tables;
        for held in &self.held {
            if !slots.contains(&held.slot()) {
                slots.push(held.slot());
            }
        }
        slots
    }

    pub(super) fn deleted(&self, slot: Id) -> Option<Time> {
        let in_memory = self.place(slot).and_then(|at| self.held[at].deleted);
        in_memory.or_else(|| keys::number(&*self.store, &key(slot, DELETED)).map(Time))
    }

    /// Marks a table as deleted, touching none of its bytes.
    pub fn delete(&mut self, slot: Id, now: Time) -> Result<(), StoreError> {
        let at = self.place(slot);
        if at.is_none_or(|at| self.held[at].saved.is_some()) {
            self.store.set(&key(slot, DELETED), &now.0.to_string())?;
        }
        match at {
            Some(at) if self.held[at].is_unsaved() => {
                (self.held[at].deleted, self.held[at].error) = (Some(now), None);
            }
            Some(at) => _ = self.held.remove(at),
            None => {}
        }
        if self.current == Some(slot) {
            self.move_on();
        }
        Ok(())
    }

    pub fn undelete(&mut self, slot: Id) {
        let error = self.store.remove(&key(slot, DELETED)).err();
        if let Some(at) = self.place(slot)
            && self.held[at].deleted.take().is_some()
        {
            self.held[at].error = error;
        }
        self.tidy();
    }

    /// Removes a table for good, and gives the room to any that is waiting to be saved.
    pub fn erase(&mut self, slot: Id) {
        self.held.retain(|held| held.slot() != slot);
        _ = self.remove_keys(slot);
        if self.current == Some(slot) {
            self.move_on();
        }
        self.tidy();
    }

    pub(super) fn purge(&mut self, now: Time) {
        for slot in self.slots() {
            if self.deleted(slot).is_some_and(|then| now.days_since(then) >= KEPT_DAYS) {
                _ = self.remove_keys(slot);
            }
        }
    }

    /// In an order that leaves a whole table or none, wherever it stops.
    pub(super) fn remove_keys(&mut self, slot: Id) -> Result<(), StoreError> {
        self.store.remove(&key(slot, SPARE))?;
        self.store.remove(&key(slot, HEAD))?;
        let names = keys::names(&*self.store, slot)?;
        names.iter().try_for_each(|name| self.store.remove(&key(slot, name)))
    }

    /// Opens the last good copy as a table of its own. The damaged one stays as it is.
    pub fn restore_spare(&mut self, slot: Id) -> Result<(), String> {
        let (table, volumes) = spare::read(&*self.store, slot)
            .map_err(|_| "There is no good copy of that table on this device.")?;
        let Record { game, entries } = record(&*self.store, &table, &volumes);
        self.add(game, entries).map(drop).map_err(|refusal| refusal.to_string())
    }

    /// A table's stored bytes, whatever state they are in, as a storage dump.
    pub fn raw(&self, slot: Id) -> String {
        let mut items = Memory::default();
        for name in keys::names(&*self.store, slot).unwrap_or_default() {
            let key = key(slot, &name);
            if let Ok(Some(text)) = self.store.get(&key) {
                items.0.push((key, text));
            }
        }
        backup::dump(&items)
    }

    /// One table, or all that are not deleted. One that will not open gives its last good copy.
    pub fn backup(&self, slot: Option<Id>) -> String {
        let mut records = Vec::new();
        for each in self.slots() {
            if slot.map_or_else(|| self.deleted(each).is_none(), |slot| slot == each) {
                records.extend(self.record(each).or_else(|| spare_record(&*self.store, each)));
            }
        }
        backup::write(&records)
    }

    /// A backup of just the tables with work that storage has not taken, or "" if there are none.
    pub fn unsaved_backup(&self) -> String {
        let unsaved = self.held.iter().filter(|held| held.is_unsaved() && held.deleted.is_none());
        let records: Vec<_> = unsaved.filter_map(|held| self.record(held.slot())).collect();
        if records.is_empty() { String::new() } else { backup::write(&records) }
    }
}

fn spare_record(store: &dyn Store, slot: Id) -> Option<Record> {
    spare::read(store, slot).ok().map(|(table, volumes)| record(store, &table, &volumes))
}

/// Every table in a storage dump that opens or has a spare; deleted ones only if that is all
/// there is. The error is the number of a newer format.
pub fn salvage(store: &dyn Store) -> Result<Vec<Record>, u32> {
    let (mut kept, mut deleted) = (Vec::new(), Vec::new());
    for slot in keys::slots(store).unwrap_or_default().tables {
        let found = match Held::load(store, slot) {
            Ok(held) => Some(record(store, &held.table, held.volumes())),
            Err(Fault::Newer(version)) => return Err(version),
            Err(_) => spare_record(store, slot),
        };
        let is_deleted = keys::number(store, &key(slot, DELETED)).is_some();
        if is_deleted { &mut deleted } else { &mut kept }.extend(found);
    }
    Ok(if kept.is_empty() { deleted } else { kept })
}
