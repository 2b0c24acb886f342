//! How one character is, or the scene: what they bear, and when it can clear.

use std::rc::Rc;

use super::{aspect, compel};
use crate::browser;
use crate::formats::words;
use crate::rules::{Dice, Exhaustion, Healing, Passage, Readiness, Severity, Wounds};
use crate::table::{Aspect, Bearer, Character, Command, Fate, Game, Id, Nature};
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;
use crate::ui::route::Route;
use crate::ui::{app, widgets};

pub fn fate(who: Option<Id>, owner: &str, fate: Fate) -> View {
    let set = Rc::new(move |to| _ = app::act(Command::SetFate(who, Fate::clamped(to))));
    stepper(
        &format!("fate points of {owner}"),
        &format!("{} fate", fate.get()),
        fate.get(),
        [0, Fate::MAX.get()],
        set,
    )
}

fn when_it_clears(aspect: &Aspect, bearer: Bearer) -> String {
    let Some(healing) = aspect.healing(bearer) else {
        return if aspect.permanent { "Permanent" } else { "Stays until removed" }.to_owned();
    };
    let (span, days) = (healing.span(), browser::now().days_since(aspect.since));
    let verb = if healing == Healing::Consequence(Severity::Severe) { "ease" } else { "clear" };
    let when = ["when this scene ends", "tomorrow", "when this session ends"][span.unit as usize];
    match healing.readiness(aspect.age.after(span.unit), days) {
        _ if healing == Healing::Lasting => {
            let sessions = aspect.age.count(Passage::Session).min(span.offered);
            format!(
                "To clear: {sessions} of {} sessions and {} of {} real days",
                span.offered,
                days.min(span.real_days),
                span.real_days
            )
        }
        Readiness::Due => format!("Due to {verb} {when}"),
        Readiness::Offered | Readiness::NotYet => format!("May {verb} {when}"),
    }
}

fn borne(game: &Game, bearer: Bearer, aspects: &[Aspect]) -> Vec<View> {
    let mut lines = Vec::new();
    for it in aspects {
        let mut notes = when_it_clears(it, bearer);
        if !it.ends.trim().is_empty() {
            notes += &format!(" · ends: {}", it.ends);
        }
        for tag in &it.tags {
            notes += &format!(
                " · {} has a free tag",
                game.character(tag.holder).map_or(tag.name.as_str(), |holder| holder.name())
            );
        }
        let planted =
            if it.nature.is_consequence() || bearer.is_none() { "" } else { "Planted · " };
        let label = text("slot-label", &format!("{planted}{}", words::nature(it.nature)));
        let (id, contents) =
            (it.id, views![label, quote(&it.text, "Not yet worded"), small(&notes)]);
        lines.push(
            tappable(
                widgets::slot_class(it.nature),
                contents,
                Box::new(move || aspect::edit(bearer, id)),
            )
            .view(),
        );
    }
    lines
}

fn open_tracks(who: Id) {
    dialog::open(move |game| {
        let character = game.character(who)?;
        let (wounds, exhaustion) = (character.condition.wounds, character.condition.exhaustion);
        let set =
            move |wounds, exhaustion| _ = app::act(Command::SetTracks(who, wounds, exhaustion));
        let body = views![
            counter(
                "Wounds",
                wounds.get(),
                [0, Wounds::MAX.get()],
                Rc::new(move |to| set(Wounds::clamped(to), exhaustion))
            ),
            counter(
                "Exhaustion",
                exhaustion.get(),
                [0, Exhaustion::MAX.get()],
                Rc::new(move |to| set(wounds, Exhaustion::clamped(to)))
            ),
            small("Each level of either is −1 on every task."),
        ];
        dialog(character.name(), body, Vec::new())
    });
}

pub fn condition(game: &Game, character: &Character, title: View) -> View {
    let (who, name, state) = (character.id, character.name(), &character.condition);
    let tracks = format!("Wounds {} · Exhaustion {}", state.wounds.get(), state.exhaustion.get());
    let tools = views![
        widgets::pips(character),
        chip("Add", move || aspect::add(Some(who), Nature::Mild))
            .icon(Icon::Plus)
            .named(&format!("Add to {name}")),
        chip("Compel", move || compel::open(who)).named(&format!("Compel {name}")),
        (game.dice == Dice::Percentile)
            .then(|| chip(&tracks, move || open_tracks(who)).style("chip printed")),
    ];
    let note = if state.dead {
        "Dead"
    } else if character.sheet.pooled {
        "Draws on the GM's pool"
    } else {
        ""
    };
    group(
        "card",
        name,
        views![
            row(views![title, fate(Some(who), name, game.fate_of(character))]),
            text(if state.dead { "warning" } else { "small" }, note),
            borne(game, Some(who), &state.borne),
            block("chips quiet", tools),
        ],
    )
}

/// `condition`, under a name that leads to the sheet.
pub fn summary(game: &Game, character: &Character) -> View {
    condition(game, character, link("name grow", character.name(), Route::Sheet(character.id)))
}

pub fn scene(game: &Game) -> View {
    let add = chip("Scene aspect", || aspect::add(None, Nature::Sticky)).icon(Icon::Plus);
    section(
        "The scene",
        views![
            borne(game, None, &game.common.scene),
            block("chips quiet", views![add, term("About recovery", "recovery")])
        ],
    )
}
