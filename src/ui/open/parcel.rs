//! The preview of a link: what is new, what is older, and what both copies changed.

use std::rc::Rc;

use super::destination::{self, Destination};
use super::{Preview, characters};
use crate::table::{Arrival, Command, Delivery, Difference, Parcel, Pick, Subject, Topic};
use crate::ui::kit::*;
use crate::ui::route::{self, Route};
use crate::ui::{app, cast, contest, welcome};

type Picks = Form<Vec<(Topic, Pick)>>;

const PICKS: [Pick; 3] = [Pick::Mine, Pick::Theirs, Pick::Both];

fn accept(parcel: &Parcel, destination: &Destination, picks: Vec<(Topic, Pick)>) {
    if !app::report(destination.enter()) {
        return;
    }
    let known = if parcel.entries().is_empty() {
        Vec::new()
    } else {
        app::whole_chronicle().iter().map(|entry| entry.stamp).collect()
    };
    if app::act(Command::Receive(Box::new(Delivery { parcel: parcel.clone(), picks, known }))) {
        match parcel.subject() {
            Subject::Character(who) | Subject::Changes(who) => route::go(Route::Sheet(who)),
            Subject::Contest(id) => contest::show(id),
            Subject::Standing(_) => route::go(Route::Tracker),
            Subject::Table => route::go(Route::Cast),
        }
    }
}

fn add_as_stranger(parcel: &Parcel, destination: &Destination) {
    if app::report(destination.enter())
        && app::act(Command::Enlist(parcel.clone().into_strangers()))
    {
        route::go(cast::newest().map_or(Route::Cast, Route::Sheet));
    }
}

fn difference(difference: &Difference, picks: &Picks) -> View {
    let (topic, picks) = (difference.topic, picks.clone());
    let chosen = picks
        .get()
        .iter()
        .rev()
        .find(|(it, _)| *it == topic)
        .map_or(difference.suggested, |(_, pick)| *pick);
    let copy = |class, label, lines: &[String]| {
        slot(
            class,
            label,
            if lines.is_empty() {
                views![small("Nothing")]
            } else {
                lines.iter().map(|it| text("paragraph prose", it)).collect()
            },
        )
    };
    let labels =
        &["Keep mine", "Take the link's", "Keep both"][..2 + usize::from(difference.can_combine)];
    let pick = Rc::new(move |at: usize| {
        picks.update(|all| {
            all.retain(|(it, _)| *it != topic);
            all.push((topic, PICKS[at]));
        });
    });
    section(
        &difference.label,
        views![
            copy("slot win", "On this device", &difference.mine),
            copy(
                "slot moderate",
                if difference.older { "In the link (older)" } else { "In the link" },
                &difference.theirs
            ),
            choose(&difference.label, labels, PICKS.iter().position(|it| *it == chosen), pick),
        ],
    )
}

/// The best-fitting table first. A whole table that is not here yet becomes one of its own.
fn destinations(parcel: &Parcel, elsewhere: bool) -> Vec<Destination> {
    let (here, new) =
        (app::library(|library| library.current()), parcel.new_game(welcome::fresh_id()));
    let mut options = destination::existing(Some(parcel.dice()));
    options.retain(|it| {
        !(elsewhere && matches!(it, Destination::Existing(slot, _) if Some(*slot) == here))
    });
    if parcel.subject() == Subject::Table {
        options.retain(|it| it.game().id == new.id);
    }
    if let Some(best) =
        (0..options.len()).rev().max_by_key(|&at| parcel.affinity(options[at].game()))
    {
        options[..=best].rotate_right(1);
    }
    options.push(Destination::New(new));
    options
}

pub fn preview(parcel: Parcel, elsewhere: bool) -> Preview {
    let (options, parcel) = (destinations(&parcel, elsewhere), Rc::new(parcel));
    let (chosen, picks) = (Form::new(0), Picks::default());
    Rc::new(move || {
        let (at, chosen) = (chosen.get(), chosen.clone());
        let comparison = parcel.compare(options[at].game());
        let verdict = match comparison.arrival {
            Arrival::New => "",
            Arrival::Newer if comparison.differences.is_empty() => {
                "This is newer than your copy, and brings it up to date."
            }
            Arrival::Newer => "Each copy has changes of its own. You will get both.",
            Arrival::Same => "You have this already. Adding it again changes nothing.",
            Arrival::Older => {
                "This link is older than your copy. Nothing is rolled back unless you choose it below."
            }

            Arrival::Diverged => "Both copies changed the same thing. Choose what to keep.",
        };
        let sheet =
            parcel.cast().first().filter(|_| matches!(parcel.subject(), Subject::Character(_)));
        let contents = match sheet {
            Some(character) => characters::outline(character, parcel.dice()),
            None => views![
                heading(&parcel.title()),
                parcel.contents().iter().map(|it| paragraph(it)).collect::<Vec<View>>()
            ],
        };
        let news: Vec<View> = comparison
            .news
            .iter()
            .filter(|_| comparison.arrival != Arrival::New)
            .map(|it| paragraph(it))
            .collect();
        // A link that brings news is expected to be behind on the rest, which needs no question.
        let stale = comparison.arrival == Arrival::Older;
        let asked: Vec<&Difference> =
            comparison.differences.iter().filter(|it| stale || !it.older).collect();
        let target = Rc::new((parcel.clone(), options[at].clone()));
        let (apart, picked) = (target.clone(), picks.get());
        let body = views![
            (!verdict.is_empty()).then(|| text("banner", verdict)),
            (!news.is_empty()).then(|| section("What it brings", news)),
            asked.iter().map(|it| difference(it, &picks)).collect::<Vec<View>>(),
            (sheet.is_some() && !asked.is_empty())
                .then(|| chips(views![chip("Add as a separate character", move || {
                    add_as_stranger(&apart.0, &apart.1)
                })])),
            card(contents),
            destination::picker(&options, at, Rc::new(move |at| chosen.set(at))),
        ];
        (
            body,
            views![
                action("Add to table", move || accept(&target.0, &target.1, picked.clone()))
                    .style("action main")
            ],
        )
    })
}
