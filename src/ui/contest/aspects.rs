//! Using aspects on a roll.

use std::rc::Rc;

use super::{Play, result, rolling};
use crate::formats::words;
use crate::rules::{Dice, Roll};
use crate::table::{Id, Stage, Step, Usable};
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;

const EFFECTS: [&str; 3] = ["+2", "Reroll", "Reroll real dice"];

/// What +2 would make of the roll, in a sentence.
fn what_if(play: Play, who: Id) -> String {
    let changes: Vec<String> = (play.contest.with_bonus(who).into_iter())
        .map(|verdict| result::describe(play, verdict))
        .map(|(title, detail)| format!("{title} ({detail})"))
        .collect();
    if changes.is_empty() {
        "+2 would not change the outcome.".to_owned()
    } else {
        format!("With +2: {}.", changes.join("; "))
    }
}

fn spend(contest: Id, dice: Dice, who: Id, name: &str, aspect: &Usable, effect: usize) {
    let (bearer, key, free) = (aspect.bearer, aspect.key.clone(), aspect.free);
    let step = move |rolls: Vec<Roll>| Step::Invoke {
        who,
        bearer,
        key: key.clone(),
        free,
        reroll: rolls.first().copied(),
    };
    match effect {
        0 | 1 => rolling::throw(contest, dice, effect, &step),
        _ => rolling::enter(contest, vec![name.to_owned()], Rc::new(step)),
    }
}

fn open(id: Id, who: Id) {
    let effect = Form::new(0);
    dialog::open(move |game| {
        let play = Play::find(game, id)?;
        let (character, dice, chosen) = (game.character(who)?, game.dice, effect.get());
        let (fate, effect) = (game.fate_of(character).get(), effect.clone());
        let purse = format!(
            "{} to spend{}.",
            words::count(fate as usize, "fate point", "fate points"),
            if character.sheet.pooled { " from the GM's pool" } else { "" }
        );
        let mut body = views![
            text("strong", &what_if(play, who)),
            block(
                "segments",
                views![choose("Effect", &EFFECTS, Some(chosen), Rc::new(move |at| effect.set(at)))]
            ),
            small(&purse),
        ];
        let usable = game.usable(play.contest, who);
        if usable.is_empty() {
            body.push(paragraph(
                "No aspect is left to use. Add them on a sheet, or to the scene in the tracker.",
            ));
        }
        for aspect in usable {
            let place = aspect.bearer.map_or("the scene", |bearer| game.name_of(bearer));
            let nature = aspect
                .nature
                .map_or(String::new(), |nature| format!("{}, ", words::nature(nature)));
            let price =
                if aspect.free { text("badge free", "Free tag") } else { text("badge", "1 fate") };
            let about = views![
                quote(&aspect.text, "Not yet worded"),
                small(&format!("{nature}on {place}"))
            ];
            let (name, affordable) = (character.name().to_owned(), aspect.free || fate > 0);
            let use_it = Box::new(move || spend(id, dice, who, &name, &aspect, chosen));
            body.push(
                tappable("card tile row", views![block("grow", about), price], use_it)
                    .enabled(affordable)
                    .view(),
            );
        }
        body.push(term("About aspects", "aspects"));
        dialog(&format!("Aspects for {}", character.name()), body, Vec::new())
    });
}

/// Shows a free tag before anyone has to remember it.
pub fn button(play: Play, who: Id) -> Option<Button> {
    let (id, character) = (play.contest.id, play.game.character(who)?);
    let Stage::Rolled(_) = play.contest.stage else { return None };
    let at_hand = |it: &Usable| it.bearer.is_none_or(|bearer| play.contest.side(bearer).is_some());
    let (label, class) = match play
        .game
        .usable(play.contest, who)
        .iter()
        .filter(|it| it.free && at_hand(it))
        .count()
    {
        0 => (format!("Aspects · {} fate", play.game.fate_of(character).get()), "chip"),
        free => (format!("Aspects · {free} free"), "chip free"),
    };
    Some(chip(&label, move || open(id, who)).style(class))
}
