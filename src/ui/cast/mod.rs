//! The cast, and each member's sheet.

mod abilities;
mod editor;
mod list;
mod manage;
mod sheet;

pub use editor::SheetEditor;
pub use list::{CastList, show_everyone};
pub use sheet::CharacterSheet;

use super::app;
use crate::table::{Character, Command, Id, Role, Sheet};

/// Changes a sheet as it is now, not as it was last drawn.
pub fn edit(who: Id, change: &dyn Fn(&mut Sheet)) -> Result<(), String> {
    app::follow_other_tabs();
    let mut sheet =
        app::game().and_then(|game| Some(game.character(who)?.sheet.clone())).unwrap_or_default();
    change(&mut sheet);
    app::attempt(Command::EditSheet(who, Box::new(sheet)))
}

/// Whoever joined the cast last.
pub fn newest() -> Option<Id> {
    app::game()?.cast.last().map(|character| character.id)
}

fn standing(character: &Character) -> &'static str {
    match character.sheet.role {
        _ if character.condition.dead => "Dead",
        _ if character.archived => "Archived",
        Role::Player => "Player character",
        Role::Gm => "GM character",
        Role::Extra => "Typed in on the spot",
    }
}
