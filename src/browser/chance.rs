//! Fair dice and fresh ids from the browser's random source.

use crate::rules::{D10, Dice, Roll};

/// A source that rejects this many draws in a row is broken, not unlucky.
const ATTEMPTS: usize = 64;

const BROKEN: &str = "This browser is not giving random numbers. Enter real dice instead.";

fn draw<T>(count: usize, read: impl Fn(u8) -> Option<T>) -> Result<Vec<T>, String> {
    let mut drawn = Vec::with_capacity(count);
    for _ in 0..ATTEMPTS {
        let mut bytes = vec![0; count - drawn.len()];
        getrandom::fill(&mut bytes).map_err(|_| BROKEN)?;
        drawn.extend(bytes.into_iter().filter_map(&read));
        if drawn.len() == count {
            return Ok(drawn);
        }
    }
    Err(BROKEN.to_owned())
}

pub fn rolls(dice: Dice, count: usize) -> Result<Vec<Roll>, String> {
    draw(count, |byte| dice.roll_from(byte))
}

pub fn d10() -> Result<D10, String> {
    draw(1, D10::from_byte).map(|dice| dice[0])
}

/// Ids need only differ, so a second source keeps play going if the first fails or repeats.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or(0) ^ js_sys::Math::random().to_bits()
}
