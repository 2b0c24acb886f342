//! The dice, and how random bytes become fair throws of them.

use serde::{Deserialize, Serialize};

use super::bounded;

/// The kind of dice a table plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dice {
    /// Four dice showing minus, blank or plus.
    Fudge,
    /// One d100.
    Percentile,
}

bounded!(
    /// A percentile roll. "00" on real dice is 100.
    D100, "A percentile roll", 1..=100
);
bounded!(
    /// The die that gives a quality to a result nobody rolled for.
    D10, "A d10", 1..=10
);
bounded!(
    /// Four Fudge dice added up.
    FudgeTotal, "The total of four Fudge dice", -4..=4
);
bounded!(
    /// One of the 81 ways four Fudge dice can fall, a base-3 digit to a die.
    FudgeDice, "A throw of four Fudge dice", 0..=80
);

impl FudgeDice {
    /// Each die's face: −1, 0 or +1.
    pub fn faces(self) -> [i32; 4] {
        [27, 9, 3, 1].map(|place| self.0 / place % 3 - 1)
    }
}

/// What one side's dice showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Roll {
    /// Fudge dice whose faces are known.
    Fudge(FudgeDice),
    /// Real Fudge dice, of which only the total was entered.
    FudgeTotal(FudgeTotal),
    /// A d100.
    Percentile(D100),
}

impl Roll {
    /// The kind of dice that were thrown.
    pub fn dice(self) -> Dice {
        match self {
            Self::Fudge(_) | Self::FudgeTotal(_) => Dice::Fudge,
            Self::Percentile(_) => Dice::Percentile,
        }
    }

    /// The number thrown.
    pub fn value(self) -> i32 {
        match self {
            Self::Fudge(dice) => dice.faces().iter().sum(),
            Self::FudgeTotal(total) => total.get(),
            Self::Percentile(die) => die.get(),
        }
    }
}

impl Dice {
    /// Turns a uniformly random byte into a fair roll, or rejects it so that another is drawn.
    ///
    /// ```
    /// use press_on::rules::Dice;
    /// assert_eq!(Dice::Percentile.roll_from(199).map(|roll| roll.value()), Some(100));
    /// assert_eq!(Dice::Percentile.roll_from(200), None);
    /// ```
    pub fn roll_from(self, byte: u8) -> Option<Roll> {
        Some(match self {
            Self::Fudge => Roll::Fudge(FudgeDice(fairly(byte, 81)?)),
            Self::Percentile => Roll::Percentile(D100(fairly(byte, 100)? + 1)),
        })
    }

    /// Every way the dice can fall, all equally likely.
    pub fn every_roll(self) -> impl Iterator<Item = Roll> {
        let ways = if self == Self::Fudge { 81 } else { 100 };
        (0..ways).filter_map(move |byte| self.roll_from(byte))
    }
}

impl D10 {
    /// As [`Dice::roll_from`], for a d10.
    pub fn from_byte(byte: u8) -> Option<Self> {
        fairly(byte, 10).map(|face| Self(face + 1))
    }
}

/// Bytes past the last whole run of `sides` would favour the low faces.
fn fairly(byte: u8, sides: i32) -> Option<i32> {
    let byte = i32::from(byte);
    (byte < 256 / sides * sides).then_some(byte % sides)
}
