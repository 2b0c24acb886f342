//! The first visit, and starting a table.

use super::dialog::{self, dialog};
use super::kit::*;
use super::route::{self, Route};
use super::shell::screen;
use super::{app, contest, menu};
use crate::browser::chance;
use crate::rules::Dice;
use crate::table::{Game, Id, Ids, Kind, Stamp, example};

pub fn fresh_id() -> Id {
    Ids(chance::seed()).draw()
}

fn try_example(dice: Dice) {
    let game = example(dice, chance::seed(), Stamp { hand: fresh_id(), revision: 1 });
    if app::report(app::add_table(game, Vec::new())) {
        route::go(Route::Contest);
    }
}

pub fn examples(style: &'static str) -> Vec<View> {
    views![
        action("Try Fudge dice", || try_example(Dice::Fudge)).style(style),
        action("Try percentile dice", || try_example(Dice::Percentile)).style(style),
    ]
}

pub fn new_table() {
    let name = Form::new(String::new());
    dialog::open_plain(move || {
        let start = |label, dice| {
            let name = name.clone();
            action(label, move || {
                let name = Some(name.get()).filter(|name| !name.trim().is_empty());
                let game = Game::new(fresh_id(), name.as_deref().unwrap_or("My table"), dice);
                if app::report(app::add_table(game, Vec::new())) {
                    contest::start(Kind::Conflict, None);
                }
            })
        };
        let body = views![
            field("table-name", "Name", &name.get()).hint("My table").bind(&name),
            small(
                "Fudge dice add four −/blank/+ dice to a rank. Percentile dice rate a d100 against a Score, and \
                add blocks, kept results and matches. A table keeps its dice."
            ),
        ];
        dialog(
            "New table",
            body,
            views![start("Fudge dice", Dice::Fudge), start("Percentile dice", Dice::Percentile)],
        )
    });
}

pub fn page() -> View {
    let point = |class, label, words| slot(class, label, views![paragraph(words)]);
    let body = views![
        block(
            "hero",
            views![
                icon(Icon::Dice),
                heading("You lost by 3. Concede,\u{a0}or\u{a0}press\u{a0}on?")
            ]
        ),
        card(views![
            point("slot win", "Before the roll", "The exact odds of every result."),
            point("slot moderate", "After it", "Who lost by how much, and what it costs."),
            point("slot lasting", "All campaign", "Every consequence tracked until it heals."),
        ]),
        block("stack", examples("action main")),
        block(
            "pair",
            views![
                action("New table", new_table),
                action("Link or file", || route::go(Route::Open))
            ]
        ),
        block(
            "centre",
            views![
                small("No account and no server. Everything stays on this device."),
                menu::offline_status()
            ]
        ),
    ];
    screen("Press On", "Contests and conflicts for your table", body, Vec::new())
}
