//! The screens. They draw what the table says and send it commands; they decide nothing.
//!
//! A screen is a function of the game, composed from the few element types in `kit`. Leptos
//! rebuilds it in place after each change. Sharing those types is what keeps the download small.

#[macro_use]
mod kit;

mod alerts;
mod app;
mod cast;
mod chronicle;
mod contest;
mod dialog;
mod focus;
mod menu;
mod open;
mod route;
mod rules_page;
mod share;
mod shell;
mod shortcuts;
mod tracker;
mod welcome;
mod widgets;

use crate::browser::{page, platform};

pub fn start() {
    std::panic::set_hook(Box::new(|panic| platform::crash(&panic.to_string())));
    page::listen("popstate", |_| route::follow_address());
    page::listen("storage", |_| app::follow_other_tabs());
    page::listen("pageshow", |_| app::follow_other_tabs());
    page::listen("pagehide", |_| app::tidy());
    page::listen("keydown", shortcuts::on_key);
    page::listen("focusin", kit::select_if_brief);
    page::listen("resize", |_| shell::follow_width());
    page::listen("beforeprint", |_| cast::show_everyone());
    page::listen("dragover", |event| event.prevent_default());
    page::listen("drop", open::on_drop);
    platform::watch(app::redraw);
    route::follow_address();
    shell::follow_width();
    if let Some(loading) = page::find("#shell") {
        loading.remove();
    }
    leptos::mount::mount_to_body(shell::Shell);
}
