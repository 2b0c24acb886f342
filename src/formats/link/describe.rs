//! One copy's side of a topic, as lines that can be set beside the other copy's.

use crate::formats::words::{self, count, quoted};
use crate::rules::{Dice, Failures, Severity};
use crate::table::{Aspect, Character, Field, Game, Id, Next, Role, Standing, Topic};

pub fn field_name(field: Field) -> &'static str {
    [
        "name",
        "concept",
        "role",
        "refresh",
        "consequence slots",
        "aspects",
        "abilities",
        "stunts",
        "gear",
        "notes",
        "GM notes",
        "fate points",
        "consequences",
        "planted aspects",
        "wounds",
        "exhaustion",
        "life or death",
    ][field as usize]
}

/// Empty when `game` has nothing there.
pub fn lines(game: &Game, topic: Topic) -> Vec<String> {
    let common = &game.common;
    match topic {
        Topic::Character(id) => vec![game.name_of(id).to_owned()],
        Topic::Field(id, which) => {
            game.character(id).map_or(Vec::new(), |character| field(game.dice, character, which))
        }
        Topic::Contest(id) => contest(game, id),
        Topic::Standing(id) => game.result(id).map(standing).into_iter().collect(),
        Topic::Scene => common.scene.iter().map(aspect).collect(),
        Topic::Pool => vec![common.pool.get().to_string()],
        Topic::Settings => {
            let settings = common.settings;
            let either = |holds, yes: &str, no: &str| if holds { yes } else { no }.to_owned();
            vec![
                format!("Decisive from {}", settings.decisive_from),
                format!("Effort {}", words::signed(settings.effort_bonus)),
                either(settings.failures == Failures::Tie, "Failures tie", "Failures are ranked"),
                either(settings.tag_consequences, "Consequences give a free tag", "No free tags"),
                format!("Refresh {}", settings.refresh.get()),
                either(settings.show_odds, "Odds shown", "Odds hidden"),
            ]
        }
        Topic::Common => {
            let clock = common.clock;
            let mut all = vec![
                game.name().to_owned(),
                format!("Session {}, day {}, scene {}", clock.session, clock.day, clock.scene),
                format!("The GM's pool: {}", common.pool.get()),
            ];
            all.extend(lines(game, Topic::Scene));
            all.extend(common.standing.iter().map(standing));
            for &[loser, winner] in &common.settled {
                all.push(format!("{} gave way to {}", game.name_of(loser), game.name_of(winner)));
            }
            all.extend(lines(game, Topic::Settings));
            all
        }
    }
}

fn field(dice: Dice, character: &Character, field: Field) -> Vec<String> {
    let (sheet, condition) = (&character.sheet, &character.condition);
    let text = |text: &str| text.lines().filter(|it| !it.is_empty()).map(str::to_owned).collect();
    let number = |number: i32| vec![number.to_string()];
    match field {
        Field::Name => text(&sheet.name),
        Field::Concept => text(&sheet.concept),
        Field::Role => {
            let role = match sheet.role {
                Role::Player => "Player character",
                Role::Gm => "GM character",
                Role::Extra => "Extra",
            };
            vec![format!("{role}{}", if sheet.pooled { ", on the GM's pool" } else { "" })]
        }
        Field::Refresh => number(sheet.refresh.get()),
        Field::Slots => (Severity::ALL.into_iter())
            .map(|it| format!("{} {}", sheet.slots.count(it), words::nature(it.into())))
            .collect(),
        Field::Aspects => sheet.aspects.clone(),
        Field::Abilities => (sheet.abilities.iter())
            .map(|it| format!("{} {}", it.name, words::rating(dice, sheet.rating(it))))
            .collect(),
        Field::Stunts => (sheet.stunts.iter())
            .map(|it| {
                format!("{}{}{}", it.name, if it.text.is_empty() { "" } else { ": " }, it.text)
            })
            .collect(),
        Field::Gear => sheet.gear.clone(),
        Field::Notes => text(&sheet.notes),
        Field::GmNotes => text(&sheet.gm_notes),
        Field::Fate => number(condition.fate.get()),
        Field::Consequences | Field::Planted => field.aspects_of(character).map(aspect).collect(),
        Field::Wounds => number(condition.wounds.get()),
        Field::Exhaustion => number(condition.exhaustion.get()),
        Field::Death => text(if condition.dead { "Dead" } else { "Alive" }),
    }
}

fn aspect(aspect: &Aspect) -> String {
    let mut line =
        format!("{} {}", words::nature(aspect.nature), quoted(&aspect.text, "(not yet worded)"));
    for tag in &aspect.tags {
        line += &format!(", free tag for {}", tag.name);
    }
    if aspect.age.scenes > 0 {
        line += &format!(", {} old", count(aspect.age.scenes as usize, "scene", "scenes"));
    }
    line
}

fn standing(result: &Standing) -> String {
    format!("{}: {} {}", result.name(), result.quality, words::quality(result.quality))
}

fn contest(game: &Game, id: Id) -> Vec<String> {
    let Some(contest) = game.contest(id) else { return vec!["Closed".to_owned()] };
    let rolls = count(contest.rolls as usize, "roll", "rolls");
    let mut lines = vec![format!("{}, {rolls} in", words::kind(contest.kind()))];
    for side in &contest.sides {
        let throw = contest.exchange().and_then(|exchange| exchange.throw(side.who));
        let mut line = game.name_of(side.who).to_owned();
        if !side.approach.ability.is_empty() {
            line += &format!(" with {}", side.approach.ability);
        }
        if let Some(throw) = throw {
            line += &format!(": {}", words::reading(throw.reading()));
        }
        lines.push(line);
    }
    lines.push(match game.next(contest) {
        Next::Choose(choice) => format!("{} must choose", game.name_of(choice.loser)),
        Next::Answer { offer, .. } => {
            let [loser, winner] = contest.loser_and_winner(&offer).map(|who| game.name_of(who));
            format!("{loser} offers to concede, and {winner} must answer")
        }
        Next::Over => "Finished".to_owned(),
        Next::Roll | Next::Result | Next::ConfirmRematch(_) => "Ready to roll".to_owned(),
    });
    lines
}
