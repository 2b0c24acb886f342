//! Which screen the address names, and the Back button.

use std::cell::{Cell, RefCell};

use super::{app, dialog, kit, open};
use crate::browser::{page, platform};
use crate::table::Id;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Cast,
    Sheet(Id),
    Edit(Id),
    Contest,
    Tracker,
    Chronicle,
    Open,
    /// Perhaps at one of `rules_page::TOPICS`.
    Rules(&'static str),
    Tables,
    Settings,
    About,
}

thread_local! {
    static ROUTE: Cell<Route> = const { Cell::new(Route::Contest) };
    /// The address as the app last saw it.
    static HASH: RefCell<Option<String>> = const { RefCell::new(None) };
    /// Whether the newest history entry is the one that lets Back close a dialog.
    static SPARE_ENTRY: Cell<bool> = const { Cell::new(false) };
}

impl Route {
    pub fn hash(self) -> String {
        let path = match self {
            Self::Sheet(id) => return format!("#/cast/{}", id.0),
            Self::Edit(id) => return format!("#/cast/{}/edit", id.0),
            Self::Rules("") => "rules",
            Self::Rules(topic) => return format!("#/rules/{topic}"),
            Self::Cast => "cast",
            Self::Contest => "contest",
            Self::Tracker => "tracker",
            Self::Chronicle => "chronicle",
            Self::Open => "open",
            Self::Tables => "tables",
            Self::Settings => "settings",
            Self::About => "about",
        };
        format!("#/{path}")
    }

    fn parse(hash: &str) -> Self {
        let mut parts = hash.split('/').skip(1);
        let [screen, detail, mode] = [(); 3].map(|()| parts.next().unwrap_or_default());
        match (screen, detail.parse().map(Id)) {
            ("cast", Ok(id)) if mode == "edit" => Self::Edit(id),
            ("cast", Ok(id)) => Self::Sheet(id),
            ("cast", _) => Self::Cast,
            ("tracker", _) => Self::Tracker,
            ("chronicle", _) => Self::Chronicle,
            ("open", _) => Self::Open,
            ("rules", _) => Self::Rules(
                super::rules_page::TOPICS.into_iter().find(|it| *it == detail).unwrap_or(""),
            ),
            ("tables", _) => Self::Tables,
            ("settings", _) => Self::Settings,
            ("about", _) => Self::About,
            _ => Self::Contest,
        }
    }
}

pub fn current() -> Route {
    ROUTE.get()
}

fn arrive(hash: String) {
    if ROUTE.replace(Route::parse(&hash)) == Route::Open {
        platform::stop_scan();
        open::reset();
    }
    HASH.set(Some(hash));
    dialog::close();
    kit::forget_draft();
    app::clear_feedback();
}

/// A link's data does not stay in the history once it has been dealt with.
pub fn go(route: Route) {
    let (from, to) = (page::hash(), route.hash());
    page::set_hash(&to, SPARE_ENTRY.take() || from == to || from.starts_with("#/open/"));
    arrive(to);
}

/// Gives Back something to pop while a dialog is open.
pub fn push_spare_entry() {
    if !SPARE_ENTRY.replace(true) {
        page::set_hash(&page::hash(), false);
    }
}

/// Catches up with Back, Forward, or an address that was typed or tapped.
pub fn follow_address() {
    let hash = page::hash();
    let moved = HASH.with_borrow(|seen| seen.as_ref() != Some(&hash));
    let popped_spare = SPARE_ENTRY.take() && !moved;
    if popped_spare && dialog::is_open() {
        dialog::close();
    } else if popped_spare {
        // Its dialog had been closed already, so Back was meant for the screen.
        page::back();
    } else {
        arrive(hash.clone());
        if let Some(data) = hash.strip_prefix("#/open/").filter(|data| !data.is_empty()) {
            open::from_address(data);
        }
    }
}
