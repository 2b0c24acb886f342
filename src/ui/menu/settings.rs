//! The table's own rulings, and this device's preferences.

use std::rc::Rc;

use crate::browser::platform;
use crate::rules::{Dice, Failures};
use crate::table::{Command, Fate, Game, Settings};
use crate::ui::kit::*;
use crate::ui::route::{self, Route};
use crate::ui::shell::screen;
use crate::ui::{app, shortcuts};

const THEMES: [&str; 3] = ["system", "light", "dark"];

pub fn theme() -> View {
    let chosen = THEMES.iter().position(|it| *it == platform::theme()).unwrap_or(0);
    setting(
        "Theme",
        &["Match the device", "Light", "Dark"],
        chosen,
        Rc::new(|at| {
            platform::set_theme(THEMES[at]);
            app::redraw();
        }),
    )
}

fn rulings(game: &Game) -> View {
    let now = game.common.settings;
    let set = |settings| _ = app::act(Command::Configure(settings));
    let percentile = game.dice == Dice::Percentile;
    section(
        "This table",
        views![
            field("table-name", "Table name", &game.common.name)
                .typed(|name| app::attempt(Command::Rename(name.to_owned()))),
            setting(
                "Odds",
                &["Shown", "Hidden"],
                (!now.show_odds).into(),
                Rc::new(move |at| set(Settings { show_odds: at == 0, ..now }))
            ),
            setting(
                "Inflicting a consequence gives",
                &["A free tag", "No tag"],
                (!now.tag_consequences).into(),
                Rc::new(move |at| {
                    set(Settings { tag_consequences: at == 0, ..now });
                })
            ),
            percentile.then(|| setting(
                "When both sides fail",
                &["The better QR wins", "They tie"],
                now.failures as usize,
                Rc::new(move |at| {
                    set(Settings { failures: [Failures::Ranked, Failures::Tie][at], ..now });
                })
            )),
            counter(
                "Decisive margin",
                now.decisive_from,
                [1, 9],
                Rc::new(move |decisive_from| set(Settings { decisive_from, ..now }))
            ),
            percentile.then(|| counter(
                "Bonus for extra effort",
                now.effort_bonus,
                [0, 9],
                Rc::new(move |effort_bonus| set(Settings { effort_bonus, ..now }))
            )),
            counter(
                "Refresh for new characters",
                now.refresh.get(),
                [0, Fate::MAX.get()],
                Rc::new(move |to| set(Settings { refresh: Fate::clamped(to), ..now }))
            ),
        ],
    )
}

fn keyboard() -> View {
    let rows: Vec<Vec<String>> = [["Key", "Does"]]
        .iter()
        .chain(&shortcuts::LIST)
        .map(|row| row.map(str::to_owned).into())
        .collect();
    let off = app::library(|library| library.prefs().shortcuts_off);
    let switch = Rc::new(|at| app::change_prefs(&|prefs| prefs.shortcuts_off = at == 1));
    section(
        "Keyboard",
        views![
            table("table plain", "Shortcuts", &rows, &|_, _| false),
            setting("Single-key shortcuts", &["On", "Off"], off.into(), switch),
        ],
    )
}

pub fn settings(game: Option<&Game>) -> View {
    let body = views![game.map(rulings), section("This device", views![theme()]), keyboard()];
    screen(
        "Settings",
        game.map_or("", Game::name),
        body,
        views![action("Done", || route::go(Route::Contest))],
    )
}
