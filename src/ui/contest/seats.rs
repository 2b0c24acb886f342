//! Choosing who takes a side, or joins as another opponent.

use std::rc::Rc;

use super::Play;
use crate::rules::Slots;
use crate::table::{Character, Command, Id, Step};
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;
use crate::ui::{app, cast, widgets};

/// The named, living cast who are in this contest already, or those who are not.
pub fn candidates<'a>(play: Play<'a>, seated: bool) -> impl Iterator<Item = &'a Rc<Character>> {
    play.game.cast.iter().filter(move |it| {
        it.is_available() && !it.is_stand_in() && play.contest.side(it.id).is_some() == seated
    })
}

pub fn join_button(play: Play) -> Option<Button> {
    let id = play.contest.id;
    let join = chip("Opponent", move || open(id, None)).icon(Icon::Plus).named("Add an opponent");
    play.contest.may_join().then_some(join)
}

pub fn keep_button(character: &Character) -> Option<Button> {
    let who = character.id;
    let keep = move || _ = app::act(Command::KeepExtra(who));
    character.is_extra().then(|| chip(&format!("Keep {} in the cast", character.name()), keep))
}

fn on_the_spot(character: &Character) -> View {
    let (who, minion) = (character.id, character.sheet.slots == Slots::NONE);
    let toggle = move || {
        _ = app::report(cast::edit(who, &|sheet| {
            sheet.slots = if minion { Slots::USUAL } else { Slots::NONE }
        }))
    };
    let note = small(
        "Typed in on the spot: draws on the GM's pool, and leaves with the contest unless kept.",
    );
    views![
        note,
        chips(views![chip("Minion, with no slots", toggle).on(minion), keep_button(character)])
    ]
    .view()
}

/// `side` is the one being given to someone else, or `None` to add an opponent.
pub fn open(contest: Id, side: Option<Id>) {
    let (search, pager) = (Form::new(String::new()), Pager::default());
    dialog::open(move |game| {
        let play = Play::find(game, contest)?;
        let step = move |to| side.map_or(Step::Join(to), |side| Step::Reseat { side, to });
        let seated = side.and_then(|who| game.character(who));
        let may_change = side
            .is_none_or(|who| play.contest.side(who).is_some_and(|it| play.contest.may_reseat(it)));
        let wanted = search.get();
        // Those on another side come last. Choosing one brings the table's reason why not.
        let found: Vec<_> = (candidates(play, false).chain(candidates(play, true)))
            .filter(|it| may_change && Some(it.id) != side && matches_search(it.name(), &wanted))
            .collect();
        let mut people = Vec::new();
        for character in found.iter().take(pager.shown()) {
            let who = character.id;
            let state = match play.contest.side(who) {
                Some(_) => small("in this contest"),
                None => widgets::pips(character),
            };
            let contents = views![text("name grow", character.name()), state];
            let pick = move || _ = dialog::submit(Command::Contest(contest, step(Some(who))));
            people.push(tappable("card tile row", contents, Box::new(pick)).view());
        }
        let body = views![
            seated.filter(|it| it.is_extra()).map(|it| on_the_spot(it)),
            (may_change && game.cast.len() > 8).then(|| field(
                "seat-search",
                "Search the cast",
                &wanted
            )
            .bind(&search)),
            people,
            pager.more(found.len()),
        ];
        let actions = views![
            side.filter(|&who| play.contest.may_dismiss(who))
                .map(|who| play.action("Remove", Step::Dismiss(who))),
            may_change.then(|| play.action("Someone new", step(None))),
        ];
        dialog(if side.is_some() { "Who takes this side?" } else { "Who joins in?" }, body, actions)
    });
}
