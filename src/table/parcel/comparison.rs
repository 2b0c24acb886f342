//! How a parcel stands to a game, and what the user is asked about it.

use crate::table::{Field, Id};

/// One thing that is taken or kept as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Someone who is not here yet.
    Character(Id),
    Field(Id, Field),
    Contest(Id),
    Standing(Id),
    /// The aspects on the scene, when a contest brings them.
    Scene,
    /// The GM's pool, when a contest moves it.
    Pool,
    /// The house rules, when a contest brings them.
    Settings,
    /// Everything in `Common`, when the whole table arrives.
    Common,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Mine,
    Theirs,
    Both,
}

/// What a merge does about a topic on which the two copies differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    /// It was not here.
    Added,
    /// The parcel's is the later.
    Taken,
    Asked {
        older: bool,
        can_combine: bool,
        pick: Pick,
    },
    /// It goes the way that this contest goes.
    Follows(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    New,
    /// It brings something, though other parts of it may be older.
    Newer,
    Same,
    Older,
    /// Both copies changed the same thing.
    Diverged,
}

/// What accepting a parcel would do, in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub arrival: Arrival,
    /// What will be taken without asking.
    pub news: Vec<String>,
    pub differences: Vec<Difference>,
}

/// Something that needs a decision.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub topic: Topic,
    pub label: String,
    pub mine: Vec<String>,
    pub theirs: Vec<String>,
    /// The parcel's is simply older; otherwise both have changed.
    pub older: bool,
    pub can_combine: bool,
    pub suggested: Pick,
}
