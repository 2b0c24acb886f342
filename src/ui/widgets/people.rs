//! Showing characters in brief, and choosing among them.

use std::rc::Rc;

use crate::formats::words;
use crate::rules::Severity;
use crate::table::{Character, Game, Id, Nature};
use crate::ui::kit::*;

pub fn slot_class(nature: Nature) -> &'static str {
    ["slot mild", "slot moderate", "slot severe", "slot lasting", "slot win", "slot win"]
        [nature as usize]
}

/// The consequence slots, filled or hollow.
pub fn pips(character: &Character) -> View {
    const HOLLOW: [&str; 3] = ["pip mild", "pip moderate", "pip severe"];
    const FILLED: [&str; 3] = ["pip mild filled", "pip moderate filled", "pip severe filled"];
    let (mut shown, mut spoken) = (Vec::new(), Vec::new());
    for (index, severity) in Severity::ALL.into_iter().enumerate() {
        let (all, free) =
            (character.sheet.slots.count(severity), character.free_slots().count(severity));
        let word = words::nature(severity.into());
        if all > 0 {
            let label = if all > 1 {
                format!("{} {}/{all}", &word[..2], all - free)
            } else {
                word[..2].to_owned()
            };
            shown.push(text(if free == 0 { FILLED[index] } else { HOLLOW[index] }, &label));
            spoken.push(format!("{word} {free} of {all} free"));
        }
    }
    if shown.is_empty() { small("no slots") } else { picture("pips", &spoken.join(", "), shown) }
}

/// A drop-down of the living cast, after a first line that stands for nobody.
pub fn pick_person(
    game: &Game,
    id: &str,
    name: &str,
    nobody: &str,
    chosen: Option<Id>,
    on_pick: Rc<dyn Fn(Option<Id>)>,
) -> View {
    let (mut ids, mut labels) = (vec![None], vec![nobody]);
    for character in game.cast.iter().filter(|it| it.is_available() || Some(it.id) == chosen) {
        ids.push(Some(character.id));
        labels.push(character.name());
    }
    if !ids.contains(&chosen) {
        ids.push(chosen);
        labels.push("Someone on another device");
    }
    let at = ids.iter().position(|id| *id == chosen).unwrap_or(0);
    select(id, name, &labels, at, Box::new(move |index| on_pick(ids.get(index).copied().flatten())))
}
