//! Choosing what goes into a parcel, and what stays behind.

use std::rc::Rc;

use super::{Parcel, Subject};
use crate::table::{
    Ability, Character, Clock, Contest, Entry, Field, Game, Kind, Refusal, Role, Side, Version,
    same_name,
};

/// What the sender may leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packing {
    pub notes: bool,
    pub gm_notes: bool,
    pub chronicle: bool,
}

impl Default for Packing {
    fn default() -> Self {
        Self { notes: true, gm_notes: false, chronicle: true }
    }
}

impl Packing {
    fn sheet(self, character: &Character) -> Character {
        character.only(&|field| match field {
            Field::Notes => self.notes,
            Field::GmNotes => self.gm_notes,
            _ => true,
        })
    }
}

impl Parcel {
    /// `entries` is the whole chronicle, which only a contest or a table draws on.
    pub fn pack(
        game: &Game,
        entries: &[Entry],
        subject: Subject,
        packing: Packing,
    ) -> Result<Self, Refusal> {
        let entries = if packing.chronicle { entries } else { &[] };
        let mut parcel = Self { subject, game: game.bare(game.id), entries: Vec::new() };
        let common = Rc::make_mut(&mut parcel.game.common);
        common.clock = Clock::START;
        let mut cast = Vec::new();
        match subject {
            Subject::Character(id) => cast.push(packing.sheet(game.member(id)?)),
            Subject::Changes(id) => {
                let character = game.member(id)?;
                let mut changes = character.only(&Field::is_condition);
                changes.sheet.name.clone_from(&character.sheet.name);
                cast.push(changes);
            }
            Subject::Standing(id) => {
                common.standing.push(game.result(id).ok_or(Refusal::Missing("result"))?.clone());
            }
            Subject::Contest(id) => {
                let contest = game.contest(id).ok_or(Refusal::Missing("contest"))?;
                for side in &contest.sides {
                    let character = game.member(side.who)?;
                    cast.push(match character.sheet.role {
                        Role::Player => packing.sheet(character),
                        Role::Gm | Role::Extra => character.stub(contest, side),
                    });
                }
                common.clock = game.common.clock;
                common.scene.clone_from(&game.common.scene);
                common.settled.clone_from(&game.common.settled);
                common.settled.retain(|pair| pair.iter().all(|&who| contest.side(who).is_some()));
                parcel.game.contests.push(contest.clone());
                // The receiver fills these three in again, and a chat message is short.
                let unplaced =
                    |it: &Entry| Entry { contest: None, session: 0, scene: 0, ..it.clone() };
                let own = entries.iter().filter(|entry| entry.contest == Some(id));
                parcel.entries = own.map(unplaced).collect();
            }
            Subject::Table => {
                cast.extend(game.cast.iter().map(|character| packing.sheet(character)));
                parcel.game = game.clone();
                parcel.entries = entries.to_vec();
            }
        }
        parcel.game.cast = cast.into_iter().map(Rc::new).collect();
        Ok(parcel)
    }
}

impl Character {
    /// A copy that holds only the `wanted` fields. It starts blank, so nothing leaks by oversight.
    fn only(&self, wanted: &dyn Fn(Field) -> bool) -> Self {
        let versions = vec![Version::default(); Field::ALL.len()];
        let mut copy = Self { id: self.id, versions, ..Self::default() };
        for field in Field::ALL.into_iter().filter(|&field| wanted(field)) {
            field.copy(self, &mut copy);
            copy.version_mut(field).join(self.version(field));
        }
        copy
    }

    /// Just what a contest needs of one of the GM's characters.
    fn stub(&self, contest: &Contest, side: &Side) -> Self {
        let mut stub = self.only(&|field| {
            field.is_condition() || matches!(field, Field::Name | Field::Role | Field::Slots)
        });
        let approach = &side.approach;
        let in_use = |ability: &&Ability| {
            approach.typed.is_none() && same_name(&ability.name, &approach.ability)
                || contest.kind() == Kind::Match && same_name(&ability.name, approach.stamina())
        };
        for ability in self.sheet.abilities.iter().filter(in_use) {
            let value = self.sheet.rating(ability);
            let resolved = Ability { value, from: Vec::new(), halved: false, ..ability.clone() };
            stub.sheet.abilities.push(resolved);
        }
        stub
    }
}
