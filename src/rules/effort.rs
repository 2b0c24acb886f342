//! The tracks that drag on percentile tasks, and what extra effort adds to them.

use super::{Quality, bounded};

/// The modifier for the side that has the advantage in a match.
pub const ADVANTAGE: i32 = 1;

bounded!(
    /// Levels of wounds, each −1 on every task.
    #[derive(Default)]
    Wounds, "The wounds track", 0..=6
);
bounded!(
    /// Levels of exhaustion, each −1 on every task.
    #[derive(Default)]
    Exhaustion, "The exhaustion track", 0..=5
);

impl Exhaustion {
    /// At the top of the track a side in a match collapses.
    pub fn is_collapse(self) -> bool {
        self == Self::MAX
    }
}

/// The levels of exhaustion that extra effort costs, given the Endurance task that follows it.
pub fn effort_cost(endurance: Quality) -> i32 {
    match endurance {
        Quality::Brilliant | Quality::Good | Quality::Solid => 0,
        Quality::Marginal | Quality::Failure => 1,
        Quality::Botch => 2,
    }
}
