//! Taking in a parcel from another device.

use super::{Done, Turn};
use crate::table::refusal::require;
use crate::table::{
    Delivery, Entry, Event, Handling, Merged, Parcel, Pick, Refusal, Stamp, Subject, Topic, limits,
};

impl Turn {
    // Kept apart so that merging stays out of the first download.
    #[inline(never)]
    pub(super) fn receive(&mut self, delivery: Delivery) -> Done {
        let Delivery { parcel, picks, known } = delivery;
        parcel.validate()?;
        require(parcel.dice() == self.game.dice, Refusal::WrongDice)?;
        let merged = parcel.merge(&self.game, &picks, self.stamp);
        self.copy_entries(&parcel, &merged, &known);
        let is_news = merged.is_news();
        // The merge has stamped what it decided. What it only took is no change of this device's.
        self.game = merged.game;
        self.base = self.game.clone();
        if is_news {
            self.log(Event::Received, &[]).who =
                parcel.title().chars().take(limits::PHRASE).collect();
        }
        Ok(())
    }

    fn copy_entries(&mut self, parcel: &Parcel, merged: &Merged, known: &[Stamp]) {
        let unknown =
            parcel.entries().iter().filter(|entry| !known.contains(&entry.stamp)).cloned();
        match parcel.subject() {
            Subject::Table => self.facts.extend(unknown),
            Subject::Contest(id) => {
                let passed_over = match merged.handling(Topic::Contest(id)) {
                    Some(Handling::Asked { older: true, pick: Pick::Mine, .. }) => return,
                    // Play that was not chosen is struck through, so that nobody rerolls unseen.
                    Some(Handling::Asked { pick, .. }) => pick == Pick::Mine,
                    _ => false,
                };
                let clock = self.game.common.clock;
                self.facts.extend(unknown.map(|entry| Entry {
                    session: clock.session,
                    scene: clock.scene,
                    contest: Some(id),
                    undone: entry.undone || passed_over,
                    ..entry
                }));
            }
            _ => {}
        }
    }
}
