//! Choosing what a side rolls: an ability from their sheet, or a number typed on the spot.

use super::{Play, side};
use crate::formats::{typed, words};
use crate::rules::Dice;
use crate::table::{Ability, Approach, Character, Id, Side, same_name};
use crate::ui::app;
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;

fn ability_chip(play: Play, side: &Side, character: &Character, ability: &Ability) -> View {
    let (id, who, name) = (play.contest.id, side.who, ability.name.clone());
    let label =
        format!("{name} {}", words::rating(play.game.dice, character.sheet.rating(ability)));
    let chosen = side.approach.typed.is_none() && same_name(&side.approach.ability, &name);
    let pick = move || {
        if app::report(side::edit(id, who, &|approach| approach.use_ability(&name))) {
            dialog::close();
        }
    };
    chip(&label, pick).style("chip brief").on(chosen).view()
}

fn open_all(id: Id, who: Id) {
    dialog::open(move |game| {
        let play = Play::find(game, id)?;
        let (side, character, dice) = (play.contest.side(who)?, game.character(who)?, game.dice);
        let all = character
            .sheet
            .abilities
            .iter()
            .map(|it| ability_chip(play, side, character, it))
            .collect();
        let by_number = |label, lacking| {
            action(label, move || {
                let typed = Approach::on_the_spot(dice, "").typed;
                let change = |it: &mut Approach| {
                    (it.ability, it.typed, it.lacking) = (String::new(), typed, lacking)
                };
                if app::report(side::edit(id, who, &change)) {
                    dialog::close();
                }
            })
        };
        let actions = views![
            by_number("A skill they lack", dice == Dice::Percentile),
            by_number("Type a number", false)
        ];
        dialog(&format!("What does {} use?", character.name()), views![chips(all)], actions)
    });
}

fn typed_in(play: Play, side: &Side, value: i32, owner: &str) -> View {
    let (id, who, dice) = (play.contest.id, side.who, play.game.dice);
    let (what, shown) = if dice == Dice::Fudge {
        ("Rank", words::signed(value))
    } else {
        ("Score", value.to_string())
    };
    let name = field(
        &format!("ability-{}", who.0),
        &format!("Ability of {owner}"),
        &side.approach.ability,
    )
    .hint("Ability")
    .typed(move |name| side::edit(id, who, &|approach| name.clone_into(&mut approach.ability)));
    let number = field(&format!("rating-{}", who.0), &format!("{what} of {owner}"), &shown)
        .hint(what)
        .typed(move |text| {
            let value = typed::rating(dice, text)?;
            side::edit(id, who, &|approach| approach.typed = Some(value))
        });
    views![
        name.bare().style("field grow"),
        small(what),
        number.number(dice == Dice::Percentile).bare().style("field short")
    ]
    .view()
}

pub fn picker(play: Play, side: &Side, character: &Character) -> View {
    let (id, who, sheet) = (play.contest.id, side.who, &character.sheet);
    let more = chip("More…", move || open_all(id, who))
        .named(&format!("More abilities for {}", character.name()));
    if let Some(value) = side.approach.typed {
        return block(
            "row fields",
            views![
                typed_in(play, side, value, character.name()),
                (!sheet.abilities.is_empty()).then_some(more)
            ],
        );
    }
    // The one in use and the best of the rest, in the sheet's order so that they do not trade places.
    let in_use = |it: &Ability| same_name(&it.name, &side.approach.ability);
    let others = sheet.abilities.iter().rev().filter(|it| !in_use(it));
    let best = others.max_by_key(|it| (!it.attribute, sheet.rating(it)));
    let shown = sheet
        .abilities
        .iter()
        .filter(|it| in_use(it) || best.is_some_and(|best| best.name == it.name));
    chips(views![
        shown.map(|it| ability_chip(play, side, character, it)).collect::<Vec<View>>(),
        more
    ])
}

/// `picker` in a dialog, for a screen that has no room for it.
pub fn change_button(play: Play, side: &Side) -> Button {
    let (id, who) = (play.contest.id, side.who);
    let open = move || {
        dialog::open(move |game| {
            let (play, character) = (Play::find(game, id)?, game.character(who)?);
            let body = views![picker(play, play.contest.side(who)?, character)];
            dialog(
                character.name(),
                body,
                views![action("Done", dialog::close).style("action main")],
            )
        });
    };
    chip("Ability", open).named(&format!("Ability for {}", play.name(who)))
}
