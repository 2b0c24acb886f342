//! A match's score and how it ends.

use serde::{Deserialize, Serialize};

use super::{Contest, Stakes, is_default};
use crate::rules::{Scoring, Seat, Sets, Tally};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub scoring: Scoring,
    /// Leaves out the point on the table, which aspects can still turn.
    pub tally: Tally,
    #[serde(default, skip_serializing_if = "is_default")]
    pub collapsed: [bool; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retired: Option<Seat>,
}

impl Match {
    pub fn new(scoring: Scoring, opener: Seat) -> Self {
        Self { scoring, tally: Tally::new(opener), collapsed: [false; 2], retired: None }
    }
}

impl Default for Match {
    fn default() -> Self {
        Self::new(Scoring::Tennis(Sets::OneGame), Seat::First)
    }
}

/// How a match ended, with the side that won it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    OnPoints(Seat),
    ByCollapse(Seat),
    ByRetirement(Seat),
    Abandoned,
}

/// How much of a match to play out in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stretch {
    Game,
    Set,
    Match,
}

impl Stretch {
    /// The set, or else the game, that has ended between two scores.
    pub(super) fn ended(before: &Tally, after: &Tally) -> Option<Self> {
        if before.sets.len() != after.sets.len() {
            Some(Self::Set)
        } else {
            (before.games != after.games).then_some(Self::Game)
        }
    }

    /// The stretches that differ under this scoring.
    pub fn under(scoring: Scoring) -> &'static [Self] {
        match scoring.sets_to_win() {
            None => &[Self::Match],
            Some(1) => &[Self::Game, Self::Match],
            Some(_) => &[Self::Game, Self::Set, Self::Match],
        }
    }
}

impl Contest {
    /// A match's score, counting the point on the table.
    pub fn score(&self) -> Option<(Scoring, Tally)> {
        let Stakes::Match(Match { scoring, tally, .. }) = &self.stakes else { return None };
        let point = self.point_winner();
        Some((
            *scoring,
            point.map_or_else(|| tally.clone(), |seat| scoring.after_point(tally, seat)),
        ))
    }

    fn point_winner(&self) -> Option<Seat> {
        self.exchange()?.outcomes().first()?.1.winner()
    }

    /// The set or game that the point on the table decides, and for whom.
    pub fn just_won(&self) -> Option<(Stretch, Seat)> {
        let Stakes::Match(play) = &self.stakes else { return None };
        Stretch::ended(&play.tally, &self.score()?.1).zip(self.point_winner())
    }

    /// The point that wins a match counts even if its winner collapses on it.
    pub fn finish(&self) -> Option<Finish> {
        let Stakes::Match(play) = &self.stakes else { return None };
        let (scoring, tally) = self.score()?;
        match (scoring.winner(&tally), play.retired, play.collapsed) {
            (Some(winner), ..) => Some(Finish::OnPoints(winner)),
            (_, Some(retired), _) => Some(Finish::ByRetirement(retired.other())),
            (.., [true, true]) => Some(Finish::Abandoned),
            (.., [true, false]) => Some(Finish::ByCollapse(Seat::Second)),
            (.., [false, true]) => Some(Finish::ByCollapse(Seat::First)),
            (.., [false, false]) => None,
        }
    }
}
