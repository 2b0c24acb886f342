//! How much of anything a table holds, whether typed, imported or linked.

use super::Refusal;
use crate::rules::OutOfRange;

pub const CAST: usize = 500;
pub const LIST: usize = 200;
pub const PHRASE: usize = 500;
pub const NOTE: usize = 20_000;
pub const MODIFIER: i32 = 20;

pub fn phrase(what: &'static str, text: &str) -> Result<(), Refusal> {
    letters(what, text, PHRASE)
}

pub fn note(what: &'static str, text: &str) -> Result<(), Refusal> {
    letters(what, text, NOTE)
}

fn letters(what: &'static str, text: &str, limit: usize) -> Result<(), Refusal> {
    let fits = text.len() <= limit || text.chars().count() <= limit;
    if fits { Ok(()) } else { Err(Refusal::TooLong { what, limit }) }
}

pub fn list(what: &'static str, length: usize) -> Result<(), Refusal> {
    if length <= LIST { Ok(()) } else { Err(Refusal::TooMany { what, limit: LIST }) }
}

pub fn phrases(list_of: &'static str, what: &'static str, texts: &[String]) -> Result<(), Refusal> {
    list(list_of, texts.len())?;
    texts.iter().try_for_each(|text| phrase(what, text))
}

pub fn modifier(value: i32) -> Result<i32, OutOfRange> {
    OutOfRange::check("A modifier", value, -MODIFIER, MODIFIER)
}
