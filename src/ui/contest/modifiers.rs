//! A side's modifiers: labelled ones, difficulty presets and standing results.

use super::{Play, side};
use crate::formats::{typed, words};
use crate::rules::{DIFFICULTIES, Dice};
use crate::table::{Id, Kind, Modifier, Side, Standing, limits};
use crate::ui::app;
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;

const DIFFICULTY_NAMES: [&str; 8] =
    ["Trivial", "Easy", "Routine", "Normal", "Hard", "Very hard", "Extreme", "Desperate"];

/// How many standing results are offered on the card itself.
const AT_HAND: usize = 3;

fn add(contest: Id, who: Id, modifier: &Modifier) {
    if app::report(side::edit(contest, who, &|approach| approach.add(modifier.clone()))) {
        dialog::close();
    }
}

/// A chip that adds a modifier, or takes it off again.
fn toggle(play: Play, side: &Side, label: &str, modifier: Modifier) -> Button {
    let (id, who, on) = (play.contest.id, side.who, side.approach.modifiers.contains(&modifier));
    let label = format!("{label} {}", words::signed(modifier.value));
    let flip = move || match on {
        true => _ = app::report(side::edit(id, who, &|approach| approach.remove(&modifier))),
        false => add(id, who, &modifier),
    };
    chip(&label, flip).on(on)
}

fn difficulties(play: Play, side: &Side) -> View {
    let mut presets = Vec::new();
    for (label, value) in DIFFICULTY_NAMES.into_iter().zip(DIFFICULTIES) {
        let modifier =
            Modifier { label: label.to_owned(), value, difficulty: true, chain: Vec::new() };
        presets.push(toggle(play, side, label, modifier).view());
    }
    group("chips", "Difficulty", presets)
}

fn standing(play: Play, side: &Side, result: &Standing) -> View {
    let name = format!("{} {}", result.name(), result.quality);
    let uses = views![
        toggle(play, side, "Build on", result.modifier(false)),
        toggle(play, side, "Against", result.modifier(true))
    ];
    group("row standing", &name, views![text("small grow", &name), uses])
}

fn open(id: Id, who: Id) {
    let (label, value) = (Form::new(String::new()), Form::new(1));
    dialog::open(move |game| {
        let play = Play::find(game, id)?;
        let side = play.contest.side(who)?;
        let labelled = |value| {
            let label = Some(label.get()).filter(|label| !label.trim().is_empty());
            Modifier { label: label.unwrap_or("Modifier".to_owned()), value, ..Modifier::default() }
        };
        let mut quick = Vec::new();
        for modifier in [-2, -1, 1, 2].map(labelled) {
            quick
                .push(chip(&words::signed(modifier.value), move || add(id, who, &modifier)).view());
        }
        let (form, typed) = (value.clone(), labelled(value.get()));
        let amount = field("modifier-value", "Amount", &words::signed(typed.value))
            .number(false)
            .typed(move |text| {
                form.set(
                    limits::modifier(typed::number(text)?).map_err(|range| range.to_string())?,
                );
                Ok(())
            });
        let body = views![
            (game.dice == Dice::Percentile)
                .then(|| views![text("label", "Difficulty"), difficulties(play, side)]),
            block(
                "row fields",
                views![
                    field("modifier-label", "Label", &label.get())
                        .hint("High ground")
                        .style("field grow")
                        .bind(&label),
                    amount.style("field short"),
                ]
            ),
            chips(quick),
            game.common
                .standing
                .iter()
                .rev()
                .map(|result| standing(play, side, result))
                .collect::<Vec<View>>(),
        ];
        let confirm = action("Add modifier", move || add(id, who, &typed))
            .style("action main")
            .enabled(!has_refused_text());
        dialog(&format!("Modifier for {}", game.name_of(who)), body, views![confirm])
    });
}

pub fn add_button(play: Play, side: &Side) -> Button {
    let (id, who) = (play.contest.id, side.who);
    chip("Modifier", move || open(id, who))
        .icon(Icon::Plus)
        .named(&format!("Modifier for {}", play.name(who)))
}

/// What is on the roll now, and what is one tap from it.
pub fn in_play(play: Play, side: &Side) -> Vec<View> {
    let results = &play.game.common.standing;
    let at_hand = &results[results.len().saturating_sub(AT_HAND)..];
    let presets = play.game.dice == Dice::Percentile && play.contest.kind() == Kind::Task;
    let mut applied = Vec::new();
    for modifier in &side.approach.modifiers {
        let offered = |result: &Standing| {
            [false, true].into_iter().any(|against| result.modifier(against) == *modifier)
        };
        if !(presets && modifier.difficulty || at_hand.iter().any(offered)) {
            applied.push(
                toggle(play, side, &modifier.label, modifier.clone()).then_icon(Icon::Close).view(),
            );
        }
    }
    views![
        presets.then(|| difficulties(play, side)),
        at_hand.iter().rev().map(|result| standing(play, side, result)).collect::<Vec<View>>(),
        chips(applied),
    ]
}
