//! Getting dice into a contest: the app's own, or real ones entered by hand.

use std::rc::Rc;

use super::Play;
use crate::browser::chance;
use crate::formats::{typed, words};
use crate::rules::{Dice, FudgeTotal, Roll};
use crate::table::{Command, Id, Step};
use crate::ui::app;
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;

pub type WithRolls = Rc<dyn Fn(Vec<Roll>) -> Step>;

pub fn throw(contest: Id, dice: Dice, count: usize, step: &dyn Fn(Vec<Roll>) -> Step) {
    match chance::rolls(dice, count) {
        Ok(rolls) => _ = dialog::submit(Command::Contest(contest, step(rolls))),
        Err(problem) => _ = app::report(Err(problem)),
    }
}

/// Asks for one roll for each of `names`. On Fudge dice the last tap finishes it.
pub fn enter(contest: Id, names: Vec<String>, step: WithRolls) {
    let entered: Form<Vec<Option<Roll>>> = Form::new(vec![None; names.len()]);
    dialog::open(move |game| {
        let (rolls, step) = (entered.clone(), step.clone());
        let finish = Rc::new(move || {
            let all: Option<Vec<Roll>> = rolls.get().into_iter().collect();
            all.is_some_and(|all| dialog::submit(Command::Contest(contest, step(all))))
        });
        let mut body = Vec::new();
        for (index, (name, roll)) in names.iter().zip(entered.get()).enumerate() {
            let (entered, finish) = (entered.clone(), finish.clone());
            body.push(match game.dice {
                Dice::Fudge => {
                    let labels = ["−4", "−3", "−2", "−1", "0", "+1", "+2", "+3", "+4"];
                    let pick = move |at: usize| {
                        let roll = Roll::FudgeTotal(FudgeTotal::clamped(
                            at as i32 + FudgeTotal::MIN.get(),
                        ));
                        entered.update(|all| all[index] = Some(roll));
                        finish();
                    };
                    let chosen = roll.map(|roll| (roll.value() - FudgeTotal::MIN.get()) as usize);
                    block(
                        "field totals",
                        views![text("name", name), choose(name, &labels, chosen, Rc::new(pick))],
                    )
                }
                Dice::Percentile => {
                    let die = field(
                        &format!("die-{index}"),
                        name,
                        &roll.map(words::roll).unwrap_or_default(),
                    );
                    let die = die.hint("1–100, or 00").style(if index == 0 {
                        "field first"
                    } else {
                        "field"
                    });
                    die.keypad()
                        .typed(move |text| {
                            let die = typed::d100(text);
                            entered
                                .update(|all| all[index] = die.clone().ok().map(Roll::Percentile));
                            // "0" is on its way to "00" or "07".
                            if matches!(text.trim(), "" | "0") { Ok(()) } else { die.map(drop) }
                        })
                        .view()
                }
            });
        }
        let ready = entered.get().iter().all(Option::is_some);
        let confirm =
            action("Use these dice", move || _ = finish()).style("action main").enabled(ready);
        match game.dice {
            Dice::Fudge => dialog("What do they add up to?", body, Vec::new()),
            Dice::Percentile => dialog("What did the dice show?", body, views![confirm]),
        }
    });
}

pub fn buttons(play: Play) -> Vec<View> {
    let (id, dice) = (play.contest.id, play.game.dice);
    let mut names = Vec::new();
    for roller in play.contest.rollers() {
        let stamina = play
            .contest
            .side(roller.who)
            .filter(|_| roller.stamina)
            .map(|side| play.game.stamina_sum(side).ability);
        let name = play.name(roller.who);
        names.push(
            stamina.map_or(name.to_owned(), |ability| format!("{name}, after effort ({ability})")),
        );
    }
    let count = names.len();
    views![
        action("Enter real dice", move || enter(id, names.clone(), Rc::new(Step::Roll)))
            .style("action minor")
            .key("e"),
        action("Roll", move || throw(id, dice, count, &Step::Roll)).style("action main").key("r"),
    ]
}
