//! The parts of a character that change, and are handed back, separately.

use super::{Aspect, Character, Stamp, Version};

/// Stored by position in `Character::versions`: only ever add to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Concept,
    Role,
    Refresh,
    Slots,
    Aspects,
    Abilities,
    Stunts,
    Gear,
    Notes,
    GmNotes,
    Fate,
    Consequences,
    Planted,
    Wounds,
    Exhaustion,
    Death,
}

impl Field {
    pub const ALL: [Self; 17] = [
        Self::Name,
        Self::Concept,
        Self::Role,
        Self::Refresh,
        Self::Slots,
        Self::Aspects,
        Self::Abilities,
        Self::Stunts,
        Self::Gear,
        Self::Notes,
        Self::GmNotes,
        Self::Fate,
        Self::Consequences,
        Self::Planted,
        Self::Wounds,
        Self::Exhaustion,
        Self::Death,
    ];

    /// How they are, as opposed to who they are.
    pub fn is_condition(self) -> bool {
        self as usize >= Self::Fate as usize
    }

    /// The consequences, or the planted aspects.
    pub fn aspects_of(self, character: &Character) -> impl Iterator<Item = &Aspect> {
        let wanted = self == Self::Consequences;
        character
            .condition
            .borne
            .iter()
            .filter(move |aspect| aspect.nature.is_consequence() == wanted)
    }

    pub fn differs(self, a: &Character, b: &Character) -> bool {
        match self {
            Self::Name => a.sheet.name != b.sheet.name,
            Self::Concept => a.sheet.concept != b.sheet.concept,
            Self::Role => (a.sheet.role, a.sheet.pooled) != (b.sheet.role, b.sheet.pooled),
            Self::Refresh => a.sheet.refresh != b.sheet.refresh,
            Self::Slots => a.sheet.slots != b.sheet.slots,
            Self::Aspects => a.sheet.aspects != b.sheet.aspects,
            Self::Abilities => a.sheet.abilities != b.sheet.abilities,
            Self::Stunts => a.sheet.stunts != b.sheet.stunts,
            Self::Gear => a.sheet.gear != b.sheet.gear,
            Self::Notes => a.sheet.notes != b.sheet.notes,
            Self::GmNotes => a.sheet.gm_notes != b.sheet.gm_notes,
            Self::Fate => a.condition.fate != b.condition.fate,
            Self::Consequences | Self::Planted => !self.aspects_of(a).eq(self.aspects_of(b)),
            Self::Wounds => a.condition.wounds != b.condition.wounds,
            Self::Exhaustion => a.condition.exhaustion != b.condition.exhaustion,
            Self::Death => a.condition.dead != b.condition.dead,
        }
    }
}

impl Character {
    pub(super) fn version_mut(&mut self, field: Field) -> &mut Version {
        if self.versions.len() < Field::ALL.len() {
            self.versions.resize(Field::ALL.len(), Version::default());
        }
        &mut self.versions[field as usize]
    }

    /// Marks every field that differs from `before`, or all of them for a newcomer.
    pub(super) fn stamp(&mut self, before: Option<&Self>, stamp: Stamp) {
        for field in Field::ALL {
            if before.is_none_or(|before| field.differs(before, self)) {
                self.version_mut(field).stamp(stamp);
            }
        }
    }
}
