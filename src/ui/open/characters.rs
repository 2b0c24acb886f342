//! The preview of characters from a stat block or another app.

use std::rc::Rc;

use super::Preview;
use super::destination::{self, Destination};
use crate::formats::import::{Import, Imported};
use crate::formats::words;
use crate::rules::Dice;
use crate::table::{Character, Command, Game};
use crate::ui::kit::*;
use crate::ui::route::{self, Route};
use crate::ui::{app, cast, welcome};

/// What a sheet holds, in brief.
pub fn outline(character: &Character, dice: Dice) -> Vec<View> {
    let sheet = &character.sheet;
    let list = |one, many, items: Vec<String>| {
        (!items.is_empty()).then(|| {
            block(
                "",
                views![
                    text("label", &words::count(items.len(), one, many)),
                    paragraph(&items.join(" · "))
                ],
            )
        })
    };
    let rated = |attributes: bool| {
        let abilities = sheet.abilities.iter().filter(|it| it.attribute == attributes);
        abilities
            .map(|it| format!("{} {}", it.name, words::rating(dice, sheet.rating(it))))
            .collect()
    };
    let borne = character.condition.borne.iter().map(words::borne);
    views![
        heading(character.name()),
        quote(&sheet.concept, ""),
        list("aspect", "aspects", sheet.aspects.clone()),
        list("attribute", "attributes", rated(true)),
        list("skill", "skills", rated(false)),
        list("stunt", "stunts", sheet.stunts.iter().map(|it| it.name.clone()).collect()),
        list("piece of gear", "pieces of gear", sheet.gear.clone()),
        list("consequence or planted aspect", "consequences and planted aspects", borne.collect()),
        small(&format!(
            "{} fate · refresh {}",
            character.condition.fate.get(),
            sheet.refresh.get()
        )),
    ]
}

fn understood(imported: &Imported, game: &Game) -> View {
    let fits = imported.dice.is_none_or(|dice| dice == game.dice);
    let unread: Vec<View> =
        imported.unread.iter().take(30).map(|line| text("small prose", line)).collect();
    let label = format!(
        "Not understood, and kept in the notes: {}",
        words::count(imported.unread.len(), "line", "lines")
    );
    card(views![
        outline(&imported.for_table(&game.common.settings), imported.dice.unwrap_or(game.dice)),
        (!fits).then(|| text(
            "warning",
            "Uses the other dice, so will be left out. Open this again for the other table."
        )),
        imported.warnings.iter().map(|it| text("warning", it)).collect::<Vec<View>>(),
        (!unread.is_empty()).then(|| slot("slot mild", &label, unread)),
    ])
}

fn accept(import: &Import, destination: &Destination) {
    let game = destination.game();
    let fitting =
        import.characters.iter().filter(|it| it.dice.is_none_or(|dice| dice == game.dice));
    let characters: Vec<Character> =
        fitting.map(|it| it.for_table(&game.common.settings)).collect();
    let alone = characters.len() == 1;
    if app::report(destination.enter()) && app::act(Command::Enlist(characters)) {
        route::go(cast::newest().filter(|_| alone).map_or(Route::Cast, Route::Sheet));
    }
}

pub fn preview(import: Import) -> Preview {
    let first = import.characters.iter().find_map(|it| it.dice);
    let dice = first.filter(|&first| {
        import.characters.iter().all(|it| it.dice.is_none_or(|dice| dice == first))
    });
    let mut options = destination::existing(dice);
    for new in
        [Dice::Fudge, Dice::Percentile].into_iter().filter(|&it| dice.is_none_or(|dice| dice == it))
    {
        options.push(Destination::New(Game::new(welcome::fresh_id(), "My table", new)));
    }
    let (import, chosen, pager) = (Rc::new(import), Form::new(0), Pager::default());
    Rc::new(move || {
        let (at, chosen, all) = (chosen.get(), chosen.clone(), &import.characters);
        let (import, destination) = (import.clone(), options[at].clone());
        let body = views![
            small(&format!(
                "{} from {}",
                words::count(all.len(), "character", "characters"),
                import.source
            )),
            destination::picker(&options, at, Rc::new(move |at| chosen.set(at))),
            all.iter()
                .take(pager.shown())
                .map(|it| understood(it, destination.game()))
                .collect::<Vec<View>>(),
            pager.more(all.len()),
        ];
        (
            body,
            views![
                action("Add to table", move || accept(&import, &destination)).style("action main")
            ],
        )
    })
}
