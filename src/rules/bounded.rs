//! Whole numbers that know their own range.

use std::fmt;

/// A number outside the range that the game allows for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfRange {
    /// What the number was meant to be, such as "A Score".
    pub what: &'static str,
    /// The lowest value allowed.
    pub min: i32,
    /// The highest value allowed.
    pub max: i32,
}

impl OutOfRange {
    /// Passes `value` through if it lies in `min..=max`.
    pub fn check(what: &'static str, value: i32, min: i32, max: i32) -> Result<i32, Self> {
        if (min..=max).contains(&value) { Ok(value) } else { Err(Self { what, min, max }) }
    }
}

impl fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minus = if self.min < 0 { "−" } else { "" };
        write!(f, "{} runs from {minus}{} to {}.", self.what, self.min.abs(), self.max)
    }
}

impl std::error::Error for OutOfRange {}

/// Declares a number that cannot leave its range, whether typed, computed or deserialized.
macro_rules! bounded {
    ($(#[$meta:meta])* $name:ident, $what:literal, $min:literal..=$max:literal) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "i32")]
        pub struct $name(i32);

        impl $name {
            /// The lowest value.
            pub const MIN: Self = Self($min);
            /// The highest value.
            pub const MAX: Self = Self($max);

            #[doc = concat!("Accepts ", $min, " to ", $max, ".")]
            pub fn new(value: i32) -> Result<Self, $crate::rules::OutOfRange> {
                $crate::rules::OutOfRange::check($what, value, $min, $max).map(Self)
            }

            /// The nearest value in range.
            pub const fn clamped(value: i32) -> Self {
                Self(if value < $min { $min } else if value > $max { $max } else { value })
            }

            /// The plain number.
            pub const fn get(self) -> i32 {
                self.0
            }
        }

        impl TryFrom<i32> for $name {
            type Error = $crate::rules::OutOfRange;

            fn try_from(value: i32) -> Result<Self, Self::Error> {
                Self::new(value)
            }
        }
    };
}

pub(crate) use bounded;
