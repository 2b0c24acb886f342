//! Backups, and the space that the tables take.

use std::rc::Rc;

use crate::browser;
use crate::browser::platform::{self, Feature};
use crate::formats::save::Listing;
use crate::formats::words;
use crate::table::Id;
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;
use crate::ui::{app, share};

/// One table, or all of them.
pub fn back_up(slot: Option<Id>) {
    let (backup, table) =
        app::library(|library| (library.backup(slot), slot.and_then(|slot| library.peek(slot))));
    let date = String::from(js_sys::Date::new_0().to_iso_string().slice(0, 10));
    share::download(
        &format!("{} {date}", table.as_ref().map_or("press-on", |game| game.name())),
        "json",
        &backup,
    );
    app::change_prefs(&|prefs| prefs.last_backup = Some(browser::now()));
    let unreadable = |it: &Listing| it.deleted.is_none() && !it.readable;
    if slot.is_none() && app::library(|library| library.listings().iter().any(unreadable)) {
        let warning = "A table that cannot be read may be missing from that backup. Download its saved data from Tables.";
        app::report(Err(warning.to_owned()));
    }
}

/// A warning and a way out, once storage is nearly full.
pub fn when_tight() -> Option<View> {
    let (space, volumes) = app::library(|library| (library.space(), library.volumes()));
    let warning =
        text("warning", "Space is running short. Drop old sessions, or erase deleted tables.");
    space.is_tight().then(|| views![warning, chips(views![(volumes > 0).then(trim_button)])].view())
}

fn trim_button() -> Button {
    chip("Export and drop old sessions", trim_history)
}

fn trim_history() {
    let keep_from = Form::new(app::game().map_or(1, |game| game.common.clock.session as i32));
    dialog::open(move |game| {
        let (first_kept, form) = (keep_from.get(), keep_from.clone());
        let body = views![
            paragraph(
                "A backup of this table is downloaded first, with its whole chronicle. Older sessions are then dropped from this device."
            ),
            counter(
                "Keep from session",
                first_kept,
                [1, game.common.clock.session as i32],
                Rc::new(move |to| form.set(to))
            ),
        ];
        let go_ahead = move || {
            back_up(app::library(|library| library.current()));
            if app::report(app::change_library(|library| library.drop_before(first_kept as u32))) {
                dialog::close();
            }
        };
        dialog(
            "Export and drop old sessions",
            body,
            views![action("Export, then drop", go_ahead).style("action danger")],
        )
    });
}

pub fn overview() -> View {
    let (space, prefs, volumes) =
        app::library(|library| (library.space(), library.prefs(), library.volumes()));
    let last = match prefs.last_backup.map(|time| browser::now().days_since(time)) {
        None => "never".to_owned(),
        Some(0) => "today".to_owned(),
        Some(days) => format!("{} ago", words::count(days as usize, "day", "days")),
    };
    let share = space.used.div_ceil((space.quota / 100).max(1));
    let kept = if platform::has(Feature::Persisted) {
        "The browser has agreed to keep this data."
    } else {
        "The browser may clear this data when short of space."
    };
    section(
        "Storage",
        views![
            paragraph(&format!(
                "Space used: {share}% ({} KB). Last backup: {last}.",
                space.used.div_ceil(1000)
            )),
            when_tight(),
            small(kept),
            chips(views![
                chip("Back up all tables", || back_up(None)),
                (volumes > 0 && !space.is_tight()).then(trim_button),
            ]),
        ],
    )
}
