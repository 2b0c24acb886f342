//! Characters as people bring them: typed stat blocks and other apps' files.

use serde::{Deserialize, Serialize};

use crate::rules::Dice;
use crate::table::Character;

/// The largest file that is read.
pub const MAX_BYTES: usize = 20_000_000;

/// What was made of a file or a pasted text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Import {
    /// Where it seems to come from, such as "Fari" or "a stat block".
    pub source: String,
    /// At least one.
    pub characters: Vec<Imported>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    /// `None` when nothing in it belongs to one kind of dice.
    pub dice: Option<Dice>,
    /// Passes `Character::validate`. Its ids are placeholders until a table takes it in.
    pub character: Character,
    /// Whether the source stated a refresh; if not, the table's own is used.
    pub has_refresh: bool,
    /// Whether the source stated fate points; if not, they start at the refresh.
    pub has_fate: bool,
    /// What was not understood. All of it is also in the sheet's notes.
    pub unread: Vec<String>,
    /// Sentences about anything that needs a look.
    pub warnings: Vec<String>,
}
