//! Copying, exporting, archiving and deleting a character.

use crate::browser::page;
use crate::formats::stat_block;
use crate::table::{Command, Game, Id, Packing, Parcel, Subject};
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;
use crate::ui::route::{self, Route};
use crate::ui::{app, open, share};

fn as_text(who: Id) {
    dialog::open(move |game| {
        let character = game.character(who)?;
        let (block, name) = (stat_block::write(character, game.dice), character.name().to_owned());
        let (body, saved) =
            (views![field("stat-block", "Stat block", &block).lines()], block.clone());
        let actions = views![
            action("Download", move || share::download(&name, "txt", &saved)),
            action("Copy", move || app::copy(&block)).style("action main"),
        ];
        dialog("As text", body, actions)
    });
}

/// It goes by way of the preview, which knows what to do if they are at that table already.
fn copy_to_table(game: &Game, who: Id) {
    match Parcel::pack(
        game,
        &[],
        Subject::Character(who),
        Packing { gm_notes: true, ..Packing::default() },
    ) {
        Ok(parcel) => open::offer_elsewhere(parcel),
        Err(refusal) => _ = app::report(Err(refusal.to_string())),
    }
}

pub fn open(who: Id) {
    dialog::open(move |game| {
        let (character, held) = (game.character(who)?, game.clone());
        let (archived, dead) = (character.archived, character.condition.dead);
        let duplicate = move || {
            if app::act(Command::Duplicate(who)) {
                route::go(super::newest().map_or(Route::Cast, Route::Sheet));
            }
        };
        let print = || {
            dialog::close();
            page::later(0, Box::new(page::print));
        };
        let delete = move || {
            if app::act(Command::Delete(who)) {
                route::go(Route::Cast);
                app::notify("Deleted. Undo brings them back.");
            }
        };
        let body = views![
            chip("Duplicate", duplicate),
            chip("Copy to another table", move || copy_to_table(&held, who)),
            chip("Export as text", move || as_text(who)),
            chip("Print", print),
            chip(if archived { "Bring back from the archive" } else { "Archive" }, move || _ =
                dialog::submit(Command::Archive(who, !archived))),
            chip(if dead { "Mark as alive" } else { "Mark as dead" }, move || _ =
                dialog::submit(Command::SetDead(who, !dead))),
            chip("Delete", delete).style("chip danger"),
        ];
        dialog(character.name(), views![block("menu", body)], Vec::new())
    });
}
