//! Why the table would not do something. A refusal changes nothing.

use std::fmt;

use crate::rules::OutOfRange;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Range(OutOfRange),
    TooLong {
        what: &'static str,
        limit: usize,
    },
    TooMany {
        what: &'static str,
        limit: usize,
    },
    /// What the action names is not at this table.
    Missing(&'static str),
    /// Data that no sequence of actions could have produced.
    Inconsistent(&'static str),
    UnnamedAbility,
    RepeatedAbility(String),
    WrongDice,
    MissingDice,
    AgainstThemself,
    Dead(String),
    /// The contest is at a step where this has no place.
    NotNow,
    ChoicePending,
    NoFate(String),
    AspectUsed,
    NoFreeTag,
    SlotFull,
    SceneConsequence,
    StaysTied,
    Rematch,
    Unearned,
    NothingToUndo,
    NothingToRedo,
}

impl From<OutOfRange> for Refusal {
    fn from(range: OutOfRange) -> Self {
        Self::Range(range)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Range(range) => return range.fmt(f),
            Self::TooLong { what, limit } => {
                return write!(f, "{what} can have at most {limit} letters.");
            }
            Self::TooMany { what, limit } => {
                return write!(f, "There can be at most {limit} {what}.");
            }
            Self::Missing(what) => return write!(f, "That {what} is no longer at this table."),
            Self::Inconsistent(what) => return write!(f, "The data does not add up: {what}."),
            Self::RepeatedAbility(name) => return write!(f, "This sheet already has “{name}”."),
            Self::Dead(name) => return write!(f, "{name} is dead and can join nothing."),
            Self::NoFate(name) => return write!(f, "{name} has no fate point to pay."),
            Self::UnnamedAbility => "An ability needs a name.",
            Self::WrongDice => "That needs the other kind of dice than this table uses.",
            Self::MissingDice => "Every side that rolls needs its dice.",
            Self::AgainstThemself => "A character cannot face themself. Choose someone else.",
            Self::NotNow => "That cannot be done at this step of the contest.",
            Self::ChoicePending => "The clock waits while a choice is pending. Make it first.",
            Self::AspectUsed => "Each aspect works once per side per roll.",
            Self::NoFreeTag => "They have no free tag on that aspect.",
            Self::SlotFull => "That slot is full. Clear it, or add a slot on the sheet.",
            Self::SceneConsequence => "Only a character can bear a consequence.",
            Self::StaysTied => "The two sides are equally able, so the tie stands.",
            Self::Rematch => {
                "That matter is settled for this scene. Confirm that the subject is new."
            }
            Self::Unearned => "Note what the character did to be rid of the Lasting consequence.",
            Self::NothingToUndo => "There is nothing to undo.",
            Self::NothingToRedo => "There is nothing to redo.",
        })
    }
}

impl std::error::Error for Refusal {}

/// Refuses with `refusal` unless `holds`.
pub(super) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
