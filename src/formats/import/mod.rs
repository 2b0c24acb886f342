//! Characters as people bring them: typed stat blocks and other apps' files.

mod block;
mod draft;
mod fari;
mod fchar;
mod foresight;
mod foundry;
mod html;
mod json;
mod words;

use serde::{Deserialize, Serialize};

use super::text;
use crate::rules::Dice;
use crate::table::{Character, Settings};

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

impl Imported {
    /// The character, with a table's own refresh where the source gave none.
    pub fn for_table(&self, settings: &Settings) -> Character {
        let mut character = self.character.clone();
        if !self.has_refresh {
            character.sheet.refresh = settings.refresh;
        }
        if !self.has_fate {
            character.condition.fate = character.sheet.refresh;
        }
        character
    }
}

/// Works out what `bytes` hold from their content. An error is a sentence for the user.
pub fn read(bytes: &[u8]) -> Result<Import, String> {
    let text = without_colours(text::decode(bytes)?);
    if text.trim().is_empty() {
        return Err("There is nothing to read: this is empty.".to_owned());
    }
    let (source, characters) = match json::find(&text) {
        Some(json) => json::read(&json)?,
        None => ("a stat block", block::read(&text)?),
    };
    Ok(Import { source: source.to_owned(), characters })
}

/// Drops the colour codes in text copied from a terminal or from a chat's `ansi` block.
fn without_colours(text: String) -> String {
    if !text.contains('\x1b') {
        return text;
    }
    let mut pieces = text.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let code =
            piece.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ';');
        plain.push_str(code.strip_prefix('m').unwrap_or(piece));
    }
    plain
}
