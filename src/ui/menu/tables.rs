//! Every table on this device, the deleted ones too.

use super::storage::{self, back_up};
use crate::browser;
use crate::formats::save::{KEPT_DAYS, Listing};
use crate::formats::words;
use crate::table::{Command, Id, Subject};
use crate::ui::dialog::{self, confirm};
use crate::ui::kit::*;
use crate::ui::shell::screen;
use crate::ui::{alerts, app, share, welcome};

fn erase(slot: Id, name: &str) {
    let warning = "This frees its space and cannot be undone.";
    confirm(format!("Erase {name} for good?"), warning, "Erase", move || {
        app::change_library(|library| library.erase(slot))
    });
}

fn delete(slot: Id, name: &str) {
    let held = name.to_owned();
    confirm(
        format!("Delete {name}?"),
        "It can be recovered from this screen for 30 days.",
        "Delete",
        move || {
            // With storage full there is no room even to mark it as deleted.
            if app::change_library(|library| library.delete(slot, browser::now())).is_err() {
                erase(slot, &held);
            }
        },
    );
}

fn rename() {
    dialog::open(|game| {
        let name = field("table-name", "Table name", &game.common.name).style("field first");
        let body = views![name.typed(|name| app::attempt(Command::Rename(name.to_owned())))];
        dialog::dialog("Rename", body, views![action("Done", dialog::close).style("action main")])
    });
}

fn listing(listing: &Listing, current: bool) -> View {
    let (slot, name) = (listing.slot, listing.name.clone());
    let about = listing
        .dice
        .filter(|_| listing.readable)
        .map_or("Cannot be read by this version", words::dice);
    let (note, buttons) = match listing.deleted {
        Some(time) => (
            format!(
                "Deleted · recoverable for {} more days",
                KEPT_DAYS.saturating_sub(browser::now().days_since(time))
            ),
            views![
                chip("Recover", move || app::change_library(|library| library.undelete(slot))),
                chip("Erase", move || erase(slot, &name)).style("chip danger"),
            ],
        ),
        None => (
            format!("{about}{}", if current { " · in play" } else { "" }),
            views![
                chip(if current { "Play" } else { "Switch to it" }, move || app::switch_table(
                    slot
                )),
                (current && listing.readable).then(|| views![
                    chip("Rename", rename),
                    chip("Share", || share::open(Subject::Table))
                ]),
                if listing.readable {
                    chip("Back up", move || back_up(Some(slot)))
                } else {
                    alerts::download_raw(slot)
                },
                chip("Delete", move || delete(slot, &name)).style("chip danger"),
            ],
        ),
    };
    group("card", &listing.name, views![heading(&listing.name), small(&note), chips(buttons)])
}

pub fn tables() -> View {
    let (listings, current) = app::library(|library| (library.listings(), library.current()));
    let cards = |deleted: bool| -> Vec<View> {
        listings
            .iter()
            .filter(|it| it.deleted.is_some() == deleted)
            .map(|it| listing(it, current == Some(it.slot)))
            .collect()
    };
    let examples = section("Example tables", views![block("pair", welcome::examples("action"))]);
    let body = views![cards(false), storage::overview(), cards(true), examples];
    screen(
        "Tables",
        "Each is one group's game",
        body,
        views![action("New table", welcome::new_table).style("action main")],
    )
}
