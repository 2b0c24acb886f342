//! One side's card in the builder: who, with what, and the sum it comes to.

use super::{Play, abilities, modifiers, scoreboard, seats, stakes};
use crate::formats::words;
use crate::rules::{Attempt, Seat};
use crate::table::{Approach, Cause, Character, Command, Id, Kind, STAND_INS, Side, Step, Sum};
use crate::ui::kit::*;
use crate::ui::{app, cast, widgets};

/// Changes a side's approach as it is now, not as it was last drawn.
pub fn edit(contest: Id, who: Id, change: &dyn Fn(&mut Approach)) -> Result<(), String> {
    let current =
        app::game().and_then(|game| Some(game.contest(contest)?.side(who)?.approach.clone()));
    let mut approach = current.unwrap_or_default();
    change(&mut approach);
    app::attempt(Command::Contest(contest, Step::Approach(who, approach)))
}

/// "Bluff 15 × ease 4" or "Bluff +4".
pub fn attempt_words(ability: &str, attempt: Attempt) -> String {
    match (attempt, attempt.chance()) {
        (Attempt::Percentile { score, .. }, Some((ease, chance))) => {
            let ability = if ability.is_empty() { "Score" } else { ability };
            let impossible = if ease.is_impossible() { ", impossible" } else { "" };
            format!("{ability} {} × ease {ease} = {}{impossible}", score.counted(), chance.get())
        }
        _ => format!(
            "{} {}",
            if ability.is_empty() { "Rank" } else { ability },
            words::signed(attempt.strength())
        ),
    }
}

pub fn sum_words(sum: &Sum) -> String {
    let mut terms: Vec<String> =
        sum.base.iter().map(|base| format!("base {}", base.get())).collect();
    if let Attempt::Percentile { score, .. } = sum.attempt
        && score.bonus() > 0
    {
        terms.push(format!("Score over 20 {}", words::signed(score.bonus())));
    }
    for (cause, value) in &sum.terms {
        let label = match cause {
            Cause::Modifier(label) => label,
            Cause::Lacking => "untrained",
            Cause::Wounds => "wounds",
            Cause::Exhaustion => "exhaustion",
            Cause::Advantage => "advantage",
            Cause::Effort => "effort",
        };
        terms.push(format!("{label} {}", words::signed(*value)));
    }
    let start = attempt_words(&sum.ability, sum.attempt);
    match sum.attempt {
        Attempt::Fudge { .. } if terms.is_empty() => String::new(),
        Attempt::Fudge { rank, modifier } => {
            format!("{start}, {} = {}", terms.join(", "), words::ladder(rank.get() + modifier))
        }
        Attempt::Percentile { .. } => format!("{start} ({})", terms.join(", ")),
    }
}

fn name(play: Play, side: &Side, character: &Character) -> View {
    let (id, who) = (play.contest.id, side.who);
    let pick = move || seats::open(id, Some(who));
    if !character.is_extra() {
        let name = chip(character.name(), pick).style("name grow").then_icon(Icon::Down);
        return if play.contest.may_reseat(side) {
            name.view()
        } else {
            h2("grow", character.name())
        };
    }
    let place = play.contest.sides.iter().position(|it| it.who == who).unwrap_or(0);
    let (value, hint) = match character.is_stand_in() {
        true => ("", character.name()),
        false => (character.sheet.name.as_str(), STAND_INS[place.min(1)]),
    };
    let stand_in = hint.to_owned();
    let rename = move |name: &str| {
        cast::edit(who, &|sheet| {
            sheet.name = if name.is_empty() { stand_in.clone() } else { name.to_owned() }
        })
    };
    let label = format!("Name of side {}", place + 1);
    let box_ = field(&format!("name-{}", who.0), &label, value)
        .hint(hint)
        .bare()
        .style("field name grow")
        .typed(rename);
    views![box_, icon_button(Icon::Down, &format!("Choose side {}", place + 1), pick)].view()
}

/// The quickest way to put a cast member on a side that nobody has named.
fn quick_cast(play: Play, side: &Side) -> View {
    let mut choices = Vec::new();
    for character in seats::candidates(play, false).take(3) {
        let step = Step::Reseat { side: side.who, to: Some(character.id) };
        choices.push(play.chip(character.name(), step).style("chip brief").view());
    }
    chips(choices)
}

pub fn card(play: Play, side: &Side) -> View {
    let Some(character) = play.game.character(side.who) else { return nothing() };
    let (contest, sum) = (play.contest, play.game.sum(play.contest, side));
    let is_first = contest.seated(Seat::First) == side.who;
    let badge = match contest.kind() {
        Kind::Conflict => widgets::pips(character),
        Kind::Block => text("badge", if is_first { "attacks" } else { "defends" }),
        _ => nothing(),
    };
    let defiant = contest.conflict().is_some_and(|conflict| conflict.defiant.contains(&side.who));
    let effort = (contest.kind() == Kind::Match).then(|| scoreboard::effort(play, side));
    let body = views![
        row(views![name(play, side, character), badge]),
        defiant.then(|| text("warning", "Defiant: cannot concede, and the next Taken Out kills.")),
        (character.is_stand_in() && contest.may_reseat(side)).then(|| quick_cast(play, side)),
        stakes::intents(play, side.who),
        abilities::picker(play, side, character),
        modifiers::in_play(play, side),
        small(&sum_words(&sum)),
        sum.attempt.chance().map(|(_, chance)| widgets::ranges(chance, None)),
        block(
            "chips quiet",
            views![modifiers::add_button(play, side), stakes::buttons(play, side.who), effort]
        ),
    ];
    group("card", character.name(), body)
}
