//! A character's sheet, for reading and for rolling from.

use std::rc::Rc;

use leptos::prelude::{IntoView, component};

use super::manage;
use crate::formats::words;
use crate::rules::{Dice, Quality, Rank};
use crate::table::{Ability, Character, Field, Game, Kind, Subject};
use crate::ui::kit::*;
use crate::ui::route::{self, Route};
use crate::ui::shell::screen;
use crate::ui::{contest, share, tracker, widgets};

fn rolls(character: &Character, ability: &Ability) -> Box<dyn Fn()> {
    let first = (character.id, ability.name.clone());
    Box::new(move || contest::start(Kind::Task, Some(first.clone())))
}

fn rungs(character: &Character) -> Vec<View> {
    let mut rows = Vec::new();
    for rank in (Rank::MIN.get()..=Rank::MAX.get()).rev() {
        let skills = character.sheet.abilities.iter().filter(|it| it.value == rank);
        let buttons: Vec<View> = skills
            .map(|it| tappable("chip", views![text("", &it.name)], rolls(character, it)).view())
            .collect();
        if !buttons.is_empty() {
            rows.push(group(
                "rung",
                &words::ladder(rank),
                views![small(&words::ladder(rank)), chips(buttons)],
            ));
        }
    }
    rows
}

fn scores(game: &Game, character: &Character, attributes: bool) -> Vec<View> {
    let mut rows = Vec::new();
    for ability in character.sheet.abilities.iter().filter(|it| it.attribute == attributes) {
        let Some((_, chance)) = game.plain_attempt(character, ability).chance() else { continue };
        let ranges: Vec<String> = Quality::ALL[..4]
            .iter()
            .map(|&it| format!("{it}\u{a0}{}", widgets::range(chance, it)))
            .collect();
        let head = views![
            text(
                "strong grow",
                &format!(
                    "{} {}",
                    ability.name,
                    words::rating(game.dice, character.sheet.rating(ability))
                )
            ),
            small(&format!("BEF {} · chance {}", ability.base_ease().get(), chance.get())),
        ];
        rows.push(
            tappable(
                "line",
                views![row(head), small(&ranges.join(" · "))],
                rolls(character, ability),
            )
            .view(),
        );
    }
    rows
}

fn part(title: &str, lines: Vec<View>) -> Option<View> {
    (!lines.is_empty()).then(|| section(title, lines))
}

fn prose(title: &str, words: &str) -> Option<View> {
    (!words.trim().is_empty()).then(|| section(title, views![text("paragraph prose", words)]))
}

#[component]
pub fn CharacterSheet(game: Rc<Game>, character: Rc<Character>) -> impl IntoView {
    let (who, sheet) = (character.id, &character.sheet);
    let abilities = match game.dice {
        Dice::Fudge => views![part("Skills", rungs(&character))],
        Dice::Percentile => views![
            part("Skills", scores(&game, &character, false)),
            part("Attributes", scores(&game, &character, true)),
        ],
    };
    let stunts = sheet
        .stunts
        .iter()
        .map(|it| block("", views![text("strong", &it.name), text("paragraph prose", &it.text)]));
    let state = &character.condition;
    // Anything that drags on a roll comes first.
    let afflicted = !state.borne.is_empty() || state.wounds.get() + state.exhaustion.get() > 0;
    let condition = || tracker::condition(&game, &character, h2("label grow", "Condition"));
    let blank = sheet.abilities.is_empty() && sheet.aspects.is_empty();
    let body = views![
        (!sheet.concept.is_empty()).then(|| text("quote unmarked concept", &sheet.concept)),
        (!character.holds(Field::Aspects))
            .then(|| text("banner", "Only part of this sheet was sent to this device.")),
        blank.then(|| empty_state(
            Icon::Book,
            "A blank sheet",
            "Tap Edit to add aspects and skills."
        )),
        afflicted.then(condition),
        part("Aspects", sheet.aspects.iter().map(|it| quote(it, "")).collect()),
        (!sheet.abilities.is_empty())
            .then(|| text("small centre screen-only", "Tap an ability to roll it.")),
        abilities,
        (!afflicted).then(condition),
        part("Stunts", stunts.collect()),
        part("Gear", sheet.gear.iter().map(|it| paragraph(it)).collect()),
        prose("Notes", &sheet.notes),
        block("screen-only", views![prose("GM notes", &sheet.gm_notes)]),
    ];
    let actions = views![
        action("More", move || manage::open(who)),
        action("Share", move || share::open(Subject::Character(who))),
        action("Edit", move || route::go(Route::Edit(who))).style("action main"),
    ];
    let about = format!("{} · refresh {}", super::standing(&character), sheet.refresh.get());
    screen(character.name(), &about, views![block("stack sheet", body)], actions)
}
