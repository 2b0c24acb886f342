//! The game's small nouns and numbers, as the app writes them everywhere.

use crate::rules::{Call, Cost, Dice, Quality, Rank, Reading, Roll, Scoring, Seat, Tally};
use crate::table::{Aspect, Kind, Nature};

/// With its sign, and a true minus.
pub fn signed(value: i32) -> String {
    format!("{}{}", if value < 0 { "−" } else { "+" }, value.unsigned_abs())
}

/// "Good +3", or just the number beyond the ladder.
pub fn ladder(total: i32) -> String {
    Rank::word(total).map_or_else(|| signed(total), |word| format!("{word} {}", signed(total)))
}

/// A rank as "+3"; a Score as "17", or "20+1" for what a high one counts as.
pub fn rating(dice: Dice, value: i32) -> String {
    let score = crate::rules::Score::clamped(value);
    match dice {
        Dice::Fudge => signed(value),
        Dice::Percentile if score.bonus() > 0 => format!("{value} (20+{})", score.bonus()),
        Dice::Percentile => value.to_string(),
    }
}

pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// Someone's own words, or `otherwise` when they were skipped.
pub fn quoted(words: &str, otherwise: &str) -> String {
    if words.trim().is_empty() { otherwise.to_owned() } else { format!("“{}”", words.trim()) }
}

pub fn dice(dice: Dice) -> &'static str {
    if dice == Dice::Fudge { "Fudge dice" } else { "percentile dice" }
}

pub fn kind(kind: Kind) -> &'static str {
    ["Task", "Opposed", "Conflict", "Block", "Match"][kind as usize]
}

pub fn nature(nature: Nature) -> &'static str {
    ["Mild", "Moderate", "Severe", "Lasting", "Sticky", "Fragile"][nature as usize]
}

/// "Mild: Winded", or just "Mild" until it has been worded.
pub fn borne(aspect: &Aspect) -> String {
    let colon = if aspect.text.trim().is_empty() { "" } else { ": " };
    format!("{}{colon}{}", nature(aspect.nature), aspect.text.trim())
}

pub fn cost(cost: Cost) -> &'static str {
    match cost {
        Cost::Consequence(severity) => nature(severity.into()),
        Cost::TakenOut => "Taken Out",
    }
}

pub fn quality(quality: Quality) -> &'static str {
    match quality {
        Quality::Brilliant => "brilliant",
        Quality::Good => "good",
        Quality::Solid => "solid",
        Quality::Marginal => "marginal",
        Quality::Failure => "failure",
        Quality::Botch => "botch",
    }
}

pub fn reading(reading: Reading) -> String {
    match reading {
        Reading::Total(total) => ladder(total),
        Reading::Quality(rated) => format!("{rated} {}", quality(rated)),
    }
}

/// The faces when they are known, else the number thrown.
pub fn roll(roll: Roll) -> String {
    match roll {
        Roll::Fudge(dice) => {
            dice.faces().map(|face| ["−", "0", "+"][(face + 1) as usize]).join(" ")
        }
        Roll::FudgeTotal(total) => signed(total.get()),
        Roll::Percentile(die) => format!("{:02}", die.get() % 100),
    }
}

/// One side's points on a scoreboard.
pub fn points(scoring: Scoring, tally: &Tally, seat: Seat) -> String {
    match scoring.call(tally, seat) {
        _ if scoring.winner(tally) == Some(seat) && matches!(scoring, Scoring::Tennis(_)) => {
            "Won".to_owned()
        }
        Call::Points(points) => points.to_string(),
        Call::Deuce => "40".to_owned(),
        Call::Advantage => "Ad".to_owned(),
    }
}
