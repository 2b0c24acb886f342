//! Everything that can be asked of a table. Dice, time and chance arrive in here.

use super::presets::StartingPoint;
use super::{
    Approach, Aspect, AspectKey, Bearer, Character, Delivery, Fate, Id, Kind, Recovery, Scope,
    Settings, Sheet, Stretch, Terms, Time,
};
use crate::rules::{Exhaustion, Passage, Quality, Rank, Roll, Scoring, Seat, Wounds};

#[derive(Clone, Debug)]
pub struct Action {
    pub command: Command,
    pub now: Time,
    /// Random, for the ids of whatever the action creates.
    pub seed: u64,
    /// A further keystroke of the action before: the two are undone and chronicled as one.
    pub continues: bool,
}

#[derive(Clone, Debug)]
pub enum Command {
    Undo,
    Redo,
    Rename(String),
    Configure(Settings),
    Note(String),

    /// A blank sheet, at the end of the cast.
    NewCharacter,
    /// Characters from outside the app, each given a new identity.
    Enlist(Vec<Character>),
    /// Something from another copy of the app, keeping its identity.
    Receive(Box<Delivery>),
    EditSheet(Id, Box<Sheet>),
    Duplicate(Id),
    Archive(Id, bool),
    Delete(Id),
    /// Keeps a side that was typed in on the spot.
    KeepExtra(Id),

    /// A character's fate points, or the GM's pool for nobody and for those who draw on it.
    SetFate(Option<Id>, Fate),
    SetTracks(Id, Wounds, Exhaustion),
    SetDead(Id, bool),
    AddAspect(Bearer, Aspect),
    /// Replaces the aspect with the same id.
    EditAspect(Bearer, Aspect),
    MoveAspect {
        from: Bearer,
        aspect: Id,
        to: Bearer,
    },
    ClearAspect(Bearer, Id),
    HandTag {
        bearer: Bearer,
        aspect: Id,
        from: Id,
        to: Id,
    },
    /// `tag` is the holder of the free tag that sets it off, if one does.
    Compel {
        who: Id,
        bearer: Bearer,
        key: AspectKey,
        tag: Option<Id>,
        accepted: bool,
    },

    AddStanding(String, Quality),
    RenameStanding(Id, String),
    DiscardStanding(Id),

    /// Moves the clock, applying the ticked lines of its review.
    Advance(Passage, Vec<Recovery>),

    /// Opens a contest at the end of the list, perhaps with its first side and their ability.
    Open(Kind, Option<(Id, String)>),
    Contest(Id, Step),
}

#[derive(Clone, Debug)]
pub enum Step {
    Become(Kind),
    StartFrom(&'static StartingPoint),
    Title(String),
    Difficulty(Rank),
    Score(Scoring, Seat),
    /// Gives a side to a cast member, or to someone new on the spot.
    Reseat {
        side: Id,
        to: Option<Id>,
    },
    Approach(Id, Approach),
    Join(Option<Id>),
    /// Takes back an opponent who has not yet rolled.
    Dismiss(Id),
    Intend {
        opponent: Id,
        seat: Seat,
        terms: Terms,
    },
    Scope(Id, Scope),
    ConfirmNewSubject,

    /// One roll for each of `Contest::rollers`.
    Roll(Vec<Roll>),
    /// Uses as many of the rolls as it needs, and stops early if they run out.
    PlayOut(Stretch, Vec<Roll>),
    /// +2, or the reroll given.
    Invoke {
        who: Id,
        bearer: Bearer,
        key: AspectKey,
        free: bool,
        reroll: Option<Roll>,
    },
    BreakTie(Id),
    Keep(Id, String),
    /// Clears a result away, ready for another roll.
    Again,
    Retire(Seat),

    /// Offers to concede a pairing before the roll.
    Offer(Id, Seat),
    /// Offers to concede instead of taking a consequence.
    Concede,
    Reword(Terms),
    Accept,
    Decline {
        fair: bool,
    },
    PressOn,
    /// Puts a consequence or planted aspect just taken into words.
    Word {
        who: Id,
        aspect: Id,
        words: String,
    },
    AcceptTakenOut(Terms),
    Defy {
        how: String,
        consequence: String,
    },
    Die,
    CarryOn(Id),
    /// One pairing, or all of them.
    CallOff(Option<Id>),

    Close,
}
