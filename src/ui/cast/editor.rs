//! A sheet with every part open for editing. Each keystroke is saved.

use std::rc::Rc;

use leptos::prelude::{IntoView, component};

use super::{abilities, edit};
use crate::browser::page;
use crate::formats::words;
use crate::rules::{Severity, SlotCount};
use crate::table::{Character, Fate, Game, Id, Role, Sheet, Stunt};
use crate::ui::app;
use crate::ui::kit::*;
use crate::ui::route::{self, Route};
use crate::ui::shell::screen;

/// Finds the `index`th text of some kind on a sheet.
type Place = fn(&mut Sheet, usize) -> Option<&mut String>;

pub fn sheet_field(who: Id, label: &str, value: &str, place: Place, index: usize) -> Field {
    field(&label.replace(' ', "-"), label, value).typed(move |typed| {
        edit(who, &|sheet| place(sheet, index).into_iter().for_each(|held| typed.clone_into(held)))
    })
}

pub fn change(who: Id, change: &dyn Fn(&mut Sheet)) {
    app::report(edit(who, change));
}

pub fn remove_button(who: Id, label: &str, remove: fn(&mut Sheet, usize), index: usize) -> Button {
    icon_button(Icon::Close, &format!("Remove {label}"), move || {
        forget_draft();
        change(who, &|sheet| remove(sheet, index));
    })
}

pub fn remove_at<T>(list: &mut Vec<T>, index: usize) {
    if index < list.len() {
        list.remove(index);
    }
}

/// Adds an empty line and puts the cursor in it.
fn add_button(who: Id, what: &str, count: usize, add: fn(&mut Sheet)) -> View {
    let selector = format!("#{what}-{}", count + 1);
    let button = chip(&format!("Add {}", what.to_ascii_lowercase()), move || {
        change(who, &add);
        let selector = selector.clone();
        page::later(0, Box::new(move || _ = page::find(&selector).map(|it| it.focus())));
    });
    chips(views![button.icon(Icon::Plus)])
}

struct List {
    what: &'static str,
    place: Place,
    add: fn(&mut Sheet),
    remove: fn(&mut Sheet, usize),
}

const ASPECTS: List = List {
    what: "Aspect",
    place: |sheet, at| sheet.aspects.get_mut(at),
    add: |sheet| sheet.aspects.push(String::new()),
    remove: |sheet, at| remove_at(&mut sheet.aspects, at),
};

const GEAR: List = List {
    what: "Gear",
    place: |sheet, at| sheet.gear.get_mut(at),
    add: |sheet| sheet.gear.push(String::new()),
    remove: |sheet, at| remove_at(&mut sheet.gear, at),
};

fn phrases(who: Id, list: &List, texts: &[String]) -> Vec<View> {
    let mut rows = Vec::new();
    for (index, words) in texts.iter().enumerate() {
        let label = format!("{} {}", list.what, index + 1);
        let box_ =
            sheet_field(who, &label, words, list.place, index).bare().style("field words grow");
        rows.push(block(
            "row fields",
            views![box_, remove_button(who, &label, list.remove, index)],
        ));
    }
    views![rows, add_button(who, list.what, texts.len(), list.add)]
}

fn stunts(who: Id, stunts: &[Stunt]) -> Vec<View> {
    let mut rows = Vec::new();
    for (index, stunt) in stunts.iter().enumerate() {
        let label = format!("Stunt {}", index + 1);
        let name = sheet_field(
            who,
            &label,
            &stunt.name,
            |sheet, at| Some(&mut sheet.stunts.get_mut(at)?.name),
            index,
        );
        let text = sheet_field(
            who,
            &format!("{label} text"),
            &stunt.text,
            |sheet, at| Some(&mut sheet.stunts.get_mut(at)?.text),
            index,
        );
        let remove =
            remove_button(who, &label, |sheet, at| remove_at(&mut sheet.stunts, at), index);
        rows.push(block(
            "row fields",
            views![name.hint("Name").bare().style("field grow"), remove],
        ));
        rows.push(text.hint("What it does").bare().lines().view());
    }
    views![
        rows,
        add_button(who, "Stunt", stunts.len(), |sheet| sheet.stunts.push(Stunt::default()))
    ]
}

fn numbers(who: Id, sheet: &Sheet) -> Vec<View> {
    let refresh = Rc::new(move |to| change(who, &|sheet| sheet.refresh = Fate::clamped(to)));
    let mut rows = views![counter("Refresh", sheet.refresh.get(), [0, Fate::MAX.get()], refresh)];
    for severity in Severity::ALL {
        let set = Rc::new(move |to| {
            change(who, &|sheet| sheet.slots = sheet.slots.with(severity, SlotCount::clamped(to)))
        });
        let label = format!("{} slots", words::nature(severity.into()));
        rows.push(counter(&label, sheet.slots.count(severity), [0, SlotCount::MAX.get()], set));
    }
    rows
}

#[component]
pub fn SheetEditor(game: Rc<Game>, character: Rc<Character>) -> impl IntoView {
    let (who, sheet) = (character.id, &character.sheet);
    let roles = [(Role::Player, false), (Role::Gm, false), (Role::Gm, true)];
    let role = roles.iter().position(|it| *it == (sheet.role, sheet.pooled)).unwrap_or(2);
    let recast =
        Rc::new(move |at: usize| change(who, &|sheet| (sheet.role, sheet.pooled) = roles[at]));
    let name = sheet_field(who, "Name", &sheet.name, |sheet, _| Some(&mut sheet.name), 0);
    let body = views![
        card(views![
            name.style(if sheet.name.is_empty() { "field first" } else { "field" }),
            sheet_field(who, "Concept", &sheet.concept, |sheet, _| Some(&mut sheet.concept), 0)
                .style("field words"),
            setting("Played by", &["A player", "The GM", "GM, pooled fate"], role, recast),
        ]),
        section("Aspects", phrases(who, &ASPECTS, &sheet.aspects)),
        abilities::editor(&game, &character),
        section("Stunts", stunts(who, &sheet.stunts)),
        section("Gear", phrases(who, &GEAR, &sheet.gear)),
        section("Fate and consequences", numbers(who, sheet)),
        card(views![
            sheet_field(who, "Notes", &sheet.notes, |sheet, _| Some(&mut sheet.notes), 0).lines(),
            sheet_field(who, "GM notes", &sheet.gm_notes, |sheet, _| Some(&mut sheet.gm_notes), 0)
                .hint("Left out of links")
                .lines(),
        ]),
    ];
    let dice = game.dice;
    let done = move || {
        if abilities::finish(dice, who) {
            route::go(Route::Sheet(who));
        }
    };
    let title = if sheet.name.is_empty() { "New character" } else { character.name() };
    screen(title, "Saved as you type", body, views![action("Done", done).style("action main")])
}
