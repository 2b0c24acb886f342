//! What an exchange leaves behind: aspects to word, pairings that ended, and the conflict's close.

use super::result::{self, headline};
use super::{Drawn, Play, seats};
use crate::formats::words;
use crate::table::{Command, How, Pairing, Role, Step};
use crate::ui::kit::*;
use crate::ui::{app, chronicle, share, tracker, widgets};

fn outcome(play: Play, pairing: &Pairing) -> Option<(String, String)> {
    let (ending, names) =
        (pairing.ending.as_ref()?, play.contest.pair(pairing.opponent).map(|who| play.name(who)));
    let Some(seat) = ending.winner else {
        return Some(("No winner".to_owned(), format!("between {} and {}", names[0], names[1])));
    };
    let scope = if play.contest.may_carry_on(pairing) { " this action" } else { "" };
    let how = match ending.how {
        How::Conceded => "concedes",
        How::Died => "is dead",
        How::TakenOut | How::CalledOff => "is Taken Out",
    };
    Some((
        format!("{} wins{scope}", names[seat.index()]),
        format!("{} {how}", names[seat.other().index()]),
    ))
}

fn ended(play: Play, large: bool) -> Vec<View> {
    let mut cards = Vec::new();
    for pairing in play.contest.conflict().iter().flat_map(|conflict| &conflict.pairings) {
        let (Some((title, detail)), Some(ending)) = (outcome(play, pairing), &pairing.ending)
        else {
            continue;
        };
        let head = if large {
            headline("headline win", &detail, &title, "")
        } else {
            text("strong", &format!("{detail} · {title}"))
        };
        let carry_on = play
            .contest
            .may_carry_on(pairing)
            .then(|| play.action("Carry on with new intents", Step::CarryOn(pairing.opponent)));
        cards.push(block(
            if large { "card centre" } else { "card" },
            views![head, quote(&ending.words, ""), chips(views![carry_on])],
        ));
    }
    cards
}

/// A field for each consequence or aspect just taken. Wording never holds up the next roll.
fn to_word(play: Play) -> Vec<View> {
    let id = play.contest.id;
    let mut cards = Vec::new();
    for &[who, aspect] in play.contest.conflict().iter().flat_map(|conflict| &conflict.fresh) {
        let Some(taken) = play.game.aspect(Some(who), aspect) else { continue };
        let what = if taken.nature.is_consequence() { "consequence" } else { "aspect" };
        let label = format!("{}'s {} {what}", play.name(who), words::nature(taken.nature));
        let word = move |words: &str| {
            app::attempt(Command::Contest(id, Step::Word { who, aspect, words: words.to_owned() }))
        };
        let wording = field(&format!("word-{}", aspect.0), &label, &taken.text)
            .hint("Put it into words, now or later");
        cards.push(card(views![block(
            widgets::slot_class(taken.nature),
            views![wording.style("field words").typed(word)]
        )]));
    }
    cards
}

pub fn aftermath(play: Play) -> Vec<View> {
    let declined = play
        .contest
        .conflict()
        .is_some_and(|it| it.open().any(|open| open.offered.contains(&true)));
    let note = declined.then(|| text("banner", "The offer was declined, so the roll goes ahead."));
    views![note, to_word(play), ended(play, false)]
}

pub fn draw(play: Play) -> Drawn {
    let (id, contest) = (play.contest.id, play.contest);
    let characters = || contest.sides.iter().filter_map(|side| play.game.character(side.who));
    let players: Vec<_> =
        characters().filter(|it| it.sheet.role == Role::Player).map(|it| it.id).collect();
    let title = play.label();
    let more = views![
        chip("Copy the story", move || chronicle::export_contest(id, &title)),
        seats::join_button(play),
    ];
    let marked = characters().any(|it| it.is_extra() && !it.condition.borne.is_empty());
    let leaving = marked.then(|| {
        small("Anyone typed in on the spot leaves on Done, with all they bear, unless kept.")
    });
    let keep = views![leaving, chips(result::keep_extras(play))];
    let conditions: Vec<View> = characters().map(|it| tracker::summary(play.game, it)).collect();
    let hand_back =
        (!players.is_empty()).then(|| action("Hand back", move || share::hand_back(&players)));
    (
        views![ended(play, true), keep, to_word(play), conditions, chips(more)],
        views![hand_back, play.done()],
    )
}
