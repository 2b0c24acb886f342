//! A table through time: its game, its chronicle, and the way back.

use std::rc::Rc;

use super::turn::Turn;
use super::{Action, Chronicle, Command, Game, Id, Refusal, Stamp};

pub const UNDO_DEPTH: usize = 100;

#[derive(Clone, Debug)]
pub struct Table {
    game: Game,
    chronicle: Chronicle,
    /// This copy of the table, and how many changes it has made.
    stamp: Stamp,
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
}

/// The game on the other side of an action, and where that action's entries are in the chronicle.
#[derive(Clone, Debug)]
struct Snapshot {
    game: Game,
    entries: Vec<usize>,
}

impl Table {
    /// A copy of a game that has not been on this device before. `hand` must be newly drawn.
    pub fn new(game: Game, chronicle: Chronicle, hand: Id) -> Result<Self, Refusal> {
        Self::resume(game, chronicle, Stamp { hand, revision: 0 })
    }

    /// A copy as it was saved.
    pub fn resume(game: Game, chronicle: Chronicle, stamp: Stamp) -> Result<Self, Refusal> {
        game.validate()?;
        Ok(Self { game, chronicle, stamp, undo: Vec::new(), redo: Vec::new() })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    pub fn stamp(&self) -> Stamp {
        self.stamp
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Does all of an action, or refuses and does none of it.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let stamp = Stamp { revision: self.stamp.revision.saturating_add(1), ..self.stamp };
        match action.command {
            Command::Undo => {
                let snapshot = self.undo.pop().ok_or(Refusal::NothingToUndo)?;
                let way_forward = self.restore(snapshot, true, stamp);
                self.redo.push(way_forward);
            }
            Command::Redo => {
                let snapshot = self.redo.pop().ok_or(Refusal::NothingToRedo)?;
                let way_back = self.restore(snapshot, false, stamp);
                self.undo.push(way_back);
            }
            command => {
                let turn = Turn::play(&self.game, command, action.now, action.seed, stamp)?;
                self.record(turn, action.continues);
            }
        }
        self.stamp = stamp;
        Ok(())
    }

    fn record(&mut self, turn: Turn, continues: bool) {
        let game = std::mem::replace(&mut self.game, turn.game);
        let continued = self.undo.pop_if(|_| continues && self.redo.is_empty());
        let mut snapshot = continued.unwrap_or(Snapshot { game, entries: Vec::new() });
        // A keystroke replaces the entry of the keystroke before, and can erase nothing else.
        if let ([new], Some(old)) = (turn.facts.as_slice(), self.chronicle.entries.last())
            && snapshot.entries.last() == Some(&(self.chronicle.end() - 1))
            && (old.event, &old.who) == (new.event, &new.who)
            && old.throws.is_empty()
        {
            self.chronicle.entries.pop();
            snapshot.entries.pop();
        }
        let start = self.chronicle.end();
        self.chronicle.entries.extend(turn.facts.into_iter().map(Rc::new));
        snapshot.entries.extend(start..self.chronicle.end());
        if self.undo.len() == UNDO_DEPTH {
            self.undo.remove(0);
        }
        self.undo.push(snapshot);
        self.redo.clear();
    }

    /// To other devices this is one more change, never a return to an older revision.
    fn restore(&mut self, mut snapshot: Snapshot, undone: bool, stamp: Stamp) -> Snapshot {
        snapshot.game.stamp(&self.game, stamp);
        std::mem::swap(&mut self.game, &mut snapshot.game);
        snapshot.entries.retain(|&position| self.chronicle.strike(position, undone));
        snapshot
    }

    /// How many of the entries in memory are beyond the reach of undo and redo, and so final.
    pub fn final_entries(&self) -> usize {
        let reached =
            self.undo.iter().chain(&self.redo).filter_map(|snapshot| snapshot.entries.first());
        let oldest = reached.copied().min().unwrap_or(self.chronicle.end());
        oldest.saturating_sub(self.chronicle.shelved)
    }

    /// Lets go of the oldest `count` final entries, once storage holds them.
    pub fn shelve(&mut self, count: usize) {
        let count = count.min(self.final_entries());
        self.chronicle.entries.drain(..count);
        self.chronicle.shelved += count;
    }
}

impl Game {
    /// Marks whatever differs from `before` as changed by `stamp`.
    pub(super) fn stamp(&mut self, before: &Self, stamp: Stamp) {
        for (index, character) in self.cast.iter_mut().enumerate() {
            let in_place = before.cast.get(index).filter(|old| old.id == character.id);
            match in_place.or_else(|| before.character(character.id)) {
                Some(old) if Rc::ptr_eq(old, character) => {}
                Some(old) => Rc::make_mut(character).stamp(Some(old), stamp),
                None if character.versions.is_empty() => Rc::make_mut(character).stamp(None, stamp),
                None => {}
            }
        }
        for contest in &mut self.contests {
            if before
                .contest(contest.id)
                .is_none_or(|old| !Rc::ptr_eq(old, contest) && old != contest)
            {
                Rc::make_mut(contest).version.stamp(stamp);
            }
        }
        if !Rc::ptr_eq(&self.common, &before.common) && self.common != before.common {
            Rc::make_mut(&mut self.common).version.stamp(stamp);
        }
    }
}
