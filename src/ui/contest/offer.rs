//! An offer to concede: its terms, and the winner's answer.

use std::rc::Rc;

use super::result::headline;
use super::{Drawn, Play, stakes};
use crate::table::{Command, Id, Offer, Step};
use crate::ui::app;
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;

fn open_decline(id: Id, [loser, winner]: [Id; 2], may_decline_fair: bool) {
    dialog::open(move |game| {
        let play = Play::find(game, id)?;
        let [loser, winner] = [loser, winner].map(|who| play.name(who));
        let price = match may_decline_fair {
            true => format!(
                "The GM decides. Declining a fair offer moves a fate point from {winner} to {loser}."
            ),
            false => format!("{winner} has no fate point, and so cannot decline a fair offer."),
        };
        let actions = views![
            play.action("It was fair", Step::Decline { fair: true }).enabled(may_decline_fair),
            play.action("It was not", Step::Decline { fair: false }),
        ];
        dialog("Was the offer fair?", views![paragraph(&price)], actions)
    });
}

pub fn draw(play: Play, offer: &Offer, may_decline_fair: bool) -> Drawn {
    let Some(pairing) = play.contest.conflict().and_then(|it| it.pairing(offer.opponent)) else {
        return Default::default();
    };
    let (id, parties) = (play.contest.id, play.contest.loser_and_winner(offer));
    let [loser, winner] = parties.map(|who| play.name(who));
    let [given_up, wanted] =
        [offer.loser, offer.loser.other()].map(|seat| &pairing.intents[seat.index()]);
    let set: stakes::SetTerms =
        Rc::new(move |terms| app::attempt(Command::Contest(id, Step::Reword(terms))));
    let body = views![
        headline(
            "headline win",
            "",
            &format!("{loser} offers to concede"),
            &format!("{winner} accepts or declines")
        ),
        card(views![
            stakes::terms_field(
                "terms",
                "Terms: how they lose",
                &offer.terms,
                |it| &mut it.words,
                &set
            )
            .hint("Can wait")
            .lines(),
            stakes::earlier(wanted, &offer.terms, &set),
            stakes::aspect_fields("terms", loser, &offer.terms, pairing.scope, &set),
            small(&format!(
                "If accepted, {loser} takes no consequence, and {winner} gets a free tag on the aspect."
            )),
        ]),
        card(views![slot(
            "slot tie",
            &format!("{loser} gives up"),
            views![quote(&given_up.terms.words, "What they came for")]
        )]),
    ];
    let decline = action("Decline", move || open_decline(id, parties, may_decline_fair));
    (body, views![decline, play.main("Accept", Step::Accept)])
}
