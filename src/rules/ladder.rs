//! Ranks, and the ladder of words for them.

use super::bounded;

const LOWEST_RUNG: i32 = -2;
const RUNGS: [&str; 11] = [
    "Terrible",
    "Poor",
    "Mediocre",
    "Average",
    "Fair",
    "Good",
    "Great",
    "Superb",
    "Fantastic",
    "Epic",
    "Legendary",
];

bounded!(
    /// How good someone is at a skill, or how hard a task is, on Fudge dice.
    #[derive(Default)]
    Rank, "A rank", -10..=20
);

impl Rank {
    /// The ladder's word for a rank or a total. Beyond the ladder there is none.
    ///
    /// ```
    /// use press_on::rules::Rank;
    /// assert_eq!(Rank::word(3), Some("Good"));
    /// assert_eq!(Rank::word(9), None);
    /// ```
    pub fn word(total: i32) -> Option<&'static str> {
        RUNGS.get(usize::try_from(total.checked_sub(LOWEST_RUNG)?).ok()?).copied()
    }

    /// The rank that a ladder word names, in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        let rung = RUNGS.iter().position(|rung| rung.eq_ignore_ascii_case(word))?;
        Some(Self(rung as i32 + LOWEST_RUNG))
    }

    /// The named ranks, lowest first.
    pub fn ladder() -> impl DoubleEndedIterator<Item = Self> {
        (LOWEST_RUNG..LOWEST_RUNG + RUNGS.len() as i32).map(Self)
    }
}
