//! One roll by every side, and what it comes to. Every kind of contest shares it.

use serde::{Deserialize, Serialize};

use super::{AspectKey, Bearer, Contest, Id, Stakes, is_default};
use crate::rules::{
    Attempt, Failures, Outcome, Quality, Reading, Roll, Through, block, break_tie, oppose,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exchange {
    /// The first side's, then each opponent's.
    pub throws: Vec<Throw>,
    /// The table's setting when the dice fell, so that every device reads them alike.
    #[serde(skip_serializing_if = "is_default")]
    pub failures: Failures,
    /// Opponents whose tie the table has broken.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub broken: Vec<Id>,
    /// Who gets a fate point when the exchange ends, once for each paid tag against them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub owed: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw {
    pub who: Id,
    pub ability: String,
    /// As it stood when the dice fell, plus what aspects have added.
    pub attempt: Attempt,
    pub roll: Roll,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub used: Vec<(Bearer, AspectKey)>,
}

impl Throw {
    pub fn reading(&self) -> Reading {
        // Validation keeps the other kind of dice out of a table.
        self.attempt.read(self.roll).unwrap_or(Reading::Total(0))
    }
}

/// What an exchange decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Task { reading: Reading, success: bool },
    Versus { opponent: Id, outcome: Outcome, both_failed: bool },
    Block(Through),
}

impl Exchange {
    pub fn throw(&self, who: Id) -> Option<&Throw> {
        self.throws.iter().find(|throw| throw.who == who)
    }

    /// How the first side fared against each opponent.
    pub fn outcomes(&self) -> Vec<(Id, Outcome)> {
        let Some((first, others)) = self.throws.split_first() else { return Vec::new() };
        let against = |other: &Throw| match oppose(first.reading(), other.reading(), self.failures)
        {
            Outcome::Tie if self.broken.contains(&other.who) => {
                break_tie(first.attempt, other.attempt)
            }
            outcome => outcome,
        };
        others.iter().map(|other| (other.who, against(other))).collect()
    }

    pub fn is_all_ties(&self) -> bool {
        self.throws.len() > 1 && self.outcomes().iter().all(|(_, outcome)| *outcome == Outcome::Tie)
    }

    pub fn verdicts(&self, stakes: &Stakes) -> Vec<Verdict> {
        let failed = |who| self.throw(who).is_some_and(|throw| throw.reading().is_failure());
        let quality = |throw: &Throw| throw.reading().quality().unwrap_or(Quality::Failure);
        match (stakes, self.throws.as_slice()) {
            (_, []) => Vec::new(),
            (Stakes::Task(difficulty), [throw, ..]) => {
                let reading = throw.reading();
                vec![Verdict::Task { reading, success: reading.succeeds(*difficulty) }]
            }
            (Stakes::Block, [attack, defence]) => {
                vec![Verdict::Block(block(quality(attack), quality(defence)))]
            }
            (_, [first, ..]) => (self.outcomes().into_iter())
                .map(|(opponent, outcome)| {
                    let both_failed = failed(first.who) && failed(opponent);
                    Verdict::Versus { opponent, outcome, both_failed }
                })
                .collect(),
        }
    }
}

impl Contest {
    pub fn verdicts(&self) -> Vec<Verdict> {
        self.exchange().map_or(Vec::new(), |exchange| exchange.verdicts(&self.stakes))
    }

    /// The length of the run of ties, counting the roll on the table.
    pub fn run_of_ties(&self) -> u32 {
        match self.exchange() {
            Some(exchange) if exchange.is_all_ties() => self.ties.saturating_add(1),
            Some(_) => 0,
            None => self.ties,
        }
    }

    /// The quality that a side could keep as a standing result: for an attack, what got through.
    pub fn keepable(&self, who: Id) -> Option<Quality> {
        let exchange = self.exchange()?;
        match self.verdicts().first()? {
            Verdict::Block(Through::Lands(quality)) if exchange.throws[0].who == who => {
                Some(*quality)
            }
            Verdict::Block(Through::Blocked | Through::BarelyBlocked)
                if exchange.throws[0].who == who =>
            {
                None
            }
            _ => exchange.throw(who)?.reading().quality(),
        }
    }
}
