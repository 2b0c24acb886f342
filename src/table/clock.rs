//! The table's clock, and the review of what may change when it moves.

use serde::{Deserialize, Serialize};

use super::{Aspect, Bearer, Character, Game, Id, Nature, Time};
use crate::rules::{Passage, Readiness, Severity};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub session: u32,
    pub day: u32,
    /// Counted within the session.
    pub scene: u32,
}

impl Clock {
    pub const START: Self = Self { session: 1, day: 1, scene: 1 };

    pub(super) fn after(self, passage: Passage) -> Self {
        let next = |count: u32| count.saturating_add(1);
        match passage {
            Passage::Scene => Self { scene: next(self.scene), ..self },
            Passage::Day => Self { scene: next(self.scene), day: next(self.day), ..self },
            Passage::Session => Self { scene: 1, session: next(self.session), ..self },
        }
    }
}

/// One line of a review, for the table to tick or leave.
#[derive(Clone, Debug, PartialEq)]
pub struct Recovery {
    pub bearer: Bearer,
    /// `None` for a level of exhaustion.
    pub aspect: Option<Id>,
    pub ticked: bool,
    /// What the character did to be rid of a Lasting consequence.
    pub earned: String,
}

impl Game {
    /// What may change when the clock moves, with what is due already ticked.
    pub fn review(&self, passage: Passage, now: Time) -> Vec<Recovery> {
        let mut review = Vec::new();
        let mut offer = |bearer, aspect, ticked| {
            review.push(Recovery { bearer, aspect, ticked, earned: String::new() })
        };
        let living = self.cast.iter().filter(|character| !character.condition.dead);
        for character in living.map(Some).chain([None]) {
            let bearer = character.map(|character| character.id);
            for aspect in
                character.map_or(&self.common.scene, |character| &character.condition.borne)
            {
                let Some(healing) = aspect.healing(bearer) else { continue };
                let readiness =
                    healing.readiness(aspect.age.after(passage), now.days_since(aspect.since));
                if readiness != Readiness::NotYet {
                    offer(bearer, Some(aspect.id), readiness == Readiness::Due);
                }
            }
            if passage == Passage::Day
                && character.is_some_and(|it| it.condition.exhaustion.get() > 0)
            {
                offer(bearer, None, true);
            }
        }
        review
    }
}

impl Character {
    /// The ticked Severe consequences that find a Moderate slot once `review` is applied, oldest first.
    pub fn easing(&self, review: &[Recovery]) -> Vec<Id> {
        let ticked = |aspect: &&Aspect| {
            review.iter().any(|line| {
                line.ticked && line.bearer == Some(self.id) && line.aspect == Some(aspect.id)
            })
        };
        let staying =
            self.consequences(Severity::Moderate).filter(|aspect| !ticked(aspect)).count();
        let room = (self.sheet.slots.count(Severity::Moderate) as usize).saturating_sub(staying);
        let mut waiting: Vec<&Aspect> = self
            .condition
            .borne
            .iter()
            .filter(|it| it.nature == Nature::Severe)
            .filter(ticked)
            .collect();
        let mut easing = Vec::new();
        while easing.len() < room
            && let Some(oldest) = (0..waiting.len()).rev().max_by_key(|&at| waiting[at].age.scenes)
        {
            easing.push(waiting.remove(oldest).id);
        }
        easing
    }
}
