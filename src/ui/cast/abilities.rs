//! Editing skills and attributes.

use std::cell::RefCell;
use std::rc::Rc;

use super::edit;
use super::editor::{change, remove_at, remove_button, sheet_field};
use crate::browser::page;
use crate::formats::{typed, words};
use crate::rules::{BaseEase, Dice};
use crate::table::{Ability, Character, Game, Id, Sheet, limits, same_name};
use crate::ui::app;
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;

const SUGGESTIONS: &str = "ability-names";

thread_local! {
    static NEW: RefCell<(Id, [Form<String>; 2])> = RefCell::default();
}

/// The name and rating of the skill about to be added. Another character's are dropped.
fn new_skill(who: Id) -> [Form<String>; 2] {
    NEW.with_borrow_mut(|new| {
        if new.0 != who {
            *new = (who, Default::default());
        }
        new.1.clone()
    })
}

fn edit_ability(who: Id, index: usize, change: &dyn Fn(&mut Ability)) -> Result<(), String> {
    edit(who, &|sheet| sheet.abilities.get_mut(index).into_iter().for_each(change))
}

/// Following an attribute starts from level 0; ceasing to keeps the Score.
fn follow(sheet: &mut Sheet, index: usize, attribute: &str) {
    let Some(score) = sheet.abilities.get(index).map(|it| sheet.rating(it)) else { return };
    let ability = &mut sheet.abilities[index];
    let (was_typed, followed) =
        (ability.from.is_empty(), ability.from.iter().position(|it| same_name(it, attribute)));
    match followed {
        Some(at) => _ = ability.from.remove(at),
        None => ability.from.push(attribute.to_owned()),
    }
    if ability.from.is_empty() {
        (ability.value, ability.halved) = (score, false);
    } else if was_typed {
        ability.value = 0;
    }
}

fn open_details(who: Id, index: usize) {
    dialog::open(move |game| {
        let sheet = &game.character(who)?.sheet;
        let ability = sheet.abilities.get(index)?;
        let set =
            move |change: &dyn Fn(&mut Ability)| _ = app::report(edit_ability(who, index, change));
        let ease = Rc::new(move |to| {
            set(&|it| it.bef = Some(BaseEase::clamped(to)).filter(|bef| *bef != it.usual_ease()))
        });
        let mut sources = Vec::new();
        for name in sheet.abilities.iter().filter(|it| it.attribute).map(|it| it.name.clone()) {
            let followed = ability.from.iter().any(|it| same_name(it, &name));
            sources.push(
                chip(&name.clone(), move || change(who, &|sheet| follow(sheet, index, &name)))
                    .on(followed)
                    .view(),
            );
        }
        let (derived, halved) = (!ability.from.is_empty(), ability.halved);
        let body = views![
            (!derived).then(|| setting(
                "Kind",
                &["Skill", "Attribute"],
                ability.attribute.into(),
                Rc::new(move |at| set(&|it| it.attribute = at == 1))
            )),
            counter("Base ease factor", ability.base_ease().get(), [0, BaseEase::MAX.get()], ease),
            (!ability.attribute).then(|| block(
                "field",
                views![text("label", "Derive the Score from the mean of"), chips(sources)]
            )),
            derived.then(|| views![
                chips(views![
                    chip("Halved: training-heavy", move || set(&|it| it.halved = !halved))
                        .on(halved)
                ]),
                counter(
                    "Level",
                    ability.value,
                    [-40, 40],
                    Rc::new(move |to| set(&|it| it.value = to))
                ),
            ]),
            text("strong", &format!("Score {}", words::rating(game.dice, sheet.rating(ability)))),
        ];
        dialog(&ability.name, body, Vec::new())
    });
}

fn line(dice: Dice, who: Id, sheet: &Sheet, index: usize) -> View {
    let ability = &sheet.abilities[index];
    let name = sheet_field(
        who,
        &format!("Ability {}", index + 1),
        &ability.name,
        |sheet, at| Some(&mut sheet.abilities.get_mut(at)?.name),
        index,
    );
    let (what, shown) = if dice == Dice::Fudge {
        ("rank", words::signed(ability.value))
    } else {
        ("Score", sheet.rating(ability).to_string())
    };
    let rating = field(&format!("rating-{index}"), &format!("{} {what}", ability.name), &shown)
        .number(dice == Dice::Percentile);
    let set = move |text: &str| {
        let value = typed::rating(dice, text)?;
        edit_ability(who, index, &|it| it.value = value)
    };
    block(
        "row fields",
        views![
            name.suggest(SUGGESTIONS).bare().style("field grow"),
            if ability.from.is_empty() { rating.typed(set) } else { rating }
                .bare()
                .style("field short"),
            (dice == Dice::Percentile).then(|| icon_button(
                Icon::More,
                &format!("Details of {}", ability.name),
                move || open_details(who, index)
            )),
            remove_button(
                who,
                &ability.name,
                |sheet, at| remove_at(&mut sheet.abilities, at),
                index
            ),
        ],
    )
}

fn usual_rating(dice: Dice) -> &'static str {
    if dice == Dice::Fudge { "+1" } else { "10" }
}

fn new_rating(dice: Dice, text: &str) -> Result<i32, String> {
    typed::rating(dice, if text.trim().is_empty() { usual_rating(dice) } else { text })
}

/// Adds the skill that has been typed in, and says whether that went well.
fn add_new(dice: Dice, who: Id) -> bool {
    let [name, rating] = new_skill(who);
    let value = new_rating(dice, &rating.get());
    // A refused number has its message beside it already.
    if value.is_err() && has_refused_text() {
        return false;
    }
    let add =
        |value| edit(who, &|sheet| sheet.abilities.push(Ability::skill(name.get().trim(), value)));
    let added = app::report(value.and_then(add));
    if added {
        name.set(String::new());
        rating.set(String::new());
    }
    added
}

/// A skill that was typed but not yet added must not be lost on leaving.
pub fn finish(dice: Dice, who: Id) -> bool {
    new_skill(who)[0].get().trim().is_empty() || add_new(dice, who)
}

fn adder(dice: Dice, who: Id) -> View {
    let [name, rating] = new_skill(who);
    let what = if dice == Dice::Fudge { "Rank" } else { "Score" };
    let rating_box = field("new-rating", what, &rating.get()).hint(usual_rating(dice));
    let check = move |text: &str| {
        rating.set(text.to_owned());
        // A ladder word is wrong until its last letter, so words are only judged on adding.
        if typed::number(text).is_ok() { new_rating(dice, text).map(drop) } else { Ok(()) }
    };
    let add = move || {
        if add_new(dice, who) {
            let _ = page::find("#new-ability").map(|it| it.focus());
        }
    };
    let name_box = field("new-ability", "New skill", &name.get()).suggest(SUGGESTIONS);
    block(
        "row entry",
        views![
            name_box.style("field grow").bind(&name),
            rating_box.style("field short").typed(check),
            icon_button(Icon::Plus, "Add skill", add),
        ],
    )
}

/// Names that the rest of the cast uses and this sheet lacks.
fn suggested<'a>(game: &'a Game, sheet: &Sheet) -> Vec<&'a str> {
    let mut names: Vec<&str> = Vec::new();
    for name in game.cast.iter().flat_map(|it| &it.sheet.abilities).map(|it| it.name.as_str()) {
        if names.len() < limits::LIST && !names.contains(&name) && sheet.ability(name).is_none() {
            names.push(name);
        }
    }
    names
}

pub fn editor(game: &Game, character: &Character) -> View {
    let (who, sheet, dice) = (character.id, &character.sheet, game.dice);
    let hint = sheet.pyramid_gap().filter(|_| dice == Dice::Fudge).map(|rank| {
        let [below, above] = [rank.get(), rank.get() + 1].map(words::ladder);
        small(&format!(
            "A pyramid would have at least as many skills at {below} as at {above}. Only a hint."
        ))
    });
    section(
        if dice == Dice::Fudge { "Skills" } else { "Attributes and skills" },
        views![
            (0..sheet.abilities.len())
                .map(|index| line(dice, who, sheet, index))
                .collect::<Vec<View>>(),
            adder(dice, who),
            hint,
            suggestions(SUGGESTIONS, &suggested(game, sheet)),
        ],
    )
}
