//! What happened, as facts. `formats::wording` turns them into sentences.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Id, Nature, Stamp, is_default};
use crate::rules::{Roll, Scoring, Tally};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chronicle {
    /// How many older entries are in storage rather than here.
    pub shelved: usize,
    pub entries: Vec<Rc<Entry>>,
}

/// One fact. It holds names, not ids, so that it outlives whoever it is about.
///
/// Every event shares these few fields, and [`Event`] says which it uses: a struct for each
/// would bring its own parser, and the app pays for every byte it downloads.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// The action that wrote it.
    pub stamp: Stamp,
    pub session: u32,
    pub scene: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contest: Option<Id>,
    pub event: Event,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub who: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub whom: String,
    /// The table's own words.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub words: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub numbers: Vec<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nature: Option<Nature>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub throws: Vec<Thrown>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Box<(Scoring, Tally)>>,
    /// Shown struck through, so that nobody rerolls unseen.
    #[serde(skip_serializing_if = "is_default")]
    pub undone: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thrown {
    pub who: String,
    pub ability: String,
    pub roll: Roll,
    /// The Fudge total or the QR number, as it was read at the time.
    pub result: i32,
}

/// Each comment names the fields of [`Entry`] that the event fills; `[…]` is `numbers`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// words
    #[default]
    Note,
    /// who
    Joined,
    /// who
    Left,
    /// who: a character, contest or table that arrived from another device
    Received,
    /// throws; words: the contest's title, on its first roll
    Rolled,
    /// who; `[difficulty]` on Fudge dice
    Succeeded,
    /// who; `[difficulty]` on Fudge dice
    Failed,
    /// who, whom; `[margin, decisive, both failed]`
    Won,
    /// who, whom; `[length of the run]`
    Tied,
    /// who: the winner; whom
    TieBroken,
    /// who, whom; `[QR]`
    Landed,
    /// who: the attacker; whom; `[only just]`
    Blocked,
    /// who, whom
    Missed,
    /// who, whom; `[margin, both failed]`; nature: the listed consequence, or none for Taken Out
    Lost,
    /// who, whom, words
    Intended,
    /// who, whom, words: the terms
    Conceded,
    /// who: the winner; whom, words: the terms; `[fair]`
    Declined,
    /// who, nature
    PressedOn,
    /// who, nature, words
    Worded,
    /// who: the winner; whom, nature, words
    Planted,
    /// who, whom, words
    TakenOut,
    /// who, words: the Lasting consequence; note: how they held on
    Defied,
    /// who
    Died,
    /// who
    Revived,
    /// who: the winner; whom, words
    Prevailed,
    /// who, whom
    CalledOff,
    /// who, whom
    CarriedOn,
    /// who, words, throws; `[free, reroll]`
    Invoked,
    /// who: the gainer of a point spent against them
    PaidBack,
    /// who, whom: the holder of the tag that set it off; words; `[accepted]`
    Compelled,
    /// who, whom, words
    TagHanded,
    /// who, or nobody for the scene; nature, words
    AspectSet,
    /// who, or nobody for the scene; nature, words
    AspectCleared,
    /// who, or nobody for the GM's pool; `[points]`
    FateSet,
    /// who; `[wounds, exhaustion]`
    TracksSet,
    /// who, if anyone rolled it; words; `[QR]`
    Kept,
    /// words
    Discarded,
    /// who, whom, score
    Scored,
    /// `[each die]`
    PlayedOut,
    /// who, throws; `[levels of exhaustion]`
    Strained,
    /// who, whom
    WonMatch,
    /// who, whom: the winner
    Collapsed,
    /// who, whom: the winner
    Retired,
    /// who, whom
    Abandoned,
    SceneEnded,
    /// `[day]`
    DayBegan,
    SessionEnded,
    /// who, or nobody for the scene; nature, words; note: how it was earned
    Recovered,
    /// who, words
    Eased,
    /// who; `[exhaustion]`
    Rested,
}

impl Entry {
    pub fn number(&self, index: usize) -> i32 {
        self.numbers.get(index).copied().unwrap_or(0)
    }

    pub fn flag(&self, index: usize) -> bool {
        self.number(index) != 0
    }

    pub(super) fn words(&mut self, words: &str) -> &mut Self {
        words.clone_into(&mut self.words);
        self
    }

    pub(super) fn numbers(&mut self, numbers: &[i32]) -> &mut Self {
        self.numbers = numbers.to_vec();
        self
    }

    pub(super) fn aspect(&mut self, aspect: &super::Aspect) -> &mut Self {
        self.nature = Some(aspect.nature);
        self.words(&aspect.text)
    }
}

impl Chronicle {
    /// How many entries there have ever been.
    pub fn end(&self) -> usize {
        self.shelved + self.entries.len()
    }

    /// Strikes an entry through or restores it, and says whether that changed it.
    pub(super) fn strike(&mut self, position: usize, undone: bool) -> bool {
        let entry = position.checked_sub(self.shelved).and_then(|at| self.entries.get_mut(at));
        entry.is_some_and(|entry| {
            std::mem::replace(&mut Rc::make_mut(entry).undone, undone) != undone
        })
    }
}
