//! The consequence tracker: how everyone is, what is on the scene, and the clock.

mod aspect;
mod compel;
mod condition;
mod review;
mod standing;

use std::rc::Rc;

use leptos::prelude::*;

pub use condition::{condition, summary};
pub use standing::chain;

use super::kit::{View, *};
use super::route::Route;
use super::shell::{screen, whereabouts};
use crate::rules::Dice;
use crate::table::{Character, Game};

thread_local! {
    static PAGER: Pager = Pager::default();
}

/// Those in a contest come first. `everyone` else follows, or only the first few.
fn people(game: &Game, everyone: bool) -> Vec<View> {
    let pager = PAGER.with(Clone::clone);
    let listed = game.cast.iter().filter(|it| !it.archived);
    let (mut shown, rest): (Vec<&Rc<Character>>, Vec<_>) =
        listed.partition(|it| game.in_contest(it.id));
    shown.extend(rest);
    let limit = if everyone { pager.shown() } else { 8 };
    let cards: Vec<View> = shown.iter().take(limit).map(|it| summary(game, it)).collect();
    let more = match everyone {
        true => pager.more(shown.len()).view(),
        false => {
            (shown.len() > limit).then(|| link("term", "The whole cast", Route::Tracker)).view()
        }
    };
    views![cards, more]
}

fn body(game: &Game, everyone: bool) -> Vec<View> {
    let lesson = "Consequences, planted aspects and fate points appear here, for the cast and for anyone in a contest.";
    views![
        game.cast.is_empty().then(|| empty_state(Icon::Tracker, "Nobody to track yet", lesson)),
        people(game, everyone),
        condition::scene(game),
        (game.dice == Dice::Percentile).then(|| standing::list(game)),
        card(views![row(views![
            h2("label grow", "The GM's pool"),
            condition::fate(None, "the GM's pool", game.common.pool)
        ])]),
    ]
}

#[component]
pub fn ConsequenceTracker(game: Rc<Game>) -> impl IntoView {
    screen("Tracker", &whereabouts(&game), body(&game, true), review::buttons())
}

/// The tracker as it sits beside the contest on a wide screen.
pub fn beside(game: &Game) -> View {
    let contents = views![
        h2("aside-title", "Tracker"),
        block("stack", body(game, false)),
        block("actions", review::buttons())
    ];
    view! { <aside aria-label="Tracker">{contents}</aside> }.into_any()
}
