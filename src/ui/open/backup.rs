//! The preview of a backup. A table that is already here is only replaced on request.

use std::rc::Rc;

use super::Preview;
use crate::browser;
use crate::formats::backup::Record;
use crate::formats::words;
use crate::table::Id;
use crate::ui::app;
use crate::ui::kit::*;
use crate::ui::route::{self, Route};

#[derive(Clone, Copy, PartialEq)]
enum Plan {
    Add,
    Replace,
    Skip,
}

const PLANS: [Plan; 3] = [Plan::Add, Plan::Replace, Plan::Skip];

/// The slot of this device's own copy of a table.
fn twin(record: &Record) -> Option<Id> {
    let listings = app::library(|library| library.listings());
    listings
        .iter()
        .find(|it| it.deleted.is_none() && it.game == Some(record.game.id))
        .map(|it| it.slot)
}

fn restore(record: &Record, twin: Option<Id>, plan: Plan) -> Result<(), String> {
    let mut game = record.game.clone();
    if plan == Plan::Add && twin.is_some() {
        game.mark_as_copy();
    }
    if plan != Plan::Skip {
        app::add_table(game, record.entries.clone())?;
    }
    // The old copy only goes once the new one is safely stored.
    if let Some(slot) = twin
        .filter(|_| plan == Plan::Replace && app::library(|library| library.trouble().is_none()))
    {
        let _ = app::change_library(|library| library.delete(slot, browser::now()));
    }
    Ok(())
}

pub fn preview(records: Vec<Record>) -> Preview {
    let plans = Form::new(vec![Plan::Add; records.len()]);
    let tables: Rc<Vec<(Option<Id>, Record)>> =
        Rc::new(records.into_iter().map(|record| (twin(&record), record)).collect());
    Rc::new(move || {
        let (mut cards, chosen) = (Vec::new(), plans.get());
        for (index, (twin, Record { game, entries })) in tables.iter().enumerate() {
            let cast = words::count(
                game.cast.iter().filter(|it| !it.is_extra()).count(),
                "character",
                "characters",
            );
            let story = words::count(entries.len(), "chronicle entry", "chronicle entries");
            let about = format!(
                "{} · session {} · {cast} · {story}",
                words::dice(game.dice),
                game.common.clock.session
            );
            let plans = plans.clone();
            let plan = Rc::new(move |at: usize| plans.update(|all| all[index] = PLANS[at]));
            let choice = twin.map(|_| {
                views![
                    setting(
                        "You have this table already",
                        &["Add as a copy", "Replace mine", "Skip"],
                        chosen[index] as usize,
                        plan
                    ),
                    small("A replaced table can be recovered for 30 days."),
                ]
            });
            cards.push(card(views![heading(game.name()), small(&about), choice]));
        }
        let tables = tables.clone();
        let accept = move || {
            let restored = tables
                .iter()
                .zip(&chosen)
                .try_for_each(|((twin, record), &plan)| restore(record, *twin, plan));
            if app::report(restored) {
                route::go(if tables.len() == 1 { Route::Cast } else { Route::Tables });
            }
        };
        (
            views![small("A backup"), cards],
            views![action("Add to table", accept).style("action main")],
        )
    })
}
