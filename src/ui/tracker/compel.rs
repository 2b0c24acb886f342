//! Offering a fate point for acting on an aspect.

use std::rc::Rc;

use crate::table::{AspectKey, Command, Game, Id, Usable};
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;

fn answer(who: Id, aspect: Usable) {
    // 0 is the GM; the rest are the holders of its free tags.
    let source = Form::new(0);
    dialog::open(move |game| {
        let (character, chosen, source) = (game.character(who)?, source.get(), source.clone());
        let tags = if let AspectKey::Borne(id) = aspect.key {
            game.aspect(aspect.bearer, id)?.tags.as_slice()
        } else {
            &[]
        };
        let holders: Vec<String> =
            tags.iter().map(|tag| format!("{}'s free tag", game.name_of(tag.holder))).collect();
        let labels: Vec<&str> =
            ["The GM"].into_iter().chain(holders.iter().map(String::as_str)).collect();
        let tag = usize::checked_sub(chosen, 1).and_then(|at| tags.get(at)).map(|tag| tag.holder);
        let reply = |label, accepted| {
            let compel = Command::Compel {
                who,
                bearer: aspect.bearer,
                key: aspect.key.clone(),
                tag,
                accepted,
            };
            action(label, move || _ = dialog::submit(compel.clone()))
        };
        let can_pay = game.fate_of(character).get() > 0;
        let body = views![
            quote(&aspect.text, "Not yet worded"),
            (!tags.is_empty()).then(|| setting(
                "Set off by",
                &labels,
                chosen,
                Rc::new(move |at| source.set(at))
            )),
            (!can_pay).then(|| small("With no fate point to pay, they must accept.")),
        ];
        let actions = views![
            reply("Refuse: pay 1", false).enabled(can_pay),
            reply("Accept: gain 1", true).style("action main")
        ];
        dialog(&format!("Does {} go along with it?", character.name()), body, actions)
    });
}

fn options(game: &Game, who: Id) -> Vec<View> {
    let mut tiles = Vec::new();
    for aspect in [Some(who), None].into_iter().flat_map(|bearer| game.aspects_on(bearer, who)) {
        let contents = views![
            quote(&aspect.text, "Not yet worded"),
            small(if aspect.bearer.is_none() { "on the scene" } else { "" })
        ];
        tiles.push(
            tappable("card tile", contents, Box::new(move || answer(who, aspect.clone()))).view(),
        );
    }
    if tiles.is_empty() {
        views![paragraph("There is no aspect to compel yet. Add one to the sheet or the scene.")]
    } else {
        tiles
    }
}

pub fn open(who: Id) {
    dialog::open(move |game| {
        dialog(&format!("Compel {}", game.character(who)?.name()), options(game, who), Vec::new())
    });
}
