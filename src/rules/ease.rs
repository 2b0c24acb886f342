//! From a Score and its modifiers to a chance of success.

use std::fmt;

use super::bounded;

/// The difficulty presets of a percentile task, easiest first.
pub const DIFFICULTIES: [i32; 8] = [5, 3, 1, 0, -1, -3, -5, -7];

/// The modifier for using a skill one lacks, on percentile dice.
pub const LACKING_SKILL: i32 = -2;

bounded!(
    /// How good someone is at an ability, on percentile dice.
    Score, "A Score", 0..=40
);

impl Score {
    /// The part that multiplies the ease factor: at most 20.
    pub fn counted(self) -> i32 {
        self.0.min(20)
    }

    /// The ease gained for each full 3 points over 20.
    pub fn bonus(self) -> i32 {
        (self.0 - self.counted()) / 3
    }

    /// The mean of `attributes`, halved for a training-heavy skill, rounded half up, plus `level`.
    ///
    /// ```
    /// use press_on::rules::Score;
    /// let attributes = [Score::clamped(12), Score::clamped(13)];
    /// assert_eq!(Score::derived(&attributes, false, 2).get(), 15);
    /// assert_eq!(Score::derived(&attributes, true, 2).get(), 8);
    /// ```
    pub fn derived(attributes: &[Self], halved: bool, level: i32) -> Self {
        let sum: i32 = attributes.iter().map(|score| score.0).sum();
        let parts = attributes.len().max(1) as i32 * if halved { 2 } else { 1 };
        Self::clamped(level.saturating_add((2 * sum + parts) / (2 * parts)))
    }
}

bounded!(
    /// An ability's ease factor before any modifier (BEF).
    BaseEase, "A base ease factor", 0..=15
);

impl BaseEase {
    /// The usual base for a skill.
    pub const SKILL: Self = Self(5);
    /// The usual base for an attribute.
    pub const ATTRIBUTE: Self = Self(7);
}

/// The ease factor (EF): 0, ¼, ½, or a whole number up to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ease {
    quarters: i32,
}

impl Ease {
    /// Clamps the sum of the base, every modifier and the bonus for a high Score.
    pub fn from_sum(sum: i32) -> Self {
        let quarters = match sum {
            1.. => 4 * sum.min(15),
            0 => 2,
            -1 => 1,
            _ => 0,
        };
        Self { quarters }
    }

    /// EF 0 cannot succeed, though it can still botch.
    pub fn is_impossible(self) -> bool {
        self.quarters == 0
    }
}

impl fmt::Display for Ease {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.quarters {
            1 => f.write_str("¼"),
            2 => f.write_str("½"),
            quarters => (quarters / 4).fmt(f),
        }
    }
}

bounded!(
    /// The success chance (SC). It is not capped at 100: more buys better quality.
    Chance, "A success chance", 0..=300
);

impl Chance {
    /// Score × EF, to the nearest whole number with halves rounded up.
    ///
    /// ```
    /// use press_on::rules::{Chance, Ease, Score};
    /// assert_eq!(Chance::of(Score::clamped(19), Ease::from_sum(0)).get(), 10);
    /// ```
    pub fn of(score: Score, ease: Ease) -> Self {
        Self((score.counted() * ease.quarters + 2) / 4)
    }
}
