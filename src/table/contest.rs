//! A contest: its sides, what is at stake, and the step it has reached.

use serde::{Deserialize, Serialize};

use super::{Conflict, Deciding, Exchange, Id, Match, Offer, Side, Version, is_default};
use crate::rules::{Dice, Rank, Seat};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Contest {
    pub id: Id,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// What a tie means here, when it began from a starting point.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub tie_means: String,
    /// The actor, attacker or first player, then everyone against them.
    pub sides: Vec<Side>,
    pub stakes: Stakes,
    pub stage: Stage,
    /// How many times dice have been thrown.
    pub rolls: u32,
    /// The run of ties before the present roll.
    #[serde(skip_serializing_if = "is_default")]
    pub ties: u32,
    /// What this contest has added to the GM's pool, so that a link can carry just that.
    #[serde(skip_serializing_if = "is_default")]
    pub pool_moved: i32,
    /// Fragile scene aspects that it has used up, for the same reason.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spent: Vec<Id>,
    pub version: Version,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Task,
    Opposed,
    Conflict,
    Block,
    Match,
}

impl Kind {
    pub const ALL: [Self; 5] =
        [Self::Task, Self::Opposed, Self::Conflict, Self::Block, Self::Match];

    /// Blocks and matches need percentile dice.
    pub fn playable(dice: Dice) -> &'static [Self] {
        &Self::ALL[..if dice == Dice::Fudge { 3 } else { 5 }]
    }
}

/// What a result means.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stakes {
    /// The rank to meet on Fudge dice.
    Task(Rank),
    #[default]
    Opposed,
    Conflict(Conflict),
    Block,
    Match(Match),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Between rolls, when anything may be changed.
    #[default]
    Ready,
    /// An offer to concede, made before the roll, awaits its answer.
    Parley(Offer),
    /// The dice are down and aspects may be used.
    Rolled(Exchange),
    /// A conflict's first choice has been made, and others remain.
    Deciding(Deciding),
}

impl Contest {
    pub fn kind(&self) -> Kind {
        match self.stakes {
            Stakes::Task(_) => Kind::Task,
            Stakes::Opposed => Kind::Opposed,
            Stakes::Conflict(_) => Kind::Conflict,
            Stakes::Block => Kind::Block,
            Stakes::Match(_) => Kind::Match,
        }
    }

    pub fn side(&self, who: Id) -> Option<&Side> {
        self.sides.iter().find(|side| side.who == who)
    }

    /// Who sits first or second.
    pub fn seated(&self, seat: Seat) -> Id {
        self.sides.get(seat.index()).map_or(Id::default(), |side| side.who)
    }

    /// The first side and one who opposes them, by seat.
    pub fn pair(&self, opponent: Id) -> [Id; 2] {
        [self.seated(Seat::First), opponent]
    }

    pub fn conflict(&self) -> Option<&Conflict> {
        if let Stakes::Conflict(conflict) = &self.stakes { Some(conflict) } else { None }
    }

    pub fn exchange(&self) -> Option<&Exchange> {
        match &self.stage {
            Stage::Rolled(exchange) | Stage::Deciding(Deciding { exchange, .. }) => Some(exchange),
            Stage::Ready | Stage::Parley(_) => None,
        }
    }

    /// Whether a side still has a part to play.
    pub fn is_in(&self, who: Id) -> bool {
        self.conflict().is_none_or(|conflict| {
            conflict.open().any(|pairing| self.pair(pairing.opponent).contains(&who))
        })
    }

    /// Its kind and scoring can change until play has begun.
    pub fn is_fresh(&self) -> bool {
        let untouched = |conflict: &Conflict| conflict.open().count() == conflict.pairings.len();
        self.rolls == 0 && self.stage == Stage::Ready && self.conflict().is_none_or(untouched)
    }

    /// Someone else can take this side unless a conflict or match has come to depend on them.
    pub fn may_reseat(&self, side: &Side) -> bool {
        match &self.stakes {
            _ if self.is_waiting() => false,
            Stakes::Conflict(_) if side.who == self.seated(Seat::First) => self.is_fresh(),
            Stakes::Conflict(_) | Stakes::Match(_) => !side.rolled && self.is_in(side.who),
            _ => true,
        }
    }
}
