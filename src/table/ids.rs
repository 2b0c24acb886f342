//! Identity and real time, both handed to the table from outside.

use serde::{Deserialize, Serialize};

/// Names one thing for good, on every device. Drawn at random, so no device need agree with another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(pub u32);

/// Stretches one random seed into as many ids as an action needs.
pub struct Ids(pub u64);

impl Ids {
    pub fn draw(&mut self) -> Id {
        // The SplitMix64 mixer: neighbouring seeds give unrelated ids.
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Id((mixed >> 32) as u32)
    }
}

/// Minutes since 1970 began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u32);

impl Time {
    pub const DAY: u32 = 24 * 60;

    /// Whole days, and none if a clock has been set back.
    pub fn days_since(self, earlier: Self) -> u32 {
        self.0.saturating_sub(earlier.0) / Self::DAY
    }
}
