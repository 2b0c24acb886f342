//! The menu, and the screens that it leads to.

mod about;
mod settings;
mod storage;
mod tables;

pub use about::{CREDITS, about, offline_status};
pub use settings::settings;
pub use storage::{back_up, when_tight};
pub use tables::tables;

use super::app;
use super::dialog::{self, dialog};
use super::kit::*;
use super::route::Route;
use crate::table::Command;

pub fn open() {
    dialog::open_plain(|| {
        let can_redo =
            app::library(|library| library.table().is_some_and(|table| table.can_redo()));
        let entries = views![
            chip("Redo", || _ = dialog::submit(Command::Redo)).enabled(can_redo),
            link("chip", "Tables and backups", Route::Tables),
            link("chip", "Open a link, character or backup", Route::Open),
            link("chip", "Rules", Route::Rules("")),
            link("chip", "Settings", Route::Settings),
            link("chip", "About and install", Route::About),
        ];
        dialog(
            "Menu",
            views![block("menu", entries), settings::theme(), offline_status()],
            Vec::new(),
        )
    });
}
