//! The dice on the table, and a result that asks nobody for a choice.

use super::{Drawn, Play, aspects, rolling, seats, side, stakes, tumbling};
use crate::formats::words;
use crate::rules::{Attempt, Cost, Outcome, Reading, Seat, Through, Wounds};
use crate::table::{Command, Id, Kind, Stakes, Step, Throw, Verdict};
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;
use crate::ui::{app, tracker, widgets};

pub fn headline(class: &'static str, above: &str, title: &str, below: &str) -> View {
    block(class, views![small(above), heading(title), small(below)])
}

fn throw_card(play: Play, throw: &Throw, with_intent: bool) -> View {
    let (name, reading) = (play.name(throw.who), throw.reading());
    let mut sum = side::attempt_words(&throw.ability, throw.attempt);
    if let Attempt::Fudge { modifier, .. } = throw.attempt {
        if modifier != 0 {
            sum += &format!(", modifiers {}", words::signed(modifier));
        }
        sum += &format!(", dice {}", words::signed(throw.roll.value()));
    }
    let chain = play.contest.side(throw.who).map_or(Vec::new(), |side| side.approach.chain());
    // A conflict has a choice to fit on the screen, so it leaves the ranges out.
    let ranges = throw.attempt.chance().filter(|_| play.contest.kind() != Kind::Conflict);
    let body = views![
        row(views![
            block("grow", views![text("strong", name), small(&sum)]),
            text("reading", &words::reading(reading))
        ]),
        with_intent.then(|| stakes::intents_shown(play, throw.who)),
        row(views![tumbling::faces(play, throw), aspects::button(play, throw.who)]),
        ranges.map(|(_, chance)| widgets::ranges(chance, reading.quality())),
        tracker::chain(&chain),
    ];
    group("card throw", name, body)
}

/// `shown_elsewhere` are those whose intents the step already displays.
pub fn throws(play: Play, shown_elsewhere: &[Id]) -> Vec<View> {
    let throws = play.contest.exchange().into_iter().flat_map(|exchange| &exchange.throws);
    throws.map(|throw| throw_card(play, throw, !shown_elsewhere.contains(&throw.who))).collect()
}

/// A verdict as a title and the detail beneath it.
pub fn describe(play: Play, verdict: Verdict) -> (String, String) {
    match verdict {
        Verdict::Task { reading, success } => {
            let detail = match (reading, &play.contest.stakes) {
                (Reading::Quality(it), _) if success => {
                    format!("{}: {}% of the yield", words::reading(reading), it.yield_percent())
                }
                (Reading::Total(_), Stakes::Task(rank)) => {
                    format!("{} against {}", words::reading(reading), words::ladder(rank.get()))
                }
                _ => words::reading(reading),
            };
            (if success { "Success" } else { "Failure" }.to_owned(), detail)
        }
        Verdict::Block(Through::Lands(it)) => {
            (format!("It lands at {it}"), format!("{}% of the yield", it.yield_percent()))
        }
        Verdict::Block(Through::BarelyBlocked) => {
            ("Blocked, just barely".to_owned(), "An equal defence: a near thing".to_owned())
        }
        Verdict::Block(Through::Blocked) => {
            ("Blocked".to_owned(), "The defence was better".to_owned())
        }
        Verdict::Block(Through::Miss) => {
            ("A miss".to_owned(), "The attack failed by itself".to_owned())
        }
        Verdict::Versus { opponent, outcome, both_failed } => {
            let names = play.contest.pair(opponent).map(|who| play.name(who));
            let (title, detail) = match (outcome, play.contest.kind()) {
                (Outcome::Tie, _) => match play.contest.run_of_ties() {
                    run @ 2.. => ("A tie".to_owned(), format!("{run} ties running")),
                    _ => ("A tie".to_owned(), format!("{} and {} are level", names[0], names[1])),
                },
                (Outcome::Won(seat, by), Kind::Conflict) => (
                    format!("{} lost by {}", names[seat.other().index()], by.get()),
                    words::cost(Cost::listed(by)).to_owned(),
                ),
                (Outcome::Won(seat, by), Kind::Match) => {
                    (format!("Point to {}", names[seat.index()]), format!("Won by {}", by.get()))
                }
                (Outcome::Won(seat, by), _) => {
                    let how = if by.is_decisive(play.game.common.settings.decisive_from) {
                        "decisively"
                    } else {
                        "narrowly"
                    };
                    (format!("{} wins, {how}", names[seat.index()]), format!("By {}", by.get()))
                }
            };
            (title, if both_failed { detail + ", though both failed" } else { detail })
        }
    }
}

pub fn tie_breaks(play: Play) -> View {
    let mut buttons = Vec::new();
    for side in &play.contest.sides {
        if let Some(winner) = play.contest.tie_breaker(side.who) {
            let loser =
                if winner == side.who { play.contest.seated(Seat::First) } else { side.who };
            let label = format!("Break the tie: {} beats {}", play.name(winner), play.name(loser));
            buttons.push(play.chip(&label, Step::BreakTie(side.who)).view());
        }
    }
    block("chips centre", buttons)
}

fn open_keep(id: Id) {
    let name = Form::new(String::new());
    dialog::open(move |game| {
        let play = Play::find(game, id)?;
        let mut actions = Vec::new();
        for side in &play.contest.sides {
            if let Some(quality) = play.contest.keepable(side.who) {
                let keep = play.action(
                    &format!("Keep {}'s {quality}", play.name(side.who)),
                    Step::Keep(side.who, name.get()),
                );
                actions
                    .push(if actions.is_empty() { keep.style("action main") } else { keep }.view());
            }
        }
        let body = views![
            field("keep-name", "Name", &name.get())
                .hint("Forged papers")
                .style("field first")
                .bind(&name),
            small(
                "It stays in the tracker until removed. Any later task can build on it or work against it."
            ),
        ];
        dialog("Keep this result", body, actions)
    });
}

pub fn keep_button(play: Play) -> Option<Button> {
    let (id, contest) = (play.contest.id, play.contest);
    contest
        .sides
        .iter()
        .any(|side| contest.keepable(side.who).is_some())
        .then(|| chip("Keep this result", move || open_keep(id)))
}

fn wound_button(play: Play) -> Option<Button> {
    let [Verdict::Block(Through::Lands(_))] = play.contest.verdicts()[..] else { return None };
    let defender = play.game.character(play.contest.seated(Seat::Second))?;
    let (who, wounds, exhaustion) =
        (defender.id, defender.condition.wounds.get(), defender.condition.exhaustion);
    let more = Wounds::new(wounds + 1).ok()?;
    let label = format!("Add a wound to {} (now {wounds})", defender.name());
    Some(chip(&label, move || _ = app::act(Command::SetTracks(who, more, exhaustion))))
}

pub fn keep_extras(play: Play) -> Vec<View> {
    let characters = play.contest.sides.iter().filter_map(|side| play.game.character(side.who));
    characters
        .filter(|it| !it.is_stand_in() || !it.condition.borne.is_empty())
        .map(|it| seats::keep_button(it).view())
        .collect()
}

pub fn draw(play: Play) -> Drawn {
    let contest = play.contest;
    let tied = contest.run_of_ties() > 0 && contest.kind() != Kind::Block;
    let mut verdicts = Vec::new();
    for verdict in contest.verdicts() {
        let (title, detail) = describe(play, verdict);
        verdicts.push(headline("headline", "", &title, &detail));
    }
    let is_conflict = contest.kind() == Kind::Conflict;
    let meaning = if is_conflict { "A tie costs nobody anything." } else { &contest.tie_means };
    let more = views![
        wound_button(play),
        keep_button(play),
        play.chip(
            if is_conflict { "Change intents or abilities" } else { "Try again" },
            Step::Again
        ),
        (tied && !is_conflict).then(|| play.chip("Let the tie stand", Step::Close).key("d")),
        (!is_conflict).then(|| keep_extras(play)),
    ];
    let body = views![
        throws(play, &[]),
        verdicts,
        tied.then(|| text("paragraph centre", meaning)),
        tie_breaks(play),
        block("chips centre", more)
    ];
    (body, if tied || is_conflict { rolling::buttons(play) } else { views![play.done()] })
}
