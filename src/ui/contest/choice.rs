//! The heart of the app: who lost by how much, and whether to concede or press on.

use std::rc::Rc;

use super::result::{self, headline};
use super::{Drawn, Play, stakes};
use crate::formats::words;
use crate::rules::{Cost, Severity};
use crate::table::{Choice, Id, Options, Pairing, Scope, Stage, Step, Terms, Verdict};
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;
use crate::ui::widgets;

const HEADLINES: [&str; 4] =
    ["headline mild", "headline moderate", "headline severe", "headline lasting"];

pub const SPANS: [&str; 4] =
    ["1–2 scenes", "1–2 days", "1–2 sessions", "a story arc or for good, if defied"];

fn grade(cost: Cost) -> usize {
    Cost::ALL.iter().position(|it| *it == cost).unwrap_or(0)
}

fn verdict(play: Play, choice: &Choice) -> View {
    let both_failed = (play.contest.verdicts().iter())
        .any(|it| matches!(it, Verdict::Versus { opponent, both_failed: true, .. } if *opponent == choice.loss.opponent));
    let lost = format!(
        "{} lost by {}{}",
        play.name(choice.loser),
        choice.loss.margin.get(),
        if both_failed { ", though both failed" } else { "" }
    );
    let (title, span) = match choice.cost {
        Cost::Consequence(_) => (
            format!("{} consequence", words::cost(choice.cost)),
            format!("lasts {}", SPANS[grade(choice.cost)]),
        ),
        Cost::TakenOut if choice.options == Options::Die => {
            ("Taken Out again".to_owned(), "after defiance, this kills".to_owned())
        }
        Cost::TakenOut => ("Taken Out".to_owned(), String::new()),
    };
    let wrapped = format!("{} wraps up, as no such slot is free", words::cost(choice.listed));
    let detail = match (choice.cost == choice.listed, span.is_empty()) {
        (true, _) => span,
        (false, true) => wrapped,
        (false, false) => format!("{wrapped} · {span}"),
    };
    headline(HEADLINES[grade(choice.cost)], &lost, &title, &detail)
}

/// "Only a Severe slot would be left."
fn slots_left(play: Play, choice: &Choice, taken: Severity) -> String {
    let free = play
        .game
        .character(choice.loser)
        .map_or(Default::default(), |it| it.free_slots())
        .less(taken);
    let left: Vec<&str> = Severity::ALL
        .into_iter()
        .filter(|&it| free.count(it) > 0)
        .map(|it| words::nature(it.into()))
        .collect();
    if left.is_empty() {
        "No slot would be left.".to_owned()
    } else {
        format!("Still free: {}.", left.join(", "))
    }
}

fn prospects(play: Play, choice: &Choice, pairing: &Pairing) -> Vec<View> {
    let [loser, winner] = [choice.loser, choice.winner].map(|who| play.name(who));
    let [mine, theirs] = [choice.loss.loser, choice.loss.loser.other()]
        .map(|seat| &pairing.intents[seat.index()].terms.words);
    let outlook = play.game.outlook_after(play.contest, choice).map_or(String::new(), |odds| {
        widgets::outlook_words(
            [loser, winner],
            odds,
            choice.defiant || choice.cost == Cost::TakenOut,
        )
    });
    let giving_way =
        |label, words: &str| slot("slot win", label, views![paragraph(words), quote(theirs, "")]);
    let going_on =
        |class, label, words: &str| slot(class, label, views![quote(mine, ""), paragraph(words)]);
    let pressing = |severity: Severity| {
        let words = format!(
            "Take a {} consequence. {} {outlook}",
            words::nature(severity.into()),
            slots_left(play, choice, severity)
        );
        going_on(widgets::slot_class(severity.into()), "If you press on", &words)
    };
    let scope = if pairing.scope == Scope::Action { "this action" } else { "the conflict" };
    let conceding =
        || giving_way("If you concede", &format!("No consequence, but {winner} wins {scope}."));
    match (choice.options, choice.cost) {
        (Options::ConcedeOrPressOn, Cost::Consequence(severity)) => {
            views![conceding(), pressing(severity)]
        }
        (Options::ConcedeOrPressOn, Cost::TakenOut) => {
            let words = format!(
                "You are Taken Out, unless you defy it and stake your life. If you do, {outlook}"
            );
            let words = if outlook.is_empty() {
                "You are Taken Out, unless you defy it and stake your life."
            } else {
                &words
            };
            views![conceding(), going_on("slot lasting", "If you press on", words)]
        }
        (Options::PressOn(severity), _) => {
            let why = if choice.defiant {
                format!("{loser} is defiant, and cannot concede.")
            } else {
                format!("{winner} declined the offer.")
            };
            views![giving_way("Conceding is closed", &why), pressing(severity)]
        }
        (Options::AcceptOrDefy, _) => {
            let words = format!(
                "Take a Lasting consequence and fight on. You can no longer concede, and the next Taken Out kills you. {outlook}"
            );
            views![
                giving_way(
                    "If you accept",
                    &format!("{winner} says how it ends. No Lasting consequence.")
                ),
                going_on("slot lasting", "If you defy it", &words)
            ]
        }
        (Options::Die, _) => views![giving_way(
            "No choice is left",
            &format!("Unless an aspect turns the roll, {loser} dies and {winner} wins.")
        )],
    }
}

fn open_accept(id: Id, choice: Choice, terms: Terms, scope: Scope) {
    let form = Form::new(terms);
    dialog::open(move |game| {
        let (play, terms, form) = (Play::find(game, id)?, form.get(), form.clone());
        let set: stakes::SetTerms = Rc::new(move |terms| {
            form.set(terms);
            Ok(())
        });
        let body = views![
            stakes::terms_field(
                "ending",
                &format!("How {} says it ends", play.name(choice.winner)),
                &terms,
                |it| &mut it.words,
                &set
            ),
            stakes::aspect_fields("ending", play.name(choice.loser), &terms, scope, &set),
        ];
        dialog(
            &format!("{} is Taken Out", play.name(choice.loser)),
            body,
            views![play.main("So it ends", Step::AcceptTakenOut(terms))],
        )
    });
}

fn open_defy(id: Id, loser: Id) {
    let (how, consequence) = (Form::new(String::new()), Form::new(String::new()));
    dialog::open(move |game| {
        let play = Play::find(game, id)?;
        let warning = format!(
            "The next Taken Out in this conflict kills {}, who can no longer concede.",
            play.name(loser)
        );
        let body = views![
            text("warning", &warning),
            field("defy-how", "How they hold on", &how.get())
                .hint("Can wait")
                .style("field words")
                .bind(&how),
            field("defy-cost", "Lasting consequence", &consequence.get())
                .hint("Can wait")
                .style("field words")
                .bind(&consequence),
        ];
        dialog(
            "Defy Taken Out",
            body,
            views![
                play.main("Hold on", Step::Defy { how: how.get(), consequence: consequence.get() })
            ],
        )
    });
}

/// With several opponents, every pairing's result is shown together.
fn all_results(play: Play) -> Option<View> {
    let verdicts = play.contest.verdicts();
    let mut lines = Vec::new();
    for &verdict in verdicts.iter().filter(|_| verdicts.len() > 1) {
        let (Verdict::Versus { opponent, .. }, (title, detail)) =
            (verdict, result::describe(play, verdict))
        else {
            continue;
        };
        lines.push(paragraph(&format!("Against {}: {title} · {detail}", play.name(opponent))));
    }
    let open = matches!(play.contest.stage, Stage::Rolled(_));
    let note = if open {
        "Use aspects now: the first choice closes them for everyone."
    } else {
        "Aspects are closed for this exchange."
    };
    (!lines.is_empty())
        .then(|| section("Every pairing", views![lines, small(note), result::tie_breaks(play)]))
}

pub fn draw(play: Play, choice: &Choice) -> Drawn {
    let Some(pairing) = play.contest.conflict().and_then(|it| it.pairing(choice.loss.opponent))
    else {
        return Default::default();
    };
    let (id, held, scope) = (play.contest.id, *choice, pairing.scope);
    let terms = pairing.intents[choice.loss.loser.other().index()].terms.clone();
    let press_on = || play.action("Press on", Step::PressOn).key("p");
    let actions = match choice.options {
        Options::ConcedeOrPressOn => {
            views![play.action("Concede", Step::Concede).key("c"), press_on()]
        }
        Options::PressOn(_) => views![press_on()],
        Options::AcceptOrDefy => views![
            action("Accept Taken Out", move || open_accept(id, held, terms.clone(), scope)),
            action("Defy it", move || open_defy(id, held.loser)),
        ],
        Options::Die => views![play.action("Meet the end", Step::Die).style("action danger")],
    };
    let (throws, decision) = (
        result::throws(play, &[choice.loser, choice.winner]),
        views![verdict(play, choice), card(prospects(play, choice, pairing))],
    );
    // With many dice on the table the choice comes first, so that nobody scrolls to it.
    let body = match all_results(play) {
        None => views![throws, decision, block("chips centre", views![result::keep_button(play)])],
        all => {
            let mut throws = throws;
            let exchange = play.contest.exchange().into_iter().flat_map(|it| &it.throws);
            let losers = exchange
                .map(|it| it.who)
                .position(|who| who == choice.loser)
                .map(|at| throws.remove(at));
            views![decision, losers, all, throws]
        }
    };
    (body, actions)
}
