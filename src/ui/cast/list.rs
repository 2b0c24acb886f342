//! The cast at a glance, which is also its one-page printed summary.

use std::rc::Rc;

use leptos::prelude::{IntoView, component};

use crate::browser::page;
use crate::formats::words;
use crate::table::{Character, Command, Game, limits};
use crate::ui::kit::*;
use crate::ui::route::{self, Route};
use crate::ui::shell::{screen, whereabouts};
use crate::ui::{app, widgets};

#[derive(Clone, Default)]
struct Browsing {
    search: Form<String>,
    archived: Form<bool>,
    pager: Pager,
}

thread_local! {
    static BROWSING: Browsing = Browsing::default();
}

fn for_paper(game: &Game, character: &Character) -> View {
    let sheet = &character.sheet;
    let rated = sheet
        .abilities
        .iter()
        .map(|it| format!("{} {}", it.name, words::rating(game.dice, sheet.rating(it))));
    let borne = character.condition.borne.iter().map(words::borne);
    block(
        "paper-only",
        views![
            text("quote unmarked", &sheet.aspects.join(" · ")),
            small(&rated.collect::<Vec<String>>().join(", ")),
            text("strong", &borne.collect::<Vec<String>>().join(" · ")),
        ],
    )
}

fn tile(game: &Game, character: &Character) -> View {
    let concept = if character.sheet.concept.is_empty() {
        String::new()
    } else {
        format!(" · {}", character.sheet.concept)
    };
    let about =
        format!("{} · {} fate{concept}", super::standing(character), game.fate_of(character).get());
    let head = row(views![
        block("grow", views![text("name", character.name()), small(&about)]),
        widgets::pips(character)
    ]);
    anchor(
        "card tile",
        Route::Sheet(character.id),
        views![head, for_paper(game, character)],
        false,
        None,
    )
}

/// Paper has no "Show more".
pub fn show_everyone() {
    BROWSING.with(|browsing| browsing.pager.show_at_least(limits::CAST));
}

fn add() {
    if app::act(Command::NewCharacter) {
        route::go(super::newest().map_or(Route::Cast, Route::Edit));
    }
}

#[component]
pub fn CastList(game: Rc<Game>) -> impl IntoView {
    let Browsing { search, archived, pager } = BROWSING.with(Clone::clone);
    let in_archive = game.cast.iter().filter(|it| it.archived).count();
    let (wanted, show_archive) = (search.get(), archived.get() && in_archive > 0);
    let searching = !wanted.trim().is_empty();
    let fits = |it: &Character| match searching {
        true => matches_search(
            &format!("{} {} {}", it.name(), it.sheet.concept, it.sheet.aspects.join(" ")),
            &wanted,
        ),
        false => it.archived == show_archive,
    };
    let found: Vec<_> = game.cast.iter().filter(|it| !it.is_extra() && fits(it)).collect();
    let nobody = game.cast.iter().all(|it| it.is_extra());
    let lesson = "Make a sheet, or paste one from your notes or another app. A contest needs no sheets: just type two names.";
    let tools = views![
        (in_archive > 0).then(|| chip(&format!("Archived ({in_archive})"), move || archived
            .set(!show_archive))
        .on(show_archive)),
        chip("Print the cast", || {
            show_everyone();
            page::later(0, Box::new(page::print));
        }),
    ];
    let body = views![
        nobody.then(|| empty_state(Icon::Cast, "Nobody here yet", lesson)),
        (!nobody).then(|| field("cast-search", "Search the cast", &wanted)
            .hint("Search the cast")
            .bare()
            .bind(&search)),
        block("stack roster", found.iter().take(pager.shown()).map(|it| tile(&game, it)).collect()),
        (searching && found.is_empty()).then(|| text("small centre", "Nobody matches that.")),
        pager.more(found.len()),
        (!nobody).then(|| block("chips quiet", tools)),
    ];
    let actions = views![
        action("Paste or import", || route::go(Route::Open)),
        action("New character", add).style("action main")
    ];
    screen("Cast", &whereabouts(&game), body, actions)
}
