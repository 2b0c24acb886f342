//! Ready-made contests. They are only data: each fills in the builder and adds no rule.

use super::Kind;
use crate::rules::{Advantage, Dice, RaceTarget, Scoring, Sets};

#[derive(Debug, PartialEq)]
pub struct StartingPoint {
    pub title: &'static str,
    pub kind: Kind,
    pub abilities: [&'static str; 2],
    pub tie_means: &'static str,
    pub scoring: Option<Scoring>,
}

const fn pair(
    title: &'static str,
    kind: Kind,
    abilities: [&'static str; 2],
    tie_means: &'static str,
) -> StartingPoint {
    StartingPoint { title, kind, abilities, tie_means, scoring: None }
}

const fn scored(title: &'static str, ability: &'static str, scoring: Scoring) -> StartingPoint {
    StartingPoint { scoring: Some(scoring), ..pair(title, Kind::Match, [ability; 2], "") }
}

const fn race(to: i32, two_clear: bool, advantage: Advantage) -> Scoring {
    Scoring::Race { to: RaceTarget::clamped(to), two_clear, advantage }
}

const SNEAK: StartingPoint = pair(
    "Sneak past a watcher",
    Kind::Opposed,
    ["Stealth", "Perception"],
    "A tie leaves the watcher uneasy, with nothing to point at.",
);
const EVADE: StartingPoint = pair(
    "Evade a hunter",
    Kind::Opposed,
    ["Stealth", "Search"],
    "On a tie the hunter passes within arm's reach, and keeps looking.",
);
const HIDE: StartingPoint = pair(
    "Hide a thing",
    Kind::Opposed,
    ["Conceal", "Search"],
    "On a tie the searcher tries the drawer next to the right one.",
);
const PARRY: StartingPoint = pair(
    "Attack and parry",
    Kind::Block,
    ["Melee", "Melee"],
    "An equal parry stops the blow, but only just.",
);

const FUDGE: &[StartingPoint] = &[
    SNEAK,
    EVADE,
    HIDE,
    pair(PARRY.title, Kind::Opposed, ["Fight", "Fight"], PARRY.tie_means),
    pair(
        "Hack a defence",
        Kind::Opposed,
        ["Hacking", "Security"],
        "On a tie the defence holds, and nobody is alerted.",
    ),
];

const PERCENTILE: &[StartingPoint] = &[
    SNEAK,
    EVADE,
    HIDE,
    PARRY,
    pair(
        "Hack a standing defence",
        Kind::Task,
        ["Hacking", ""],
        "Work against the defence's standing result. It does not roll, so there is no tie.",
    ),
    scored("Tennis", "Tennis", Scoring::Tennis(Sets::Three)),
    scored("Football", "Football", race(3, false, Advantage::InTurn)),
    scored("Air combat", "Aircraft", race(3, true, Advantage::Held)),
    scored("Chess", "Chess", race(4, false, Advantage::InTurn)),
    scored("A court case", "Law", race(5, true, Advantage::Nobody)),
    scored("A battle", "Tactics", race(7, true, Advantage::Held)),
];

pub fn starting_points(dice: Dice) -> &'static [StartingPoint] {
    if dice == Dice::Fudge { FUDGE } else { PERCENTILE }
}
