//! Who a character is: the part that changes between sessions rather than during them.

use serde::{Deserialize, Serialize};

use super::refusal::require;
use super::{Fate, Refusal, is_default, limits};
use crate::rules::{BaseEase, Dice, OutOfRange, Rank, Score, Slots};

pub const USUAL_ATTRIBUTES: [&str; 7] = [
    "Strength",
    "Endurance",
    "Coordination",
    "Intelligence",
    "Perception",
    "Willpower",
    "Appearance",
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub concept: String,
    pub role: Role,
    /// Spends and gains the GM's pool of fate points instead of their own.
    #[serde(skip_serializing_if = "is_default")]
    pub pooled: bool,
    pub refresh: Fate,
    pub slots: Slots,
    pub aspects: Vec<String>,
    pub abilities: Vec<Ability>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stunts: Vec<Stunt>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gear: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
    /// Left out of links unless asked for.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub gm_notes: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    #[default]
    Player,
    Gm,
    /// A side typed in on the spot, who leaves with their last contest unless kept.
    Extra,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stunt {
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ability {
    pub name: String,
    /// A rank on Fudge dice. On percentile dice the Score, or the level on top of `from`.
    pub value: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub attribute: bool,
    /// Only when it is not the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bef: Option<BaseEase>,
    /// The attributes whose mean a derived Score follows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub from: Vec<String>,
    /// Training-heavy: the mean is halved.
    #[serde(skip_serializing_if = "is_default")]
    pub halved: bool,
}

/// Abilities are told apart by name, whatever the letter case.
pub fn same_name(a: &str, b: &str) -> bool {
    a.trim().eq_ignore_ascii_case(b.trim())
}

/// Checks a rank or a Score, whichever these dice use.
pub fn check_rating(dice: Dice, value: i32) -> Result<i32, OutOfRange> {
    match dice {
        Dice::Fudge => Rank::new(value).map(Rank::get),
        Dice::Percentile => Score::new(value).map(Score::get),
    }
}

impl Ability {
    pub fn skill(name: &str, value: i32) -> Self {
        Self { name: name.to_owned(), value, ..Self::default() }
    }

    pub fn attribute(name: &str, value: i32) -> Self {
        Self { attribute: true, ..Self::skill(name, value) }
    }

    pub fn usual_ease(&self) -> BaseEase {
        if self.attribute { BaseEase::ATTRIBUTE } else { BaseEase::SKILL }
    }

    pub fn base_ease(&self) -> BaseEase {
        self.bef.unwrap_or(self.usual_ease())
    }
}

impl Sheet {
    pub fn ability(&self, name: &str) -> Option<&Ability> {
        self.abilities.iter().find(|ability| same_name(&ability.name, name))
    }

    /// The rank or Score, with a derived Score following its attributes.
    pub fn rating(&self, ability: &Ability) -> i32 {
        if ability.from.is_empty() {
            return ability.value;
        }
        let attributes = ability.from.iter().filter_map(|name| self.ability(name));
        let scores: Vec<Score> = attributes.map(|found| Score::clamped(found.value)).collect();
        Score::derived(&scores, ability.halved, ability.value).get()
    }

    /// The lowest rung that is narrower than the one above it, which a skill pyramid has not.
    pub fn pyramid_gap(&self) -> Option<Rank> {
        let width = |rank| self.abilities.iter().filter(|skill| skill.value == rank).count();
        (1..Rank::MAX.get()).find(|&rank| width(rank) < width(rank + 1)).map(Rank::clamped)
    }

    /// Carries an edit of `before` through to the Scores derived from its attributes: they follow
    /// a renamed one, and keep the Score they had when their last one is dropped.
    /// Returns the old and new name of a renamed ability.
    pub(super) fn follow(&mut self, before: &Self) -> Option<(String, String)> {
        let renamed = (before.abilities.iter().zip(&self.abilities))
            .find(|(old, new)| {
                self.ability(&old.name).is_none() && before.ability(&new.name).is_none()
            })
            .map(|(old, new)| (old.name.clone(), new.name.clone()));
        for index in 0..self.abilities.len() {
            let mut from = std::mem::take(&mut self.abilities[index].from);
            let was_derived = !from.is_empty();
            if let Some((old, new)) = &renamed {
                from.iter_mut()
                    .filter(|name| same_name(name, old))
                    .for_each(|name| name.clone_from(new));
            }
            from.retain(|name| self.ability(name).is_some_and(|found| found.attribute));
            let ability = &mut self.abilities[index];
            if was_derived && from.is_empty() {
                ability.value = before.ability(&ability.name).map_or(0, |old| before.rating(old));
            }
            ability.from = from;
        }
        renamed
    }

    pub fn validate(&self, dice: Dice) -> Result<(), Refusal> {
        limits::phrase("A name", &self.name)?;
        limits::phrase("A concept", &self.concept)?;
        limits::phrases("aspects", "An aspect", &self.aspects)?;
        limits::phrases("pieces of gear", "A piece of gear", &self.gear)?;
        limits::note("A note", &self.notes)?;
        limits::note("A note", &self.gm_notes)?;
        limits::list("stunts", self.stunts.len())?;
        for stunt in &self.stunts {
            limits::phrase("A stunt's name", &stunt.name)?;
            limits::note("A stunt's text", &stunt.text)?;
        }
        limits::list("abilities", self.abilities.len())?;
        for (index, ability) in self.abilities.iter().enumerate() {
            limits::phrase("An ability's name", &ability.name)?;
            require(!ability.name.trim().is_empty(), Refusal::UnnamedAbility)?;
            if self.abilities[..index].iter().any(|other| same_name(&other.name, &ability.name)) {
                return Err(Refusal::RepeatedAbility(ability.name.clone()));
            }
            if ability.from.is_empty() {
                check_rating(dice, ability.value)?;
            } else {
                require(dice == Dice::Percentile && !ability.attribute, Refusal::WrongDice)?;
                limits::phrases("attributes", "An ability's name", &ability.from)?;
                OutOfRange::check("A level", ability.value, -Score::MAX.get(), Score::MAX.get())?;
            }
        }
        Ok(())
    }
}
