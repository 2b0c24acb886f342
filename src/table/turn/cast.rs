//! Adding to the cast, changing it and taking from it.

use std::rc::Rc;

use super::{Done, Turn};
use crate::rules::{Dice, Exhaustion, Wounds};
use crate::table::refusal::require;
use crate::table::{
    Ability, Character, Condition, Event, Fate, Id, Nature, Refusal, Role, Sheet, USUAL_ATTRIBUTES,
    same_name,
};

impl Turn {
    fn blank(&self, name: String, role: Role) -> Character {
        let refresh = self.game.common.settings.refresh;
        let sheet = Sheet { name, role, refresh, pooled: role == Role::Extra, ..Sheet::default() };
        Character {
            sheet,
            condition: Condition { fate: refresh, ..Condition::default() },
            ..Character::default()
        }
    }

    /// Gives a character a new identity and a place at the end of the cast.
    fn admit(&mut self, mut character: Character) -> Id {
        let id = loop {
            let id = self.ids.draw();
            if self.game.character(id).is_none() {
                break id;
            }
        };
        (character.id, character.versions) = (id, Vec::new());
        for aspect in &mut character.condition.borne {
            aspect.id = self.ids.draw();
            if aspect.nature == Nature::Lasting && aspect.since.0 == 0 {
                aspect.since = self.now;
            }
        }
        character.condition.tidy();
        self.game.cast.push(Rc::new(character));
        id
    }

    pub(super) fn new_character(&mut self) {
        let mut character = self.blank(String::new(), Role::Player);
        if self.game.dice == Dice::Percentile {
            character.sheet.abilities =
                USUAL_ATTRIBUTES.map(|name| Ability::attribute(name, 10)).into();
        }
        self.admit(character);
    }

    /// Someone typed in on the spot, with a stand-in name so that nothing blocks the roll.
    pub(super) fn new_extra(&mut self, name: &str) -> Id {
        let taken = self.game.cast.iter().any(|other| other.sheet.name == name);
        let name = if taken { self.game.numbered_name(name) } else { name.to_owned() };
        self.admit(self.blank(name, Role::Extra))
    }

    pub(super) fn enlist(&mut self, mut character: Character) {
        // An extra outside a contest would leave again at once.
        if character.is_extra() {
            character.sheet.role = Role::Gm;
        }
        let id = self.admit(character);
        self.log(Event::Joined, &[id]);
    }

    /// The copy starts fresh: the same sheet, unhurt and at its refresh.
    pub(super) fn duplicate(&mut self, who: Id) -> Done {
        let original = self.game.member(who)?;
        let sheet =
            Sheet { name: self.game.numbered_name(original.name()), ..original.sheet.clone() };
        let condition = Condition { fate: sheet.refresh, ..Condition::default() };
        self.enlist(Character { sheet, condition, ..Character::default() });
        Ok(())
    }

    pub(super) fn edit_sheet(&mut self, who: Id, mut sheet: Sheet) -> Done {
        let character = self.character(who)?;
        let renamed = sheet.follow(&character.sheet);
        character.sheet = sheet;
        let Some((old, new)) = renamed else { return Ok(()) };
        for contest in self.game.contests.iter_mut().filter(|contest| contest.side(who).is_some()) {
            for side in Rc::make_mut(contest).sides.iter_mut().filter(|side| side.who == who) {
                for name in [&mut side.approach.ability, &mut side.approach.stamina] {
                    if same_name(name, &old) {
                        name.clone_from(&new);
                    }
                }
            }
        }
        Ok(())
    }

    /// Their contests and tags are seen to with the other loose ends.
    pub(super) fn delete(&mut self, who: Id) -> Done {
        self.game.member(who)?;
        self.log(Event::Left, &[who]);
        self.remove(who);
        Ok(())
    }

    pub(super) fn remove(&mut self, who: Id) {
        self.game.cast.retain(|character| character.id != who);
        let holds =
            |aspects: &[crate::table::Aspect]| aspects.iter().any(|aspect| aspect.has_tag(who));
        let bearers =
            self.game.cast.iter().filter(|it| holds(&it.condition.borne)).map(|it| Some(it.id));
        for bearer in
            bearers.chain(holds(&self.game.common.scene).then_some(None)).collect::<Vec<_>>()
        {
            for aspect in self.borne(bearer).into_iter().flatten() {
                aspect.tags.retain(|tag| tag.holder != who);
            }
        }
        if self.game.common.settled.iter().any(|pair| pair.contains(&who)) {
            self.common().settled.retain(|pair| !pair.contains(&who));
        }
    }

    /// The numbers typed for them become the first abilities on their sheet.
    pub(super) fn keep_extra(&mut self, who: Id) -> Done {
        require(self.game.member(who)?.is_extra(), Refusal::NotNow)?;
        let sides = self.game.contests.iter().filter_map(|contest| contest.side(who));
        let typed: Vec<_> = sides
            .filter_map(|side| Some((side.approach.ability.clone(), side.approach.typed?)))
            .collect();
        let sheet = &mut self.character(who)?.sheet;
        sheet.role = Role::Gm;
        for (name, value) in &typed {
            let name = if name.trim().is_empty() { "Skill" } else { name };
            if sheet.ability(name).is_none() {
                sheet.abilities.push(Ability::skill(name, *value));
            }
        }
        self.log(Event::Joined, &[who]);
        Ok(())
    }

    pub(super) fn set_fate(&mut self, who: Option<Id>, fate: Fate) -> Done {
        *self.purse(who)? = fate;
        let own = who.filter(|&id| self.game.character(id).is_some_and(|it| !it.sheet.pooled));
        self.log(Event::FateSet, own.as_slice()).numbers(&[fate.get()]);
        Ok(())
    }

    pub(super) fn set_tracks(&mut self, who: Id, wounds: Wounds, exhaustion: Exhaustion) -> Done {
        let condition = &mut self.character(who)?.condition;
        (condition.wounds, condition.exhaustion) = (wounds, exhaustion);
        self.log(Event::TracksSet, &[who]).numbers(&[wounds.get(), exhaustion.get()]);
        Ok(())
    }

    pub(super) fn set_dead(&mut self, who: Id, dead: bool) -> Done {
        self.character(who)?.condition.dead = dead;
        self.log(if dead { Event::Died } else { Event::Revived }, &[who]);
        Ok(())
    }
}
