//! A member of the cast: who they are, and how they are.

use serde::{Deserialize, Serialize};

use super::{Aspect, Id, Refusal, Role, Sheet, Tag, Version, is_default, limits};
use crate::rules::{Dice, Exhaustion, Severity, Slots, Wounds, bounded};

/// What the first side and those against it are called until someone names them.
pub const STAND_INS: [&str; 2] = ["Hero", "Rival"];

bounded!(
    #[derive(Default)]
    Fate,
    "A number of fate points",
    0..=99
);

impl Fate {
    /// What new characters refresh to, unless the table says otherwise.
    pub fn usual_refresh(dice: Dice) -> Self {
        Self(if dice == Dice::Fudge { 10 } else { 3 })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    pub id: Id,
    pub sheet: Sheet,
    pub condition: Condition,
    /// Out of the way on this device only.
    #[serde(skip_serializing_if = "is_default")]
    pub archived: bool,
    /// One for each of `Field::ALL`, so that copies can tell whose change is the later.
    pub versions: Vec<Version>,
}

/// What play does to a character.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Condition {
    pub fate: Fate,
    /// Consequences first, then planted aspects, each oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub borne: Vec<Aspect>,
    #[serde(skip_serializing_if = "is_default")]
    pub wounds: Wounds,
    #[serde(skip_serializing_if = "is_default")]
    pub exhaustion: Exhaustion,
    #[serde(skip_serializing_if = "is_default")]
    pub dead: bool,
}

impl Condition {
    /// Restores the order of `borne`.
    pub(super) fn tidy(&mut self) {
        let (consequences, planted): (Vec<Aspect>, Vec<Aspect>) =
            self.borne.drain(..).partition(|aspect| aspect.nature.is_consequence());
        self.borne = consequences;
        self.borne.extend(planted);
    }
}

impl Character {
    pub fn name(&self) -> &str {
        match self.sheet.name.trim() {
            "" => "Someone",
            name => name,
        }
    }

    pub fn is_extra(&self) -> bool {
        self.sheet.role == Role::Extra
    }

    /// Typed in on the spot and not yet named.
    pub fn is_stand_in(&self) -> bool {
        let stem = self.sheet.name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        self.is_extra() && STAND_INS.contains(&stem)
    }

    /// Whether they are offered for a new contest.
    pub fn is_available(&self) -> bool {
        !self.archived && !self.condition.dead
    }

    /// More consequences than slots leaves none free, and all of them kept.
    pub fn free_slots(&self) -> Slots {
        let filled = self.condition.borne.iter().filter_map(|aspect| aspect.nature.severity());
        filled.fold(self.sheet.slots, Slots::less)
    }

    pub fn consequences(&self, severity: Severity) -> impl Iterator<Item = &Aspect> {
        self.condition.borne.iter().filter(move |aspect| aspect.nature == severity.into())
    }

    pub fn tag(&self) -> Tag {
        Tag { holder: self.id, name: self.name().to_owned() }
    }

    pub fn validate(&self, dice: Dice) -> Result<(), Refusal> {
        self.sheet.validate(dice)?;
        limits::list("versioned parts of a character", self.versions.len())?;
        Aspect::validate_all(&self.condition.borne)
    }
}
