//! Adding a consequence or aspect by hand, and changing one.

use std::rc::Rc;

use crate::formats::words;
use crate::table::{Aspect, Bearer, Command, Game, Id, Nature, Tag};
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;
use crate::ui::{app, widgets};

type Change = Rc<dyn Fn(&dyn Fn(&mut Aspect)) -> Result<(), String>>;

fn tag_of(who: Option<Id>) -> Option<Tag> {
    Some(app::game()?.character(who?)?.tag())
}

fn fields(aspect: &Aspect, bearer: Bearer, change: &Change) -> Vec<View> {
    let natures: Vec<Nature> =
        Nature::ALL.into_iter().filter(|it| bearer.is_some() || !it.is_consequence()).collect();
    let labels: Vec<&str> = natures.iter().map(|&it| words::nature(it)).collect();
    let chosen = natures.iter().position(|&it| it == aspect.nature);
    let [reword, note, retype, fix] = [(); 4].map(|()| change.clone());
    let permanent = aspect.permanent;
    views![
        field("aspect-words", "Words", &aspect.text)
            .style(if aspect.text.is_empty() { "field words first" } else { "field words" })
            .typed(move |text| reword(&|it| text.clone_into(&mut it.text))),
        choose(
            "Kind",
            &labels,
            chosen,
            Rc::new(move |at| _ = app::report(retype(&|it| it.nature = natures[at])))
        ),
        field("aspect-ends", "What ends it", &aspect.ends)
            .typed(move |text| note(&|it| text.clone_into(&mut it.ends))),
        (aspect.nature == Nature::Lasting).then(|| {
            chips(views![
                chip("Permanent", move || _ = app::report(fix(&|it| it.permanent = !permanent)))
                    .on(permanent)
            ])
        }),
    ]
}

pub fn add(bearer: Bearer, nature: Nature) {
    let form = Form::new(Aspect::new(nature, ""));
    dialog::open(move |game| {
        let (aspect, form) = (form.get(), form.clone());
        let change: Change = Rc::new(move |change| {
            form.update(change);
            Ok(())
        });
        let (holder, give) = (aspect.tags.first().map(|tag| tag.holder), change.clone());
        let give = Rc::new(move |who| _ = give(&|it| it.tags = tag_of(who).into_iter().collect()));
        let body = views![
            fields(&aspect, bearer, &change),
            widgets::pick_person(game, "tag-holder", "Free tag for", "Nobody", holder, give)
        ];
        let confirm =
            action("Add", move || _ = dialog::submit(Command::AddAspect(bearer, aspect.clone())));
        dialog(
            &format!("Add to {}", bearer.map_or("the scene", |who| game.name_of(who))),
            body,
            views![confirm.style("action main")],
        )
    });
}

fn tags(game: &Game, bearer: Bearer, aspect: &Aspect, change: &Change) -> Vec<View> {
    let (id, mut rows) = (aspect.id, Vec::new());
    for (index, tag) in aspect.tags.iter().enumerate() {
        let (from, change) = (tag.holder, change.clone());
        let hand = move |to: Option<Id>| match to {
            Some(to) => _ = app::act(Command::HandTag { bearer, aspect: id, from, to }),
            None => {
                _ = app::report(change(&|it| {
                    _ = (index < it.tags.len()).then(|| it.tags.remove(index))
                }))
            }
        };
        let (label, name) = ("Free tag held by", format!("tag-{index}"));
        rows.push(widgets::pick_person(
            game,
            &name,
            label,
            "Nobody: remove it",
            Some(from),
            Rc::new(hand),
        ));
    }
    let change = change.clone();
    let give = Rc::new(move |who| _ = app::report(change(&|it| it.tags.extend(tag_of(who)))));
    rows.push(widgets::pick_person(game, "tag-new", "Give a free tag to", "Choose…", None, give));
    rows
}

pub fn edit(bearer: Bearer, id: Id) {
    dialog::open(move |game| {
        let aspect = game.aspect(bearer, id)?;
        let held = aspect.clone();
        let change: Change = Rc::new(move |change| {
            let mut aspect = held.clone();
            change(&mut aspect);
            app::attempt(Command::EditAspect(bearer, aspect))
        });
        let relocate = Rc::new(move |to| {
            _ = dialog::submit(Command::MoveAspect { from: bearer, aspect: id, to })
        });
        let body = views![
            fields(aspect, bearer, &change),
            tags(game, bearer, aspect, &change),
            widgets::pick_person(game, "aspect-bearer", "It is on", "The scene", bearer, relocate),
        ];
        let clear =
            action("Clear it", move || _ = dialog::submit(Command::ClearAspect(bearer, id)))
                .style("action danger");
        let title = if aspect.nature.is_consequence() { "Consequence" } else { "Aspect" };
        dialog(title, body, views![clear, action("Done", dialog::close).style("action main")])
    });
}
