//! The standing results of a percentile table.

use std::rc::Rc;

use crate::browser::chance;
use crate::formats::words;
use crate::rules::Quality;
use crate::table::{ChainLink, Command, Game, Id, Subject};
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;
use crate::ui::{app, share};

/// What led to a result, oldest first.
pub fn chain(links: &[ChainLink]) -> View {
    let step = |link: &ChainLink| {
        format!("{}{} {}", if link.against { "against " } else { "" }, link.name, link.quality)
    };
    let steps: Vec<String> = links.iter().map(step).collect();
    if steps.is_empty() { nothing() } else { small(&format!("Chain: {}", steps.join(" → "))) }
}

fn add() {
    let (name, quality, die) =
        (Form::new(String::new()), Form::new(Quality::Solid), Form::new(String::new()));
    dialog::open(move |_| {
        let (chosen, picked, rolled, shown) =
            (quality.get(), quality.clone(), quality.clone(), die.clone());
        let d10 = move || {
            app::report(chance::d10().map(|die| {
                rolled.set(Quality::from_d10(die));
                shown.set(format!("The d10 shows {}.", die.get()));
            }));
        };
        let at = Quality::ALL.iter().position(|it| *it == chosen);
        let body = views![
            field("standing-name", "Name", &name.get())
                .hint("The vault's lock")
                .style("field first")
                .bind(&name),
            choose(
                "Quality",
                &["QR1", "QR2", "QR3", "QR4", "QR7", "QR10"],
                at,
                Rc::new(move |at| picked.set(Quality::ALL[at]))
            ),
            row(views![chip("Roll a d10 for it", d10), status(views![small(&die.get())])]),
            small("On a real d10, 1 is QR1, 2 is QR2, 3–5 QR3 and 6–10 QR4."),
        ];
        let keep = Command::AddStanding(name.get(), chosen);
        dialog(
            "A standing result",
            body,
            views![action("Add", move || _ = dialog::submit(keep.clone())).style("action main")],
        )
    });
}

fn edit(id: Id) {
    dialog::open(move |game| {
        let result = game.common.standing.iter().find(|it| it.id == id)?;
        let name = field("standing-name", "Name", &result.name)
            .typed(move |name| app::attempt(Command::RenameStanding(id, name.to_owned())));
        let actions = views![
            action("Remove", move || _ = dialog::submit(Command::DiscardStanding(id)))
                .style("action danger"),
            action("Share", move || share::open(Subject::Standing(id))),
        ];
        dialog(
            &format!("Standing result, {}", result.quality),
            views![name, chain(&result.chain)],
            actions,
        )
    });
}

pub fn list(game: &Game) -> View {
    let mut lines = Vec::new();
    for result in &game.common.standing {
        let (id, quality) = (result.id, result.quality);
        let uses = format!(
            "{} to build on, {} to work against",
            words::signed(quality.building_on()),
            words::signed(quality.working_against())
        );
        let contents = views![
            text("strong", &format!("{}, {quality}", result.name())),
            small(&uses),
            chain(&result.chain)
        ];
        lines.push(tappable("slot win", contents, Box::new(move || edit(id))).view());
    }
    let tools =
        views![chip("Standing result", add).icon(Icon::Plus), term("About building", "building")];
    section("Standing results", views![lines, block("chips quiet", tools)])
}
