//! A conflict's pairings, intents and offers, and the losses that wait to be decided.

use serde::{Deserialize, Serialize};

use super::{Contest, Exchange, Id, Stage, is_default};
use crate::rules::{Margin, Outcome, Seat};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conflict {
    /// One for each side after the first, in the same order.
    pub pairings: Vec<Pairing>,
    /// Those who have defied Taken Out: they cannot concede, and the next one kills.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub defiant: Vec<Id>,
    /// Those who accepted Taken Out, or died.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub out: Vec<Id>,
    /// Bearer and id of each aspect left since the last roll, to be put into words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fresh: Vec<[Id; 2]>,
}

/// The actor and one opponent. Pairs are indexed by seat, the actor first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pairing {
    pub opponent: Id,
    pub intents: [Intent; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub scope: Scope,
    /// Who has made their one offer before the coming roll.
    #[serde(skip_serializing_if = "is_default")]
    pub offered: [bool; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    #[default]
    Whole,
    Action,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Intent {
    pub terms: Terms,
    /// The words of each intent that has been rolled for, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub record: Vec<String>,
}

/// How a pairing would end for its loser: what a side wants, or what a loser offers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub words: String,
    /// The aspect left on the loser.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub aspect: String,
    /// What ends that aspect.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub ends: String,
    /// The winner prefers it fragile. After an action it is fragile regardless.
    #[serde(skip_serializing_if = "is_default")]
    pub fragile: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub how: How,
    pub winner: Option<Seat>,
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum How {
    Conceded,
    TakenOut,
    Died,
    CalledOff,
}

/// One side of a pairing giving way on some terms: offered, or forced by Taken Out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub opponent: Id,
    pub loser: Seat,
    pub terms: Terms,
}

/// An exchange whose losses are being decided, worst first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Deciding {
    pub exchange: Exchange,
    /// Opponents whose pairing has had its answer.
    pub decided: Vec<Id>,
    /// How far the present loser has got.
    pub progress: Progress,
    /// Pairings lost by Taken Out. They end with the exchange, as the winner may yet fall too.
    pub fallen: Vec<Offer>,
    /// Those who have defied Taken Out in this exchange.
    pub defied: Vec<Id>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    #[default]
    Choosing,
    Offered(Offer),
    Declined,
    /// Pressed on into Taken Out.
    Pressed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub opponent: Id,
    pub loser: Seat,
    pub margin: Margin,
}

impl Intent {
    /// Intents on record other than the present one.
    pub fn earlier(&self) -> impl Iterator<Item = &String> {
        self.record.iter().filter(|words| **words != self.terms.words)
    }
}

impl Conflict {
    pub fn pairing(&self, opponent: Id) -> Option<&Pairing> {
        self.pairings.iter().find(|pairing| pairing.opponent == opponent)
    }

    pub fn open(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|pairing| pairing.ending.is_none())
    }
}

impl Contest {
    /// The worst loss of this exchange that has had no answer.
    pub fn pending_loss(&self) -> Option<Loss> {
        let conflict = self.conflict()?;
        let decided: &[Id] =
            if let Stage::Deciding(deciding) = &self.stage { &deciding.decided } else { &[] };
        let waiting =
            |id: Id| !decided.contains(&id) && conflict.open().any(|open| open.opponent == id);
        (self.exchange()?.outcomes().into_iter().rev())
            .filter_map(|(opponent, outcome)| match outcome {
                Outcome::Won(winner, margin) if waiting(opponent) => {
                    Some(Loss { opponent, loser: winner.other(), margin })
                }
                _ => None,
            })
            .max_by_key(|loss| loss.margin)
    }

    /// The offer that awaits an answer.
    pub fn offer(&self) -> Option<&Offer> {
        match &self.stage {
            Stage::Parley(offer)
            | Stage::Deciding(Deciding { progress: Progress::Offered(offer), .. }) => Some(offer),
            _ => None,
        }
    }

    /// Whether someone must choose before anything else can happen.
    pub fn is_waiting(&self) -> bool {
        self.offer().is_some() || self.pending_loss().is_some()
    }

    /// Whether a side may offer to concede a pairing before the coming roll.
    pub fn may_offer(&self, pairing: &Pairing, seat: Seat) -> bool {
        let who = self.pair(pairing.opponent)[seat.index()];
        !self.is_waiting()
            && pairing.ending.is_none()
            && !pairing.offered[seat.index()]
            && self.conflict().is_some_and(|conflict| !conflict.defiant.contains(&who))
    }

    /// After one action is conceded, the two may go straight on to the next.
    pub fn may_carry_on(&self, pairing: &Pairing) -> bool {
        let standing = |conflict: &Conflict| {
            self.pair(pairing.opponent).iter().all(|who| !conflict.out.contains(who))
        };
        !self.is_waiting()
            && pairing.scope == Scope::Action
            && pairing.ending.as_ref().is_some_and(|ending| ending.how == How::Conceded)
            && self.conflict().is_some_and(standing)
    }

    /// An opponent added by mistake can be taken back until they roll.
    pub fn may_dismiss(&self, who: Id) -> bool {
        let is_opponent = self.conflict().is_some_and(|conflict| conflict.pairing(who).is_some());
        is_opponent
            && self.sides.len() > 2
            && self.side(who).is_some_and(|side| self.may_reseat(side))
    }

    /// Opponents can join between exchanges, while the actor is still standing.
    pub fn may_join(&self) -> bool {
        let actor = self.seated(Seat::First);
        !self.is_waiting() && self.conflict().is_some_and(|conflict| !conflict.out.contains(&actor))
    }
}
