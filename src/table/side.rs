//! One party to a contest, and the sum behind its roll.

use serde::{Deserialize, Serialize};

use super::{Ability, ChainLink, Character, Contest, Game, Id, is_default, limits};
use crate::rules::{ADVANTAGE, Attempt, BaseEase, Dice, LACKING_SKILL, Rank, Score, Seat};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Side {
    pub who: Id,
    pub approach: Approach,
    /// Has thrown dice in this contest.
    #[serde(skip_serializing_if = "is_default")]
    pub rolled: bool,
    /// Needs no rematch warning: already under way, or confirmed as a new subject.
    #[serde(skip_serializing_if = "is_default")]
    pub cleared: bool,
}

/// Everything a side chooses before a roll.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Approach {
    pub ability: String,
    /// A rank or Score typed on the spot, used in place of the sheet's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub typed: Option<i32>,
    /// Using a skill they lack, which costs ease on percentile dice.
    #[serde(skip_serializing_if = "is_default")]
    pub lacking: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub modifiers: Vec<Modifier>,
    /// Extra effort on the next point of a match.
    #[serde(skip_serializing_if = "is_default")]
    pub effort: bool,
    /// The ability checked after extra effort, when it is not Endurance.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub stamina: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Modifier {
    pub label: String,
    pub value: i32,
    /// A difficulty preset, of which a side has one at most.
    #[serde(skip_serializing_if = "is_default")]
    pub difficulty: bool,
    /// For a standing result: what led to it, then the result itself.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<ChainLink>,
}

impl Approach {
    /// A number for someone who has none on their sheet.
    pub fn on_the_spot(dice: Dice, ability: &str) -> Self {
        let typed = Some(if dice == Dice::Fudge { 0 } else { 10 });
        Self { ability: ability.to_owned(), typed, ..Self::default() }
    }

    /// Switches to an ability on the sheet, keeping the modifiers.
    pub fn use_ability(&mut self, name: &str) {
        (self.ability, self.typed, self.lacking) = (name.to_owned(), None, false);
    }

    /// Adds a modifier. It replaces the difficulty, or the other use of the same standing result.
    pub fn add(&mut self, new: Modifier) {
        let source = |modifier: &Modifier| modifier.chain.last().map(|link| link.id);
        self.modifiers.retain(|old| {
            !(old.difficulty && new.difficulty
                || source(old).is_some() && source(old) == source(&new))
        });
        self.modifiers.push(new);
    }

    /// Takes off one modifier, leaving any that are just like it.
    pub fn remove(&mut self, modifier: &Modifier) {
        if let Some(at) = self.modifiers.iter().position(|held| held == modifier) {
            self.modifiers.remove(at);
        }
    }

    /// The standing results behind this roll, oldest first and each once.
    pub fn chain(&self) -> Vec<ChainLink> {
        let mut chain: Vec<ChainLink> = Vec::new();
        for link in self.modifiers.iter().flat_map(|modifier| &modifier.chain) {
            if chain.iter().all(|known| known.id != link.id) {
                chain.push(link.clone());
            }
        }
        // One place is left for the result that this roll may become.
        chain.split_off(chain.len().saturating_sub(limits::LIST - 1))
    }

    pub fn stamina(&self) -> &str {
        if self.stamina.is_empty() { "Endurance" } else { &self.stamina }
    }
}

/// Why a number is in the sum.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Modifier(String),
    Lacking,
    Wounds,
    Exhaustion,
    Advantage,
    Effort,
}

/// A side's roll, term by term.
#[derive(Clone, Debug, PartialEq)]
pub struct Sum {
    pub ability: String,
    /// On percentile dice.
    pub base: Option<BaseEase>,
    pub terms: Vec<(Cause, i32)>,
    pub attempt: Attempt,
}

impl Sum {
    fn add(&mut self, cause: Cause, value: i32) {
        if value != 0 {
            self.terms.push((cause, value));
            self.attempt = self.attempt.plus(value);
        }
    }

    /// The ability, with the penalties that apply without being asked.
    fn start(dice: Dice, character: &Character, approach: &Approach) -> Self {
        let sheet = &character.sheet;
        let listed = sheet.ability(&approach.ability).filter(|_| approach.typed.is_none());
        let rating = approach.typed.or(listed.map(|ability| sheet.rating(ability)));
        let (ability, terms) = (approach.ability.clone(), Vec::new());
        if dice == Dice::Fudge {
            let attempt = Attempt::Fudge { rank: Rank::clamped(rating.unwrap_or(0)), modifier: 0 };
            return Self { ability, base: None, terms, attempt };
        }
        let base = listed.map_or(BaseEase::SKILL, |ability| ability.base_ease());
        let score = Score::clamped(rating.unwrap_or(0));
        let attempt = Attempt::Percentile { score, ease: base.get() };
        let mut sum = Self { ability, base: Some(base), terms, attempt };
        if approach.lacking || rating.is_none() {
            sum.add(Cause::Lacking, LACKING_SKILL);
        }
        sum.add(Cause::Wounds, -character.condition.wounds.get());
        sum.add(Cause::Exhaustion, -character.condition.exhaustion.get());
        sum
    }
}

impl Game {
    fn plain_sum(&self, who: Id, approach: &Approach) -> Sum {
        let nobody = Character::default();
        Sum::start(self.dice, self.character(who).map_or(&nobody, |found| found), approach)
    }

    /// An ability with no modifier but the character's own penalties.
    pub fn plain_attempt(&self, character: &Character, ability: &Ability) -> Attempt {
        let approach = Approach { ability: ability.name.clone(), ..Approach::default() };
        Sum::start(self.dice, character, &approach).attempt
    }

    /// A side's sum apart from what changes point by point in a match.
    pub(super) fn steady_sum(&self, side: &Side) -> Sum {
        let mut sum = self.plain_sum(side.who, &side.approach);
        for modifier in &side.approach.modifiers {
            sum.add(Cause::Modifier(modifier.label.clone()), modifier.value);
        }
        sum
    }

    /// What a side would roll next.
    pub fn sum(&self, contest: &Contest, side: &Side) -> Sum {
        let mut sum = self.steady_sum(side);
        if let Some((scoring, tally)) = contest.score() {
            if scoring.server(&tally).map(|seat: Seat| contest.seated(seat)) == Some(side.who) {
                sum.add(Cause::Advantage, ADVANTAGE);
            }
            if side.approach.effort {
                sum.add(Cause::Effort, self.common.settings.effort_bonus);
            }
        }
        sum
    }

    /// The task that follows extra effort. Someone without the ability checks the one they play with.
    pub fn stamina_sum(&self, side: &Side) -> Sum {
        let mut approach = side.approach.clone();
        let name = side.approach.stamina();
        if self.character(side.who).is_some_and(|found| found.sheet.ability(name).is_some()) {
            approach.use_ability(name);
        }
        self.plain_sum(side.who, &approach)
    }
}
